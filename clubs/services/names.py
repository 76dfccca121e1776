"""Numbers members who share a name. Whoever had it first keeps it, and a number stays."""

from itertools import count

from accounts.text import name_key
from clubs.models import Member, MemberState
from games.models.default_names import numbered
from games.selectors.names import name_of


def claim_name(member: Member) -> None:
    """Numbers a member who has joined or been renamed. The caller holds the club's lock."""
    key = name_key(name_of(member.user, member.guest_name))
    others = member.club.members.exclude(pk=member.pk).exclude(
        state=MemberState.LEFT, sittings=None
    )
    taken = {numbered(*each) for each in others.values_list("name_key", "name_number")}
    if key != member.name_key or numbered(key, member.name_number) in taken:
        member.name_key = key
        member.name_number = next(n for n in count(1) if numbered(key, n) not in taken)
        Member.objects.filter(pk=member.pk).update(name_key=key, name_number=member.name_number)

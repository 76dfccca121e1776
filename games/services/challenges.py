"""Challenges one person to a match, and blocks someone's invitations."""

from contextlib import suppress
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.locking import lock_user
from accounts.models import User
from games.exceptions import Conflict, NotAllowed, Refusal
from games.models import Block, SeatInvitation
from games.models.terms import Terms
from games.selectors.invitations import have_played, open_invitations
from games.selectors.names import display_name
from games.selectors.table_rows import read_table
from games.services import invitations, seating

MOST_UNACCEPTED_IN_A_DAY = 10


def challenge(
    *, user: User, opponent: User, terms: Terms, opponent_name: str = "", now: datetime
) -> str:
    """Returns the code of a private table for the two. Only one such waits at a time."""
    if opponent == user:
        raise Refusal(_("You cannot challenge yourself."))
    name = display_name(opponent, opponent_name)
    # With both locked, two who challenge each other at once end at one table.
    with lock_user(user, also=opponent):
        if user.is_guest and not have_played(user.pk, opponent.pk):
            raise NotAllowed(_("A guest can challenge only someone whom they have played."))
        challenges = SeatInvitation.objects.filter(is_challenge=True)
        for sender, recipient in ((user, opponent), (opponent, user)):
            waiting = open_invitations(sender.pk, recipient.pk)
            if match := waiting.filter(pk__in=challenges.values("match")).first():
                return match.code
        invitations.check_can_invite(user, opponent.pk, name, is_challenge=True, now=now)
        lately = challenges.filter(sender=user, created_at__gt=now - invitations.A_DAY)
        if lately.count() >= MOST_UNACCEPTED_IN_A_DAY:
            refusal = ngettext(
                "%(count)s challenge of yours has not been accepted. Try again tomorrow.",
                "%(count)s challenges of yours have not been accepted. Try again tomorrow.",
                MOST_UNACCEPTED_IN_A_DAY,
            )
            raise Conflict(refusal % {"count": MOST_UNACCEPTED_IN_A_DAY})
        kept = [(opponent.pk, opponent.guest_name and (opponent_name or opponent.guest_name))]
        match = seating.create_table(host=user, terms=_for_two(terms), keep_seats_for=kept, now=now)
        invitations.invite(read_table(match.code), is_challenge=True, by_email=True, now=now)
        return match.code


def _for_two(terms: Terms) -> Terms:
    """Keeps the terms, but for house rules that two cannot play by."""
    rulebook = terms.game.rulebook
    size = rulebook.seats[0]
    rules = rulebook.rules_from({}) if rulebook.objection(terms.rules, size) else terms.rules
    return terms._replace(size=size, rules=rules, public=False)


def block(*, user: User, other: User, now: datetime) -> None:
    """Blocks them, and says no to each of their invitations that is open."""
    if other == user:
        raise Refusal(_("You cannot block yourself."))
    with lock_user(user, also=other):
        if not User.objects.filter(pk=other.pk).exists():
            raise Conflict(_("That player has been deleted."))
        Block.objects.get_or_create(user=user, blocked=other)
        for code in open_invitations(other.pk, user.pk).values_list("code", flat=True):
            # The table may start or close meanwhile.
            with suppress(Refusal):
                invitations.decline(code=code, user_id=user.pk, now=now)


def unblock(*, user_id: int, other_id: int) -> None:
    Block.objects.filter(user=user_id, blocked=other_id).delete()

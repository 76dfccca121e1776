"""Invitations to a kept seat: who may send one, its email, and its answer.

Only invitations that were not accepted count towards a limit, so friends never meet one.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import notices
from accounts.models import Notice, User
from games.exceptions import Conflict, NotAllowed
from games.models import Block, Departure, SeatInvitation, Status
from games.models.player import Player
from games.models.table import Table
from games.services.changes import changing_table, require_seat, update_match
from games.services.departures import leave_waiting_room
from games.translation import as_text

A_DAY = timedelta(days=1)
MOST_TO_ONE_PERSON_IN_A_DAY = 3
MOST_EMAILS_IN_A_DAY = 5
PAUSE_AFTER_NO = timedelta(hours=1)
_EMAIL_IS_NEWS_FOR = timedelta(hours=1)
# Longer than any table waits, so that an invitation lasts as long as its seat is kept.
_REMEMBERED_FOR = timedelta(days=30)


def check_can_invite(
    sender: User, recipient_id: int, name: str, *, is_challenge: bool, now: datetime
) -> None:
    """Raises the reason why the sender cannot invite them now."""
    named = {"name": name}
    if Block.objects.filter(user=sender, blocked=recipient_id).exists():
        raise NotAllowed(_("You have blocked %(name)s. Undo that under “Blocked players”.") % named)
    is_active = User.objects.filter(pk=recipient_id, is_active=True).exists()
    if not is_active or Block.objects.filter(user=recipient_id, blocked=sender).exists():
        raise NotAllowed(_("%(name)s is not taking invitations from you.") % named)
    sent = SeatInvitation.objects.filter(sender=sender, recipient=recipient_id)
    if is_challenge and sent.filter(declined_at__gt=now - A_DAY).exists():
        raise Conflict(_("%(name)s has said no. You can challenge them a day after that.") % named)
    if sent.filter(declined_at__gt=now - PAUSE_AFTER_NO).exists():
        raise Conflict(_("%(name)s has said no. You can ask again an hour after that.") % named)
    if sent.filter(created_at__gt=now - A_DAY).count() >= MOST_TO_ONE_PERSON_IN_A_DAY:
        refusal = ngettext(
            "%(name)s has not accepted your last invitation. Try again tomorrow.",
            "%(name)s has not accepted your last %(count)s invitations. Try again tomorrow.",
            MOST_TO_ONE_PERSON_IN_A_DAY,
        )
        raise Conflict(refusal % {"name": name, "count": MOST_TO_ONE_PERSON_IN_A_DAY})


def invite(table: Table, *, is_challenge: bool, by_email: bool, now: datetime) -> None:
    """Records the host's invitation to each seat that is kept at a new table."""
    assert table.host_id is not None
    invited = [each.user_id for each in table.players if each.reserved and each.user_id]
    SeatInvitation.objects.bulk_create(
        SeatInvitation(
            match_id=table.id,
            sender_id=table.host_id,
            recipient_id=user_id,
            is_challenge=is_challenge,
            created_at=now,
        )
        for user_id in invited
    )
    if by_email:
        notices.notify(
            _not_flooded(invited, now),
            occasion=f"invitation {table.host_id} {now:%Y-%m-%d}",
            write=partial(_email, table, is_challenge),
            path=reverse("table", args=[table.code]),
            now=now,
            until=now + _EMAIL_IS_NEWS_FOR,
        )


def _not_flooded(user_ids: Sequence[int], now: datetime) -> list[int]:
    lately = Notice.objects.filter(occasion__startswith="invitation ", created_at__gt=now - A_DAY)
    return [each for each in user_ids if lately.filter(user=each).count() < MOST_EMAILS_IN_A_DAY]


def _email(table: Table, is_challenge: bool) -> tuple[str, str]:
    if is_challenge:
        subject = _("%(name)s challenges you to %(game)s")
    else:
        subject = _("%(name)s invites you to play %(game)s again")
    subject %= {"name": table.translated().host_name, "game": as_text(table.game.about.name)}
    advice = _("A seat is kept for you. Take it, or say no, at the table.")
    return subject, f"{subject}.\n{advice}"


def tell_of_full_table(table: Table, now: datetime) -> None:
    """Emails those whom a slow table of partners waits for, since they may not look for days."""
    notices.notify(
        [each.user_id for each in table.yet_to_agree if each.user_id and not each.online],
        occasion=f"full {table.id}",
        write=partial(_full_table_email, table),
        path=reverse("table", args=[table.code]),
        now=now,
        until=now + A_DAY,
    )


def _full_table_email(table: Table) -> tuple[str, str]:
    subject = _("%(table)s is ready to start") % {"table": table.translated().title}
    return subject, _("Every seat is taken. Look at the partners, and say that you are ready.")


def note_acceptance(table: Table, user_id: int) -> None:
    """Forgets the user's invitation to this table, and its sender's lapsed ones and emails."""
    theirs = SeatInvitation.objects.filter(recipient=user_id)
    if accepted := theirs.filter(match=table.id).first():
        elsewhere = Q(match__status=Status.WAITING, declined_at=None) & ~Q(pk=accepted.pk)
        theirs.filter(sender=accepted.sender_id).exclude(elsewhere).delete()
        emails = f"invitation {accepted.sender_id} "
        Notice.objects.filter(user=user_id, occasion__startswith=emails).delete()


def decline(*, code: str, user_id: int | None, now: datetime) -> None:
    with changing_table(code, now) as table:
        player = require_seat(table, user_id)
        if not (table.is_waiting and player.reserved):
            raise Conflict(_("No seat is being kept for you at this table."))
        give_up_kept_seat(table, player, now)


def give_up_kept_seat(table: Table, player: Player, now: datetime) -> None:
    """The others read it in the waiting room. A host who is left alone reads it in the lobby."""
    leave_waiting_room(table, player, Departure.Reason.DECLINED)
    invitation = SeatInvitation.objects.filter(match=table.id, recipient=player.user_id)
    closes = len(table.players) == 2
    if invitation.update(declined_at=now, is_news=closes) and closes:
        update_match(table, status=Status.CANCELLED)


def dismiss_refusal(*, user_id: int, invitation_id: int) -> None:
    SeatInvitation.objects.filter(pk=invitation_id, sender=user_id).update(is_news=False)


def forget_old(*, now: datetime) -> None:
    SeatInvitation.objects.filter(match=None, created_at__lt=now - _REMEMBERED_FOR).delete()


def take_over(*, guest: User, user: User) -> None:
    """Gives the user a merged guest's invitations and blocks, sent and received."""
    SeatInvitation.objects.filter(sender=guest).exclude(recipient=user).update(sender=user)
    SeatInvitation.objects.filter(recipient=guest).exclude(sender=user).update(recipient=user)
    theirs = Block.objects.filter(Q(user=guest) | Q(blocked=guest)).values_list("user", "blocked")
    pairs = [[user.pk if each == guest.pk else each for each in pair] for pair in theirs]
    Block.objects.bulk_create(
        (Block(user_id=one, blocked_id=other) for one, other in pairs if one != other),
        ignore_conflicts=True,
    )

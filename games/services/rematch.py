"""Creates or joins the table that follows a finished match, at once or next week."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from accounts.models import User
from games import signals
from games.engine.scoring import seats_by_side
from games.exceptions import Conflict, Refusal
from games.models import Departure, Match, Seat, Status
from games.models.player import Player
from games.models.table import Table, partners_after
from games.selectors.groups import is_current, last_match_of
from games.selectors.table_rows import read_table
from games.selectors.tables import get_table
from games.services import invitations, seating
from games.services.changes import changing_table, preventing_deletion, require_seat, update_match

_GONE: dict[str, StrOrPromise] = {
    Status.CANCELLED: gettext_lazy("That rematch was cancelled. You can start another."),
    Status.FINISHED: gettext_lazy("That rematch is over. You can start another."),
    Status.ABANDONED: gettext_lazy("That rematch was abandoned. You can start another."),
}


def rematch(
    *, code: str, user: User, only_join: bool = False, swap: bool = False, now: datetime
) -> str:
    """Returns the code of the one table that follows this one. Whoever asks first is its host.

    They also choose whether to `swap` partners. Whoever then asks for other partners is refused,
    so that they can read who partners whom before they join.
    """
    with _following(code, user, now) as (table, following):
        me = require_seat(table, user.pk)
        if following and following.status not in _GONE:
            if not only_join and following.is_waiting and _has_other_partners(table, swap=swap):
                raise Conflict(_("Someone asked first, with other partners. You can still join."))
            seating.join(code=following.code, user=user, guest_name=me.guest_name, now=now)
            return following.code
        if following and only_join:
            raise Conflict(_GONE[following.status])
        moves = _seats_next_time(table, table.people, swap=swap)
        return _open_table(table, user, moves, by_email=False, now=now)


def play_again(*, code: str, user: User, now: datetime) -> str:
    """Returns the code of the rematch of the latest match that this one's people finished.

    Those who left that match are invited too, and a rematch that has lapsed is replaced.
    """
    while True:
        with _following(code, user, now) as (table, following):
            me = require_seat(table, user.pk, even_if_left=True)
            if (latest := last_match_of(table) or code) != code:
                code = latest
                continue
            if following and is_current(following, user.pk, table.user_ids, now):
                if following.is_waiting and _has_other_partners(table, swap=False):
                    # They have not seen these sides, so the table must wait for their ready.
                    unseen = Seat.objects.filter(match=following.id, user=user, reserved=True)
                    unseen.update(agreed_to="")
                seating.join(code=following.code, user=user, guest_name=me.guest_name, now=now)
                return following.code
            if following and following.is_waiting:
                with changing_table(following.code, now):
                    update_match(following, status=Status.CANCELLED)
            everyone = [player for player in table.players if player.user_id]
            moves = _seats_next_time(table, everyone, swap=False)
            return _open_table(table, user, moves, by_email=True, now=now)


@contextmanager
def _following(code: str, user: User, now: datetime) -> Iterator[tuple[Table, Table | None]]:
    """Locks a finished match and its rematch, if it has one, and yields them both."""
    with preventing_deletion(user), changing_table(code, now) as table:
        require_seat(table, user.pk, even_if_left=True)
        if table.venue:
            raise Conflict(_("This table was arranged for you, so it has no rematch."))
        if table.terms.lesson:
            raise Conflict(_("A lesson has no rematch. You can take it again from the lobby."))
        if not table.is_over:
            raise Conflict(_("Finish this match first."))
        # A cached table hears of a change to its rematch only after that is committed.
        next_code = Match.objects.values_list("rematch__code", flat=True).get(pk=table.id)
        following = get_table(next_code, lock=True) if next_code else None
        yield read_table(code, since=table), following


def _seats_next_time(table: Table, people: Sequence[Player], *, swap: bool) -> dict[int, int]:
    """Maps the seats of those people, and the bots', to their seats at the rematch."""
    seats = [player.position for player in table.players if player.bot or player in people]
    if not table.has_partners:
        return {seat: position for position, seat in enumerate(seats)}
    # One partner from each side goes to the next side.
    movers = [side[-1] for side in seats_by_side(table.sides)] if swap else []
    moved = dict(zip(movers, movers[1:] + movers[:1], strict=True))
    return {seat: moved.get(seat, seat) for seat in seats}


def _has_other_partners(table: Table, *, swap: bool) -> bool:
    assert table.rematch is not None
    wished = partners_after(_seats_next_time(table, table.players, swap=swap), table.sides)
    return table.has_partners and not set(table.rematch.partners) <= set(wished)


def _open_table(
    table: Table, user: User, moves: dict[int, int], *, by_email: bool, now: datetime
) -> str:
    me = require_seat(table, user.pk, even_if_left=True)
    coming = [table.players[seat] for seat in moves if seat != me.position]
    bots = [player for player in coming if player.bot]
    others = [player for player in coming if not player.bot]
    invited = _who_can_be_invited(user, others, now)
    if table.has_partners:
        # A leaver's seat stays free, so that their partner can have another.
        size = len(table.players)
    else:
        size = next(seats for seats in table.game.rulebook.seats if seats >= len(moves))
    match = seating.create_table(
        host=user,
        terms=table.terms._replace(size=size),
        name=table.name,
        guest_name=me.guest_name,
        bots=[player.bot for player in bots],
        bot_names=[player.bot_name for player in bots],
        keep_seats_for=[(player.user_id, player.guest_name) for player in invited],
        positions=[moves[player.position] for player in (me, *invited, *bots)],
        now=now,
    )
    with changing_table(match.code, now) as following:
        invitations.invite(following, is_challenge=False, by_email=by_email, now=now)
        Departure.objects.bulk_create(
            Departure(
                match=match,
                user_id=each.user_id,
                name=each.guest_name,
                reason=Departure.Reason.UNASKED,
            )
            for each in others
            if each.user_id and each not in invited
        )
    update_match(table, rematch=match)
    signals.rematch_made.send(Match, table=table, match=match)
    return match.code


def _who_can_be_invited(user: User, others: Sequence[Player], now: datetime) -> list[Player]:
    """If nobody can be, this raises the reason."""
    invited, refusals = [], []
    for player in others:
        assert player.user_id is not None
        name = player.translated().name
        try:
            invitations.check_can_invite(user, player.user_id, name, is_challenge=False, now=now)
            invited.append(player)
        except Refusal as refusal:
            refusals.append(refusal)
    if refusals and not invited:
        raise refusals[0]
    return invited

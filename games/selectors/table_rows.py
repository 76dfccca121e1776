"""Reads a `Table` from its rows."""

from functools import partial

from accounts.models import BotSpeed, User
from games.engine.options import Length
from games.engine.scoring import totals_of
from games.engine.shuffle import seal_of
from games.engine.state import Outcome
from games.family import GAMES
from games.models import ChatLine, Deal, Departure, Match, Seat, Status
from games.models.default_names import numbered
from games.models.interruptions import Pause, TakebackRequest
from games.models.player import Player
from games.models.table import ChatEntry, Rematch, Table, Venue, partners_after
from games.models.terms import Terms
from games.selectors.deals import stored_deal
from games.selectors.names import name_of, seat_names

CHAT_LINES_SHOWN = 40


def read_table(code: str, *, since: Table | None = None) -> Table:
    """Reads the table without the cache, with this transaction's own writes.

    `since` is the same table earlier, whose deal then need not be replayed.
    """
    match = Match.objects.get(code=code)
    terms = terms_of(match)
    deals = Deal.objects.filter(match_id=match.pk)
    scored = deals.filter(points__isnull=False).values_list("points", "winner", "ending")
    outcomes = tuple(Outcome(tuple(points or ()), who, how) for points, who, how in scored)
    latest = {deal.number: deal for deal in deals.filter(number__gte=len(outcomes)).defer("review")}
    # After the deals, so that a match which has just started is read with all its seats.
    players = _players(match)
    goes_on = match.status in (Status.WAITING, Status.PLAYING)
    current = latest.get(len(outcomes) + 1) if goes_on else None
    replay = partial(
        stored_deal,
        terms=terms,
        players=len(players),
        first_dealer=match.first_dealer,
        outcomes=outcomes,
        known=(since.live or since.last) if since and since.version <= match.version else None,
    )
    live = replay(current) if current and current.deck else None
    last = None if live else latest.get(len(outcomes))
    return Table(
        id=match.pk,
        code=match.code,
        name=match.name,
        status=match.status,
        terms=terms,
        host_id=match.host_id,
        first_dealer=match.first_dealer,
        version=match.version,
        revision=match.revision,
        moved_at=match.moved_at,
        deadline=match.deadline,
        started_at=match.started_at,
        finished_at=match.finished_at,
        counted=match.counted,
        venue=Venue(match.venue_path, match.venue_name) if match.venue_path else None,
        round_number=match.round_number,
        table_number=match.table_number,
        last_deal_called=match.last_deal_called,
        is_seek=match.is_seek,
        rematch=_rematch(match, players),
        removed=_removed(match) if match.status == Status.WAITING else (),
        not_coming=_not_coming(match) if match.status == Status.WAITING else (),
        players=players,
        outcomes=outcomes,
        totals=totals_of((outcome.points for outcome in outcomes), len(players)),
        seal=seal_of(current.secret) if current and not match.lesson else "",
        live=live,
        last=replay(last) if last else None,
        chat=_chat(match, players),
        seconds_spare=match.seconds_spare,
        takeback_request=TakebackRequest(match.asked_version, match.asked_until, match.refused_by),
        pause=_pause(match),
    )


def _pause(match: Match) -> Pause | None:
    if match.paused_at is None or match.paused_by is None or match.status != Status.PLAYING:
        return None
    return Pause(match.paused_at, match.paused_by, match.paused_until, match.paused_seconds_left)


def terms_of(match: Match) -> Terms:
    game = GAMES[match.game]
    return Terms(
        game=game,
        size=match.size,
        length=Length(match.target, match.deal_count),
        rules=game.rulebook.rules_from(match.rules),
        clock=match.clock,
        public=match.public,
        rated=match.rated,
        hints=match.hints,
        chat=match.chat,
        watchable=match.watchable,
        lesson=match.lesson,
        takebacks=match.takebacks,
    )


def _players(match: Match) -> tuple[Player, ...]:
    seats = list(Seat.objects.filter(match=match).select_related("user", "rating_change"))
    # Removing someone from play is what stops a match from counting.
    removed = () if match.counted else [user_id for user_id, _ in _removed(match)]
    players = []
    for seat, (name, number) in zip(seats, seat_names(seats), strict=True):
        change = getattr(seat, "rating_change", None)
        players.append(
            Player(
                seat_id=seat.pk,
                position=seat.position,
                side=seat.side,
                name=numbered(name, number),
                plain_name=name,
                name_number=number,
                user_id=seat.user_id,
                guest_name=name_of(seat.user, seat.name)
                if seat.user and seat.user.is_guest
                else "",
                bot=seat.bot,
                reserved=seat.reserved,
                ready=seat.ready,
                online=seat.online,
                timeouts=seat.timeouts,
                covered=seat.covered,
                left=seat.left,
                silenced=seat.silenced,
                blind=seat.blind,
                missed_result=seat.missed_result,
                place=seat.place,
                rating_before=change.before if change else None,
                rating_after=change.after if change else None,
                removed=seat.left and seat.user_id in removed,
                left_at_version=seat.left_at_version,
                takebacks=seat.takebacks,
                ungranted_requests=seat.ungranted_requests,
                short_breaks=seat.short_breaks,
                on_a_break=_pause(match) is not None,
                agreed_to=seat.agreed_to,
                language=seat.language,
                bot_speed=(seat.user.bot_speed if seat.user else "") or BotSpeed.NORMAL,
            )
        )
    return tuple(players)


def departure_of(table: Table, user_id: int | None) -> Departure | None:
    return Departure.objects.filter(match_id=table.id, user_id=user_id).first() if user_id else None


def _rematch(match: Match, players: tuple[Player, ...]) -> Rematch | None:
    rematch = match.rematch
    if rematch is None:
        return None
    seated = _players(rematch)
    user_ids = frozenset(each.user_id for each in seated if each.user_id and not each.left)
    removed_ids = frozenset(user_id for user_id, _ in _removed(rematch))
    was_at = {(each.user_id, each.bot_name): each.position for each in players}
    now_at = {(each.user_id, each.bot_name): each.position for each in seated}
    moves = {was_at[who]: now_at[who] for who in was_at.keys() & now_at.keys()}
    size = rematch.size if rematch.status == Status.WAITING else len(seated)
    partners = partners_after(moves, GAMES[rematch.game].rulebook.sides(size))
    return Rematch(
        rematch.code, rematch.status, user_ids, removed_ids, len(seated) < rematch.size, partners
    )


def _removed(match: Match) -> tuple[tuple[int, str], ...]:
    removed = match.departures.filter(reason=Departure.Reason.REMOVED).select_related("user")
    return tuple((each.user_id, name_of(each.user, each.name)) for each in removed.order_by("pk"))


def _not_coming(match: Match) -> tuple[tuple[str, str], ...]:
    reasons = [Departure.Reason.DECLINED, Departure.Reason.UNASKED]
    gone = match.departures.filter(reason__in=reasons).select_related("user").order_by("pk")
    return tuple((each.reason, name_of(each.user, each.name)) for each in gone)


def _chat(match: Match, players: tuple[Player, ...]) -> tuple[ChatEntry, ...]:
    latest = ChatLine.objects.filter(match=match).order_by("-id")[:CHAT_LINES_SHOWN]
    rows = list(latest.values_list("id", "kind", "user_id", "text"))[::-1]
    speakers: dict[int | None, tuple[int | None, str]] = {
        player.user_id: (player.seat_id, player.name) for player in players
    }
    if gone := {user_id for _, _, user_id, _ in rows} - speakers.keys():
        names = dict(match.departures.values_list("user_id", "name"))
        for user in User.objects.filter(pk__in=gone):
            speakers[user.pk] = None, name_of(user, names.get(user.pk, ""))
    return tuple(
        ChatEntry(line_id, kind, user_id, *speakers[user_id], text)
        for line_id, kind, user_id, text in rows
        if user_id in speakers
    )

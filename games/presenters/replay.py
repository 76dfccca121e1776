"""One position of a finished deal, with its key moves and their review."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.engine.advice import BetterMove
from games.engine.board import Board, pile_spot
from games.engine.cards import Card
from games.engine.deal import DealHistory
from games.engine.game import AnyGame
from games.engine.words import Words
from games.models import Mover
from games.models.stored_deal import StoredDeal
from games.presenters.marks import ShownMark
from games.presenters.moves import sentence
from games.presenters.scores import ScoreSheet
from games.presenters.shared_felt import credited_melds
from games.presenters.sides import bands
from games.presenters.wording import with_bot_mark


class ReplayPosition(NamedTuple):
    """A viewer's place in a replay. It is all in the address, so every position has a link."""

    moves_made: int
    seen_from: int | None  # A seat, or None for all hands face up.
    better: int | None  # How much of a marked move's better line is played, if it is shown.


def board(
    played: StoredDeal, sheet: ScoreSheet, marked: Sequence[ShownMark], position: ReplayPosition
) -> dict[str, Any]:
    """`marked` is of the whole match. A mark names cards, so it holds none of a hidden hand's."""
    here = {shown.mark.index: shown for shown in marked if shown.deal == played.number}
    events = played.deal.events
    made = min(position.moves_made, len(events))
    deal = played.deal.positions()[made]
    caption = _caption(played.game, deal, played.movers, sheet, position.seen_from)

    current = here.get(made) if position.better is not None else None
    line = current.mark.better if current else ()
    steps = _positions_along(deal, line)
    shown = min(position.better or 0, len(steps) - 1) if current else None
    deal, ahead = steps[shown or 0], line[shown:]
    if current:
        caption = _("Showing the better move") if shown else _("Before the move")
    thrown = list(events[made].cards) if shown == 0 else []
    # Hands are shown when the deal really ended, and not when a better line would have ended it.
    seen_from = None if made == len(events) else position.seen_from
    known = len(events) if seen_from is None else made
    felt = played.game.board(deal, None)
    return {
        "me": sheet.me,
        "made": made,
        "last": len(events),
        "turn": events[made if shown is not None else max(made - 1, 0)].turn_number,
        "turns": events[-1].turn_number,
        "caption": caption,
        "better": shown,
        "better_steps": len(steps) - 1,
        "mark": current and _mark(played, sheet, marked, current),
        "piles": [pile._replace(note=None) for pile in felt.piles if pile.spread is None],
        "spread": _spread(felt, ahead),
        "credited": credited_melds(felt, sheet.names, sheet.me, tuple(s.spot or "" for s in ahead)),
        "bands": [
            band for _, band in sorted(bands(felt.sides, sheet.names, sheet.bots, sheet.me).items())
        ],
        "next_spot": [step.spot for step in ahead[:1]],
        "spots": [step.spot for step in ahead],
        "rows": [
            _row(played.game, deal, sheet, seat, seen_from, ahead, thrown) for seat in _rows(sheet)
        ],
        "flags": [(each, round(100 * index / len(events), 1)) for index, each in here.items()],
        "key_moves": _key_moves(played, sheet, here, known),
    }


def _positions_along(deal: DealHistory, line: Sequence[BetterMove]) -> list[DealHistory]:
    """Stops short of a hidden card, since its luck is no part of what made the move better."""
    positions = [deal]
    for step in line:
        seen, deal = len(deal.state.log), deal.after(step.move)
        if any(event.shows_hidden_card for event in deal.state.log[seen:]):
            break
        positions.append(deal)
    return positions


def _mark(
    played: StoredDeal, sheet: ScoreSheet, marked: Sequence[ShownMark], current: ShownMark
) -> dict[str, Any]:
    place, event = marked.index(current), played.deal.events[current.mark.index]
    return {
        "shown": current,
        "played": sentence(played.game, event, sheet.me, sheet.names, Mover.PLAYER),
        "number": place + 1,
        "count": len(marked),
        "previous": marked[place - 1] if place else None,
        "next": next(iter(marked[place + 1 :]), None),
    }


def _spread(felt: Board, ahead: Sequence[BetterMove]) -> list[tuple[Card, bool]]:
    """Returns each card of a spread pile, and whether the better move would take it."""
    cards, spots = felt.spread, [step.spot for step in ahead[:1]]
    taken = next((n for n in range(1, len(cards) + 1) if pile_spot(n) in spots), 0)
    return [(card, len(cards) - index <= taken) for index, card in enumerate(cards)]


def _caption(
    game: AnyGame,
    deal: DealHistory,
    movers: Sequence[str],
    sheet: ScoreSheet,
    seen_from: int | None,
) -> str:
    if not deal.moves:
        return _("The cards as they were dealt")
    event = deal.events[-1]
    new = game.board(deal, event.seat).new if seen_from in (None, event.seat) else ()
    return sentence(game, event, sheet.me, sheet.names, movers[len(deal.moves) - 1], new)


def _rows(sheet: ScoreSheet) -> list[int]:
    """Orders the seats with the viewer's last, as their hand is at a table."""
    return sheet.seats if sheet.me is None else [*sheet.seats[1:], sheet.me]


def _row(
    game: AnyGame,
    deal: DealHistory,
    sheet: ScoreSheet,
    seat: int,
    seen_from: int | None,
    ahead: Sequence[BetterMove],
    thrown: Sequence[Card],
) -> dict[str, Any]:
    face_up, is_on_turn = seen_from in (None, seat), seat == deal.state.turn
    seen = game.board(deal, seat if face_up else None)
    tags = [(card, step.label) for step in ahead if is_on_turn for card in step.cards]
    crossed = list(thrown) if is_on_turn else []
    return {
        "name": with_bot_mark(sheet.name_of(seat), sheet.bots[seat]),
        "is_me": seat == sheet.me,
        "on_turn": is_on_turn and deal.state.outcome is None,
        "size": seen.hand_sizes[seat],
        "foot": seen.foot_sizes[seat] if seen.foot_sizes else None,
        "backs": range(0 if face_up else seen.hand_sizes[seat]),
        "gauge": seen.gauge if seen.gauge and not seen.gauge.at_least else None,
        "progress": seen.seat_gauges[seat] if seen.seat_gauges else None,
        "held": seen.held if face_up else None,
        "groups": [[_tagged(card, tags, crossed) for card in group.cards] for group in seen.hand],
        "seat": seat,
        "laid": seen.laid_points[seat] if seen.laid_points else None,
        "melds": [
            meld for meld in seen.melds if meld.owner == seat and not (seen.sides or meld.credits)
        ],
    }


def _tagged(
    card: Card, tags: list[tuple[Card, Words | None]], crossed: list[Card]
) -> tuple[Card, Words | None, bool]:
    """Returns the card, its tag in the better move, and whether it was played instead.

    Each is used up, so that another copy of the card does not get it too.
    """
    index = next((index for index, (tagged, _) in enumerate(tags) if tagged == card), None)
    if index is not None:
        return card, tags.pop(index)[1], False
    if is_crossed := card in crossed:
        crossed.remove(card)
    return card, None, is_crossed


def _key_moves(
    played: StoredDeal, sheet: ScoreSheet, marked: Mapping[int, ShownMark], known: int
) -> list[dict[str, Any]]:
    """Lists the notable moves, the last, any that a bot made for a person, and those marked.

    After the first `known` moves only the marked are listed, and without their cards.
    """
    game, events = played.game, played.deal.events
    log, entries = played.state.log, played.deal.entries
    logged = [log[start:end] for start, end in pairwise((*entries, len(log)))]
    listing = []
    for index, (event, mover) in enumerate(zip(events, played.movers, strict=True)):
        shown = marked.get(index)
        # It may be what the move caused, as when a foot is picked up.
        notable = next(filter(game.display.is_notable, logged[index]), None)
        is_key = notable is not None or index == len(events) - 1
        told = event if shown or notable is None else notable
        if shown or (index < known and (is_key or mover != Mover.PLAYER)):
            words = sentence(game, told, sheet.me, sheet.names, mover) if index <= known else ""
            listing.append(
                {"index": index, "turn": event.turn_number, "words": words, "shown": shown}
            )
    return listing

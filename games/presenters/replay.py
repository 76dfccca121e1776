"""One position of a finished deal, with its key moves and their review."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from games.bots.review import Moment
from games.models import Mover
from games.presenters.moves import sentence
from games.presenters.results import listed
from games.presenters.scores import Sheet
from games.rules.cards import by_suit
from games.rules.deal import Deal, Event
from games.rules.moves import Move, parse_move
from games.rules.scoring import hand_value
from games.table import PlayedDeal

_TAGS = {"meld": "Meld", "layoff": "Lay off", "discard": "Discard"}


class Position(NamedTuple):
    """Where a viewer is in a deal. It is all in the address, so every position has a link."""

    moves_made: int
    seen_from: int | None  # A seat, or None for all hands face up.
    better: int | None  # How much of a flagged move's better line is played, if it is shown.


def positions_of(deal: Deal) -> list[Deal]:
    positions = [deal.opening()]
    for move in deal.moves:
        positions.append(positions[-1].after(move))
    return positions


def board(
    deal: PlayedDeal, sheet: Sheet, moments: Sequence[Moment], position: Position
) -> dict[str, Any]:
    # A review names cards in the hand that it judges.
    moments = [moment for moment in moments if position.seen_from in (None, moment.seat)]
    positions = positions_of(deal.state)
    events = [event for event in deal.state.log if event.kind != "turnover"]
    turns = list(accumulate(int(event.kind in ("draw", "take")) for event in events))
    made = min(position.moves_made, len(events))
    state, caption = positions[made], "The cards as they were dealt"
    if made:
        event = events[made - 1]
        drawn = state.picked if position.seen_from in (None, event.seat) else None
        caption = sentence(event, sheet.name_of(event.seat), deal.movers[made - 1], drawn)

    moment = next((moment for moment in moments if moment.index == made), None)
    line = [parse_move(text) for text in moment.better] if moment else []
    played = min(position.better, len(line)) if line and position.better is not None else None
    for move in line[: played or 0]:
        state = state.after(move)
    ahead = [] if played is None else line[played:]
    # Hands are shown when the deal really ended, and not when a better line would have ended it.
    seen_from = None if made == len(events) else position.seen_from
    known = len(events) if seen_from is None else made
    return {
        "made": made,
        "last": len(events),
        "turn": turns[min(made if played is not None else max(made - 1, 0), len(turns) - 1)],
        "turns": turns[-1],
        "caption": caption if played is None else "Showing the better move",
        "better": played,
        "better_left": len(ahead),
        "stock_size": len(state.stock),
        "pile_size": len(state.pile),
        "top": state.pile[-1] if state.pile else None,
        "better_pile": ahead[0].kind if ahead else "",
        "rows": [_row(state, sheet, seat, seen_from, ahead) for seat in _rows(sheet)],
        "flags": [(moment, round(100 * moment.index / len(events), 1)) for moment in moments],
        "key_moves": _key_moves(deal, sheet, events, turns, moments, known),
    }


def _rows(sheet: Sheet) -> list[int]:
    """The viewer's own row is last, as their hand is at a table."""
    return sheet.seats if sheet.me is None else [*sheet.seats[1:], sheet.me]


def _row(
    state: Deal, sheet: Sheet, seat: int, seen_from: int | None, ahead: list[Move]
) -> dict[str, Any]:
    hand = by_suit(state.hands[seat])
    tags = {card: _TAGS[move.kind] for move in ahead for card in move.cards}
    targets = {move.meld for move in ahead}
    face_up = seen_from in (None, seat)
    return {
        "name": sheet.name_of(seat),
        "is_me": seat == sheet.me,
        "on_turn": seat == state.turn and state.outcome is None,
        "size": len(hand),
        "held": hand_value(hand, state.rules) if face_up else None,
        "hand": [(card, tags.get(card)) if face_up else (None, None) for card in hand],
        "melds": [
            (number, meld.cards, number in targets)
            for number, meld in enumerate(state.melds, 1)
            if meld.owner == seat
        ],
    }


def _key_moves(
    deal: PlayedDeal,
    sheet: Sheet,
    events: list[Event],
    turns: list[int],
    moments: Sequence[Moment],
    known: int,
) -> list[dict[str, Any]]:
    """What was laid, the last move, any that a bot made for a person, and those flagged.

    After the first `known` moves only the flagged are listed, and without their cards.
    """
    flagged = {moment.index: moment for moment in moments}
    listing = []
    for index, (event, mover) in enumerate(zip(events, deal.movers, strict=True)):
        moment = flagged.get(index)
        is_key = event.kind in ("meld", "layoff") or index == len(events) - 1
        if moment or (index < known and (is_key or mover != Mover.PLAYER)):
            words = sentence(event, sheet.name_of(event.seat), mover) if index <= known else ""
            listing.append(
                {
                    "index": index,
                    "turn": turns[index],
                    "words": words,
                    "moment": moment,
                    "reason": _with_names(moment.reason, sheet) if moment else "",
                }
            )
    return listing


def _with_names(reason: str, sheet: Sheet) -> str:
    return re.sub(r"\{(\d)\}", lambda seat: listed([sheet.names[int(seat[1])]]), reason)

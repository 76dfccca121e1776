"""Moves, in words."""

from collections.abc import Iterator
from typing import Any

from games.models import Mover
from games.presenters.fragments import fragment
from games.rules.cards import Card
from games.rules.deal import Event
from games.rules.seat_view import SeatView
from games.table import Player


@fragment("table/move.html")
def sentence(event: Event, name: str, mover: str, drawn: Card | None = None) -> dict[str, Any]:
    return {"event": event, "name": name, "mover": mover, "drawn": drawn}


def latest_round(view: SeatView, movers: tuple[str, ...]) -> Iterator[tuple[int, Event, str]]:
    """Each event of the last turn of each player, latest first, with its number and its mover.

    Older discards are left out because they would foretell a stock that has been turned over.
    """
    turns_wanted, moves_seen = len(view.hand_sizes), 0
    for number in range(len(view.log), 0, -1):
        event = view.log[number - 1]
        is_move = event.kind != "turnover"
        moves_seen += is_move
        yield number, event, movers[-moves_seen] if is_move else Mover.PLAYER
        turns_wanted -= event.kind in ("draw", "take")
        if not turns_wanted:
            return


def move_list(view: SeatView, movers: tuple[str, ...], players: tuple[Player, ...]) -> str:
    lines = []
    drawn = view.picked
    for number, event, mover in latest_round(view, movers):
        name = "You" if event.seat == view.seat else players[event.seat].name
        words = sentence(event, name, mover, drawn if event.kind == "draw" else None)
        if event.kind in ("draw", "take"):
            drawn = None
        lines.append(
            f'<li value="{number}" data-seat="{event.seat}" data-kind="{event.kind}"'
            f' data-cards="{" ".join(event.cards)}">{words}</li>'
        )
    return "".join(reversed(lines))

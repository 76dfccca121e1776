"""The prompt and the hand."""

import json
from typing import Any, NamedTuple

from games.presenters.fragments import fragment
from games.rules.cards import Card, label
from games.rules.seat_view import SeatView
from games.table import Player, Table


class Plays(NamedTuple):
    """What my cards can do now, so that the page can answer a selection without the rules."""

    melds: tuple[tuple[Card, ...], ...] = ()
    layoffs: tuple[tuple[int, tuple[Card, ...]], ...] = ()
    barred: tuple[Card, ...] = ()  # From being discarded.
    undo: int = 0  # How many moves it takes back.


def plays_in(view: SeatView | None, latest_together: int) -> Plays:
    if view is None or view.picked is None:
        return Plays()
    allowed = view.possible_discards()
    return Plays(
        tuple(view.possible_melds()),
        tuple(view.possible_layoffs()),
        tuple(card for card in view.hand if card not in allowed),
        latest_together if view.can_undo else 0,
    )


@fragment("table/hand.html")
def hand(cards: tuple[Card, ...], new: Card | None, plays: Plays) -> dict[str, Any]:
    return {
        "cards": cards,
        "new": new,
        "plays": json.dumps(plays._asdict(), separators=(",", ":")) if new else "",
    }


@fragment("table/prompt.html")
def prompt(name: str, lead: str, text: str) -> dict[str, Any]:
    return {"name": name, "lead": lead, "text": text}


def prompt_for(table: Table, me: Player | None, view: SeatView | None, plays: Plays) -> str:
    if table.is_over:
        return prompt("", "The match is over.", "")
    if view is None:
        if table.is_waiting or not table.outcomes:
            return prompt("", "Getting ready.", "The cards are dealt when everyone is here.")
        wanted = me is not None and not me.ready
        next_step = "Press Next deal when you’re ready." if wanted else "The next is on its way."
        return prompt("", "That deal is over.", next_step)
    if table.is_paused:
        return prompt("", "Paused.", "Play goes on when a player comes back.")
    if view.seat != view.turn:
        waiting = "You can arrange your cards meanwhile." if view.hand else "You are watching."
        return prompt(table.players[view.turn].name, "’s turn.", waiting)
    return prompt("", "Your turn.", _next_step(view, plays, helpful=table.terms.hints))


def _next_step(view: SeatView, plays: Plays, *, helpful: bool) -> str:
    if not view.has_drawn and view.top_discard:
        return f"Draw from the stock, or take {label(view.top_discard)}."
    if len(view.hand) == 1:
        return "Select your last card and discard it to go out."
    if not helpful:
        return "Select cards to meld or lay off, or one to discard."
    if plays.melds:
        return "You have a meld. Select its cards, or one card to discard."
    if plays.layoffs:
        return f"{label(plays.layoffs[0][1][0])} fits a meld. Select it, or a card to discard."
    return "Select a card you don’t need, and discard it."

"""The prompt, the hand and the game's buttons."""

import json
from html import escape
from typing import Any

from games.engine.board import Board, Button, Gauge, Group
from games.engine.cards import Card
from games.engine.game import AnyGame
from games.engine.words import SeatName, Words, say
from games.models.player import Player
from games.models.table import Table
from games.presenters import lessons
from games.presenters.fragments import fragment
from games.templatetags.cards import hand_cards
from games.translation import as_html, as_text, names_for

_MY_CARDS = say("Your cards")
_OVER = say("The match is over."), None
_LESSON_OVER = say("The lesson is over."), None
_FIRST_DEAL = say("Getting ready."), say("The cards are dealt when everyone is here.")
_AWAITED = say("That deal is over."), say("Press Next deal when you’re ready.")
_READY = say("That deal is over."), say("The next is on its way.")
_ON_A_BREAK = say("On a break."), say("Any player can resume play.")
_DESERTED = say("Paused."), say("Play goes on when a player comes back.")
_MY_TURN, _THEIR_TURN = say("Your turn."), say("%(player)s’s turn.", player=SeatName(0))
_ARRANGE, _WATCHING = say("You can arrange your cards meanwhile."), say("You are watching.")
_WAIT = say("You can plan your next move meanwhile.")


def hand(
    groups: tuple[Group, ...], new: tuple[Card, ...], answers: str, undo: int, picking: str
) -> str:
    """Renders the hand without a template, which would be slower than all the rest of a move."""
    data = {"new": " ".join(new), "undo": undo}
    if picking == "card":
        cards: str = hand_cards([card for group in groups for card in group.cards])
        labelled = [(as_text(g.label), len(g.cards), g.ticked) for g in groups if g.label]
        data["groups"] = json.dumps(labelled) if labelled else ""
    else:
        cards, data["picking"] = "".join(map(_stack, groups)), picking
    marks = "".join(f' data-{name}="{escape(str(value))}"' for name, value in data.items() if value)
    return (
        f'<div id="hand" role="group" aria-label="{as_html(_MY_CARDS)}"{marks}'
        f" data-answers='{answers}'>{cards}</div>"
    )


@fragment("table/stack.html")
def _stack(cards: Group) -> dict[str, Any]:
    return {"stack": cards}


def controls(game: AnyGame, board: Board | None) -> dict[str, str]:
    if board is None or not board.hand:
        return dict.fromkeys(("buttons", "gauge", "keys"), "")
    shortcuts = (*[pile.shortcut for pile in board.piles if pile.shortcut], *board.buttons)
    return {
        "buttons": _buttons(board.buttons),
        "gauge": _gauge(board.buttons, board.gauge),
        "keys": _keys(shortcuts, board.has_meld_area, bool(game.rulebook.undoable)),
    }


@fragment("table/buttons.html", maxsize=64)
def _buttons(shown: tuple[Button, ...]) -> dict[str, Any]:
    together = [button for button in shown if not button.apart]
    return {"buttons": together, "last": [button for button in together if not button.minor][-1]}


@fragment("table/gauge.html", maxsize=512)
def _gauge(shown: tuple[Button, ...], count: Gauge | None) -> dict[str, Any]:
    return {"buttons": [button for button in shown if button.apart], "gauge": count}


@fragment("table/keys.html", maxsize=64)
def _keys(shown: tuple[Button, ...], has_meld_area: bool, has_undo: bool) -> dict[str, Any]:
    return {"buttons": shown, "has_meld_area": has_meld_area, "has_undo": has_undo}


@fragment("table/prompt.html")
def _prompt(lead: Words, step: Words | None, *names: str) -> dict[str, Any]:
    return {"lead": lead, "step": step, "names": names}


def prompt_for(table: Table, me: Player | None, board: Board | None) -> str:
    if table.is_over:
        return _prompt(*(_LESSON_OVER if table.terms.lesson else _OVER))
    if table.terms.lesson and me:
        return lessons.prompt(table)
    if table.pause:
        return _prompt(*_ON_A_BREAK)
    if board is None or (on_turn := table.on_turn) is None:
        if not table.outcomes:
            return _prompt(*_FIRST_DEAL)
        return _prompt(*(_AWAITED if me and not me.ready else _READY))
    if table.is_deserted:
        return _prompt(*_DESERTED)
    if board.prompt is None:
        # Stacks keep their own order.
        meanwhile = _ARRANGE if board.picking == "card" else _WAIT
        return _prompt(_THEIR_TURN, meanwhile if board.hand else _WATCHING, on_turn.name)
    step = board.prompt if table.terms.hints else board.plain_prompt
    return _prompt(_MY_TURN, step, *names_for(table.names, step))

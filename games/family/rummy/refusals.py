"""Why a selection can do nothing at a spot. The judge is asked about the move that was meant."""

from games.engine.board import STOCK, Spot
from games.engine.cards import JOKER, Cards, unnamed
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import NOT_YOUR_TURN, Selection
from games.engine.words import Words
from games.family.common import prompts
from games.family.common.buttons import MELD_SPOTS, THROW_SPOTS
from games.family.common.joker_melds import Meld, extensions
from games.family.rummy import opening
from games.family.rummy.judge import Turn
from games.family.rummy.plays import ways_to_lay_off, ways_to_meld
from games.family.rummy.seat_view import SeatView


def why_not(view: SeatView, selection: Selection, spot: Spot) -> Words:
    selected, aside = selection.cards, selection.aside
    if not view.on_turn:
        return NOT_YOUR_TURN
    turn = view.my_turn
    try:
        if spot == STOCK:
            turn.check_may_pick()
        reason = _why_not_play(turn, selected, spot, opening.waiting(turn, selected, aside))
    except IllegalMove as illegal:
        return illegal.words
    return reason or prompts.NOTHING_THERE


def _why_not_play(turn: Turn, cards: Cards, spot: Spot, waiting: list[Meld]) -> Words | None:
    if spot in THROW_SPOTS:
        if len(cards) != 1:
            return prompts.ONE_TO_DISCARD
        return refusal(turn.after_discard, cards[0])
    if spot in MELD_SPOTS:
        if not (cards or waiting):
            return prompts.NOTHING_TO_MELD
        return opening.why_not(turn, cards, waiting)
    for meld in turn.melds:
        if spot == meld.spot:
            if not cards:
                return prompts.NOTHING_TO_LAY_OFF
            return refusal(_lay_all_off, turn, cards, meld.number)
    return None


def house_rule_against(turn: Turn, cards: Cards) -> Words | None:
    rules = turn.rules._replace(meld_first=False, final_discard=False, opening="none")
    free = turn._replace(rules=rules)
    if ways := ways_to_meld(free, cards):
        return refusal(turn._replace(rules=turn.rules._replace(opening="none")).after_meld, ways[0])
    if fits := ways_to_lay_off(free, cards):
        return refusal(_lay_all_off, turn, cards, next(iter(fits)))
    return None


def _lay_all_off(turn: Turn, cards: Cards, number: int) -> None:
    """Tries to lay the cards off. Those that fit go first, so a refusal is never about order."""
    left = sorted(cards, key=lambda card: (card == JOKER, card))
    while left:
        fitting = extensions(turn.melds[number - 1].cards, turn.rules.ace)
        card = next((card for card in fitting if unnamed(card) in left), left[0])
        left.remove(unnamed(card))
        turn = turn.after_layoff(card, number)

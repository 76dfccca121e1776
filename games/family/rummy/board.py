"""The table as one seat sees it, and the move list."""

from games.engine.board import Board, Group, LaidMeld, stock_and_discards
from games.engine.cards import Card
from games.engine.state import Event
from games.engine.words import Words, say, say_count
from games.family.common import prompts
from games.family.common.buttons import BUTTONS
from games.family.common.events import describe_move
from games.family.common.joker_melds import as_shown
from games.family.rummy import opening
from games.family.rummy.plays import plays_in
from games.family.rummy.scoring import hand_value
from games.family.rummy.seat_view import SeatView
from games.family.rummy.state import IDLE_TURNS_TO_BLOCK


def board(view: SeatView) -> Board:
    prompt, plain_prompt = _prompts(view) if view.on_turn else (None, None)
    return Board(
        hand=() if view.seat is None else (Group(view.hand),),
        new=(view.picked,) if view.picked else (),
        held=hand_value(view.hand, view.rules),
        hand_sizes=view.hand_sizes,
        piles=stock_and_discards(view.stock_size, view.pile_size, view.top_discard),
        melds=view.melds if view.rules.jokers == "none" else tuple(map(_as_shown, view.melds)),
        has_meld_area=True,
        notices=() if view.is_over else prompts.blocked_soon(IDLE_TURNS_TO_BLOCK - view.idle_turns),
        prompt=prompt,
        plain_prompt=plain_prompt,
        buttons=BUTTONS,
        gauge=opening.gauge(view.opening) if view.opening else None,
    )


def _as_shown(meld: LaidMeld) -> LaidMeld:
    return meld._replace(cards=as_shown(meld.cards))


def _prompts(view: SeatView) -> tuple[Words, Words]:
    """Returns the prompt for a table with hints, and the one for a table without."""
    if not view.has_drawn and view.top_discard:
        return (say("Draw from the stock, or take %(card)s.", card=view.top_discard),) * 2
    if len(view.hand) == 1:
        return (prompts.LAST_CARD,) * 2
    if view.opening:
        step = say_count(
            "Open with melds that count %(count)s, or discard.",
            "Open with melds that count %(count)s, or discard.",
            count=view.opening,
        )
        return step, step
    plain = prompts.LAY_OR_DISCARD
    plays = plays_in(view.my_turn)
    if plays.swaps:
        card = next(iter(plays.swaps))
        return say("%(card)s can swap for a joker. Select it to see where.", card=card), plain
    fitting = next((cards[0] for cards in plays.layoffs), None)
    return prompts.after_drawing(bool(plays.melds), fitting), plain


def describe_event(event: Event, viewer: int | None, new: tuple[Card, ...]) -> Words:
    if event.kind == "turnover":
        return say("The discards became the stock, with %(cards)s turned up", cards=event.cards)
    return describe_move(event, viewer, new)

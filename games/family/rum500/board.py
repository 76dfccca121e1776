"""The table as one seat sees it, and the move list."""

from games.engine.board import DISCARD, STOCK, Board, Button, Group, LaidMeld, Pile
from games.engine.cards import Cards, by_suit, unnamed
from games.engine.state import Event
from games.engine.words import Words, in_cards, say
from games.family.common import prompts
from games.family.common.buttons import BUTTONS
from games.family.common.events import Wording, describe_move
from games.family.common.joker_melds import as_shown
from games.family.rum500.digging import PASS_BUTTON, reachable
from games.family.rum500.judge import Turn
from games.family.rum500.scoring import TableMeld, hand_value
from games.family.rum500.seat_view import SeatView
from games.family.rum500.state import IDLE_TURNS_TO_BLOCK
from games.family.rum500.ways import lays_in

_STOCK, _PILE = say("Stock"), say("Discards")
_DRAW = Button(STOCK, say("Draw from the stock"), "D")
_DIG = Button(
    DISCARD, say("Point at the pile’s top card; then ← → choose a card, and M takes"), "T"
)
_LAST_CHANCE = say("The stock is empty. The deal ends when a player passes.")
_MUST_PASS = say("The stock is empty, and you cannot dig. Pass to end the deal.")

_LAID = Wording(say("You laid %(cards)s"), say("%(player)s laid %(cards)s"))
_PASSED = Wording(say("You passed"), say("%(player)s passed"))
_DUG = Wording(
    say("You took %(cards)s, from %(top_card)s down to %(card)s"),
    say("%(player)s took %(cards)s, from %(top_card)s down to %(card)s"),
)
# The cards of a deeper dig are counted, since the line would be too long to read.
_MOST_NAMED = 6


def board(view: SeatView) -> Board:
    prompt, plain_prompt = _prompts(view.my_turn) if view.on_turn else (None, None)
    top = view.pile[-1] if view.pile else None
    may_pass = view.on_turn and not (view.stock_size or view.has_picked)
    return Board(
        hand=() if view.seat is None else (Group(view.hand),),
        new=by_suit(view.new),
        held=hand_value(view.hand, view.rules),
        hand_sizes=view.hand_sizes,
        piles=(
            Pile(STOCK, _STOCK, view.stock_size, None, face_down=True, shortcut=_DRAW),
            Pile(DISCARD, _PILE, len(view.pile), top, shortcut=_DIG, spread=view.pile),
        ),
        melds=tuple(map(_laid_meld, view.melds)),
        has_meld_area=True,
        notices=_notices(view),
        prompt=prompt,
        plain_prompt=plain_prompt,
        buttons=(*BUTTONS, PASS_BUTTON._replace(hidden=not may_pass)),
        laid_points=view.laid_points,
    )


def _laid_meld(meld: TableMeld) -> LaidMeld:
    seats = tuple(credit.seat for credit in meld.credits)
    return LaidMeld(meld.number, meld.owner, as_shown(meld.cards), credits=seats)


def _prompts(turn: Turn) -> tuple[Words, Words]:
    """Returns the prompt for a table with hints, and the one for a table without."""
    if not turn.has_picked:
        return _before_picking(turn)
    lays = lays_in(turn)
    if len(turn.hand) == 1 and not lays:
        return prompts.LAST_CARD, prompts.LAY_OR_DISCARD
    has_meld = any(lay.on is None for lay in lays)
    fitting = next((unnamed(lay.cards[0]) for lay in lays if len(lay.cards) == 1), None)
    return prompts.after_drawing(has_meld, fitting), prompts.LAY_OR_DISCARD


def _before_picking(turn: Turn) -> tuple[Words, Words]:
    if turn.stock_size:
        plain = say("Draw from the stock, or tap a card in the pile.")
        marked = say("Draw from the stock, or tap a marked card to lay it.")
    else:
        plain = say("The stock is empty. Tap a card that you can lay, or pass.")
        marked = say("The stock is empty. Tap a marked card to lay it, or pass.")
    if reachable(turn):
        return marked, plain
    return plain if turn.stock_size else _MUST_PASS, plain


def _notices(view: SeatView) -> tuple[Words, ...]:
    if view.is_over:
        return ()
    if not view.stock_size:
        return () if view.on_turn else (_LAST_CHANCE,)
    return prompts.blocked_soon(IDLE_TURNS_TO_BLOCK - view.idle_turns)


def describe_event(event: Event, viewer: int | None, new: Cards) -> Words:
    if event.kind == "pass":
        return _PASSED.of(event, viewer)
    if event.kind == "meld":
        return _LAID.of(event, viewer, cards=event.as_laid or event.cards)
    if event.kind == "take" and event.size > _MOST_NAMED:
        cards = in_cards(event.size)
        return _DUG.of(event, viewer, cards=cards, card=event.cards[0], top_card=event.cards[-1])
    return describe_move(event, viewer, new)

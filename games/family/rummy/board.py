"""The table as one seat sees it, and the move list."""

from games.engine.board import Board, Button, Group, LaidMeld, stock_and_discards
from games.engine.cards import JOKER, Card, joker_as
from games.engine.state import Event
from games.engine.words import SeatName, Words, say, say_count
from games.family.rummy import opening
from games.family.rummy.plays import plays_in
from games.family.rummy.scoring import hand_value
from games.family.rummy.seat_view import SeatView
from games.family.rummy.spot_offers import DISCARD_LABEL, MELD_BUTTON, MELD_LABEL, THROW_BUTTON
from games.family.rummy.state import IDLE_TURNS_TO_BLOCK

_WARNING_TURNS = 10
_BUTTONS = (Button(MELD_BUTTON, MELD_LABEL, "M"), Button(THROW_BUTTON, DISCARD_LABEL, "X"))

# Each kind of move has one wording for its player, and one for everyone else.
_MOVES = {
    "draw": (say("You drew from the stock"), say("%(player)s drew from the stock")),
    "take": (
        say("You took %(cards)s from the discards"),
        say("%(player)s took %(cards)s from the discards"),
    ),
    "meld": (say("You melded %(cards)s"), say("%(player)s melded %(cards)s")),
    "layoff": (say("You laid off %(cards)s"), say("%(player)s laid off %(cards)s")),
    "swap": (
        say("You swapped %(cards)s for a joker"),
        say("%(player)s swapped %(cards)s for a joker"),
    ),
    "discard": (say("You discarded %(cards)s"), say("%(player)s discarded %(cards)s")),
}
_SEEN_DRAW = (
    say("You drew %(cards)s from the stock"),
    say("%(player)s drew %(cards)s from the stock"),
)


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
        notices=_notices(view),
        prompt=prompt,
        plain_prompt=plain_prompt,
        buttons=_BUTTONS,
        gauge=opening.gauge(view.opening) if view.opening else None,
    )


def _as_shown(meld: LaidMeld) -> LaidMeld:
    """Returns the meld as the board shows it, where a set's joker is named for its rank."""
    rank = meld.cards[0][0]
    return meld._replace(cards=tuple(joker_as(rank) if c == JOKER else c for c in meld.cards))


def _prompts(view: SeatView) -> tuple[Words, Words]:
    """Returns the prompt for a table with hints, and the one for a table without."""
    if not view.has_drawn and view.top_discard:
        return (say("Draw from the stock, or take %(card)s.", card=view.top_discard),) * 2
    if len(view.hand) == 1:
        return (say("Select your last card and discard it to go out."),) * 2
    if view.opening:
        step = say_count(
            "Open with melds that count %(count)s, or discard.",
            "Open with melds that count %(count)s, or discard.",
            count=view.opening,
        )
        return step, step
    plain = say("Select cards to meld or lay off, or one to discard.")
    plays = plays_in(view.my_turn)
    if plays.swaps:
        card = next(iter(plays.swaps))
        return say("%(card)s can swap for a joker. Select it to see where.", card=card), plain
    if plays.melds:
        return say("You have a meld. Select its cards, or one card to discard."), plain
    if plays.layoffs:
        card = next(iter(plays.layoffs))[0]
        return say("%(card)s fits a meld. Select it, or a card to discard.", card=card), plain
    return say("Select a card you don’t need, and discard it."), plain


def _notices(view: SeatView) -> tuple[Words, ...]:
    left = IDLE_TURNS_TO_BLOCK - view.idle_turns
    if left > _WARNING_TURNS or view.is_over:
        return ()
    warning = say_count(
        "The deal is blocked in %(count)s turn, unless a card is laid.",
        "The deal is blocked in %(count)s turns, unless a card is laid.",
        count=left,
    )
    return (warning,)


def describe_event(event: Event, viewer: int | None, new: tuple[Card, ...]) -> Words:
    if event.kind == "turnover":
        return say("The discards became the stock, with %(cards)s turned up", cards=event.cards)
    is_seen_draw = event.kind == "draw" and new
    mine, theirs = _SEEN_DRAW if is_seen_draw else _MOVES[event.kind]
    cards = new if is_seen_draw else event.as_laid or event.cards
    if event.seat == viewer:
        return mine.filled(cards=cards)
    return theirs.filled(player=SeatName(event.seat), cards=cards)

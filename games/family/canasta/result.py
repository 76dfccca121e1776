"""A finished deal, with each side's score item by item."""

from collections.abc import Iterator

from games.engine.cards import Card
from games.engine.results import Result
from games.engine.scoring import seats_by_side
from games.engine.words import SeatName, Words, say, say_count
from games.family.canasta.board import laid_melds
from games.family.canasta.state import State
from games.family.canasta.variants import BONUSES
from games.family.common.canastas.board import RED_THREES_LABEL
from games.family.common.canastas.cards import RED_THREE
from games.family.common.canastas.result import (
    HOW_IT_SCORES,
    NO_BONUS,
    ONLY_RED_THREES,
    STOCK_RAN_OUT,
    Item,
    SideResult,
    Term,
    bonus_item,
    detail_for,
    hand_items,
    melded_items,
    staying_in_items,
    went_out,
)

_LEGEND = say("Joker 50 · Ace and two 20 · King to eight 10 · Seven to four, and black three 5")


def result(state: State, viewer: int | None) -> Result:
    assert state.outcome is not None
    points, winner, ending = state.outcome
    sides = []
    for number, seats in enumerate(seats_by_side(state.terms.sides)):
        melds = laid_melds(state.sides[number].melds)
        items = tuple(_items(state, number, seats, viewer))
        sides.append(SideResult(number, seats, melds, items, points[seats[0]]))
    detail = detail_for(viewer, sides)
    if winner is None:
        passed = say("The stock was empty, and the pile was not taken.")
        why = passed if state.log[-1].kind == "pass" else ONLY_RED_THREES
        return Result(STOCK_RAN_OUT, (why, NO_BONUS), _LEGEND, "", detail)
    if ending != "concealed":
        headline = went_out(winner, viewer)
    elif winner == viewer:
        headline = say("You went out *concealed*!")
    else:
        headline = say("%(player)s went out *concealed*", player=SeatName(winner))
    return Result(headline, (HOW_IT_SCORES,), _LEGEND, "", detail)


def _items(state: State, number: int, seats: tuple[int, ...], viewer: int | None) -> Iterator[Item]:
    side, score = state.sides[number], state.scores[number]
    for finish, bonus in BONUSES.items():
        if count := sum(meld.finish == finish for meld in side.melds):
            yield bonus_item(_canastas(finish, count), count, bonus)
    if score.going_out:
        concealed = state.outcome is not None and state.outcome.ending == "concealed"
        label = say("Going out concealed") if concealed else say("Going out")
        yield bonus_item(label, 1, score.going_out)
    if side.red_threes:
        yield _red_threes(state, side.red_threes, score.red_threes)
    yield from melded_items(laid_melds(side.melds))
    for seat in seats:
        yield from hand_items(state.hands[seat], seat, viewer)
    yield from staying_in_items(side.stayed_in)


def _canastas(finish: str, count: int) -> Words:
    if finish == "natural":
        return say_count("Natural canasta", "Natural canastas", count=count)
    if finish == "mixed":
        return say_count("Mixed canasta", "Mixed canastas", count=count)
    return say("Samba") if count == 1 else say("Sambas")


def _red_threes(state: State, cards: tuple[Card, ...], points: int) -> Item:
    each = abs(points) == RED_THREE * len(cards)
    if points > 0:
        label = RED_THREES_LABEL if each else say("All the red threes")
    elif state.terms.variant.red_threes_need_canastas:
        label = say("Red threes, without the canastas to go out")
    else:
        label = say("Red threes, with no meld")
    term = Term(len(cards), RED_THREE) if each else Term(1, abs(points))
    return Item(label, (term,), points, cards)

"""A finished deal, with each side's score item by item."""

from collections.abc import Iterator

from games.engine.results import Result
from games.engine.scoring import seats_by_side
from games.engine.words import SeatName, Words, say
from games.family.common.canastas.board import RED_THREES_LABEL
from games.family.common.canastas.cards import RED_THREE, VALUE
from games.family.common.canastas.result import (
    HOW_IT_SCORES,
    NO_BONUS,
    ONLY_RED_THREES,
    STOCK_RAN_OUT,
    Item,
    SideResult,
    bonus_item,
    cards_item,
    detail_for,
    hand_items,
    melded_items,
    staying_in_items,
    went_out,
)
from games.family.hand_and_foot.board import laid_melds
from games.family.hand_and_foot.books import BONUSES, Books
from games.family.hand_and_foot.melds import books_in
from games.family.hand_and_foot.state import State


def result(state: State, viewer: int | None) -> Result:
    assert state.outcome is not None
    points, winner, _ = state.outcome
    sides = []
    for number, seats in enumerate(seats_by_side(state.terms.sides)):
        melds, items = laid_melds(state.sides[number].melds), _items(state, number, seats, viewer)
        sides.append(SideResult(number, seats, melds, tuple(items), points[seats[0]]))
    detail = detail_for(viewer, sides)
    legend = say(
        "Joker 50 · Ace and two 20 · King to eight 10 · Seven to four, and black three 5 · "
        "Red three %(points)s",
        points=state.terms.red_three_cost,
    )
    if winner is not None:
        return Result(went_out(winner, viewer), (HOW_IT_SCORES,), legend, "", detail)
    return Result(STOCK_RAN_OUT, (_why_it_ended(state), NO_BONUS), legend, "", detail)


def _why_it_ended(state: State) -> Words:
    if not state.hands[state.turn]:
        return say("A foot held only red threes, with no card left to replace them.")
    if any(event.kind == "draw" and not event.size for event in state.log):
        return ONLY_RED_THREES
    return say("A turn ended with no card left to draw.")


def _items(state: State, number: int, seats: tuple[int, ...], viewer: int | None) -> Iterator[Item]:
    side, books = state.sides[number], books_in(state.sides[number].melds)
    for label, count, bonus in zip(_labels(books), books, BONUSES.values(), strict=True):
        if count:
            yield bonus_item(label, count, bonus)
    if going_out := state.scores[number].going_out:
        yield bonus_item(say("Going out"), 1, going_out)
    if threes := side.red_threes:
        yield bonus_item(RED_THREES_LABEL, len(threes), RED_THREE)._replace(cards=threes)
    yield from melded_items(laid_melds(side.melds))
    costs = {card: state.terms.cost_of(card) for card in VALUE}
    for seat in seats:
        yield from hand_items(state.hands[seat], seat, viewer, costs)
        if foot := state.feet[seat]:
            theirs = say("%(player)s’s foot, not picked up", player=SeatName(seat))
            label = say("Your foot, not picked up") if seat == viewer else theirs
            yield cards_item(label, foot, costs)._replace(foot_of=seat)
    yield from staying_in_items(side.stayed_in)


def _labels(books: Books) -> tuple[Words, ...]:
    return (
        say("Clean book") if books.clean == 1 else say("Clean books"),
        say("Dirty book") if books.dirty == 1 else say("Dirty books"),
        say("Wild book") if books.wild == 1 else say("Wild books"),
    )

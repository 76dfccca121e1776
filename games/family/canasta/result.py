"""A finished deal, with each side's score item by item."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.board import LaidMeld
from games.engine.cards import Card
from games.engine.results import Result
from games.engine.scoring import seats_by_side
from games.engine.words import SeatName, Words, say, say_count
from games.family.canasta.board import laid_melds
from games.family.canasta.state import State
from games.family.canasta.variants import BONUSES
from games.family.common.canastas.cards import RED_THREE, VALUE, value_of
from games.family.common.canastas.partners import STAYING_IN

_LEGEND = say("Joker 50 · Ace and two 20 · King to eight 10 · Seven to four, and black three 5")


class Term(NamedTuple):
    """Part of a sum, such as three cards of 20."""

    times: int
    value: int


class Item(NamedTuple):
    label: Words
    terms: tuple[Term, ...]  # They add up to the points, but for the sign.
    points: int
    cards: tuple[Card, ...] = ()  # Red threes, or a hand.
    hand_of: int | None = None


class SideResult(NamedTuple):
    number: int
    seats: tuple[int, ...]
    melds: tuple[LaidMeld, ...]
    meld_values: tuple[int, ...]  # What each meld's cards count.
    items: tuple[Item, ...]
    points: int  # Their sum.


class Detail(NamedTuple):
    sides: tuple[SideResult, ...]  # The viewer's side is first.


def result(state: State, viewer: int | None) -> Result:
    assert state.outcome is not None
    points, winner, ending = state.outcome
    sides = []
    for number, seats in enumerate(seats_by_side(state.terms.sides)):
        melds = laid_melds(state.sides[number].melds)
        values = tuple(value_of(meld.cards) for meld in melds)
        items = tuple(_items(state, number, seats, viewer))
        sides.append(SideResult(number, seats, melds, values, items, points[seats[0]]))
    detail = Detail(tuple(sorted(sides, key=lambda side: viewer not in side.seats)))
    if winner is None:
        if state.log[-1].kind == "pass":
            why = say("The stock was empty, and the pile was not taken.")
        else:
            why = say("Only red threes were left to draw.")
        explanation = (why, say("Nobody has the bonus for going out."))
        return Result(say("The *stock* ran out"), explanation, _LEGEND, "", detail)
    match ending, winner == viewer:
        case "concealed", True:
            headline = say("You went out *concealed*!")
        case "concealed", False:
            headline = say("%(player)s went out *concealed*", player=SeatName(winner))
        case _, True:
            headline = say("You went *out*")
        case _:
            headline = say("%(player)s went *out*", player=SeatName(winner))
    how = say("Each side scores its bonuses and its melded cards, less the cards still held.")
    return Result(headline, (how,), _LEGEND, "", detail)


def _items(state: State, number: int, seats: tuple[int, ...], viewer: int | None) -> Iterator[Item]:
    side, score = state.sides[number], state.scores[number]
    for finish, bonus in BONUSES.items():
        if count := sum(meld.finish == finish for meld in side.melds):
            yield Item(_canastas(finish, count), (Term(count, bonus),), count * bonus)
    if score.ask_or_go_out:
        concealed = state.outcome is not None and state.outcome.ending == "concealed"
        label = say("Going out concealed") if concealed else say("Going out")
        yield Item(label, (Term(1, score.ask_or_go_out),), score.ask_or_go_out)
    if side.red_threes:
        yield _red_threes(state, side.red_threes, score.red_threes)
    if side.melds:
        cards = tuple(card for meld in side.melds for card in meld.cards)
        yield Item(say("Cards melded"), _terms(cards), score.melded)
    for seat in seats:
        if hand := state.hands[seat]:
            theirs = say("Left in %(player)s’s hand", player=SeatName(seat))
            label = say("Left in your hand") if seat == viewer else theirs
            yield Item(label, _terms(hand), -value_of(hand), hand, seat)
    if side.stayed_in:
        terms = (Term(side.stayed_in, STAYING_IN),)
        yield Item(say("Staying in after a yes"), terms, score.stayed_in)


def _canastas(finish: str, count: int) -> Words:
    if finish == "natural":
        return say_count("Natural canasta", "Natural canastas", count=count)
    if finish == "mixed":
        return say_count("Mixed canasta", "Mixed canastas", count=count)
    return say("Samba") if count == 1 else say("Sambas")


def _red_threes(state: State, cards: tuple[Card, ...], points: int) -> Item:
    each = abs(points) == RED_THREE * len(cards)
    if points > 0:
        label = say("Red threes") if each else say("All the red threes")
    elif state.terms.variant.red_threes_need_canastas:
        label = say("Red threes, without the canastas to go out")
    else:
        label = say("Red threes, with no meld")
    term = Term(len(cards), RED_THREE) if each else Term(1, abs(points))
    return Item(label, (term,), points, cards)


def _terms(cards: tuple[Card, ...]) -> tuple[Term, ...]:
    values = [VALUE[card] for card in cards]
    return tuple(Term(values.count(value), value) for value in sorted(set(values), reverse=True))

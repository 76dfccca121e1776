"""The hard bot lists the sensible ways to finish its turn, and picks the one worth most."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple, TypeAlias

from games.engine.cards import JOKER, Card
from games.family.common.network import Evaluator, Features, learnt, table_name
from games.family.rummy.bots import classic
from games.family.rummy.bots.arrangements import (
    Line,
    after,
    after_taking,
    all_but,
    arranger,
    line_for,
)
from games.family.rummy.bots.card_sets import ANY, ONE, partners, set_of
from games.family.rummy.bots.features import FeatureReader, may_be_blocked
from games.family.rummy.bots.going_out import way_out
from games.family.rummy.bots.hand_analysis import (
    HandAnalyser,
    brings_a_joker,
    melds_more,
    throwable,
)
from games.family.rummy.bots.layoffs import first_swap, layoff_of
from games.family.rummy.judge import Turn
from games.family.rummy.moves import DRAW, TAKE, Move
from games.family.rummy.scoring import card_value
from games.family.rummy.seat_view import SeatView

Read: TypeAlias = Callable[[SeatView], FeatureReader]

WEIGHTS = Path(__file__).with_name("weights")

# An opponent with so few cards may go out at any time.
_NEARLY_OUT = 2
# With so few loose cards, breaking a meld for a better wait is worth weighing.
FEW_LOOSE = 3
# A discard that pairs with nothing must save this many points, to be weighed against a draw.
MUCH_CHEAPER = 5


class Plan(NamedTuple):
    line: Line  # If the plan was weighed, it ends with a discard or a draw from the stock.
    features: Features = ()  # They describe the position that it leaves, if it was weighed.
    worth: float = 0  # In points.


def choose(view: SeatView, seed: int) -> Move:
    return best_plan(view, seed).line[0]


def best_plan(view: SeatView, seed: int) -> Plan:
    found = plans(view, evaluator_for(view))
    # Rounded, so that the seed settles a tie and not the last digit of a sum.
    return Random(seed).choice(
        [plan for plan in found if round(found[0].worth - plan.worth, 6) == 0]
    )


def evaluator_for(view: SeatView) -> Evaluator:
    is_classic = classic.is_classic_table(view)
    return learnt(WEIGHTS, classic.TABLE if is_classic else table_name(len(view.hand_sizes))).worths


def reader_for(view: SeatView) -> FeatureReader:
    return (classic.ClassicReader if classic.is_classic_table(view) else FeatureReader)(view)


def plans(view: SeatView, evaluator: Evaluator, read: Read = reader_for) -> list[Plan]:
    """Returns the plans, best first. Only the first move is played: the next is planned afresh."""
    if line := way_out(view):
        return [Plan(line)]
    found = (_finishes if view.has_drawn else _starts)(view, evaluator, read)
    return sorted(found, key=lambda plan: -plan.worth)


def _starts(view: SeatView, evaluator: Evaluator, read: Read) -> list[Plan]:
    taken = after_taking(view)
    if brings_a_joker(taken.my_turn):
        return [Plan((TAKE,))]
    assert taken.picked
    analysis = HandAnalyser(taken.my_turn).without(taken.picked)
    features = read(view).features(view.my_turn, None, analysis)
    found = [Plan((DRAW,), features, *evaluator([features]))]
    dearest = max((card_value(card, view.rules) for card in analysis.loose), default=0)
    if (
        partners(view.rules.ace)[taken.picked] & set_of(analysis.loose)
        or card_value(taken.picked, view.rules) <= dearest - MUCH_CHEAPER
        or melds_more(taken.my_turn)
    ):
        best = max(_finishes(taken, evaluator, read), key=lambda plan: plan.worth)
        found.append(best._replace(line=(TAKE, *best.line)))
    return found


def _finishes(view: SeatView, evaluator: Evaluator, read: Read) -> list[Plan]:
    turn, reader = view.my_turn, read(view)
    analyser = HandAnalyser(turn)
    loose = {card: analyser.loose_count(card) for card in throwable(turn)}
    fewest = min(loose.values())
    cards = [card for card in loose if loose[card] <= max(fewest + 1, FEW_LOOSE)]
    features = [reader.features(turn, card, analyser.without(card)) for card in cards]
    held = list(
        map(Plan, ((Move("discard", (card,)),) for card in cards), features, evaluator(features))
    )
    throw = max(held, key=lambda p: (loose[p.line[0].cards[0]] == fewest, p.worth)).line[0]
    discard = throw.cards[0]
    swap = first_swap(turn)
    if swap and (view.has_laid or not view.rules.rummy_doubles or discard in swap.cards):
        return _weighed([(swap, _any_throw(after(turn, [swap]), discard))], turn, reader, evaluator)
    if layoff := layoff_of(discard, turn):
        return [Plan((layoff,))]
    everything = all_but(discard, turn)
    if everything and _must_lay_all(view, discard):
        return _weighed([(*everything, throw)], turn, reader, evaluator)
    lays = dict.fromkeys([*_partial_lays(discard, turn), everything, (swap,) if swap else ()])
    laying = _weighed([(*line, throw) for line in lays if line], turn, reader, evaluator)
    return laying if turn.opening and laying else held + laying


def _any_throw(turn: Turn, preferred: Card) -> Move:
    cards = throwable(turn)
    return Move("discard", (preferred if preferred in cards else cards[0],))


def _must_lay_all(view: SeatView, discard: Card) -> bool:
    others = [size for seat, size in enumerate(view.hand_sizes) if seat != view.turn]
    risks_a_joker = JOKER in view.hand and min(others) <= _NEARLY_OUT
    return may_be_blocked(view) or risks_a_joker or discard == JOKER


def _partial_lays(discard: Card, turn: Turn) -> Iterator[Line]:
    """Yields lines that lay the dearest group, the dearest two, and so on, and then all that needs
    no joker.
    """
    mine = arranger(turn)
    kept = mine.hand - ONE[discard]
    groups = sorted(mine.best_now(kept).groups, key=lambda group: (bool(group.meld), -group.points))
    for count in range(1, len(groups) + 1):
        if sum(group.opening for group in groups[:count]) >= turn.opening:
            yield line_for(groups[:count], turn)
    if kept & ANY[JOKER]:
        yield line_for(mine.best_now(kept & ~ANY[JOKER]).groups, turn)


def _weighed(
    lines: Sequence[Line], turn: Turn, reader: FeatureReader, evaluator: Evaluator
) -> list[Plan]:
    features = []
    for *lays, throw in lines:
        laid, discard = after(turn, lays), throw.cards[0]
        features.append(reader.features(laid, discard, HandAnalyser(laid).without(discard)))
    return list(map(Plan, lines, features, evaluator(features))) if lines else []

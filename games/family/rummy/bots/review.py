"""Values a seat's decisions against the hard bot's, in points."""

from collections.abc import Sequence
from functools import partial

from games.engine.advice import BetterMove
from games.engine.assessment import Assessment, Reviewer, Shortfall
from games.engine.cards import Card, by_suit
from games.family.common import turn_reasons
from games.family.common.buttons import DISCARD_LABEL, LAY_OFF_LABEL, MELD_LABEL
from games.family.common.joker_melds import rest_of
from games.family.common.turn_facts import Ending, TurnFacts
from games.family.common.turn_review import ROUNDING, assess_finish, plain_error
from games.family.rummy.bots import hard
from games.family.rummy.bots.arrangements import Line, after, after_taking
from games.family.rummy.bots.card_sets import cards_in
from games.family.rummy.bots.going_out import way_out
from games.family.rummy.bots.hand_analysis import HandAnalyser, brings_a_joker
from games.family.rummy.bots.hints import held_cards, spot_of
from games.family.rummy.bots.layoffs import swappable_cards
from games.family.rummy.bots.memory import next_seat, recall
from games.family.rummy.judge import Turn
from games.family.rummy.moves import DRAW, LAYING, TAKE, Move
from games.family.rummy.scoring import hand_value
from games.family.rummy.seat_view import SeatView
from games.family.rummy.spot_offers import SWAP_LABEL

_SEED = 0
_USUAL_HAND = 30
# Laying is how the game is taught, and what holding back gains depends on the others' play. So
# laying too soon loses at most this share, which is an inaccuracy.
_EARLY_MELD = 0.09
_LABELS = {
    "meld": MELD_LABEL,
    "layoff": LAY_OFF_LABEL,
    "swap": SWAP_LABEL,
    "discard": DISCARD_LABEL,
}


def assess(view: SeatView, moves: Sequence[Move]) -> Assessment:
    if not view.has_drawn:
        return _of_pick(view, moves[0])
    turn = view.my_turn
    can_lay = turn.possible_melds() or turn.possible_layoffs() or turn.possible_swaps()
    if len(set(turn.possible_discards())) == 1 and not can_lay:
        return "forced"
    return assess_finish(_Judge(view), moves, stake(view), early_meld=_EARLY_MELD * stake(view))


def stake(view: SeatView) -> float:
    return _USUAL_HAND


def _of_pick(view: SeatView, move: Move) -> Assessment:
    if move == hard.choose(view, _SEED):
        return "best"
    taken = after_taking(view)
    top, judge = taken.picked, _Judge(taken)
    assert top
    analysis = HandAnalyser(taken.my_turn).without(top)
    features = hard.reader_for(view).features(view.my_turn, None, analysis)
    (drawing,) = hard.evaluator_for(view)([features])
    loss = judge.worth(judge.finish(())) - drawing
    if move == TAKE:
        loss, why, line = -loss, turn_reasons.poor_take(_turn_facts(view), top), Line((DRAW,))
    elif line := way_out(view):
        if _any_draw_goes_out(view):
            return "best"
        loss, why = max(loss, plain_error(_USUAL_HAND)), turn_reasons.way_out_on_the_pile(top)
    else:
        loss = max(loss, plain_error(_USUAL_HAND) * brings_a_joker(taken.my_turn))
        why, line = turn_reasons.missed_take(_turn_facts(view), top), (TAKE,)
    return Shortfall(loss, *why, tuple(map(judge.step, line))) if loss > ROUNDING else "best"


def _any_draw_goes_out(view: SeatView) -> bool:
    drawn = view._replace(has_drawn=True)
    return all(
        way_out(drawn._replace(hand=by_suit((*view.hand, card)), picked=card))
        for card in cards_in(recall(view).unseen)
    )


class _Judge:
    """The `TurnJudge` of a seat that has drawn or taken."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._reader = view, hard.reader_for(view)

    def finish(self, made: Line) -> Line:
        view = self._after(made)
        if line := way_out(view):
            return line
        move = hard.choose(view, _SEED)
        return (move, *self.finish((*made, move))) if move.kind in LAYING else (move,)

    def worth(self, line: Line) -> float:
        turn, thrown = self._end(line)
        if len(turn.hand) == bool(thrown):
            return self._reader.worth_of_going_out()
        # New melds are put in one order, so that the order of laying settles no tie.
        old = len(self._view.melds)
        new = enumerate(sorted(turn.melds[old:], key=lambda meld: meld.cards), old + 1)
        melds = (*turn.melds[:old], *(meld._replace(number=number) for number, meld in new))
        turn = turn._replace(hand=by_suit(turn.hand), melds=melds)
        features = self._reader.features(turn, thrown, HandAnalyser(turn).without(thrown))
        return hard.evaluator_for(self._view)([features])[0]

    def turn_facts(self, made: Line) -> TurnFacts:
        return _turn_facts(self._after(made))

    def ending(self, made: Line, rest: Line) -> Ending:
        turn, thrown = self._end((*made, *rest))
        laid = tuple(card for move in rest if move.kind in LAYING for card in held_cards(move))
        kept = rest_of(turn.hand, [thrown] if thrown else [])
        return Ending(laid, thrown, kept, tuple(meld.cards for meld in turn.melds))

    def step(self, move: Move) -> BetterMove:
        spot = spot_of(move) if move.meld or not move.cards else None
        return BetterMove(str(move), held_cards(move), _LABELS.get(move.kind), spot)

    def _after(self, made: Line) -> SeatView:
        view = self._view
        turn = after(view.my_turn, made)
        laid_now = view.laid_now or bool(made)
        return view._replace(hand=by_suit(turn.hand), melds=turn.melds, laid_now=laid_now)

    def _end(self, line: Line) -> tuple[Turn, Card | None]:
        """Returns the turn once all is laid, and the discard."""
        turn = after(self._view.my_turn, [move for move in line if move.kind in LAYING])
        return turn, None if line[-1].kind in LAYING else line[-1].cards[0]


def _turn_facts(view: SeatView) -> TurnFacts:
    memory, may_lay_off = recall(view), view.my_turn.may_lay_off
    return TurnFacts(
        hand=view.hand,
        table=tuple(meld.cards for meld in view.melds),
        ace=view.rules.ace,
        points=partial(hand_value, rules=view.rules),
        unseen=frozenset(cards_in(memory.unseen)),
        others_hold=sum(view.hand_sizes) - view.hand_sizes[view.turn],
        next_seat=next_seat(view),
        next_took=tuple(cards_in(memory.taken[next_seat(view)])),
        may_lay_off=may_lay_off,
        swappable=tuple(swappable_cards(view.my_turn)) if may_lay_off else (),
        may_double=view.rules.rummy_doubles and not view.has_laid,
    )


REVIEWER = Reviewer(assess=assess, stake=stake, kinds=turn_reasons.KINDS)

"""Values a seat's decisions against the hard bot's, in points."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from games.engine.advice import BetterMove
from games.engine.assessment import Assessment, Reviewer, Shortfall
from games.engine.board import STOCK, meld_spot, pile_spot
from games.engine.cards import Card, by_suit
from games.engine.words import in_points, say, say_count
from games.family.common import turn_reasons
from games.family.common.buttons import DISCARD_LABEL, LAY_OFF_LABEL, MELD_LABEL
from games.family.common.joker_melds import rest_of
from games.family.common.turn_facts import Ending, TurnFacts
from games.family.common.turn_reasons import Why
from games.family.common.turn_review import ROUNDING, assess_finish
from games.family.rum500.bots import facts, hard
from games.family.rum500.bots.choices import Choice
from games.family.rum500.bots.masks import cards_in
from games.family.rum500.bots.melding import possible_depths, way_out
from games.family.rum500.bots.memory import recall
from games.family.rum500.digging import PASS_BUTTON, from_hand
from games.family.rum500.judge import Turn
from games.family.rum500.moves import DRAW, PASS, TAKE, Move, meld
from games.family.rum500.pointing import as_offered
from games.family.rum500.scoring import hand_value, laid_points
from games.family.rum500.seat_view import SeatView
from games.family.rum500.ways import lays_in, ways_to_dig

Line: TypeAlias = tuple[Move, ...]

_SEED = 0
_USUAL_SCORE = 60
_KINDS = turn_reasons.KINDS | {"missed_dig": say("Missed dig"), "poor_dig": say("Costly dig")}


def assess(view: SeatView, moves: Sequence[Move]) -> Assessment:
    turn = view.my_turn
    if turn.has_picked:
        if len(set(turn.possible_discards())) == 1 and not lays_in(turn):
            return "forced"
        return assess_finish(_Judge(view), moves, stake(view))
    if turn.may_take_freely or any(ways_to_dig(turn, depth) for depth in possible_depths(turn)):
        return _of_pick(view, moves[0])
    return "forced"


def stake(view: SeatView) -> float:
    return _USUAL_SCORE


def _of_pick(view: SeatView, move: Move) -> Assessment:
    chosen = hard.choose(view, _SEED)
    if move == chosen:
        return "best"
    chooser = hard.chooser(view)
    best, played = chooser.after(as_offered(view, chosen)), chooser.after(move)
    if move == DRAW and (laid := _all_laid(view.my_turn)):
        # Whatever is drawn can be the last discard, so this is a way out too.
        value = max(played.value, chooser.value_of(laid, None))
        played = played._replace(value=value, features=None)
    loss = best.value - played.value
    if loss < ROUNDING:
        return "best"
    line = best.line[:1]
    if facts.goes_out(best):
        line += _group_by_group(best.line[1:])
    steps = tuple(_step(view, each) for each in line)
    return Shortfall(loss, *_poor_pick(view, played, best), steps)


def _all_laid(turn: Turn) -> Turn | None:
    """Returns the turn with its whole hand laid before any pick, if the hand needs no more."""
    free = turn.ignoring_final_discard()._replace(has_picked=True)
    laid = free.after_meld(*(way_out(free) or ()))
    return None if laid.hand else laid


def _poor_pick(view: SeatView, played: Choice, best: Choice) -> Why:
    turn, move, better = view.my_turn, played.line[0], best.line[0]
    if facts.goes_out(best) and not facts.goes_out(played):
        return turn_reasons.way_out_on_the_pile(turn.pile[-_cards_taken(better)])
    top, depth, best_depth = turn.pile[-1], _cards_taken(move), _cards_taken(better)
    if depth == best_depth:
        if better == TAKE:
            return "early_meld", say("It was too soon to lay %(cards)s.", cards=move.cards)
        words = say("There was a better way to lay %(cards)s.", cards=(turn.pile[-depth],))
        return "poor_meld", words
    if (depth, best_depth) == (0, 1):
        return turn_reasons.missed_take(_turn_facts(view), top)
    if depth == 1 and better == DRAW:
        return turn_reasons.poor_take(_turn_facts(view), top)
    if best_depth > depth:
        return "missed_dig", say(
            "Digging to %(card)s would have let %(points)s be laid in this turn.",
            card=turn.pile[-best_depth],
            points=in_points(facts.dug(turn, better)[0]),
        )
    if better == DRAW:
        instead = say("Drawing was better.")
    elif better == PASS:
        instead = say("Passing was better.")
    elif best_depth == 1:
        instead = say("Taking %(card)s alone was better.", card=top)
    else:
        instead = say("Digging only to %(card)s was better.", card=turn.pile[-better.depth])
    return "poor_dig", say_count(
        "Digging to %(card)s took %(count)s card, worth %(points)s. %(instead)s",
        "Digging to %(card)s took %(count)s cards, worth %(points)s. %(instead)s",
        count=move.depth,
        card=turn.pile[-move.depth],
        points=in_points(hand_value(turn.pile[-move.depth :], view.rules)),
        instead=instead,
    )


def _cards_taken(pick: Move) -> int:
    return pick.depth or int(pick == TAKE)


class _Judge:
    """The `TurnJudge` of a seat that has drawn or taken."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._chooser = view, hard.chooser(view)

    def finish(self, made: Line) -> Line:
        view = self._after(made)
        if not view.hand:
            return ()
        move = hard.choose(view, _SEED)
        if move.kind == "discard":
            return (move,)
        return _group_by_group((move,)) + self.finish((*made, move))

    def worth(self, line: Line) -> float:
        return self._chooser.value_of(*self._end(line))

    def turn_facts(self, made: Line) -> TurnFacts:
        return _turn_facts(self._after(made))

    def ending(self, made: Line, rest: Line) -> Ending:
        before, (turn, thrown) = self._after(made), self._end(made + rest)
        laid = tuple(card for move in rest if move.kind == "meld" for card in move.cards)
        kept = rest_of(turn.hand, [thrown] if thrown else [])
        points = laid_points(turn.melds, len(before.hand_sizes))[turn.seat]
        table = tuple(each.cards for each in turn.melds)
        return Ending(laid, thrown, kept, table, points - before.laid_points[turn.seat])

    def step(self, move: Move) -> BetterMove:
        return _step(self._view, move)

    def _after(self, made: Line) -> SeatView:
        turn, _ = self._end(made)
        return self._view._replace(hand=by_suit(turn.hand), melds=turn.melds)

    def _end(self, line: Line) -> tuple[Turn, Card | None]:
        """Returns the turn once all is laid, and the discard."""
        lays = [lay for move in line if move.kind == "meld" for lay in move.lays]
        thrown = next((move.cards[0] for move in line if move.kind == "discard"), None)
        return self._view.my_turn.after_meld(*lays), thrown


def _turn_facts(view: SeatView) -> TurnFacts:
    memory = recall(view)
    return TurnFacts(
        hand=view.hand,
        table=tuple(each.cards for each in view.melds),
        ace=view.rules.ace,
        points=partial(hand_value, rules=view.rules),
        unseen=frozenset(cards_in(memory.unseen)),
        others_hold=sum(rival.size for rival in memory.rivals),
        next_seat=memory.rivals[0].seat,
        next_took=memory.rivals[0].known,
        in_reach=view.pile,
    )


def _group_by_group(line: Line) -> Line:
    """Splits melds into single groups, as a person lays them."""
    return tuple(
        part for move in line for part in (map(meld, move.lays) if move.kind == "meld" else [move])
    )


def _step(view: SeatView, move: Move) -> BetterMove:
    match move.kind:
        case "draw" | "pass":
            return BetterMove(str(move), spot=STOCK if move == DRAW else PASS_BUTTON.spot)
        case "take":
            cards = from_hand(view.my_turn, move.depth, *move.lays) if move.lays else ()
            label = MELD_LABEL if cards else None
            return BetterMove(str(move), cards, label, pile_spot(_cards_taken(move)))
        case "discard":
            return BetterMove(str(move), move.cards, DISCARD_LABEL)
    if number := move.lays[0].on:
        return BetterMove(str(move), move.cards, LAY_OFF_LABEL, meld_spot(number))
    return BetterMove(str(move), move.cards, MELD_LABEL)


REVIEWER = Reviewer(assess=assess, stake=stake, kinds=_KINDS)

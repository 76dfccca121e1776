"""Puts a value on each way to play a turn: the points by which I should finish the deal ahead.

With several rivals, that is ahead of their mean. The bots, hints and review all read these values.
"""

from typing import NamedTuple

from games.engine.cards import JOKER, Card
from games.family.common.network import Evaluator, Features
from games.family.rum500.bots.features import Position
from games.family.rum500.bots.masks import BIT, mask_of, openings, reckoner
from games.family.rum500.bots.melding import Lays, possible_depths, richest, way_out
from games.family.rum500.bots.memory import recall
from games.family.rum500.judge import Turn
from games.family.rum500.moves import DRAW, PASS, TAKE, Move, dig, discard, meld
from games.family.rum500.scoring import hand_value, laid_points
from games.family.rum500.seat_view import SeatView

MATCH_POINTS = 150  # What it adds to end the deal so as to win the match, or costs to lose it.
# The most of each that are tried, which bounds the work of a turn.
_FEW_DIGS, _HELD_GROUPS, _DISCARDS, _FEW_DISCARDS = 4, 3, 14, 4
_WORK_FOR_DIGS = 400  # Trying a dig costs its number of cards, and again for each joker.
_MOST_IDLE_TURNS = 20  # Then the top card is taken only to lay it, so that the deal moves on.


class Choice(NamedTuple):
    value: float
    line: tuple[Move, ...]  # To the end of the turn, or to a draw.
    laid_lead: float  # The part of the value that is already on the table when the line ends.
    features: Features | None  # None if the line ends the deal.


class Chooser:
    """Values the ways to play a turn, from one seat's view.

    With `holds`, it may keep back cards that it could lay. `digs` is the most digs that it tries.
    """

    def __init__(
        self, view: SeatView, evaluator: Evaluator, *, holds: bool = True, digs: int = _FEW_DIGS
    ) -> None:
        self.view, self.turn, self.memory = view, view.my_turn, recall(view)
        self._evaluator, self._holds, self._digs = evaluator, holds, digs

    def choices(self) -> list[Choice]:
        """Returns the lines worth a look, the best first."""
        found = self._finishes(self.turn, ()) if self.turn.has_picked else self._picks()
        return sorted(found, key=lambda choice: -choice.value)

    def after(self, move: Move) -> Choice:
        """Returns the best line that begins with any legal move."""
        turn = self.turn
        match move.kind:
            case "draw" | "pass":
                return self._declining()
            case "discard":
                return self._discarding(turn, (), list(move.cards))[0]
            case "meld":
                turn = turn.after_meld(*move.lays)
            case "take":
                turn = turn.after_dig(move.depth, *move.lays) if move.lays else turn.after_take()
        return max(self._finishes(turn, (move,)), key=lambda choice: choice.value)

    def value_of(self, turn: Turn, thrown: Card | None) -> float:
        """Values laying so as to reach `turn`, and then a discard, unless no card is left."""
        return (self._discarding(turn, (), [thrown])[0] if thrown else self._ending(turn, ())).value

    def _picks(self) -> list[Choice]:
        turn, found = self.turn, [self._declining()]
        if turn.may_take_freely and self._is_worth_taking(turn.pile[-1]):
            found += self._finishes(turn.after_take(), (TAKE,), briefly=True)
        for depth in _likely_depths(turn, self._digs):
            holding, deepest = turn.holding(depth), turn.pile[-depth]
            if lays := way_out(holding, deepest) or richest(holding, deepest):
                line = (dig(depth, lays[0]),)
                found += self._laying(holding.after_meld(lays[0]), line, lays[1:], briefly=True)
        return found

    def _is_worth_taking(self, card: Card) -> bool:
        """Says whether the top card could be laid, at once or with one more."""
        turn, reckon = self.turn, reckoner(self.turn.rules)
        hand, to_come = mask_of(turn.hand), self.memory.unseen | mask_of(turn.pile)
        useful = reckon.wanted(hand, openings(turn.melds, turn.rules.ace))
        useful |= reckon.joining(hand, to_come)
        is_useful = card == JOKER or JOKER in turn.hand or bool(BIT[card] & useful)
        return is_useful and self.view.idle_turns < _MOST_IDLE_TURNS

    def _declining(self) -> Choice:
        turn = self.turn
        if not turn.stock_size:
            return self._ending(turn, (PASS,))
        features, lead = Position(turn, self.memory).before_drawing(), self._laid_lead(turn)
        return Choice(lead + self._evaluator([features])[0], (DRAW,), lead, features)

    def _finishes(
        self, turn: Turn, line: tuple[Move, ...], *, briefly: bool = False
    ) -> list[Choice]:
        lays = way_out(turn) if turn.hand else ()
        return self._laying(turn, line, richest(turn) if lays is None else lays, briefly=briefly)

    def _laying(
        self, turn: Turn, line: tuple[Move, ...], lays: Lays, *, briefly: bool
    ) -> list[Choice]:
        """Values laying all these groups, none of them, and all but one."""
        plans = [lays]
        if self._holds and lays:
            plans.append(())
            if len(lays) > 1 and not briefly:
                plans += [lays[:n] + lays[n + 1 :] for n in range(len(lays))][:_HELD_GROUPS]
        found = []
        for plan in plans:
            after, moves = (turn.after_meld(*plan), (*line, meld(*plan))) if plan else (turn, line)
            if after.hand:
                most = _FEW_DISCARDS if briefly or plan is not lays else _DISCARDS
                found += self._discarding(after, moves, self._likely_discards(after, most))
            else:
                found.append(self._ending(after, moves))
        return found

    def _likely_discards(self, turn: Turn, most: int) -> list[Card]:
        cards = list(dict.fromkeys(turn.possible_discards()))
        cards = [card for card in cards if card != JOKER] or cards
        if len(cards) > most:
            reckon, hand = reckoner(turn.rules), mask_of(turn.hand)
            ready = reckon.wanted(hand, openings(turn.melds, turn.rules.ace))
            paired = reckon.joining(hand, self.memory.unseen)
            shown = mask_of(turn.pile + self.memory.rivals[0].known)
            feeding, risky = reckon.completing(shown), reckon.joining(shown, self.memory.unseen)
            ranks = ((ready, 8), (feeding, 4), (paired, 2), (risky, 1))
            cards.sort(key=lambda card: sum([n for mask, n in ranks if mask & BIT[card]]))
        return cards[:most]

    def _discarding(self, turn: Turn, line: tuple[Move, ...], cards: list[Card]) -> list[Choice]:
        if len(turn.hand) == 1:
            return [self._ending(turn._replace(hand=()), (*line, discard(*cards)))]
        position, lead = Position(turn, self.memory), self._laid_lead(turn)
        features = list(map(position.after_discarding, cards))
        return [
            Choice(lead + worth, (*line, discard(card)), lead, each)
            for card, each, worth in zip(cards, features, self._evaluator(features), strict=True)
        ]

    def _ending(self, turn: Turn, line: tuple[Move, ...]) -> Choice:
        rivals, lead = self.memory.rivals, self._laid_lead(turn)
        caught = sum(rival.points for rival in rivals) / len(rivals)
        value = lead + caught - hand_value(turn.hand, turn.rules)
        return Choice(value + MATCH_POINTS * self.match_result(turn), line, lead, None)

    def match_result(self, turn: Turn) -> int:
        """Returns 1 if ending the deal here should win the match, -1 if lose it, or else 0."""
        standing, laid = self.view.standing, laid_points(turn.melds, len(self.view.hand_sizes))
        mine = standing.totals[turn.seat] + laid[turn.seat] - hand_value(turn.hand, turn.rules)
        best = max(
            round(standing.totals[rival.seat] + laid[rival.seat] - rival.points)
            for rival in self.memory.rivals
        )
        if not standing.length.is_reached((mine, best), len(standing.outcomes) + 1):
            return 0
        return (mine > best) - (mine < best)

    def _laid_lead(self, turn: Turn) -> float:
        laid = laid_points(turn.melds, len(self.view.hand_sizes))
        return laid[turn.seat] - (sum(laid) - laid[turn.seat]) / (len(laid) - 1)


def _likely_depths(turn: Turn, wanted: int) -> list[int]:
    """Returns every depth that may be dug to, or if that is too much work an even spread."""
    depths, cards = list(possible_depths(turn)), turn.hand + turn.pile
    work = len(cards) * (1 + cards.count(JOKER))
    most = min(wanted, max(_FEW_DIGS, _WORK_FOR_DIGS // work))
    if len(depths) <= most:
        return depths
    return [depths[(len(depths) - 1) * step // (most - 1)] for step in range(most)]

"""Values each move for the player on turn, by counting the cards that they have not seen."""

from collections import Counter
from functools import cached_property
from math import comb, exp

from games.engine.cards import Card
from games.family.conquian.bots.goals import elevens, goals, short_melds
from games.family.conquian.cards import BIT, ELEVEN, CardSet, cards_in
from games.family.conquian.judge import melded_after, uses, winning_use
from games.family.conquian.moves import PASS, Move, discard
from games.family.conquian.seat_view import SeatView

# A card in the stock may come too late, or go to the other player: call it an even chance.
_REACHES_ME = 0.5
# A fuller hand seldom wins at a stroke, and its holdings are too many to count.
_THREATENING_HAND = 3


class MoveEvaluator:
    def __init__(self, view: SeatView, *, wary: bool = True) -> None:
        """Only a wary evaluator takes the other player into account."""
        self.view, self._wary = view, wary

    def best(self, moves: list[Move]) -> Move:
        if win := winning_use(self.view):
            return win
        return max(moves, key=self.worth) if moves[1:] else moves[0]

    def legal_moves(self) -> list[Move]:
        view = self.view
        if view.offer is None:
            return list(map(discard, cards_in(view.hand)))
        return uses(view) + [PASS] * (not view.is_forced)

    def worth(self, move: Move) -> float:
        """Values a move that does not win, from -1, for losing at once, towards 1."""
        return self._worth(*self._leaves(move))

    def risk(self, move: Move) -> float:
        """Returns the chance that the opponent wins with the card that this move lets go."""
        return self._risk(self._leaves(move)[1])

    def wanted(self, move: Move) -> tuple[Card, ...]:
        """Returns what the likeliest eleven would still lack after the move. Empty if there is
        none.
        """
        left = self._goals_left(*self._leaves(move))
        return cards_in(max(left, key=left.__getitem__, default=0) & self.view.unseen)

    def discard_after(self, move: Move) -> Move:
        return discard(*cards_in(self._leaves(move)[1]))

    def _leaves(self, move: Move) -> tuple[CardSet, CardSet]:
        """Returns what is melded once the move and any discard are made, and the card that is let
        go.
        """
        view = self.view
        if move.kind != "use":
            return view.layout.cards, view.offered or BIT[move.cards[0]]
        melded = melded_after(view, move)
        spare = [BIT[card] for card in cards_in(view.hand & ~melded)]
        return melded, max(spare, key=lambda card: self._worth(melded, card))

    def _worth(self, melded: CardSet, gone: CardSet) -> float:
        chance, risk = 1 - exp(-sum(self._goals_left(melded, gone).values())), self._risk(gone)
        return (1 - risk) * chance - risk

    def _goals_left(self, melded: CardSet, gone: CardSet) -> dict[CardSet, float]:
        return {goal: p for goal, p in self._goals.items() if goal & (melded | gone) == melded}

    def _risk(self, gone: CardSet) -> float:
        dies = gone == self.view.offered and self.view.source != "turned"
        return 0 if dies else self._risks.get(gone, 0)

    @cached_property
    def _goals(self) -> dict[CardSet, float]:
        """Each goal, with the chance that all it lacks will come in an order that works."""
        view, unseen = self.view, self.view.unseen
        chances = [1.0]
        for count in range(min(ELEVEN, view.stock_size)):
            in_stock = (view.stock_size - count) / (unseen.bit_count() - count)
            chances.append(chances[-1] * in_stock * _REACHES_ME)
        found = goals(view.hand | view.layout.cards | view.offered, view.layout.cards, unseen)
        return {
            goal: share * chances[lacking]
            for goal, share in found.items()
            if (lacking := (goal & unseen).bit_count()) < len(chances)
        }

    @cached_property
    def _risks(self) -> dict[CardSet, float]:
        """For each card, the share of the opponent's possible hands that would win with it."""
        view, held = self.view, self.view.hand_sizes[1 - self.view.turn]
        if not self._wary or held > _THREATENING_HAND:
            return {}
        theirs, mine = view.other_layout.cards, view.hand | view.offered
        melds = [
            meld
            for meld in short_melds(theirs | mine | view.unseen)
            if (meld & mine).bit_count() <= 1 and (meld & view.unseen).bit_count() <= held
        ]
        wins = Counter(eleven & mine for eleven in elevens(dict.fromkeys(melds, 1), theirs))
        hands = comb(view.unseen.bit_count(), held)
        return {card: count / hands for card, count in wins.items() if card.bit_count() == 1}

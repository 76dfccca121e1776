"""What the other player's melds and moves tell of their hand. No card ever joins it, so a pair that
they lacked once they lack for good.
"""

from collections import Counter
from math import comb

from games.family.common.network import Features
from games.family.conquian.bots.goals import elevens, short_melds
from games.family.conquian.bots.neighbours import NEAR, fitting, lendable
from games.family.conquian.cards import BIT, HAND_SIZE, CardSet
from games.family.conquian.seat_view import SeatView

# A fuller hand seldom wins at a stroke, and its holdings are too many to count.
_THREATENING_HAND = 3

CARD_FEATURES = (
    *("unseen pairs for a run", "unseen pairs for a set"),
    *("such runs that were never refused", "such sets that were never refused"),
    *("melds with a borrowed card", "fits their melds", "one short of fitting"),
    *("its rank was discarded", "beside a discard", "two from a discard"),
    *("its rank was refused", "beside one refused", "was refused", "chance that it wins"),
    *("forced on a hand of one", "of two", "of three", "of four"),
    *("their hand", "its share of the unseen", "stock", "unseen cards that fit"),
    *("they hold none", "one", "two", "three", "four", "all ten"),
)


class Opponent:
    def __init__(self, view: SeatView) -> None:
        self._unseen, self._forcing = view.unseen, view.rules.forcing
        self.held = view.hand_sizes[1 - view.turn]
        self.fitting = fitting(view.other_layout.cards)
        self.risks = _risks(view) if self.held <= _THREATENING_HAND else {}
        self._open = self._unseen | lendable(view.other_layout.cards)
        self._discarded = self._refused = 0
        for event in view.log:
            if event.seat != view.turn and event.declined:
                self._refused |= BIT[event.declined]
            elif event.seat != view.turn and event.kind == "discard":
                self._discarded |= BIT[event.cards[0]]
        self._refused |= self._discarded
        self._shared = (
            self.held,
            self.held / max(1, self._unseen.bit_count()),
            view.stock_size,
            (self.fitting & self._unseen).bit_count(),
            *(self.held == size for size in (0, 1, 2, 3, 4, HAND_SIZE)),
        )

    def might_use(self, card: CardSet) -> bool:
        return card & self.fitting > 0 or any(
            pair & self._open == pair and 0 < (pair & self._unseen).bit_count() <= self.held
            for pair, _, _ in NEAR[card].pairs
        )

    def features(self, card: CardSet) -> Features:
        """Describes a card that is mine or unseen, as CARD_FEATURES says."""
        unseen, refused, discarded, held = self._unseen, self._refused, self._discarded, self.held
        rank, beside, two_away, pairs = NEAR[card]
        possible, likely, borrowing = [0, 0], [0, 0], 0
        for pair, is_set, others in pairs:
            if pair & unseen == pair:
                possible[is_set] += 1
                likely[is_set] += not others & refused
            elif pair & unseen and pair & self._open == pair:
                borrowing += 1
        fits = card & self.fitting > 0
        forced_on = held if fits and self._forcing else 0
        return (
            *possible,
            *likely,
            borrowing,
            fits,
            beside & self.fitting & unseen > 0,
            rank & discarded > 0,
            beside & discarded > 0,
            two_away & discarded > 0,
            rank & refused > 0,
            beside & refused > 0,
            card & refused > 0,
            self.risks.get(card, 0),
            *(forced_on == 1, forced_on == 2, forced_on == 3, forced_on == 4),
            *self._shared,
        )


def _risks(view: SeatView) -> dict[CardSet, float]:
    """For each card of mine, the share of the opponent's possible hands that would win with it."""
    theirs, mine, unseen = view.other_layout.cards, view.hand | view.offered, view.unseen
    held = view.hand_sizes[1 - view.turn]
    melds = [
        meld
        for meld in short_melds(theirs | mine | unseen)
        if (meld & mine).bit_count() <= 1 and (meld & unseen).bit_count() <= held
    ]
    wins = Counter(eleven & mine for eleven in elevens(dict.fromkeys(melds, 1), theirs))
    hands = comb(unseen.bit_count(), held)
    return {card: count / hands for card, count in wins.items() if card.bit_count() == 1}

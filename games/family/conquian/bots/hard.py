"""The hard bot weighs its own elevens against what a card would do for the other, and the score."""

from collections.abc import Mapping
from functools import cache, cached_property
from math import exp, sqrt
from pathlib import Path
from typing import NamedTuple

from games.engine.cards import Card
from games.family.common.bits import each
from games.family.common.network import Evaluator, Features, learnt
from games.family.conquian.bots.drawn_deals import draw_worth
from games.family.conquian.bots.neighbours import fitting
from games.family.conquian.bots.opponent import Opponent
from games.family.conquian.bots.prospects import Elevens, Prospects
from games.family.conquian.cards import BIT, HAND_SIZE, CardSet, cards_in
from games.family.conquian.judge import legal_moves, melded_after, winning_use
from games.family.conquian.moves import Move
from games.family.conquian.seat_view import SeatView

WEIGHTS = Path(__file__).with_name("weights")
NETWORKS = ("play", "gift", "coming")
PERCENT = 100  # The networks answer in hundredths.
_LEAST_COMING = 0.01
_SURE_LOSS = -1.001  # Worse than anything that the network may guess.

FEATURES = (
    *("chance", "its root", "from one card", "from two", "from three", "from more"),
    *("winning cards", "cards that are one of two", "chance of the likeliest"),
    *("my hand", "none of mine", "one", "two", "three", "all ten"),
    *("cards that would force me", "those that are no help", "those with no spare to discard"),
    *("spare cards", "a useless card"),
    *("their hand", "they hold none", "one of theirs", "two of theirs", "three of theirs", "ten"),
    *("unseen cards that fit theirs", "those that win", "stock", "stock, up to 5"),
    *("the card dies", "is a pass", "gift", "gift, by my chance", "risk", "fits theirs"),
    *("gifts in the spares", "least of them", "held cards that fit theirs"),
    *("draw", "draw, by gift", "by chance", "by stock", "by gifts in the spares", "by risk"),
)


class Ending(NamedTuple):
    """Where a turn ends: what is melded, and the card that is passed or discarded."""

    melded: CardSet
    gone: CardSet


def choose(view: SeatView, seed: int) -> Move:
    return HardBot(view).move()


@cache
def _learnt_evaluators() -> dict[str, Evaluator]:
    return {name: learnt(WEIGHTS, name).worths for name in NETWORKS}


class HardBot:
    """The hard bot's judgement of one position. A worth is 1 for a win, and -1 for a loss."""

    def __init__(self, view: SeatView, evaluators: Mapping[str, Evaluator] | None = None) -> None:
        self.view, self._evaluators = view, evaluators or _learnt_evaluators()
        self._worths: dict[Ending, float] = {}

    def move(self) -> Move:
        moves = legal_moves(self.view)
        return (winning_use(self.view) or max(moves, key=self.worth)) if moves[1:] else moves[0]

    def worth(self, move: Move) -> float:
        """Values a move that does not win, with the best discard after a use."""
        return self.worth_of(self.ending(move))

    def ending(self, move: Move) -> Ending:
        return max(self.endings(move), key=self.worth_of)

    def endings(self, move: Move) -> list[Ending]:
        view = self.view
        if move.kind != "use":
            return [Ending(view.layout.cards, view.offered or BIT[move.cards[0]])]
        melded = melded_after(view, move)
        return [Ending(melded, card) for card in each(view.hand & ~melded)]

    def worth_of(self, ending: Ending) -> float:
        if ending not in self._worths:
            self._worths[ending] = self.judged(ending, self.features(ending))
        return self._worths[ending]

    def judged(self, ending: Ending, features: Features) -> float:
        if self.risk(ending) == 1:
            return _SURE_LOSS
        return max(-1, self._evaluators["play"]([features])[0] / PERCENT)

    def prospects(self, ending: Ending) -> Prospects:
        return self._elevens.after(*ending, most_lacking=self.view.stock_size)

    def wanted(self, ending: Ending) -> tuple[Card, ...]:
        """Returns what the likeliest eleven would still lack, if there is one."""
        return cards_in(self.prospects(ending).likeliest & self.view.unseen)

    def risk(self, ending: Ending) -> float:
        """Returns the chance that the opponent wins with the card that is let go."""
        return 0 if self._dies(ending) else self.opponent.risks.get(ending.gone, 0)

    def gift(self, ending: Ending) -> float:
        """Returns how much that card should raise their chance. Forcing it on them may lower it."""
        return 0 if self._dies(ending) else self._gifts[ending.gone]

    def forces(self, ending: Ending) -> bool:
        """Says whether the opponent must use the card that is let go, and should be the worse."""
        is_forced = self.view.rules.forcing and ending.gone & self.opponent.fitting > 0
        return is_forced and self.opponent.held > 0 and self.gift(ending) < 0

    def helps_more(self, ending: Ending, other: Ending) -> bool:
        """Says whether one ending lets go a card that is more use to the opponent than another."""
        is_live = not self._dies(ending) and self.opponent.might_use(ending.gone)
        return is_live and self.gift(ending) > max(0, self.gift(other))

    def features(self, ending: Ending) -> Features:
        view, (melded, gone), theirs = self.view, ending, self.opponent.fitting
        chances, lacking, likeliest, its_chance, useful = prospects = self.prospects(ending)
        chance, gift, risk = prospects.chance, self.gift(ending), self.risk(ending)
        hand, dies, draw = view.hand & ~melded & ~gone, self._dies(ending), self._draw_worth
        size, spare = hand.bit_count(), hand & ~likeliest
        forcing = fitting(melded) & self._unseen & ~lacking[1] if view.rules.forcing else 0
        gifts = [self._gifts[card] for card in each(spare)]
        to_give = sum(gifts)
        return (
            *(chance, sqrt(chance), 1 - exp(-chances[1]), 1 - exp(-chances[2])),
            *(sqrt(chances[3]), sqrt(chances[4])),
            *(lacking[1].bit_count(), lacking[2].bit_count(), its_chance),
            *(size, size == 0, size == 1, size == 2, size == 3, size == HAND_SIZE),
            forcing.bit_count(),
            (forcing & ~lacking[2]).bit_count(),
            0 if spare else forcing.bit_count(),
            *(spare.bit_count(), hand & ~useful > 0),
            *self._of_deal,
            *(dies, gone == view.offered, gift, gift * chance, risk),
            not dies and gone & theirs > 0,
            *(to_give, min(gifts, default=0), (hand & theirs).bit_count()),
            *(draw * factor for factor in (1, gift, chance, view.stock_size, to_give, risk)),
        )

    @cached_property
    def opponent(self) -> Opponent:
        return Opponent(self.view)

    def _dies(self, ending: Ending) -> bool:
        return ending.gone == self.view.offered and self.view.source != "turned"

    @cached_property
    def _unseen(self) -> CardSet:
        return self.view.unseen

    @cached_property
    def _draw_worth(self) -> float:
        return draw_worth(self.view)

    @cached_property
    def _of_deal(self) -> Features:
        held, stock = self.opponent.held, self.view.stock_size
        fit = (self.opponent.fitting & self._unseen).bit_count()
        sizes = (held == size for size in (0, 1, 2, 3, HAND_SIZE))
        return held, *sizes, fit, 0 if held else fit, stock, min(stock, 5)

    @cached_property
    def _gifts(self) -> dict[CardSet, float]:
        cards, risks = list(each(self.view.hand | self.view.offered)), self.opponent.risks
        gifts = self._evaluators["gift"](list(map(self.opponent.features, cards)))
        return {
            card: 1 if risks.get(card) == 1 else gift / PERCENT
            for card, gift in zip(cards, gifts, strict=True)
        }

    @cached_property
    def _elevens(self) -> Elevens:
        def coming(card: CardSet) -> float:
            (chance,) = self._evaluators["coming"]([self.opponent.features(card)])
            return max(_LEAST_COMING, chance / PERCENT)

        view, melded = self.view, self.view.layout.cards
        return Elevens(view.hand | melded | view.offered, melded, self._unseen, coming)

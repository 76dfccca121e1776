"""More features, for the network that knows only the default rules at three seats or more."""

from typing import NamedTuple

from games.engine.cards import Card
from games.family.common.network import Features
from games.family.rummy.bots import features
from games.family.rummy.bots.card_sets import ANY, ONE
from games.family.rummy.bots.classic_worth import ClassicWorth
from games.family.rummy.bots.hand_analysis import HandAnalysis
from games.family.rummy.bots.layoffs import fitting_cards
from games.family.rummy.judge import Turn
from games.family.rummy.scoring import OUT, RUMMY, card_value
from games.family.rummy.seat_view import SeatView

TABLE = "classic"
# My points and each opponent's, in two endings whose worths show the state of the match.
EVEN_LOSS, BIG_LOSS = (25, 25), (60, 40)


class _Hand(NamedTuple):
    one_card: bool
    two_cards: bool
    dearest_loose: int
    draws_out: float  # Among the cards that can be in the stock at my next turn.
    draws_a_meld: float
    layoffs_for_others: float


class _Table(NamedTuple):
    earliness: float
    is_turned_over: bool
    taken_by_unlaid: int
    seen_to_hold: float  # How far the deals that others have won in this match were rummies,
    seen_to_lay: float  # and how far they were not.
    chance_of_match: float
    if_all_caught: float
    if_badly_caught: float


NAMES = (*features.NAMES, *_Hand._fields, *_Table._fields)


def is_classic_table(view: SeatView) -> bool:
    """Says whether three or more play by rules that, to a bot, are the default ones."""
    rules = view.rules
    return (
        len(view.hand_sizes) > 2
        and rules.are_classic
        and rules.ace == "low"
        and rules.stock != "block"
        and rules.rummy_doubles
        and not (rules.meld_first or rules.final_discard)
    )


class ClassicReader(features.FeatureReader):
    _deal_worth: ClassicWorth

    def __init__(self, view: SeatView) -> None:
        super().__init__(view)
        self._deal_worth = ClassicWorth(view)
        memory = self._memory
        if view.stock_size < len(view.hand_sizes):
            self._coming = memory.pile
        else:
            self._coming = memory.unseen & (memory.turned_over or memory.unseen)
        self._held = dict(zip(ONE, map(sum, zip(*self._hands, strict=True)), strict=True))
        self._more_of_table = self._read_more_of_table()

    def features(self, turn: Turn, discard: Card | None, analysis: HandAnalysis) -> Features:
        size, coming = len(turn.hand) - bool(discard), self._coming.bit_count() or 1
        lefts = [left for card, left in analysis.outs.items() if self._coming & ANY[card]]
        hand = _Hand(
            one_card=size == 1,
            two_cards=size == 2,
            dearest_loose=max([card_value(c, turn.rules) for c in analysis.loose], default=0),
            draws_out=lefts.count(0) / coming,
            draws_a_meld=sum([left < len(analysis.loose) - 1 for left in lefts]) / coming,
            layoffs_for_others=sum([self._held[card] for card in fitting_cards(turn)]),
        )
        return (*super().features(turn, discard, analysis), *hand, *self._more_of_table)

    def _read_more_of_table(self) -> _Table:
        view, memory = self._view, self._memory
        endings = [each.ending for each in view.standing.outcomes if each.winner != view.turn]
        rummies, outs = endings.count(RUMMY), endings.count(OUT)
        unlaid = [seat for seat in self._others if seat not in view.laid_earlier]
        return _Table(
            earliness=1 / (1 + self._rounds),
            is_turned_over=bool(memory.turned_over),
            taken_by_unlaid=sum([memory.taken[seat].bit_count() for seat in unlaid]),
            seen_to_hold=rummies / (1 + rummies + outs),
            seen_to_lay=outs / (1 + rummies + outs),
            chance_of_match=self._deal_worth.chance,
            if_all_caught=self._deal_worth.worth(*EVEN_LOSS),
            if_badly_caught=self._deal_worth.worth(*BIG_LOSS),
        )

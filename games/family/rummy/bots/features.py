"""The numbers by which the hard bot judges a position. A change here needs new weights."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from games.engine.cards import JOKER, Card
from games.family.common.network import Features
from games.family.rummy.bots.arrangements import arranger
from games.family.rummy.bots.card_sets import ANY, ONE, cards_in, partners, set_of
from games.family.rummy.bots.deal_worth import DealWorth
from games.family.rummy.bots.hand_analysis import HandAnalysis, chance_of_pairs
from games.family.rummy.bots.layoffs import fitting_cards
from games.family.rummy.bots.memory import likely_hand, live_cards, next_seat, recall
from games.family.rummy.judge import Turn
from games.family.rummy.options import HouseRules
from games.family.rummy.scoring import card_value, hand_value
from games.family.rummy.seat_view import SeatView
from games.family.rummy.state import IDLE_TURNS_TO_BLOCK

# What an unseen card is guessed to count.
HIDDEN_CARD = 6
LIVE = 0.3  # A card less likely than this to come is as good as gone.
# Longer deals and stocks are counted as this long.
LONG_DEAL, LONG_STOCK = 20, 16


class _Hand(NamedTuple):
    """Features of the cards that are kept. Each chance is for one draw."""

    size: int
    is_short: bool
    jokers: int
    loose: int
    one_loose: bool
    up_to_two_loose: bool
    up_to_three_loose: bool
    up_to_four_loose: bool
    loose_points: int
    points: int
    paired: int  # Loose cards that are one live card short of a meld with another.
    prospects: float
    wanted_by_next: float
    short_of_opening: int
    chance_of_out: float
    chance_of_one_left: float
    chance_of_up_to_three_left: float
    chance_of_one_fewer: float
    chance_of_two_fewer: float
    chance_of_more_fewer: float


class _Points(NamedTuple):
    may_double: bool
    if_caught: float
    if_caught_by_next: float  # Doubled, if they can still go rummy.
    if_caught_after_laying: float
    if_out: float
    out_next_turn: float
    chance_of_layoff: float  # The chance that a draw fits the table, whoever makes it.
    layoffs_for_next: float


class _Throw(NamedTuple):
    draws: bool = False  # The plan ends with a draw from the stock, and not a discard.
    thrown_points: int = 0
    feeds_pair: float = 0
    feeds_table: bool = False
    near_taken: int = 0
    rank_refused: bool = False
    neighbour_refused: bool = False


class _Table(NamedTuple):
    players: int
    rounds: float
    rounds_of_stock: float
    idle_turns: int
    may_be_blocked: bool
    next_size: int
    next_taken: int
    next_has_laid: bool
    lowest_thrown: int  # The next player's lowest discard. Low cards go when few others are spare.
    with_one_card: int
    with_two_cards: int
    with_three_cards: int
    yet_to_lay: int
    doubling: bool
    most_taken: int  # The most cards taken by an opponent who has not laid.
    all_taken: int
    jokers_taken: int
    their_points: float
    dealt: int
    two_packs: bool
    chance_of_joker: float
    final_discard: bool
    dear_aces: bool


NAMES = tuple(chain(_Hand._fields, _Points._fields, _Throw._fields, _Table._fields))


def may_be_blocked(view: SeatView) -> bool:
    """Says whether the deal can be blocked before my next turn."""
    players = len(view.hand_sizes)
    return view.idle_turns + players >= IDLE_TURNS_TO_BLOCK or (
        view.rules.stock == "block" and view.stock_size < players
    )


class FeatureReader:
    """Computes the features of each way to go on from one view."""

    def __init__(self, view: SeatView) -> None:
        self._view, self._deal_worth = view, DealWorth(view)
        self._memory = memory = recall(view)
        self._others = [seat for seat in range(len(view.hand_sizes)) if seat != view.turn]
        self._hands = [likely_hand(seat, view, memory) for seat in self._others]
        self._next = next_seat(view)
        self._next_hand = dict(zip(ONE, self._hands[self._others.index(self._next)], strict=True))
        self._live = live_cards(view, memory, self._hands)
        self._rounds = [event.kind for event in view.log].count("discard") / len(view.hand_sizes)
        self._per_card = 1 / (1 + sum(self._live.values()))
        self._table = self._read_table()
        self._cards: dict[Card, tuple[float, float]] = {}

    def features(self, turn: Turn, discard: Card | None, analysis: HandAnalysis) -> Features:
        """Returns the features after laying to reach `turn`, and then discarding or, if None,
        drawing.
        """
        hand, fitting = self._read_hand(turn, discard, analysis), fitting_cards(turn)
        view, worth = self._view, self._deal_worth.worth
        is_unlaid = not view.has_laid and turn.melds == view.melds
        may_double = is_unlaid and view.rules.rummy_doubles
        their_factor = 1 + (view.rules.rummy_doubles and not self._table.next_has_laid)
        if_out = worth(0, self._table.their_points * (1 + may_double))
        points = _Points(
            may_double=may_double,
            if_caught=worth(hand.points, 0),
            if_caught_by_next=worth(hand.points * their_factor, 0),
            if_caught_after_laying=worth(hand.loose_points * their_factor, 0),
            if_out=if_out,
            out_next_turn=if_out * hand.chance_of_out,
            chance_of_layoff=self._per_card * sum([self._live[card] for card in fitting]),
            layoffs_for_next=sum([self._next_hand[card] for card in fitting]),
        )
        throw = self._read_throw(discard, discard in fitting) if discard else _Throw(draws=True)
        return (*hand, *points, *throw, *self._table)

    def worth_of_going_out(self) -> float:
        """Values going out in this turn, which is a rummy if I laid in no earlier one."""
        view = self._view
        doubles = view.rules.rummy_doubles and view.turn not in view.laid_earlier
        return self._deal_worth.worth(0, self._table.their_points * (1 + doubles))

    def _read_hand(self, turn: Turn, discard: Card | None, analysis: HandAnalysis) -> _Hand:
        values, live, loose = _values(turn.rules), self._live, len(analysis.loose)
        size = len(turn.hand) - bool(discard)
        by_left, useful = [0.0] * (loose + 4), 0
        for card, left in analysis.outs.items():
            by_left[left] += live[card] * self._per_card
            if left < loose - 1 and live[card] > LIVE:
                useful |= ONE[card]
        by_gain = [*by_left[:loose][::-1], 0, 0]
        loose_set, near = set_of(analysis.loose), partners(turn.rules.ace)
        pairs = [self._pairs(card) for card in analysis.loose]
        return _Hand(
            size=size,
            is_short=size <= 3,
            jokers=turn.hand.count(JOKER) - (discard == JOKER),
            loose=loose,
            one_loose=loose <= 1,
            up_to_two_loose=loose <= 2,
            up_to_three_loose=loose <= 3,
            up_to_four_loose=loose <= 4,
            loose_points=sum(map(values.__getitem__, analysis.loose)),
            points=sum(map(values.__getitem__, turn.hand)) - (values[discard] if discard else 0),
            paired=sum([bool(near[c] & loose_set and near[c] & useful) for c in analysis.loose]),
            prospects=sum([mine for mine, _ in pairs]) * self._per_card,
            wanted_by_next=sum([theirs for _, theirs in pairs]),
            short_of_opening=turn.opening and _short_of_opening(turn, discard),
            chance_of_out=by_left[0],
            chance_of_one_left=by_left[1],
            chance_of_up_to_three_left=by_left[2] + by_left[3],
            chance_of_one_fewer=by_gain[0],
            chance_of_two_fewer=by_gain[1],
            chance_of_more_fewer=sum(by_gain[2:]),
        )

    def _read_throw(self, card: Card, fits: bool) -> _Throw:
        near = partners(self._view.rules.ace)[card]
        refused = cards_in(self._memory.thrown[self._next] & (near | ANY[card]))
        return _Throw(
            thrown_points=card_value(card, self._view.rules),
            feeds_pair=self._pairs(card)[1],
            feeds_table=fits,
            near_taken=(self._memory.taken[self._next] & near).bit_count(),
            rank_refused=any(other[0] == card[0] for other in refused),
            neighbour_refused=any(other[1] == card[1] for other in refused),
        )

    def _pairs(self, card: Card) -> tuple[float, float]:
        """Returns the expected pairs that meld a card: those I can get, and the next player's."""
        if card not in self._cards:
            ace, holds_two = self._view.rules.ace, self._table.next_size > 1
            theirs = min(holds_two, chance_of_pairs(card, self._next_hand, ace))
            self._cards[card] = chance_of_pairs(card, self._live, ace), theirs
        return self._cards[card]

    def _read_table(self) -> _Table:
        view, rules, players = self._view, self._view.rules, len(self._view.hand_sizes)
        taken = {seat: cards_in(self._memory.taken[seat]) for seat in self._others}
        all_taken = list(chain(*taken.values()))
        sizes = [view.hand_sizes[seat] for seat in self._others]
        unlaid = [seat for seat in self._others if seat not in view.laid_earlier]
        hidden, thrown = sum(sizes) - len(all_taken), cards_in(self._memory.thrown[self._next])
        return _Table(
            players=players,
            rounds=min(self._rounds, LONG_DEAL),
            rounds_of_stock=min(view.stock_size / players, LONG_STOCK),
            idle_turns=view.idle_turns,
            may_be_blocked=may_be_blocked(view),
            next_size=view.hand_sizes[self._next],
            next_taken=len(taken[self._next]),
            next_has_laid=self._next not in unlaid,
            lowest_thrown=min(10, *map(_values(rules).__getitem__, thrown)) if thrown else 10,
            with_one_card=sizes.count(1),
            with_two_cards=sizes.count(2),
            with_three_cards=sizes.count(3),
            yet_to_lay=len(unlaid),
            doubling=bool(unlaid) and rules.rummy_doubles,
            most_taken=max((len(taken[seat]) for seat in unlaid), default=0),
            all_taken=len(all_taken),
            jokers_taken=all_taken.count(JOKER),
            their_points=(hand_value(all_taken, rules) + HIDDEN_CARD * hidden) / len(sizes),
            dealt=rules.hand_size(players),
            two_packs=rules.packs == "two",
            chance_of_joker=self._live[JOKER] * self._per_card,
            final_discard=rules.final_discard,
            dear_aces=rules.ace != "low",
        )


@lru_cache(maxsize=64)
def _values(rules: HouseRules) -> dict[Card, int]:
    return {card: card_value(card, rules) for card in ONE}


def _short_of_opening(turn: Turn, discard: Card | None) -> int:
    mine = arranger(turn)
    groups = mine.best(mine.hand - (ONE[discard] if discard else 0)).groups
    return max(0, turn.opening - sum(group.opening for group in groups))

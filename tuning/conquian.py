"""Learns the networks of Conquian's hard bot, from deals that it plays against itself."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family.common.bits import each
from games.family.common.network import Evaluator, Features, Network
from games.family.conquian.bots.drawn_deals import draw_worth
from games.family.conquian.bots.hard import FEATURES, PERCENT, WEIGHTS, HardBot
from games.family.conquian.bots.opponent import CARD_FEATURES
from games.family.conquian.bots.prospects import Elevens
from games.family.conquian.cards import ELEVEN, PACK, CardSet, cards_in, set_of
from games.family.conquian.judge import legal_moves, winning_use
from games.family.conquian.melds import meldable
from games.family.conquian.moves import Move, discard
from games.family.conquian.options import HouseRules
from games.family.conquian.seat_view import SeatView
from games.family.conquian.state import DRAWN, State, play, start, view_of
from tuning.fitting import Array, Fitter, JointLearner

_INPUTS = {"play": FEATURES, "gift": CARD_FEATURES, "coming": CARD_FEATURES}
_UNITS = {"play": 16, "gift": 12, "coming": 8}
_KEPT, _PASSES = 0.7, 2  # The share of the rounds so far that a fit uses, and how often.
_FIRST_RATE, _LAST_RATE = 4e-3, 5e-5
_TRUST = 0.5  # How much of a position's surprise is passed back to the one before.

_TARGET = 3
_FAR_OFF, _AFTER_A_DRAW, _NO_FORCING = 0.15, 0.2, 0.05  # Shares of the deals.
_SLIPS = 0.02  # The share of choices made at random, so that plain errors get a price.
_NOISE = 0.02  # Any other is misjudged by about this much, so that near ones are tried.
_READ, _ASKED = 0.6, 6  # The share of positions whose gifts are learnt, and unseen cards in each.
_REACHES_THEM = 0.5  # For a card that is known to be in the stock.


class _Decision(NamedTuple):
    seat: int
    features: Features
    best: float  # The worth of the best choice, and of the one that was made.
    made: float


class _Round:
    """Plays deals, and gathers what each network should have said in them."""

    def __init__(self, evaluators: Mapping[str, Evaluator], chance: Random) -> None:
        self._evaluators, self._chance = evaluators, chance
        self._rows: dict[str, list[Features]] = {name: [] for name in _INPUTS}

    def lessons(self) -> dict[str, Array]:
        """Each row is a worth, and then its features."""
        return {name: np.array(rows, np.float32) for name, rows in self._rows.items()}

    def play_deal(self) -> None:
        state, offered = start(self._setup()), [0, 0]
        if_drawn = draw_worth(view_of(state, 0))
        decisions: list[_Decision] = []
        asked: list[tuple[int, CardSet, Features]] = []
        while state.outcome is None:
            view = view_of(state, state.turn)
            offered[view.turn] |= view.offered
            moves = legal_moves(view)
            if len(moves) > 1 or moves[0].kind == "use":
                if win := winning_use(view):
                    moves = [win]
                else:
                    bot = HardBot(view, self._evaluators)
                    moves = self._choose(bot, moves, decisions)
                    asked += self._read(bot, state)
            for move in moves:
                state = play(state, move)
        for seat, card, features in asked:
            self._add("coming", features, card & offered[seat] > 0)
        winner = state.outcome.winner
        self._look_back(decisions, if_drawn if winner is None else 1 - 2 * winner)

    def _setup(self) -> Setup[HouseRules]:
        """Seat 0 has the first offer."""
        chance = self._chance
        length = Length(target=100 if chance.random() < _FAR_OFF else _TARGET)
        totals = chance.randrange(_TARGET), chance.randrange(_TARGET)
        standing = MatchScore(length, totals, (DRAWN,) * (chance.random() < _AFTER_A_DRAW))
        rules = HouseRules(forcing=chance.random() > _NO_FORCING)
        return Setup(tuple(chance.sample(PACK, len(PACK))), Shuffle(), 1, rules, standing)

    def _choose(self, bot: HardBot, moves: list[Move], decisions: list[_Decision]) -> list[Move]:
        """Returns a pass, or a use and its discard."""
        ways = [(move, ending) for move in moves for ending in bot.endings(move)]
        features = [bot.features(ending) for _, ending in ways]
        worths = [bot.judged(way[1], found) for way, found in zip(ways, features, strict=True)]
        noise = PERCENT if self._chance.random() < _SLIPS else _NOISE
        index = max(range(len(ways)), key=lambda n: self._chance.gauss(worths[n], noise))
        decisions.append(_Decision(bot.view.turn, features[index], max(worths), worths[index]))
        move, ending = ways[index]
        return [move, discard(*cards_in(ending.gone))] if move.kind == "use" else [move]

    def _read(self, bot: HardBot, state: State) -> list[tuple[int, CardSet, Features]]:
        """Sets my cards against the other hand. Returns some unseen ones, to see if they come."""
        view, describe = bot.view, bot.opponent.features
        if self._chance.random() > _READ:
            return []
        for card in each(view.hand | view.offered):
            self._add("gift", describe(card), _gift(view, state, card))
        unseen = list(each(view.unseen))
        cards = self._chance.sample(unseen, min(_ASKED, len(unseen)))
        return [(view.turn, card, describe(card)) for card in cards]

    def _look_back(self, decisions: list[_Decision], first_seats_worth: float) -> None:
        """Works back from the end of the deal, by temporal differences."""
        proved = [first_seats_worth, -first_seats_worth]
        for seat, features, best, made in reversed(decisions):
            self._add("play", features, proved[seat])
            proved[seat] = best + _TRUST * (proved[seat] - made)

    def _add(self, network: str, features: Features, worth: float) -> None:
        self._rows[network].append((PERCENT * worth, *features))


def _gift(view: SeatView, state: State, card: CardSet) -> float:
    """Returns how much a card would change the other's chance of eleven, with every card known."""
    hand, melded = state.hands[1 - view.turn], view.other_layout.cards
    needed = melded | card
    uses = [part for part in meldable(needed | hand) if part & needed == needed]
    if not uses or max(uses).bit_count() == ELEVEN:
        return bool(uses)
    ways = Elevens(needed | hand, melded, set_of(state.stock), lambda card: _REACHES_THEM)
    passing = ways.after(melded, card, ELEVEN).chance
    using = max(ways.after(use, gone, ELEVEN).chance for use in uses for gone in each(hand & ~use))
    return using - passing if view.rules.forcing and needed in uses else max(0, using - passing)


def _by_rule_of_thumb(positions: Sequence[Features]) -> list[float]:
    chance, risk = FEATURES.index("chance"), FEATURES.index("risk")
    return [PERCENT * (features[chance] - features[risk]) for features in positions]


def learn(*, rounds: int, deals: int, seed: int) -> Iterator[dict[str, Network]]:
    """Yields the networks after each round."""
    chance, played = Random(seed), []
    fitters = {name: Fitter(len(_INPUTS[name]), seed, units) for name, units in _UNITS.items()}
    evaluators: dict[str, Evaluator] = {
        "play": _by_rule_of_thumb,
        "gift": lambda cards: [chance.uniform(0, PERCENT / 5) for _ in cards],
        "coming": lambda cards: [PERCENT / 3 for _ in cards],
    }
    for number in range(rounds):
        playing = _Round(evaluators, chance)
        for _ in range(deals):
            playing.play_deal()
        played.append(playing.lessons())
        rate = _LAST_RATE + _FIRST_RATE * (1 - number / rounds) ** 2
        for name, fitter in fitters.items():
            rows = np.concatenate([each[name] for each in played[int((1 - _KEPT) * len(played)) :]])
            if not number:
                fitter.scale_to(rows[:, 1:])
            for _ in range(_PASSES):
                fitter.fit(rows[:, 1:], rows[:, 0], rate)
        networks = {name: fitter.network() for name, fitter in fitters.items()}
        evaluators = {name: network.worths for name, network in networks.items()}
        yield networks


LEARNER = JointLearner(_INPUTS, WEIGHTS, rounds=80, deals=1000, learn=learn)

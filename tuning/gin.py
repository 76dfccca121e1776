"""A trial of Gin's hard bot is one deal, from a random score, against a random level."""

from math import exp, sqrt
from random import Random

from games.engine.cards import PACK
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family.gin.bots import hard, weights
from games.family.gin.game import GIN
from games.family.gin.state import play, start, view_of
from tuning.search import Tunable, Weights

_TARGET = 100
# Half are hard, or the search would learn only to punish a player who knocks at once.
_OPPONENTS = ("easy", "medium", "hard", "hard")
_STEPS = {
    "deadwood_early": 0.2,
    "deadwood_late": 0.2,
    "first_ten_early": 0.25,
    "first_ten_late": 0.3,
    "loose_card_early": 0.7,
    "loose_card_late": 0.7,
    "gin": 4,
    "out_early": 0.4,
    "out_late": 0.4,
    "last_pair_out": 0.6,
    "last_card_out": 0.8,
    "paired_point_early": 0.12,
    "present_early": 0.15,
    "feed_late": 2,
    "feed_point": 0.3,
    "take_to_meld": 1.5,
    "take_to_keep": 1,
    "above_lowest_thrown": 0.4,
    "rank_refused": 0.4,
    "neighbour_refused": 0.4,
    "high_card_returns": 0.2,
    "near": 0.6,
    "near_per_turn": 0.1,
    "near_per_card_taken": 0.25,
    "near_per_point_lower": 0.12,
    "knock": 0.6,
    "knock_late": 0.9,
    "knock_per_gin_out": 0.2,
    "knock_per_loose_card": 0.25,
    "knock_per_turn": 0.1,
    "knock_to_win": 1,
}


def trial(tried: Weights, luck: str) -> float:
    """Plays a deal, and returns seat 0's chance of the match after it, in percent."""
    chance, mine = Random(luck), weights.Weights(**tried)
    totals = tuple(chance.choice((0, chance.randrange(_TARGET))) for _ in range(2))
    standing = MatchScore(Length(target=_TARGET), totals)
    deck, opponent = (
        tuple(chance.sample(PACK, len(PACK))),
        GIN.bots.levels[chance.choice(_OPPONENTS)],
    )
    state = start(
        Setup(deck, Shuffle(), chance.randrange(2), GIN.rulebook.rules_from({}), standing)
    )
    while state.outcome is None:
        view = view_of(state, state.turn)
        state = play(state, opponent(view, 0) if state.turn else hard.choose(view, 0, mine))
    return 100 * _chance_of_match(*standing.after(state.outcome).totals)


def _chance_of_match(mine: int, theirs: int) -> float:
    """Estimates the stronger player's chance, with far less noise than playing the match out."""
    if max(mine, theirs) >= _TARGET:
        return float(mine > theirs)
    # Even one point needs a deal to be won, so each distance is lengthened.
    my_way, their_way = _TARGET - mine + 12, _TARGET - theirs + 12
    lead = (1.45 * their_way - my_way) / sqrt(my_way + their_way)
    return 1 / (1 + exp(-0.27 * lead))


TUNABLE = Tunable(weights.TUNED._asdict(), _STEPS, trial)

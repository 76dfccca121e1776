"""A trial of the hard bot in Hand and Foot is one deal, of any of a match's four."""

from itertools import cycle, islice
from random import Random

from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Outcome, Setup
from games.family.common.canastas.moves import DRAW
from games.family.hand_and_foot.bots import easy, hard, weights
from games.family.hand_and_foot.deal_rules import DRAWS
from games.family.hand_and_foot.rulebook import RULEBOOK
from games.family.hand_and_foot.state import play, start, view_of
from tuning.search import Tunable, Weights

_PLAYERS = (4, 4, 4, 4, 4, 2)
_DEALS = 4
# For each weight: the round number that the search starts from, and its nudge.
_STARTS = {
    "turns_least": (2.5, 0.5),
    "turns_lacking": (0.35, 0.15),
    "turns_lacking_clean": (1.2, 0.25),
    "turns_foot": (1.7, 0.7),
    "turns_held": (0.35, 0.1),
    "turns_ours": (-0.5, 0.6),
    "risk": (1.7, 0.5),
    "flow": (1.8, 0.4),
    "from_partner": (0.55, 0.2),
    "needed_clean": (600, 140),
    "needed_dirty": (30, 60),
    "wild_price": (90, 25),
    "surplus": (8, 8),
    "patience": (0.89, 0.03),
    "place": (0, 15),
    "place_before_foot": (18, 12),
    "held_back": (0.6, 0.1),
    "held_loose": (0.75, 0.12),
    "held_face": (0.6, 0.3),
    "pair": (18, 15),
    "pair_in_foot": (12, 15),
    "pair_pile": (1, 2),
    "single": (10, 12),
    "wild": (150, 30),
    "wild_in_foot": (150, 30),
    "spare_wild": (17, 7),
    "black_three": (0, 20),
    "slow_single": (75, 20),
    "slow_pair": (80, 25),
    "slow_card": (22, 10),
    "slow_wild": (30, 15),
    "slow_three": (80, 20),
    "hurry": (0.2, 0.15),
    "hurry_ready": (1.6, 0.4),
    "hurry_waited_for": (1.5, 0.5),
    "unopened": (50, 50),
    "foot": (350, 100),
    "foot_by_meld": (120, 60),
    "draw": (0, 60),
    "draw_in_foot": (60, 60),
    "feed": (100, 50),
    "feed_card": (28, 14),
    "feed_set": (25, 14),
    "melded_pair": (0.55, 0.15),
    "shunned_pair": (0.5, 0.15),
    "out": (400, 150),
    "out_their_sets": (0.8, 0.2),
    "out_their_card": (40, 12),
    "out_their_foot": (500, 100),
    "out_partner_card": (40, 12),
    "answer_no": (-200, 120),
}


def trial(tried: Weights, luck: str) -> float:
    """Plays a deal against easy, and returns by how many hundreds seat 0's side outscores it."""
    chance, mine = Random(luck), weights.Weights(**tried)
    players, rules = chance.choice(_PLAYERS), RULEBOOK.rules_from({})
    earlier = (Outcome((0,) * players, None, "stock"),) * chance.randrange(_DEALS)
    # The match is too long to end here, since only this deal's margin is judged.
    standing = MatchScore(Length(deals=_DEALS + 1), (0,) * players, earlier)
    pack = RULEBOOK.pack(rules, players)
    deck = tuple(chance.sample(pack, len(pack)))
    state = start(Setup(deck, Shuffle(), chance.randrange(players), rules, standing))
    # Each seat has its own run of draws. Otherwise one take would change everyone's later cards,
    # and two trials with the same luck would differ by chance more than by their weights.
    draws = [cycle(state.stock[seat::players]) for seat in range(players)]
    while state.outcome is None:
        view = view_of(state, state.turn)
        move = easy.choose(view, 0) if state.turn % 2 else hard.choose(view, 0, mine)
        if move == DRAW:
            drawn = tuple(islice(draws[state.turn], min(DRAWS, len(state.stock))))
            state = state._replace(stock=drawn + state.stock[DRAWS:])
        state = play(state, move)
    return (state.outcome.points[0] - state.outcome.points[1]) / 100


TUNABLE = Tunable(
    {name: first for name, (first, _) in _STARTS.items()},
    {name: step for name, (_, step) in _STARTS.items()},
    trial,
)

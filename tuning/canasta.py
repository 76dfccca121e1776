"""A trial of the hard bot in Canasta or Samba is one deal, from a random score."""

from functools import partial
from random import Random

from games.engine.game import AnyGame
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family.canasta.bots import hard, weights
from games.family.canasta.game import CANASTA as CANASTA_GAME
from games.family.canasta.game import SAMBA as SAMBA_GAME
from games.family.canasta.state import play, start, view_of
from tuning.search import Tunable, Weights

# Some are stronger, or the search would learn only to punish a player who melds everything.
_OPPONENTS = ("easy", "easy", "medium", "hard")
_PLAYERS = (4, 4, 4, 4, 2)
_STEPS = {
    "pile_base": 1.5,
    "pile_card": 0.3,
    "pile_theirs": 0.6,
    "pile_ours": 0.5,
    "pile_slows": 0.5,
    "feed_first": 0.7,
    "their_rank": 0.6,
    "with_a_wild": 0.3,
    "pair_ready": 0.8,
    "pair_wild": 0.6,
    "open_wild": 0.8,
    "new_set_ready": 1,
    "new_set_others": 0.25,
    "hold_ready": 1,
    "pair_set_ready": 0.8,
    "pair_set_others": 0.2,
    "finish_hand": 0.15,
    "invest": 0.8,
    "invest_ready": 1,
    "dump_hand": 0.8,
    "take_card": 0.3,
    "take_ours": 0.5,
    "take_theirs": 0.5,
    "take_match": 0.4,
    "take_slows": 0.7,
    "take_canasta": 2,
    "take_opening": 1.5,
    "take_ready": 1.5,
    "melded_pair": 0.15,
    "shunned_pair": 0.15,
    "unopened_pair": 0.25,
    "feed_canasta": 0.7,
    "pair": 0.7,
    "frozen_pair": 0.06,
    "triple": 1,
    "ours": 1.2,
    "live": 0.07,
    "points_to_open": 0.03,
    "points_at_risk": 0.03,
    "black_three": 0.8,
    "wild": 2.5,
    "spare_wild": 0.8,
    "freeze_their_sets": 0.5,
    "freeze_our_sets": 0.4,
    "freeze_longer_hand": 0.3,
    "open_now": 1.2,
    "open_pile": 0.1,
    "hold_frozen": 1,
    "hold_open": 1,
    "hold_pile": 0.12,
    "new_set": 1,
    "new_set_size": 0.6,
    "new_set_frozen": 1,
    "new_set_hand": 0.15,
    "pair_set": 0.7,
    "pair_set_wilds": 0.2,
    "finish": 1,
    "finish_first": 1,
    "finish_wild": 0.5,
    "finish_natural": 0.25,
    "danger_hand": 1.5,
    "danger_stock": 0.6,
    "take": 1.2,
    "take_wild": 1.5,
    "take_pair": 1.2,
    "take_short_hand": 3,
    "out": 1,
    "out_their_cards": 0.1,
    "out_our_cards": 0.1,
    "out_their_promise": 0.6,
    "out_our_promise": 0.6,
    "out_unready": 1,
    "out_stock": 0.03,
}
_SEQUENCE_STEPS = {
    "feed_sequence": 2,
    "neighbour": 0.4,
    "near_sequence": 1,
    "new_sequence": 0.8,
    "new_sequence_late": 1,
    "reserve": 0.8,
    "reserve_size": 0.4,
    "reserve_late": 0.8,
    "new_sequence_size": 0.6,
    "new_sequence_breaks": 0.3,
}


def trial(game: AnyGame, tried: Weights, luck: str) -> float:
    """Plays a deal, and returns by how many hundreds seat 0's side outscores the other."""
    chance, mine = Random(luck), weights.Weights(**tried)
    players, rules = chance.choice(_PLAYERS), game.rulebook.rules_from({})
    totals = tuple(chance.randrange(game.about.default_target * 4 // 5) for _ in range(2))
    # The match is too long to end here, since only this deal's margin is judged.
    standing = MatchScore(Length(deals=2), totals * (players // 2))
    pack, opponent = game.rulebook.pack(rules, players), game.bots.levels[chance.choice(_OPPONENTS)]
    deck = tuple(chance.sample(pack, len(pack)))
    state = start(Setup(deck, Shuffle(), chance.randrange(players), rules, standing))
    while state.outcome is None:
        view = view_of(state, state.turn)
        state = play(state, opponent(view, 0) if state.turn % 2 else hard.choose(view, 0, mine))
    return (state.outcome.points[0] - state.outcome.points[1]) / 100


CANASTA = Tunable(weights.FOR_CANASTA._asdict(), _STEPS, partial(trial, CANASTA_GAME))
SAMBA = Tunable(weights.FOR_SAMBA._asdict(), _STEPS | _SEQUENCE_STEPS, partial(trial, SAMBA_GAME))

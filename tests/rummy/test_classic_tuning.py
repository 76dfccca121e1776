"""The tuner's many tables must be the same game, read in the same way, as the bot's one."""

from random import Random

import numpy as np
import pytest

from games.engine.melds import is_set
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Outcome, Setup
from games.family.rummy.bots import hard, medium
from games.family.rummy.bots.arrangements import after
from games.family.rummy.bots.card_sets import cards_in
from games.family.rummy.bots.classic import NAMES
from games.family.rummy.bots.memory import recall
from games.family.rummy.game import RUMMY
from games.family.rummy.moves import DRAW, LAYING, TAKE
from games.family.rummy.options import HAND_SIZES
from games.family.rummy.state import play, start, view_of
from tuning.rummy_classic.features import DRAWS, Reader
from tuning.rummy_classic.masks import BITS, Laid
from tuning.rummy_classic.tables import Scores, Tables

ONLY = np.array([0])


def mask(cards):
    return np.array([sum(1 << BITS[card] for card in cards)])


def laid(melds):
    sets = mask(card for meld in melds if is_set(meld.cards) for card in meld.cards)
    return Laid(sets, mask(card for meld in melds for card in meld.cards) ^ sets)


def twins(players, seed):
    """One deal in the middle of a match, as the game holds it and as the tuner does."""
    tables, chance = Tables.dealt(1, players, np.random.default_rng(seed)), Random(seed)
    named = {bit: card for card, bit in BITS.items()}
    order, size = [named[bit] for bit in tables.stock_order[0]], HAND_SIZES[players]
    left = len(order) - players * size
    dealt = [order[left + seat * size + card] for card in range(size) for seat in range(players)]
    totals = [chance.randrange(100) for _ in range(players)]
    outcomes = (Outcome((), 0, "rummy"), Outcome((), 1, "out"), Outcome((), 1, "out"))
    standing = MatchScore(Length(target=100), tuple(totals), outcomes)
    deck, rules = (*dealt, *order[:left][::-1]), RUMMY.rulebook.rules_from({})
    won = np.eye(players, dtype=int)
    scores = Scores(np.array([True]), np.array([totals]), won[[0]], 2 * won[[1]], None)
    scores.update_chances()
    return start(Setup(deck, Shuffle(), players - 1, rules, standing)), tables, scores


def differences(state, tables, scores):
    """For each of the bot's plans, the features on which the tuner disagrees."""
    view = view_of(state, state.turn)
    reader = Reader(tables, scores, state.turn, state.turn_number - 1)
    for plan in hard.plans(view, hard.evaluator_for(view)):
        if plan.features and plan.line[0] != TAKE:
            *lays, last = plan.line
            before, now = laid(state.melds), laid(after(view.my_turn, lays).melds)
            new = Laid(now.sets ^ before.sets, now.runs ^ before.runs)
            discard = np.array([DRAWS if last == DRAW else BITS[last.cards[0]]])
            (theirs,) = reader.features(ONLY, new, discard)
            is_close = np.isclose(theirs, plan.features, atol=1e-3)
            yield [name for name, close in zip(NAMES, is_close, strict=True) if not close]


@pytest.mark.parametrize(("players", "seed"), [(3, 0), (4, 1), (4, 2), (6, 3)])
def test_the_tuner_plays_the_same_deal_and_reads_the_same_features(players, seed):
    (state, tables, scores), found, has_laid = twins(players, seed), [], False
    while True:
        found += differences(state, tables, scores)
        seat, before = state.turn, laid(state.melds)
        move = medium.choose(view_of(state, seat), 0)
        state = play(state, move)
        if state.outcome:
            break
        if move.kind in LAYING:
            now, has_laid = laid(state.melds), True
            tables.lay(seat, ONLY, Laid(now.sets ^ before.sets, now.runs ^ before.runs))
        elif move.cards:
            tables.end_turn(seat, np.array([BITS[move.cards[0]]]), np.array([has_laid]))
            has_laid = False
        else:
            tables.pick(seat, np.array([move == TAKE]))
        assert tables.hands.tolist() == [[mask(hand)[0] for hand in state.hands]]
        assert tables.turned_over == mask(cards_in(recall(view_of(state, seat)).turned_over))
    assert tuple(tables.caught(state.outcome.winner)[0]) == state.outcome.points
    # The bot's quicker count of outs overlooks the odd card that lets several go down.
    odd = [names for names in found if names]
    assert len(found) > 50 and len(odd) <= len(found) / 20, odd

"""Medium, hard and hints take every gin and every eleven that trying all melds can find."""

from itertools import combinations
from random import Random

import pytest

from games.engine.cards import RANKS
from games.family.conquian.cards import RANKS as CONQUIAN_RANKS
from tests.harness.moves import game_of
from tests.harness.positions import conquian, gin

CHOOSERS = {
    "medium": lambda game, view: str(game.bots.levels["medium"](view, 0)),
    "hard": lambda game, view: str(game.bots.levels["hard"](view, 0)),
    "hint": lambda game, view: game.bots.hint(view, 0).move,
}
every_chooser = pytest.mark.parametrize("choose", CHOOSERS.values(), ids=CHOOSERS)


def all_meld(cards, ranks):
    """Any longer meld splits into melds of three to five cards."""
    for size in (2, 3, 4) if cards else ():
        for others in combinations(cards[1:], size):
            meld = (cards[0], *others)
            line = "".join(sorted((card[0] for card in meld), key=ranks.index))
            is_meld = len(set(line)) == 1 or (len({c[1] for c in meld}) == 1 and line in ranks)
            if is_meld and all_meld([card for card in cards if card not in meld], ranks):
                return True
    return not cards


def close_cards(seed, ranks):
    chance = Random(seed)
    low = chance.randrange(len(ranks) - 3)
    return chance.sample([rank + suit for rank in ranks[low : low + 4] for suit in "CDHS"], 11)


def after_turn(deal, choose):
    while deal.state.turn == 0 and not deal.state.outcome:
        deal = deal.after(choose(game_of(deal), deal.view(0)))
    return deal.state.outcome


@every_chooser
def test_gin(choose):
    found = 0
    for seed in range(80):
        top, *hand = cards = close_cards(seed, RANKS)
        if any(all_meld([c for c in cards if c != thrown], RANKS) for thrown in hand):
            found += 1
            deal = gin.opening(" ".join(hand), "", up=top, stock="", big_gin=bool(seed % 2))
            assert after_turn(deal, choose).ending in ("gin", "big_gin"), seed
    assert found > 20


@every_chooser
def test_conquian(choose):
    found = 0
    for seed in range(500):
        top, *hand = cards = close_cards(seed, CONQUIAN_RANKS)
        if all_meld(cards, CONQUIAN_RANKS):
            found += 1
            deal = conquian.position(hands=[" ".join(hand)], stock=top, forcing=bool(seed % 2))
            assert after_turn(deal, choose).winner == 0, seed
    assert found > 10

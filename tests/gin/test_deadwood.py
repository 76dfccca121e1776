"""Deadwood and lay-offs, against OpenSpiel's."""

from random import Random

import pyspiel

from games.engine.cards import PACK, RANKS
from games.engine.melds import arrange
from games.family.gin.deadwood import best_arrangement, best_defence

SPIEL = pyspiel.gin_rummy.GinRummyUtils(13, 4, 10)


def numbers(cards):
    return [SPIEL.card_int(card[0] + card[1].lower()) for card in cards]


def least(hand):
    """By OpenSpiel's meld groups, since its `min_deadwood` discards from a hand of eleven."""
    melded = max(map(SPIEL.total_card_value, SPIEL.all_meld_groups(hand)), default=0)
    return SPIEL.total_card_value(hand) - melded


def least_after_lay_offs(hand, melds):
    """Tries every order of the lay-offs that OpenSpiel allows on each meld."""
    best = SPIEL.min_deadwood(hand)
    for index, meld in enumerate(melds):
        for card in hand:
            if fits(card, meld):
                grown = [[*meld, card], *melds[index + 1 :]]
                best = min(best, least_after_lay_offs([c for c in hand if c != card], grown))
    return best


def fits(card, meld):
    return SPIEL.is_rank_meld([*meld, card]) or SPIEL.is_suit_meld([*meld, card])


def crowded(chance, count):
    """Cards from a few ranks in a row, where melds often compete for a card."""
    width = chance.choice([6, 7, 9, 13])
    ranks = RANKS[chance.randrange(14 - width) :][:width]
    return chance.sample([card for card in PACK if card[0] in ranks], count)


def test_the_least_deadwood_is_openspiels():
    chance, counts = Random(0), set()
    for number in range(2000):
        hand = crowded(chance, 10 + number % 2)
        best = best_arrangement(hand)
        assert best.points == least(numbers(hand)), hand
        assert len(hand) == 11 or best.points == SPIEL.min_deadwood(numbers(hand))
        assert sorted(sum(best.melds, best.deadwood)) == sorted(hand)
        assert all(arrange(meld, "low") == meld for meld in best.melds)
        counts.add(best.points)
    assert counts >= set(range(5, 60))


def test_the_best_defence_is_the_best_that_openspiel_allows():
    chance, laid, chains, broken = Random(1), 0, 0, 0
    for _ in range(1000):
        cards = crowded(chance, 20)
        shown, hand = best_arrangement(cards[:10]).melds, cards[10:]
        kept, laid_off = best_defence(hand, shown)
        assert kept.points == least_after_lay_offs(numbers(hand), list(map(numbers, shown))), cards
        assert sorted(sum((*kept.melds, *laid_off), kept.deadwood)) == sorted(hand)
        for meld, more in zip(shown, laid_off, strict=True):
            arrange(meld + more, "low")
            if len(more) == 1 and len(meld) <= 5:
                assert numbers(more)[0] in SPIEL.all_layoffs([SPIEL.meld_to_int(numbers(meld))], [])
        laid += any(laid_off)
        chains += any(len(more) > 1 for more in laid_off)
        broken += not set(sum(laid_off, ())) <= set(best_arrangement(hand).deadwood)
    assert laid > 300 and chains > 30 and broken > 10

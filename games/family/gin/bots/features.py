"""What the hard bot notices about the ten cards that a move would leave it, and about the deal."""

from typing import NamedTuple

from games.family.gin.bots.arithmetic import Arithmetic, Chances
from games.family.gin.bots.memory import Memory
from games.family.gin.card_sets import (
    CardSet,
    extending,
    in_live_pairs,
    in_runs,
    melding_with,
    neighbours,
    of_ranks,
    paired_ranks,
    same_rank,
    set_ranks,
)

FAR = 100  # A target that is further off than this makes no difference to a deal.
_LOWEST, _LOW, _MIDDLE = of_ranks("A2"), of_ranks("A234"), of_ranks("567")


class Stakes(NamedTuple):
    limit: int
    undercut_bonus: int
    my_need: int  # The points that would win the match, up to FAR.
    their_need: int


class Choice(NamedTuple):
    kept: CardSet
    thrown: CardSet  # None, for leaving the top discard where it is.
    shown: CardSet  # What I have taken from the pile, with this turn's card.
    draws_next: bool


class Outlook(NamedTuple):
    """What is the same for every choice in a position."""

    unseen: CardSet
    limit: int
    coming: Chances  # For an unseen card, how likely it is to reach me. The average is about 1.
    wanted: Chances  # For a card of mine, the chance that the opponent could meld it.


def of_deal(sums: Arithmetic, memory: Memory, turns_left: int, stakes: Stakes) -> dict[str, float]:
    count, value, least = sums.count, sums.value, sums.least
    return {
        "their turns": memory.turns,
        "their turns, up to 4": least(memory.turns, 4),
        "their takes": memory.takes,
        "their draws since a take": memory.draws_since_take,
        "their last discard": value(memory.last_thrown),
        "their discard before": value(memory.thrown_before),
        "their low discards": count(memory.thrown & _LOW),
        "their middle discards": count(memory.thrown & _MIDDLE),
        "low cards that they passed": count(memory.passed & _LOW),
        "low cards that they took": count(memory.taken & _LOW),
        "unseen aces and twos": count(memory.unseen & _LOWEST),
        "unseen low cards": count(memory.unseen & _LOW),
        "unseen cards in possible melds": count(_in_melds(memory.unseen | memory.taken)),
        "turns left, up to 8": least(turns_left, 8),
        "last turn": turns_left <= 1,
        "my last turn": turns_left <= 2,
        "limit": stakes.limit,
        "undercut bonus": stakes.undercut_bonus,
        "my need": stakes.my_need,
        "my need, up to 55": least(stakes.my_need, 55),
        "my need, up to 30": least(stakes.my_need, 30),
        "their need": stakes.their_need,
        "their need, up to 55": least(stakes.their_need, 55),
        "their need, up to 30": least(stakes.their_need, 30),
    }


def of_choice(sums: Arithmetic, outlook: Outlook, choice: Choice) -> dict[str, float]:
    count, value, highest = sums.count, sums.value, sums.highest
    unseen, limit, coming, wanted = outlook
    kept, thrown, shown, draws_next = choice
    loose = sums.loose(kept)
    size, deadwood, top = count(loose), value(loose), highest(loose)
    single = loose & ~in_live_pairs(loose, unseen)
    spare, open_to = highest(single), loose | unseen
    outs = melding_with(kept) & unseen
    ahead = sums.expected(outs, coming, _after_out, kept, size, deadwood, unseen, limit)
    held_back = sums.expected(loose | thrown, wanted, _if_wanted, thrown, spare)
    return {
        "draws next": draws_next,
        "discard": value(thrown),
        "cards shown": count(shown & kept),
        "loose cards shown": count(shown & loose),
        "deadwood": deadwood,
        "deadwood, up to 10": sums.least(deadwood, 10),
        "deadwood, up to 25": sums.least(deadwood, 25),
        "may knock": deadwood <= limit,
        "loose cards": size,
        "one loose": size <= 1,
        "two loose at most": size <= 2,
        "three loose at most": size <= 3,
        "four loose at most": size <= 4,
        "seven loose at most": size <= 7,
        "highest loose": value(top),
        "next highest loose": value(highest(loose ^ top)),
        "single cards": count(single),
        "their deadwood": value(single),
        "highest single": value(spare),
        "hopeless cards": count(loose & ~_in_melds(open_to)),
        "cards that would pair a single": count(
            unseen & (in_runs(open_to) & _near(single) | set_ranks(open_to) & same_rank(single))
        ),
        "cards that would pair any": count(
            unseen & (in_runs(open_to) & _near(loose) | set_ranks(open_to) & same_rank(loose))
        ),
        "loose in pairs of a rank": count(loose & paired_ranks(loose)),
        "cards that lengthen a meld": count(extending(kept ^ loose) & unseen),
        **dict(zip(_AHEAD, ahead, strict=True)),
        **dict(zip(_HELD_BACK, held_back, strict=True)),
    }


_AHEAD = (
    "outs that meld one",
    "outs that meld two",
    "outs that meld three",
    "outs to gin",
    "outs to one loose",
    "outs to two loose",
    "outs to a knock",
    "deadwood that outs save",
    "new melds after an out",
    "longer melds after an out",
    "gins after an out",
)


def _after_out(
    sums: Arithmetic, card: CardSet, kept: CardSet, size: int, had: int, unseen: CardSet, limit: int
) -> tuple[float, ...]:
    """Looks at the hand with one more card, and less its highest loose one."""
    hand = kept | card
    loose = sums.loose(hand)
    now, deadwood = sums.count(loose), sums.value(loose ^ sums.highest(loose))
    helps, live = now <= size, unseen ^ card
    melds, longer = (
        sums.count(melding_with(loose) & live),
        sums.count(extending(hand ^ loose) & live),
    )
    return (
        helps,
        now < size,
        now < size - 1,
        now <= 1,
        now <= 2,
        now <= 3,
        deadwood <= limit,
        (had - deadwood) * helps,
        melds * helps,
        longer * helps,
        (longer * (now == 2) + melds * (now >= 3) * (now <= 4)) * helps,
    )


_HELD_BACK = (
    "discard is wanted",
    "discard is wanted, by its points",
    "loose cards wanted",
    "loose points wanted",
    "highest single is wanted",
)


def _if_wanted(
    sums: Arithmetic, card: CardSet, thrown: CardSet, spare: CardSet
) -> tuple[float, ...]:
    points, is_thrown, is_kept = sums.value(card), card == thrown, card != thrown
    return is_thrown, is_thrown * points, is_kept, is_kept * points, card == spare


def _in_melds(cards: CardSet) -> CardSet:
    return in_runs(cards) | cards & set_ranks(cards)


def _near(cards: CardSet) -> CardSet:
    return neighbours(cards | neighbours(cards))


def is_tempting(top: CardSet, hand: CardSet, loose: CardSet, unseen: CardSet) -> bool:
    """Says whether the top discard melds, makes a pair or is very low. No other is ever taken."""
    return top & (melding_with(hand) | in_live_pairs(loose | top, unseen) | _LOWEST) > 0

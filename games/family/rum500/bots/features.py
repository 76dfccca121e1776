"""The numbers by which a position is judged: my hand, the pile, and what each may make of it."""

from statistics import fmean

from games.engine.cards import JOKER, Card
from games.family.common.network import Features
from games.family.rum500.bots.masks import BIT, Mask, mask_of, openings, reckoner
from games.family.rum500.bots.memory import Memory
from games.family.rum500.judge import Turn
from games.family.rum500.scoring import ACE_OR_JOKER

NAMES = (
    # The deal. Where there are several rivals, "their" is the mean.
    "draws",  # I am about to draw. Otherwise I have just discarded.
    "rivals",
    "rounds_left",
    "last_rounds",
    "fewest_cards",
    "danger",
    "their_cards",
    "their_points",
    "their_known_points",
    "their_ready_points",
    "their_likely_layoffs",
    # My hand. A card is ready if I could lay it now, and an out is one that I could lay if drawn.
    "cards",
    "few_cards",
    "points",
    "points_in_danger",
    "jokers",
    "ready_points",
    "loose_cards",
    "paired_points",
    "chance_of_an_out",
    "points_of_outs",
    "chance_to_go_out",
    "points_to_catch",
    # The pile. Junk is what a dig would bring and not lay.
    "pile_cards",
    "pile_points",
    "points_of_outs_with_pile",
    "my_dig_points",
    "my_dig_junk_points",
    "my_dig_junk_cards",
    "my_safe_dig_points",
    "their_dig_points",
    "their_dig_junk_points",
    "their_likely_digs",
    "chance_to_feed",
    "points_fed",
    "pile_fed",
)
_LONG = 16  # More cards or rounds than this make little difference.


class Position:
    """A turn in which nothing more will be laid."""

    def __init__(self, turn: Turn, memory: Memory) -> None:
        self._turn, self._unseen = turn, memory.unseen
        self._reckon = reckon = reckoner(turn.rules)
        self._table = table = openings(turn.melds, turn.rules.ace)
        self._hand, self._pile = mask_of(turn.hand), mask_of(turn.pile)
        self._points = sum(map(reckon.value.__getitem__, turn.hand))
        self._pile_points = sum(map(reckon.value.__getitem__, turn.pile))
        self._each_unseen = 1 / (memory.unseen.bit_count() or 1)
        rivals, count = memory.rivals, len(memory.rivals)
        self._known = [mask_of(rival.known) for rival in rivals]
        self._ready = [known & reckon.wanted(known, table) for known in self._known]
        hidden = sum(rival.size - len(rival.known) for rival in rivals)
        # The chance that some rival holds a given unseen card, and that one holds a given two.
        self._held = hidden / (hidden + turn.stock_size or 1)
        self._both_held = self._held**2 / count
        # Had they held one of these, they could have dug already.
        self._passed_up = reckon.completing(self._pile | self._known[0])
        rounds, fewest = turn.stock_size / (count + 1), min(rival.size for rival in rivals)
        self._danger = 1 / min(fewest, 1 + rounds)
        self._their_points = fmean([rival.points for rival in rivals])
        self._deal = (
            count,
            min(rounds, _LONG),
            max(0, 2 - rounds),
            min(fewest, _LONG),
            self._danger,
            sum(rival.size for rival in rivals) / count,
            self._their_points,
            sum(map(reckon.points, self._known)) / count,
            sum(map(reckon.points, self._ready)) / count,
            reckon.points(table.fits & memory.unseen) * self._held / count,
        )

    def before_drawing(self) -> Features:
        return self._features(None)

    def after_discarding(self, card: Card) -> Features:
        return self._features(card)

    def _features(self, card: Card | None) -> Features:
        turn, reckon, unseen, share = self._turn, self._reckon, self._unseen, self._each_unseen
        hand, pile, cards, points = self._hand, self._pile, turn.pile, self._points
        size, jokers, value, fed, fed_deep = len(turn.hand), turn.hand.count(JOKER), 0, 0.0, 0.0
        if card:
            hand ^= BIT[card] * (turn.hand.count(card) == 1)
            pile, cards, value = pile | BIT[card], (*cards, card), reckon.value[card]
            size, jokers, points = size - 1, jokers - (card == JOKER), points - value
            fed, fed_deep = self._chances_to_feed(card)
        wanted = reckon.wanted(hand, self._table)
        ready, loose, outs = hand & wanted, hand & ~wanted, wanted & unseen
        loose_cards = size - jokers - ready.bit_count()
        out = self._chance_to_go_out(loose, loose_cards, outs, jokers)
        with_pile = reckon.wanted(hand | pile, self._table)
        mine, junk, junk_cards = self._dig(cards, (hand | pile) & with_pile & ~ready, pile)
        theirs, their_junk, likely = self._their_dig(cards, pile)
        return (
            card is None,
            *self._deal,
            size,
            1 / size,
            points,
            points * self._danger,
            jokers,
            reckon.points(ready),
            loose_cards,
            reckon.points(loose & reckon.joining(loose, unseen)),
            outs.bit_count() * share,
            reckon.points(outs) * share,
            out,
            out * self._their_points,
            min(len(cards), _LONG),
            min(self._pile_points + value, 8 * _LONG),
            reckon.points(with_pile & unseen & ~outs) * share,
            mine,
            junk,
            junk_cards,
            0 if theirs else mine * (1 - fed),
            theirs,
            their_junk,
            likely,
            fed,
            fed * value,
            fed_deep * min(len(cards), _LONG),
        )

    def _chance_to_go_out(self, loose: Mask, count: int, outs: Mask, jokers: int) -> float:
        """Estimates the chance of going out with the next draw."""
        if count <= jokers:
            return 1
        if count > 3 + jokers:
            return 0
        if count > 1 + jokers:
            outs = self._reckon.completing(loose) & self._unseen
        return outs.bit_count() * self._each_unseen

    def _dig(self, cards: tuple[Card, ...], laid: Mask, pile: Mask) -> tuple[int, int, int]:
        """Returns what the deepest dig would lay, and the points and the number of its junk."""
        if not laid & pile:
            return 0, 0, 0
        deepest = next(index for index, card in enumerate(cards) if BIT[card] & laid)
        junk = mask_of(cards[deepest:]) & ~laid
        return self._reckon.points(laid), self._reckon.points(junk), junk.bit_count()

    def _their_dig(self, cards: tuple[Card, ...], pile: Mask) -> tuple[int, int, float]:
        """Returns the first dig that a rival certainly has, and how many more they may have."""
        laid = junk = 0
        for known, ready in zip(self._known, self._ready, strict=True):
            wanted = self._reckon.wanted(known | pile, self._table)
            laid, junk, _ = self._dig(cards, (known | pile) & wanted & ~ready, pile)
            if laid:
                break
        likely = (wanted & ~self._table.fits & self._unseen).bit_count() * self._held
        return laid + ACE_OR_JOKER * (JOKER in cards), junk, likely

    def _chances_to_feed(self, card: Card) -> tuple[float, float]:
        """Returns the chance that a rival can lay a discard, and can with a card of the pile."""
        reckon, bit = self._reckon, BIT[card]
        if card == JOKER or bit & self._table.fits:
            return 1, 0
        likely, shown = self._unseen & ~self._passed_up, self._pile | self._known[0]
        safe = safe_below = 1.0
        for pair in reckon.pairs[card]:
            lacking = pair & ~shown
            if lacking & ~likely:
                continue
            miss = 1 - (1 if not lacking else self._both_held if lacking == pair else self._held)
            safe *= miss
            if pair & self._pile:
                safe_below *= miss
        return 1 - safe, 1 - safe_below

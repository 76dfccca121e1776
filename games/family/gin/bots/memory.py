"""What the moves so far tell one seat about the other hand."""

from dataclasses import dataclass

from games.family.gin.card_sets import BIT, EVERY_CARD, CardSet, pairs_for, set_of
from games.family.gin.seat_view import SeatView


@dataclass(slots=True)
class Memory:
    """Its methods have no branches, so that tuning can keep many deals in one: see `arithmetic`."""

    unseen: CardSet  # In the stock, or hidden in the opponent's hand.
    shown: CardSet = 0  # What I took from the pile.
    taken: CardSet = 0  # What the opponent took from the pile, and still holds.
    thrown: CardSet = 0  # All their discards.
    last_thrown: CardSet = 0
    thrown_before: CardSet = 0  # Their last discard but one.
    passed: CardSet = 0  # All that they left on the pile.
    last_passed: CardSet = 0
    turns: int = 0  # How many discards they have made.
    takes: int = 0
    draws_since_take: int = 0

    def note_pick(self, top: CardSet, took: bool) -> None:
        """The opponent took the top discard, or left it."""
        self.taken = self.taken | top * took
        self.last_passed = top * (1 - took)
        self.passed = self.passed | self.last_passed
        self.takes = self.takes + took
        self.draws_since_take = (self.draws_since_take + 1) * (1 - took)

    def note_discard(self, card: CardSet) -> None:
        """The opponent threw a card. None stands for a pass of the first card."""
        self.unseen, self.taken = self.unseen & ~card, self.taken & ~card
        self.thrown = self.thrown | card
        self.thrown_before, self.last_thrown = self.last_thrown, card
        self.turns = self.turns + (card > 0)

    def possible_pairs(self, card: CardSet) -> list[CardSet]:
        """Returns the pairs that would meld a card, and that the opponent could be holding."""
        possible = self.unseen | self.taken
        return [pair for pair in pairs_for(card) if pair & possible == pair]


def recall(view: SeatView) -> Memory:
    top = BIT[view.first_card]
    memory = Memory(EVERY_CARD & ~top & ~set_of(view.hand))
    for event in view.log:
        is_mine = event.seat == view.seat
        if event.kind == "discard":
            top = BIT[event.cards[0]]
            memory.unseen &= ~top
            if not is_mine:
                memory.note_discard(top)
        elif not is_mine:
            memory.note_pick(top, event.kind == "take")
        elif event.kind == "take":
            memory.shown |= top
    return memory

"""The medium bot's discard, which weighs a card's danger in the next hand against its use."""

from games.engine.cards import Card
from games.family.canasta.bots.habits import Habits
from games.family.canasta.melds import Meld
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import ABOVE, BELOW, RANK, THREE, VALUE, WILDS, by_stack
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.turns import next_seat


def open_set(view: SeatView, seat: int, card: Card) -> Meld | None:
    """Returns the set on which that seat could take the pile with this top card alone."""
    if not view.is_frozen_for(seat):
        for meld in view.melds_of(seat):
            if meld.rank == RANK[card] != THREE and not (
                meld.is_canasta and view.terms.variant.takes_need_a_pair
            ):
                return meld
    return None


def best_discard(view: SeatView, w: Habits) -> Card:
    costs = _Costs(view, w)
    return min(dict.fromkeys(view.hand), key=costs.of)


class _Costs:
    def __init__(self, view: SeatView, w: Habits) -> None:
        self.view, self.w = view, w
        self.memory, self.stacks, self.rival = Memory(view), by_stack(view.hand), next_seat(view)
        self.theirs = {meld.rank: meld for meld in view.melds_of(self.rival)}
        self.ours = {meld.rank: meld for meld in view.ours}
        self.is_frozen = view.is_frozen_for(self.rival)
        self.they_are_short = view.canastas_short(self.rival) > 0
        self.stake = w.pile_base
        for card in self.memory.pile:
            self.stake += w.pile_card + w.pile_ours * (RANK[card] in self.ours)
            useful = card in WILDS or RANK[card] in self.theirs
            self.stake += w.pile_theirs if useful else -w.pile_slows * (not self.they_are_short)

    def of(self, card: Card) -> float:
        if card in WILDS:
            return self._wild() + VALUE[card] / 100
        if RANK[card] == THREE:
            return self.w.black_three
        return self._danger(card) + self._use(card)

    def _wild(self) -> float:
        view, w = self.view, self.w
        cost = w.wild - w.spare_wild * (sum(card in WILDS for card in view.hand) - 1)
        if not self.is_frozen:
            longer = len(view.hand) - view.hand_sizes[self.rival]
            cost -= w.freeze_their_sets * len(self.theirs) + w.freeze_longer_hand * longer
        if not view.is_frozen:
            cost += w.freeze_our_sets * len(self.ours)
        return cost

    def _danger(self, card: Card) -> float:
        """Returns what the next player should gain by the pile, with a natural on top."""
        view, w, rank = self.view, self.w, RANK[card]
        meld = self.theirs.get(rank)
        near = len(meld.cards) - 2 if meld and not meld.is_canasta else 0
        stake = self.stake + (w.feed_canasta + w.feed_first * self.they_are_short) * near
        if meld and open_set(view, self.rival, card):
            return stake
        one, chance = self.memory.chances(self.rival, rank)
        if not self.is_frozen and not view.terms.variant.takes_need_a_pair:
            chance += (one - chance) * self.memory.wild_chance(self.rival) * w.with_a_wild
        if chance < 1 and meld:
            chance *= w.melded_pair
        elif chance < 1 and rank in self.memory.shunned[self.rival]:
            chance *= w.shunned_pair
        if not self.theirs:
            chance *= w.unopened_pair
        danger = chance * stake
        if "" in self.theirs and not self.is_frozen:
            fed = (len(meld.cards) for meld in view.melds_of(self.rival) if card in meld.ends)
            danger += w.feed_sequence * max(fed, default=0) / 4
        return danger

    def _use(self, card: Card) -> float:
        view, w, rank = self.view, self.w, RANK[card]
        count = len(self.stacks[rank])
        use = w.live * self.memory.unseen(rank) + w.ours * (rank in self.ours)
        use += w.their_rank * (rank in self.theirs)
        if count == 2:
            use += w.pair + w.frozen_pair * view.pile_size * view.is_frozen
            use += w.pair_ready * (not view.canastas_short(view.turn.player))
            use += w.pair_wild * (view.hand[0] in WILDS)
        elif count > 2:
            use += w.triple * (count - 2)
        if not self.ours:
            use += w.points_to_open * VALUE[card]
        if view.terms.variant.sequences and view.hand.count(card) == 1:
            for steps in (ABOVE, BELOW):
                beside = steps.get(card, "")
                use += w.neighbour * ((beside in view.hand) + (steps.get(beside) in view.hand) / 2)
                if "" in self.ours and any(beside in meld.ends for meld in view.ours):
                    use += w.near_sequence
        return use

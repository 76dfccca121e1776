"""How a deal looks from one seat: how long it should last, and so what each card is worth."""

from games.engine.cards import Card, Cards
from games.engine.scoring import seats_by_side
from games.family.common.canastas.cards import RANK_VALUE, STAR, THREE, TWO, VALUE
from games.family.common.canastas.memory import Memory
from games.family.hand_and_foot.books import BONUSES, BOOK_SIZE, Books
from games.family.hand_and_foot.bots.prospects import Prices, promise, wild_promise
from games.family.hand_and_foot.bots.weights import Weights
from games.family.hand_and_foot.deal_rules import DRAWS
from games.family.hand_and_foot.judge import PAIR
from games.family.hand_and_foot.melds import Meld
from games.family.hand_and_foot.seat_view import SeatView
from games.family.hand_and_foot.ways import Laid

_USUAL_TAKE = 7
_LARGEST_TAKE = 20  # A larger pile is counted as this many.
_FAR_FROM_READY = 8  # With its books lacking this many cards, a side has no thought of going out.


class Outlook:
    """Every worth is in points, for the side of the player whose turn it is."""

    def __init__(self, view: SeatView, w: Weights) -> None:
        self.view, self.w, self.memory = view, w, Memory(view)
        self.teams = seats_by_side(view.terms.sides)
        me, players = view.turn.player, len(view.hand_sizes)
        needs = [self._turns_to_go_out(seats) for seats in self.teams]
        ours = needs.pop(view.side) + w.turns_ours
        rounds = view.stock_size / (DRAWS * players)
        self.turns = max(0, min(ours, *needs, rounds))
        """How many more turns each player should have."""
        soonest = max(1, min(*needs, 1 + rounds))
        is_last = view.stock_size <= DRAWS * (players - 1)
        self.risk = 1 if is_last else min(1, max(0, w.risk) / soonest**2)
        """The chance that the deal ends before this player's next turn."""
        short = view.books_short(me)
        self.prices = Prices(
            BONUSES["clean"] + w.needed_clean * bool(short.clean),
            BONUSES["dirty"] + w.needed_dirty * bool(short.dirty),
            BONUSES["wild"] + w.needed_clean * short.wild,
            w.wild_price,
            w.surplus,
            w.patience,
            view.terms.half_wilds,
        )
        # How much it matters to empty the hand, against reaching the foot.
        nearness = max(0, 1 - _lacking(view.ours, short) / _FAR_FROM_READY)
        far, near = (w.hurry, w.hurry_ready) if view.in_foot else (1, w.hurry_waited_for)
        self.hurry = far + (near - far) * nearness
        self.next_seat = (me + 1) % players
        self._share = self.share_to_come(view.side)
        waiting = sum(not view.is_in_foot(seat) for seat in self.teams[view.side])
        self._place = (w.place + w.place_before_foot * waiting) * (1 - self.risk)
        self._face = w.held_face - (1 + w.held_face) * self.risk
        pair = (w.pair_in_foot if view.in_foot else w.pair) + w.pair_pile * view.take_size
        self._pair = pair * min(1, view.terms.take_size / _USUAL_TAKE) * (1 - self.risk)
        self._worths: dict[tuple[str, Laid, int], float] = {}
        self._dangers: dict[str, float] = {}

    def share_to_come(self, side: int) -> float:
        """Returns the share of the unseen cards that should still reach a side."""
        view, w, cards = self.view, self.w, 0.0
        for seat in self.teams[side]:
            cards += w.flow * self.turns + view.foot_sizes[seat] * min(1, self.turns / 3)
            if seat != view.seat:
                cards += w.from_partner * view.hand_sizes[seat] * min(1, self.turns)
        return max(0, cards) / max(1, self.memory.hidden)

    def to_come(self, share: float, *ranks: str) -> float:
        # Rounded, so that what is worked out from it can be cached.
        return round(4 * share * max(0, sum(map(self.memory.unseen, ranks)))) / 4

    def books(self, books: Books) -> float:
        prices = self.prices
        return (
            prices.clean * books.clean + prices.dirty * books.dirty + prices.wild_book * books.wild
        )

    def rank(self, rank: str, laid: Laid, held: int) -> float:
        """Returns the worth of a rank's unfinished set, and of the cards kept of that rank."""
        key = rank, laid, held
        if key not in self._worths:
            self._worths[key] = self._rank(rank, laid, held)
        return self._worths[key]

    def wilds(self, begun: int, held: Cards) -> float:
        """Returns the worth of an unfinished set of wilds, and of the wilds kept."""
        w, count = self.w, len(held)
        first = w.wild_in_foot if self.view.in_foot else w.wild
        uses = sum(max(0, first - w.spare_wild * others) for others in range(count))
        uses, worth = uses * (1 - self.risk) * min(1, self.turns / 2), 0.0
        if self.view.terms.wild_sets:
            to_come = self.to_come(self._share, STAR, TWO)
            worth = wild_promise(begun, to_come, self.prices)
            more = wild_promise(begun + count, to_come, self.prices) - worth
            uses = max(uses, more * w.held_back * (1 - self.risk))
        face = (1 - 2 * self.risk) * sum(map(VALUE.__getitem__, held))
        return worth + uses + face - self.hurry * w.slow_wild * count

    def threes(self, held: Cards) -> float:
        """Returns the worth of the threes kept. Only one goes in a turn, so each adds more risk."""
        costs = sorted(map(self.view.terms.cost_of, held), reverse=True)
        caught = sum(
            cost * min(1, self.risk + (0.25 + place) / (1 + self.turns) / 2)
            for place, cost in enumerate(costs)
        )
        return (self.w.black_three - self.hurry * self.w.slow_three) * len(held) - caught

    def foot(self, by_meld: bool) -> float:
        return self.w.foot * (1 - self.risk) + self.w.foot_by_meld * by_meld

    def danger(self, rank: str) -> float:
        """Returns what the next player should gain by the pile, with a natural on top."""
        if rank not in self._dangers:
            self._dangers[rank] = self._danger(rank)
        return self._dangers[rank]

    def their_set(self, rank: str) -> Meld | None:
        """Returns the next player's unfinished set of a rank."""
        melds = self.view.melds_of(self.next_seat)
        return next((meld for meld in melds if meld.rank == rank and not meld.is_book), None)

    def _rank(self, rank: str, laid: Laid, held: int) -> float:
        w, to_come = self.w, self.to_come(self._share, rank)
        now = promise(laid.naturals, laid.wilds, to_come, self.prices)
        worth = now - promise(0, 0, to_come, self.prices)
        has_place = laid.size or laid.has_room
        worth += self._place * bool(has_place)
        if not held:
            return worth
        more = promise(laid.naturals + held, laid.wilds, to_come, self.prices) - now
        worth += more * (w.held_back if laid.size else w.held_loose) * (1 - self.risk)
        worth += held * self._face * RANK_VALUE[rank]
        if has_place or held > PAIR:
            worth -= self.hurry * w.slow_card * held
        else:
            worth -= self.hurry * (w.slow_pair if held == PAIR else w.slow_single)
        if self.view.terms.closed_books and laid.size + PAIR >= BOOK_SIZE:
            return worth
        return worth + (self._pair if held >= PAIR else w.single * (1 - self.risk))

    def _danger(self, rank: str) -> float:
        view, w, rival = self.view, self.w, self.next_seat
        theirs = self.their_set(rank)
        size = len(theirs.cards) if theirs else 0
        is_full = view.terms.closed_books and size + PAIR >= BOOK_SIZE
        if is_full or not (view.terms.take_size and view.stock_size):
            return 0
        chance = self.memory.chances(rival, rank)[1]
        if chance < 1:
            chance *= w.melded_pair if theirs else 1
            chance *= w.shunned_pair if rank in self.memory.shunned[rival] else 1
        under = view.pile[::-1][: min(view.terms.take_size, _LARGEST_TAKE) - 1]
        return chance * (w.feed + w.feed_card * sum(map(_is_of_use, under)) + w.feed_set * size)

    def _turns_to_go_out(self, seats: tuple[int, ...]) -> float:
        view, w = self.view, self.w
        melds, short = view.melds_of(seats[0]), view.books_short(seats[0])
        turns = w.turns_lacking * _lacking(melds, short)
        turns += w.turns_lacking_clean * _lacking(melds, Books(short.clean, 0, short.wild))
        turns /= len(seats)
        if held := [view.hand_sizes[seat] for seat in seats if not view.is_in_foot(seat)]:
            turns += w.turns_foot - w.turns_held * min(max(held), view.terms.hand_size)
        return w.turns_least + max(0, turns)


def _lacking(melds: tuple[Meld, ...], short: Books) -> int:
    """Counts the cards that a side must still lay to have the books that it needs."""
    begun = sorted(
        ((len(meld.cards), meld.kind) for meld in melds if len(meld.cards) < BOOK_SIZE),
        reverse=True,
    )
    clean = [size for size, kind in begun if kind == "clean"]
    wild = [size for size, kind in begun if kind == "wild"]
    either = [size for size, kind in begun if kind == "dirty"] + clean[short.clean :]
    either.sort(reverse=True)
    laid = sum(clean[: short.clean] + either[: short.dirty] + wild[: short.wild])
    return BOOK_SIZE * sum(short) - laid


def _is_of_use(card: Card) -> bool:
    return card[0] != THREE

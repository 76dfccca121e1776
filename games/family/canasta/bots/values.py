"""Puts a value, in points, on where a decision ends. Only differences mean anything.

The hard bot plays by rules and has no such value, so this is for the review. It uses the bot's cost
of a discard, and its urges to take and to go out. The worths of melds and of cards are set by hand.
"""

from collections.abc import Iterator, Sequence

from games.engine.cards import Card, Cards
from games.family.canasta.bots import hard
from games.family.canasta.bots.discards import Costs, best_discard
from games.family.canasta.bots.melding import best_meld, is_ending, is_last_turn
from games.family.canasta.bots.when_to_go_out import urge_to_go_out
from games.family.canasta.judge import laying
from games.family.canasta.melds import Meld, canastas_in
from games.family.canasta.move_draft import MoveDraft
from games.family.canasta.plans import take_to_go_out, takes, way_out
from games.family.canasta.seat_view import SeatView
from games.family.canasta.variants import BONUSES
from games.family.common.canastas.cards import RANK, VALUE, WILDS, by_stack, is_natural, value_of
from games.family.common.canastas.melds import CANASTA_SIZE
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import ASK, YES, Move
from games.family.common.canastas.partners import STAYING_IN
from games.family.common.canastas.turns import after_laying, with_take_logged
from games.family.common.groups import without

PER_COST, _PER_URGE = 18, 25  # The points for one unit of the hard bot's costs, and of its urge.
# By size, the share of its bonus that a set, and a sequence, is expected to earn.
_SET_SHARE = (0, 0.03, 0.1, 0.3, 0.46, 0.63, 0.81, 1)
_SEQUENCE_SHARE = (0, 0, 0, 0.1, 0.2, 0.38, 0.62, 1)
_CLEAN_SO_FAR = 400  # An unfinished set with no wild may yet need one.
_NEEDED = 200  # More, for each canasta that the side needs to go out.
_IN_HAND = 0.8  # The share that counts of what cards would add, while they are held back.
_RUN_IN_HAND = 0.4  # Less, since its cards are counted towards sets too.
_WILD = 90  # Beyond its own value.
_OPENED = 60  # An opened side may take the pile without reaching a minimum.
_DRAWN = 45  # For each unseen card.
_WORTH_FREEZING = 8  # The cards in a pile.
_LONG_ENOUGH = 2  # With so many rounds left in the stock, promises count in full.


def view_after(view: SeatView, move: Move) -> SeatView:
    """Returns the view after a meld or a take, with the pile's cards as the seat saw them go by."""
    laid = laying(view, move)
    if move.kind == "meld":
        return after_laying(view, move, laid.melds, laid.kept)
    pile = Memory(view).pile
    size = len(pile) if laid.whole_pile else 1
    gained = tuple(card for card in pile[-size:-1] if card not in view.terms.never_held)
    after = with_take_logged(after_laying(view, move, laid.melds, laid.kept + gained), size)
    rest = pile[:-size]
    return after._replace(
        top=rest[-1] if rest else None, pile_size=len(rest), freezer=None, pile_threes=0
    )


class Values:
    def __init__(self, view: SeatView) -> None:
        self.view, self.w = view, hard.weights_for(view)
        self.risk = _risk(view)
        rounds = view.stock_size / (len(view.hand_sizes) * view.terms.draws)
        self.future = (1 - self.risk) * min(1, rounds / _LONG_ENOUGH)
        """The share that counts of whatever needs more turns."""

    def of_line(self, moves: Sequence[Move]) -> float:
        """Returns the value of a whole decision. A pick has that of the hard bot's turn after."""
        view, last = self.view, moves[-1]
        match last.kind:
            case "yes" | "no":
                return _PER_URGE * urge_to_go_out(view, self.w, None) * (last == YES)
            case "pass":
                return self._table(view.ours) - value_of(view.hand)
            case "draw":
                return self._after_drawing()
            case "take":
                return self._played_on(view_after(view, last))
        for move in moves:
            view = view_after(view, move) if move.kind == "meld" else view
        return self._ended(self.view, view, last.cards[0] if last.kind == "discard" else None)

    def _after_drawing(self) -> float:
        """A pile that is left may yet be ours, which only the bot's urge to take allows for. So a
        draw is valued halfway between what the cards say and what that urge says.
        """
        view, by_cards = self.view, self._with_usual_cards()
        urges = [
            (hard.urge_to_take(view, self.w, take, laid), take)
            for take in takes(view)
            if (laid := laying(view, take)).whole_pile and laid.left > 1
        ]
        if not urges or take_to_go_out(view, Memory(view).pile):
            return by_cards
        urge, take = max(urges, key=lambda each: each[0])
        return (by_cards + self.of_line((take,)) - _PER_URGE * urge) / 2

    def _with_usual_cards(self) -> float:
        """The hand is played as it stands, and the cards to come are usual ones."""
        view, w = self.view, self.w
        view = view._replace(turn=view.turn._replace(phase="discard"))
        ending = is_ending(view, w)
        while meld := best_meld(view, w, ending):
            view = view_after(view, meld)
        drawn = _DRAWN * view.terms.draws * self.future
        return self._staying_in(view, best_discard(view, w, ending)) + drawn

    def _played_on(self, start: SeatView) -> float:
        view = start
        while view.hand:
            move = hard.choose(view, 0)
            move = (way_out(view) or move) if move == ASK else move
            if move.kind == "discard":
                return self._ended(start, view, move.cards[0])
            view = view_after(view, move)
        return self._ended(start, view, None)

    def _ended(self, start: SeatView, view: SeatView, thrown: Card | None) -> float:
        """Values the end of a turn, given the views before and after its melds."""
        if thrown and len(view.hand) > 1:
            return self._staying_in(view, thrown)
        out = way_out(start) if start.hand else None
        # With no meld to make, the way out was the discard of a last card, which is no choice.
        urge = urge_to_go_out(start, self.w, out) if out else 0
        if view.turn.answer == "yes":
            urge = max(0, urge)
        bonus = view.terms.variant.ask_or_go_out
        return self._worth(view.ours, ()) + bonus + _PER_URGE * urge

    def _staying_in(self, view: SeatView, thrown: Card) -> float:
        cost = Costs(view, self.w, is_ending(view, self.w)).of(thrown)
        if thrown in WILDS and cost < self.w.wild:
            # The bot's reasons to freeze take no account of how little the pile may hold.
            cost = self.w.wild - (self.w.wild - cost) * min(1, view.pile_size / _WORTH_FREEZING)
        penalty = STAYING_IN * (view.turn.answer == "yes")
        return self._worth(view.ours, without(view.hand, (thrown,))) - PER_COST * cost - penalty

    def _worth(self, melds: Sequence[Meld], hand: Cards) -> float:
        promises = [(self.future * share, bonus) for share, bonus in self._promises(melds, hand)]
        shares = [1.0] * canastas_in(melds) + sorted((share for share, _ in promises), reverse=True)
        worth = sum(share * bonus for share, bonus in promises)
        worth += _NEEDED * sum(shares[: self.view.terms.canastas])
        worth += _OPENED * self.future * bool(melds)
        return worth + self._table(melds) + self._held(melds, hand)

    def _promises(self, melds: Sequence[Meld], hand: Cards) -> Iterator[tuple[float, int]]:
        """Yields each bonus that is being worked towards, after the share of it to expect."""
        stacks = by_stack(filter(is_natural, hand))
        # Until a side opens, its hand is the only place to build.
        counted = _IN_HAND if melds else 1
        for meld in melds:
            size = len(meld.cards)
            if meld.is_canasta:
                if not self.view.terms.variant.second_sets:
                    stacks.pop(meld.rank, None)
            elif meld.rank:
                share = _share(_SET_SHARE, size, len(stacks.pop(meld.rank, ())), counted)
                yield share, BONUSES["mixed"] if meld.wilds else _CLEAN_SO_FAR
            else:
                held = sum(card in hand for card in meld.ends)
                yield _share(_SEQUENCE_SHARE, size, held, counted), BONUSES["samba"]
        for cards in stacks.values():
            yield _share(_SET_SHARE, 0, len(cards), counted), _CLEAN_SO_FAR
        for run in MoveDraft(self.view, hand).runs():
            yield _share(_SEQUENCE_SHARE, 0, len(run), _RUN_IN_HAND), BONUSES["samba"]

    def _table(self, melds: Sequence[Meld]) -> int:
        return sum(value_of(meld.cards) + BONUSES.get(meld.finish, 0) for meld in melds)

    def _held(self, melds: Sequence[Meld], hand: Cards) -> float:
        """A card counts for the side if it is laid later, and otherwise against it."""
        ranks, stacks, worth = {meld.rank for meld in melds}, by_stack(hand), 0.0
        for card in hand:
            count = len(stacks[RANK[card]])
            has_place = card in WILDS or RANK[card] in ranks or count > 2
            chance = (1 - self.risk) * (1 if has_place else count / 3)
            worth += (2 * chance - 1) * VALUE[card] + _WILD * self.future * (card in WILDS)
        return worth


def _share(table: Sequence[float], laid: int, held: int, counted: float) -> float:
    return table[laid] + counted * (table[min(CANASTA_SIZE, laid + held)] - table[laid])


def _risk(view: SeatView) -> float:
    """Returns the chance that the deal ends before the player's next turn."""
    if is_last_turn(view):
        return 1
    ready = (
        size
        for seat, size in enumerate(view.hand_sizes)
        if view.terms.sides[seat] != view.side and not view.canastas_short(seat)
    )
    return max((1 / (1 + size) for size in ready), default=0)

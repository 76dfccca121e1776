"""One deal, as its deck and the moves so far make it. This is the only judge of a move."""

from collections.abc import Sequence
from copy import copy
from typing import Literal, NamedTuple, Self

from games.rules.cards import Card, label
from games.rules.melds import Meld, arrange, extensions
from games.rules.moves import IllegalMove, Kind, Move
from games.rules.options import HAND_SIZES, HouseRules
from games.rules.scoring import deal_points, hand_value
from games.rules.shuffle import Shuffle

IDLE_TURNS_TO_BLOCK = 60


class Event(NamedTuple):
    """What everyone at the table saw happen. A draw names no card.

    A "turnover" follows the discard that ended the stock, and names the card turned up.
    """

    seat: int
    kind: Kind | Literal["turnover"]
    cards: tuple[Card, ...] = ()
    meld: int = 0  # The meld made or added to, counted from 1.


class Outcome(NamedTuple):
    points: tuple[int, ...]
    went_out: int | None  # None when the deal was blocked.
    rummy: bool


def dealer_of(number: int, first_dealer: int, players: int) -> int:
    """Who deals a match's deal, counted from 1."""
    return (first_dealer + number - 1) % players


class Deal:
    """Every field holds an immutable value, so a shallow copy is a separate deal."""

    def __init__(
        self,
        deck: Sequence[Card],
        *,
        players: int,
        dealer: int,
        rules: HouseRules,
        shuffle: Shuffle = Shuffle(),  # noqa: B008
    ) -> None:
        dealt = HAND_SIZES[players] * players
        self.deck = tuple(deck)
        self.rules = rules
        self.shuffle = shuffle
        self.dealer = dealer
        self.hands = tuple(
            tuple(deck[(seat - dealer - 1) % players : dealt : players]) for seat in range(players)
        )
        self.first_discard = deck[dealt]
        self.pile: tuple[Card, ...] = (deck[dealt],)  # Top card last.
        self.stock = tuple(deck[dealt + 1 :])  # Top card first.
        self.melds: tuple[Meld, ...] = ()
        self.turn = (dealer + 1) % players
        self.picked: Card | None = None  # What this turn began by drawing or taking.
        self.took = False
        self.laid_earlier: frozenset[int] = frozenset()
        self.idle_turns = 0
        self.stock_ends = 0
        self.moves: tuple[Move, ...] = ()  # Without undos, or what they undid.
        self.log: tuple[Event, ...] = ()
        self.outcome: Outcome | None = None
        self._before_laying: Deal | None = None

    @property
    def can_undo(self) -> bool:
        return self._before_laying is not None and self.outcome is None

    def opening(self) -> Self:
        """This deal before its first move."""
        return type(self)(
            self.deck,
            players=len(self.hands),
            dealer=self.dealer,
            rules=self.rules,
            shuffle=self.shuffle,
        )

    def after(self, move: Move) -> Self:
        """The deal once the player on turn has made a move. This one is left as it was."""
        following = copy(self)
        following.play(move)
        return following

    def play(self, move: Move) -> None:
        """Makes the move, or raises IllegalMove and changes nothing."""
        if self.outcome is not None:
            raise IllegalMove("This deal is over.")
        match move.kind:
            case "undo":
                self._undo()
                return
            case "draw" | "take":
                self._pick(from_pile=move.kind == "take")
            case "meld":
                self._meld(move.cards)
            case "layoff":
                self._lay_off(move.cards[0], move.meld)
            case "discard":
                self._discard(move.cards[0])
        self.moves += (move,)

    def _undo(self) -> None:
        if self._before_laying is None:
            raise IllegalMove("Only this turn’s melds and lay-offs can be taken back.")
        vars(self).update(vars(self._before_laying))

    def _pick(self, *, from_pile: bool) -> None:
        if self.picked is not None:
            raise IllegalMove("You have already drawn this turn.")
        if from_pile:
            self.picked, self.pile = self.pile[-1], self.pile[:-1]
            self.log += (Event(self.turn, "take", (self.picked,)),)
        else:
            self.picked, self.stock = self.stock[0], self.stock[1:]
            self.log += (Event(self.turn, "draw"),)
        self.took = from_pile
        self._hold((*self.hands[self.turn], self.picked))

    def _meld(self, cards: tuple[Card, ...]) -> None:
        kept = self._hand_without(cards)
        meld = Meld(self.turn, arrange(cards, self.rules.ace))
        self._lay(
            kept, (*self.melds, meld), Event(self.turn, "meld", meld.cards, len(self.melds) + 1)
        )

    def _lay_off(self, card: Card, number: int) -> None:
        kept = self._hand_without((card,))
        if not 1 <= number <= len(self.melds):
            raise IllegalMove("There is no such meld on the table.")
        if self.rules.meld_first and all(meld.owner != self.turn for meld in self.melds):
            raise IllegalMove("At this table you need a meld of your own before you lay off.")
        meld = self.melds[number - 1]
        if meld.is_set and card not in extensions(meld.cards, self.rules.ace):
            raise IllegalMove("A set takes only its own rank.")
        if not meld.is_set and card[1] != meld.cards[0][1]:
            raise IllegalMove("A run needs one suit.")
        grown = Meld(meld.owner, arrange((*meld.cards, card), self.rules.ace))
        melds = (*self.melds[: number - 1], grown, *self.melds[number:])
        self._lay(kept, melds, Event(self.turn, "layoff", (card,), number))

    def _lay(self, kept: tuple[Card, ...], melds: tuple[Meld, ...], event: Event) -> None:
        if not kept and self.rules.final_discard:
            raise IllegalMove("At this table you must keep a last card to discard.")
        self._before_laying = copy(self)
        self._hold(kept)
        self.melds = melds
        self.log += (event,)
        if not kept:
            self._end(went_out=self.turn)

    def _discard(self, card: Card) -> None:
        kept = self._hand_without((card,))
        if kept and self.took and card == self.picked and not self.rules.rediscard:
            raise IllegalMove("You just took that card. Discard a different one.")
        self._hold(kept)
        self.pile += (card,)
        self.log += (Event(self.turn, "discard", (card,)),)
        if kept:
            self._end_turn()
        else:
            self._end(went_out=self.turn)

    def _end_turn(self) -> None:
        if self._before_laying is None:
            self.idle_turns += 1
        else:
            self.idle_turns = 0
            self.laid_earlier |= {self.turn}
        self.picked, self.took, self._before_laying = None, False, None
        if self.idle_turns >= IDLE_TURNS_TO_BLOCK or (
            not self.stock and self.rules.stock == "block"
        ):
            self._end(went_out=None)
            return
        if not self.stock:
            self._turn_pile_over()
        self.turn = (self.turn + 1) % len(self.hands)

    def _turn_pile_over(self) -> None:
        self.stock_ends += 1
        cards = self.pile
        if self.rules.stock == "shuffle":
            cards = self.shuffle.order(cards, self.stock_ends)
        self.pile, self.stock = cards[:1], cards[1:]
        self.log += (Event(self.turn, "turnover", self.pile),)

    def _end(self, *, went_out: int | None) -> None:
        rummy = went_out is not None and went_out not in self.laid_earlier
        held = [hand_value(hand, self.rules) for hand in self.hands]
        doubled = rummy and self.rules.rummy_doubles
        points = deal_points(held, self.rules, went_out=went_out, doubled=doubled)
        self.outcome = Outcome(points, went_out, rummy)

    def _hand_without(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        if self.picked is None:
            raise IllegalMove("Draw from the stock or take the discard first.")
        hand = self.hands[self.turn]
        for card in cards:
            if card not in hand:
                raise IllegalMove(f"You do not hold {label(card)}.")
        return tuple(card for card in hand if card not in cards)

    def _hold(self, hand: tuple[Card, ...]) -> None:
        self.hands = (*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :])

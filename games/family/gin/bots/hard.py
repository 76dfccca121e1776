"""The hard bot reads the other hand, and makes the move that its networks value most."""

from functools import cached_property
from pathlib import Path

from games.engine.cards import Card
from games.family.common.network import Features, learnt
from games.family.gin.bots import card_features, features
from games.family.gin.bots.arithmetic import PLAIN
from games.family.gin.bots.card_features import CardChances
from games.family.gin.bots.features import FAR, Choice, Outlook, Stakes
from games.family.gin.bots.memory import Memory, recall
from games.family.gin.card_sets import BIT, CardSet, set_of
from games.family.gin.choices import after_taking, best_gin, best_knock, decline, takeable
from games.family.gin.deadwood import loose_cards
from games.family.gin.moves import TAKE, Move, discard
from games.family.gin.seat_view import MOST_DISCARDS, VOID_STOCK, SeatView

WEIGHTS = Path(__file__).with_name("weights")
# A discard is weighed only if it leaves at most this many more loose cards than it need.
LOOSER = 1
# What the networks for cards say of one that is surely wanted, and of one that comes as most do.
PERCENT, USUAL_COMING = 100, 20

CARD_FEATURES = (*card_features.groups(Memory(0)), *card_features.progress(PLAIN, Memory(0)))
FEATURES = (
    *features.of_choice(PLAIN, Outlook(0, 0, {}, {}), Choice(0, 0, 0, draws_next=False)),
    *features.of_deal(PLAIN, Memory(0), 0, Stakes(0, 0, 0, 0)),
)


def choose(view: SeatView, seed: int) -> Move:
    return HardBot(view).move()


def is_last_chance(view: SeatView) -> bool:
    return view.turns_left <= 2


class HardBot:
    """The hard bot's judgement of one position. A worth is the lead in points to expect from the
    deal, bent by what those points would do for the match.
    """

    def __init__(self, view: SeatView) -> None:
        self.view, self.memory, self._hand = view, recall(view), set_of(view.hand)
        self._top = takeable(view)
        # Before a pick, discards and knocks are those that would follow taking the top discard.
        self._ending = after_taking(view, self._top) if self._top else view
        self._worths: dict[Card, float] = {}

    def move(self) -> Move:
        if self.view.stage == "discard":
            return best_gin(self.view) or self._best_ending()
        return TAKE if self._top and self._wants(BIT[self._top]) else decline(self.view)

    def worth(self, move: Move) -> float:
        """Values a legal move that does not lead to gin. A knock is taken to be the best one."""
        match move.kind:
            case "discard":
                return self._of_discard(move.cards[0])
            case "knock":
                return self._judged("knock", self._throwing(move.cards[0]))
            case "take":
                return self.worth(self._best_ending())
        view = self.view
        # The dealer's pass of the first card is the one move after which the other draws.
        draws_next = view.stage != "offer" or not view.log
        return self._judged("play", Choice(self._hand, 0, self.memory.shown, draws_next))

    def best_discard(self) -> Card:
        return max(self._shortlist(), key=self._of_discard)

    def risk(self, card: Card) -> float:
        """Returns the chance that the opponent could meld a card of mine."""
        return float(self._outlook.wanted[BIT[card]])

    def _wants(self, top: CardSet) -> bool:
        if not features.is_tempting(top, self._hand, loose_cards(self._hand), self.memory.unseen):
            return False
        if best_gin(self._ending):
            return True
        leaving = self.worth(decline(self.view))
        endings = filter(None, [best_knock(self._ending), *map(discard, self._shortlist())])
        return any(self.worth(move) > leaving for move in endings)

    def _shortlist(self) -> list[Card]:
        """Returns the discards to weigh, those that leave the least deadwood first."""
        hand = set_of(self._ending.hand)
        left = {card: PLAIN.loose(hand ^ BIT[card]) for card in self._ending.throwable}
        most = min(loose.bit_count() for loose in left.values()) + LOOSER
        listed = (card for card, loose in left.items() if loose.bit_count() <= most)
        return sorted(listed, key=lambda card: PLAIN.value(left[card]))

    def _best_ending(self) -> Move:
        playing_on, knock = discard(self.best_discard()), best_knock(self._ending)
        return max((playing_on, knock), key=self.worth) if knock else playing_on

    def _of_discard(self, card: Card) -> float:
        if self.view.stock_size == VOID_STOCK or self.view.discards + 1 == MOST_DISCARDS:
            return 0  # It makes the deal void.
        if card not in self._worths:
            self._worths[card] = self._judged("play", self._throwing(card))
        return self._worths[card]

    def _throwing(self, card: Card) -> Choice:
        shown = self.memory.shown | (BIT[self._top] if self._top else 0)
        return Choice(set_of(self._ending.hand) ^ BIT[card], BIT[card], shown, draws_next=False)

    def _judged(self, network: str, choice: Choice) -> float:
        found = features.of_choice(PLAIN, self._outlook, choice).values()
        return learnt(WEIGHTS, network).worths([(*found, *self._of_deal)])[0]

    @cached_property
    def _of_deal(self) -> Features:
        view = self.view
        stakes = Stakes(view.limit, view.rules.undercut_bonus, *map(self._need, (0, 1)))
        draws = view.stock_size - VOID_STOCK + (view.stage == "discard" and not view.took)
        turns_left = min(draws, view.turns_left)
        return tuple(features.of_deal(PLAIN, self.memory, turns_left, stakes).values())

    def _need(self, seats_on: int) -> int:
        view, target = self.view, self.view.standing.length.target
        if target is None:
            return FAR
        points = target - view.standing.totals[(view.turn + seats_on) % 2]
        return min(FAR, -(-points // view.rules.multiplier(view.first_card)))

    @cached_property
    def _outlook(self) -> Outlook:
        view, memory = self.view, self.memory
        coming = CardChances(learnt(WEIGHTS, "coming"), USUAL_COMING, memory)
        wanted = CardChances(learnt(WEIGHTS, "wanted"), PERCENT, memory)
        if self._ending.took and self._ending.picked:
            wanted[BIT[self._ending.picked]] = 0  # It has just been left on the pile.
        return Outlook(memory.unseen, view.limit, coming, wanted)

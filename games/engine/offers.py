"""What a selection of cards can do. The page lights the spots, and sends the moves as given."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from games.engine.board import Gauge, Spot
from games.engine.cards import Card, Cards
from games.engine.words import Words, say

Aside: TypeAlias = tuple[Cards, ...]


class Selection(NamedTuple):
    """What a player has chosen, before making a move of it. Only the browser keeps it."""

    cards: Cards = ()  # In any order.
    # Groups of other cards, which wait to be melded together. The browser gets them from an offer
    # or a hint, may put any group back, and forgets them all when a card is played.
    aside: Aside = ()
    depth: int = 0  # The card touched in a spread pile, counted from 1 at the top.


class Offer(NamedTuple):
    moves: tuple[str, ...]  # In notation, in an order that works. Several only if all are undoable.
    label: Words  # As a button would say it.
    spots: tuple[Spot, ...]  # Tapping any of them makes the moves.
    caution: "Caution | None" = None
    aside: Aside = ()  # An offer with no moves sets these groups aside instead.
    question: "Question | None" = None


class Question(NamedTuple):
    """A question asked when a tap could mean several things. The first answer is the default."""

    asked: Words
    answers: tuple[Offer, ...]


def one_of(answers: Sequence[Offer], asked: Words, label: Words) -> Offer:
    """Makes one offer from all that a tap could mean, with a question if there are several."""
    question = Question(asked, tuple(answers)) if len(answers) > 1 else None
    return answers[0]._replace(label=label, question=question)


class Caution(NamedTuple):
    """A warning that an offer is probably a slip, which the player must confirm."""

    warning: Words
    better: Offer | None = None


class AsideGroup(NamedTuple):
    """How to draw a group that is set aside."""

    cards: tuple[Card, ...]  # From the hand.
    points: int  # With the pile's card.
    from_pile: Card | None = None


class Offers(NamedTuple):
    offers: tuple[Offer, ...] = ()  # No two share a spot.
    advice: Words | None = None  # The prompt's answer to this selection.
    gauge: Gauge | None = None  # It replaces the board's gauge while these cards are selected.
    for_any_selection: bool = False  # The answer is the same whichever cards are selected.
    aside: tuple[AsideGroup, ...] = ()  # One for each group that was sent, in the same order.
    starred: tuple[Card, ...] = ()  # With nothing selected: my cards that could win a wild one.
    borrowed: tuple[Card, ...] = ()  # Laid cards that these would move from one meld to another.
    reachable: tuple[int, ...] = ()  # The depths of a spread pile whose card I could lay at once.
    partners: tuple[Card, ...] = ()  # With a depth: the cards that its card would be laid with,
    targets: tuple[Spot, ...] = ()  # and the melds that it would go on.

    def at(self, spot: Spot) -> Offer | None:
        return next((offer for offer in self.offers if spot in offer.spots), None)


# The answers for a seat that is not on turn, and for a spectator.
NO_OFFERS = Offers(for_any_selection=True)
NOT_YOUR_TURN = say("It is not your turn yet.")

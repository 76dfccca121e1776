"""Replays a record, to its result or its first fault."""

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from games.engine.cards import Card, read_card
from games.engine.deal import DealHistory
from games.engine.moves import IllegalMove
from games.engine.record import DealRecord, Record
from games.engine.scoring import is_forfeited, places
from games.engine.shuffle import Shuffle, seal_of
from games.engine.state import MatchScore, Outcome, Setup, dealer_of


class Fault(Exception):
    """A record is not valid. Deals and moves count from 1, and a deal's own fault has no move."""

    def __init__(self, deal: int, move: int | None, reason: str) -> None:
        super().__init__(deal, move, reason)
        self.deal, self.move, self.reason = deal, move, reason

    def __str__(self) -> str:
        return f"deal {self.deal}{f', move {self.move}' if self.move else ''}: {self.reason}"

    def to_json(self) -> dict[str, Any]:
        return {"valid": False, "deal": self.deal, "move": self.move, "reason": self.reason}


class Verdict(NamedTuple):
    outcomes: tuple[Outcome, ...]
    totals: tuple[int, ...]
    places: tuple[int, ...]  # Empty until the match is over.

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    def to_json(self) -> dict[str, Any]:
        return {
            "valid": True,
            "points": [list(outcome.points) for outcome in self.outcomes],
            "totals": list(self.totals),
            "winners": list(self.winners),
        }


def verify(record: Record) -> Verdict:
    """Raises Fault for a record that is not valid."""
    standing = _standing_after(record, len(record.deals))
    sides, leavers = record.sides, record.leavers
    ranking: tuple[int, ...] = ()
    if standing.is_final or (is_forfeited(sides, leavers) and not record.unfinished):
        lowest_wins = record.rulebook.lowest_wins(record.rules)
        ranking = places(standing.totals, lowest_wins=lowest_wins, leavers=leavers, sides=sides)
    return Verdict(standing.outcomes, standing.totals, ranking)


def replay(record: Record, number: int) -> DealHistory:
    """Returns a record's deal, counted from 1, after its moves. Those before it must be valid."""
    return _replay(record, _standing_after(record, number - 1))


def deal_in_progress(position: Record) -> DealHistory:
    """Returns the last deal of a record in which somebody is on turn."""
    number = len(position.deals)
    if not number:
        raise Fault(1, None, "A position needs a deal in progress.")
    deal = replay(position, number)
    if deal.state.outcome is not None:
        raise Fault(number, None, "The deal is over, so nobody is on turn.")
    return deal


def finished_deals(record: Record) -> list[DealHistory]:
    """Returns each deal of a record after its moves, or raises Fault."""
    return [deal for deal, _ in _played(record, len(record.deals))]


def _standing_after(record: Record, count: int) -> MatchScore:
    standing = MatchScore.opening(record.length, len(record.players))
    for _, outcome in _played(record, count):
        standing = standing.after(outcome)
    return standing


def _played(record: Record, count: int) -> Iterator[tuple[DealHistory, Outcome]]:
    standing = MatchScore.opening(record.length, len(record.players))
    for number, written in enumerate(record.deals[:count], 1):
        deal = _replay(record, standing)
        outcome = deal.state.outcome
        if outcome is None:
            raise Fault(number, None, "The deal is unfinished.")
        if written.points is not None and written.points != outcome.points:
            claimed, true = list(written.points), list(outcome.points)
            raise Fault(number, None, f"The points should be {true}, not {claimed!s:.80}.")
        yield deal, outcome
        standing = standing.after(outcome)


def _replay(record: Record, standing: MatchScore) -> DealHistory:
    number = len(standing.outcomes) + 1
    if standing.is_final:
        raise Fault(number, None, "It was dealt after the match had ended.")
    written = record.deals[number - 1]
    deck = _checked_deck(written, record.rulebook.pack(record.rules, len(record.players)), number)
    dealer = dealer_of(number, record.first_dealer, len(record.players))
    setup = Setup(deck, written.shuffle or Shuffle(), dealer, record.rules, standing)
    deal = DealHistory.start(record.rulebook, setup)
    for count, text in enumerate(written.moves, 1):
        try:
            deal = deal.after(text)
        except IllegalMove as refusal:
            raise Fault(number, count, str(refusal)) from None
    return deal


def _checked_deck(written: DealRecord, pack: tuple[Card, ...], number: int) -> tuple[Card, ...]:
    deck: list[Card] = []
    left = Counter(pack)
    for index, name in enumerate(written.deck, 1):
        card = read_card(name)
        if card is None:
            raise Fault(number, None, f"Card {index} of the deck, {name!r:.20}, is not a card.")
        deck.append(card)
        if card not in left:
            raise Fault(number, None, f"The deck has {card}, which is not in this game’s pack.")
        if not left[card]:
            often = "twice" if deck.count(card) == 2 else "once too often"
            raise Fault(number, None, f"The deck is not a whole pack: it has {card} {often}.")
        left[card] -= 1
    if missing := " ".join(left.elements()):
        raise Fault(number, None, f"The deck is not a whole pack: it lacks {missing}.")
    if written.shuffle is not None:
        if seal_of(written.shuffle.secret) != written.seal:
            raise Fault(number, None, "The shuffle’s secret does not match its seal.")
        if written.shuffle.deck(pack) != tuple(deck):
            raise Fault(number, None, "The deck is not the one that the secret and cut give.")
    return tuple(deck)

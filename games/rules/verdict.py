"""Replays a record, to its result or its first fault."""

from typing import Any, NamedTuple

from games.rules.cards import PACK, Card, read_card
from games.rules.deal import Deal, Outcome, dealer_of
from games.rules.moves import IllegalMove, parse_move
from games.rules.record import DealRecord, Record
from games.rules.scoring import places, totals_of
from games.rules.seat_view import SeatView, Standing, view_of
from games.rules.shuffle import Shuffle, seal_of


class Fault(Exception):
    """Deals and moves are counted from 1. The move is None when the fault is the deal's own."""

    def __init__(self, deal: int, move: int | None, reason: str) -> None:
        super().__init__(deal, move, reason)
        self.deal, self.move, self.reason = deal, move, reason

    def __str__(self) -> str:
        return f"deal {self.deal}{f', move {self.move}' if self.move else ''}: {self.reason}"

    def to_json(self) -> dict[str, Any]:
        return {"valid": False, "deal": self.deal, "move": self.move, "reason": self.reason}


class Result(NamedTuple):
    outcomes: tuple[Outcome, ...]
    totals: tuple[int, ...]
    winners: tuple[int, ...]  # Empty until the match is over.

    def to_json(self) -> dict[str, Any]:
        return {
            "valid": True,
            "points": [list(outcome.points) for outcome in self.outcomes],
            "totals": list(self.totals),
            "winners": list(self.winners),
        }


def verify(record: Record) -> Result:
    """Raises Fault for a record that is not valid."""
    outcomes, standing = _replay_finished(record, len(record.deals))
    winners: tuple[int, ...] = ()
    if record.length.is_reached(standing.totals, standing.deals_played):
        ranking = places(standing.totals, record.rules)
        winners = tuple(seat for seat, place in enumerate(ranking) if place == 1)
    return Result(outcomes, standing.totals, winners)


def view_on_turn(position: Record) -> SeatView:
    """What the player on turn sees in a record whose last deal is in progress."""
    number = len(position.deals)
    if not number:
        raise Fault(1, None, "A position needs a deal in progress.")
    _, standing = _replay_finished(position, number - 1)
    deal = _replay(position, number, standing)
    if deal.outcome is not None:
        raise Fault(number, None, "The deal is over, so nobody is on turn.")
    return view_of(deal, deal.turn, standing)


def opening(record: Record, number: int) -> Deal:
    """A record's deal, counted from 1, before its first move."""
    written, players = record.deals[number - 1], len(record.players)
    return Deal(
        _checked_deck(written, number),
        players=players,
        dealer=dealer_of(number, record.first_dealer, players),
        rules=record.rules,
        shuffle=written.shuffle or Shuffle(),
    )


def _replay_finished(record: Record, count: int) -> tuple[tuple[Outcome, ...], Standing]:
    players = len(record.players)
    outcomes = []
    standing = Standing(record.length, (0,) * players, 0)
    for number, written in enumerate(record.deals[:count], 1):
        outcome = _replay(record, number, standing).outcome
        if outcome is None:
            raise Fault(number, None, "The deal is unfinished.")
        if written.points is not None and written.points != outcome.points:
            claimed, true = list(written.points), list(outcome.points)
            raise Fault(number, None, f"The points should be {true}, not {claimed!s:.80}.")
        outcomes.append(outcome)
        totals = totals_of([standing.totals, outcome.points], players)
        standing = Standing(record.length, totals, number)
    return tuple(outcomes), standing


def _replay(record: Record, number: int, standing: Standing) -> Deal:
    if record.length.is_reached(standing.totals, standing.deals_played):
        raise Fault(number, None, "It was dealt after the match had ended.")
    deal = opening(record, number)
    for count, text in enumerate(record.deals[number - 1].moves, 1):
        try:
            deal.play(parse_move(text))
        except IllegalMove as refusal:
            raise Fault(number, count, str(refusal)) from None
    return deal


def _checked_deck(written: DealRecord, number: int) -> list[Card]:
    deck: list[Card] = []
    for place, name in enumerate(written.deck, 1):
        card = read_card(name)
        if card is None:
            raise Fault(number, None, f"Card {place} of the deck, {name!r:.20}, is not a card.")
        if card in deck:
            raise Fault(number, None, f"The deck is not a whole pack: it has {card} twice.")
        deck.append(card)
    if missing := [card for card in PACK if card not in deck]:
        raise Fault(number, None, f"The deck is not a whole pack: it lacks {' '.join(missing)}.")
    if written.shuffle is not None:
        if seal_of(written.shuffle.secret) != written.seal:
            raise Fault(number, None, "The shuffle’s secret does not match its seal.")
        if written.shuffle.deck() != tuple(deck):
            raise Fault(number, None, "The deck is not the one that the secret and cut give.")
    return deck

"""Matches between bots, and the tally of who won them."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import sqrt
from random import Random
from time import process_time

from games.bots.levels import choose_move
from games.rules.deal import Deal, dealer_of
from games.rules.options import HouseRules, Length
from games.rules.record import DealRecord, Player, Record
from games.rules.scoring import places, totals_of
from games.rules.seat_view import Standing, view_of
from games.rules.shuffle import Shuffle, cut_from, seal_of

_Z_95 = 1.96


@dataclass(slots=True)
class Entrant:
    level: str
    matches: int = 0
    wins: float = 0  # A shared first place is split.
    turns: int = 0
    cpu_seconds: float = 0

    @property
    def win_rate(self) -> float:
        return self.wins / self.matches

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate, which holds near 0 and 1 too."""
        rate, n = self.win_rate, self.matches
        centre = rate + _Z_95**2 / (2 * n)
        spread = _Z_95 * sqrt(rate * (1 - rate) / n + _Z_95**2 / (4 * n**2))
        scale = 1 + _Z_95**2 / n
        return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)


def play_match(
    entrants: Sequence[Entrant], rules: HouseRules, length: Length, *, seed: int, number: int
) -> Record:
    """Plays a contest's match, counted from 0, and adds it to each entrant's tally."""
    players = len(entrants)
    seated, first_dealer = _seating(entrants, seed, number)
    standing = Standing(length, (0,) * players, 0)
    deals: list[DealRecord] = []
    while not length.is_reached(standing.totals, len(deals)):
        secret = sha256(f"{seed}:{number}:{len(deals)}".encode()).hexdigest()
        shuffle = Shuffle(secret, cut_from([""] * players))
        deck = shuffle.deck()
        dealer = dealer_of(len(deals) + 1, first_dealer, players)
        deal = Deal(deck, players=players, dealer=dealer, rules=rules, shuffle=shuffle)
        points = _play_deal(deal, seated, standing, seed)
        deals.append(
            DealRecord(deck, tuple(map(str, deal.moves)), shuffle, seal_of(secret), points)
        )
        standing = Standing(length, totals_of([standing.totals, points], players), len(deals))
    ranking = places(standing.totals, rules)
    for entrant, place in zip(seated, ranking, strict=True):
        entrant.matches += 1
        entrant.wins += (place == 1) / ranking.count(1)
    names = tuple(Player(entrant.level) for entrant in seated)
    return Record(rules, length, names, first_dealer, tuple(deals))


def _seating(entrants: Sequence[Entrant], seed: int, number: int) -> tuple[list[Entrant], int]:
    """A round has one match for each seat, so that everyone sits everywhere and deals first once.

    The order is drawn anew for each round, since it matters whose discards one gets.
    """
    round_number, shift = divmod(number, len(entrants))
    order = Random(f"{seed}:{round_number}").sample(entrants, len(entrants))
    return order[shift:] + order[:shift], round_number % len(entrants)


def _play_deal(
    deal: Deal, seated: Sequence[Entrant], standing: Standing, seed: int
) -> tuple[int, ...]:
    while deal.outcome is None:
        entrant, view = seated[deal.turn], view_of(deal, deal.turn, standing)
        started = process_time()
        move = choose_move(entrant.level, view, seed)
        entrant.cpu_seconds += process_time() - started
        entrant.turns += not view.has_drawn
        deal.play(move)
    return deal.outcome.points

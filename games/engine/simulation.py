"""Matches between bots, and the tally of who won them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import sqrt
from random import Random
from time import process_time

from games.engine.deal import DealHistory
from games.engine.game import AnyGame
from games.engine.moves import Move
from games.engine.options import Length
from games.engine.record import DealRecord, Record, RecordedPlayer
from games.engine.scoring import places, seats_by_side
from games.engine.shuffle import Shuffle, cut_from, seal_of
from games.engine.state import MatchScore, Outcome, Setup, dealer_of

_Z_95 = 1.96


@dataclass(slots=True)
class Entrant:
    level: str
    matches: int = 0
    wins: float = 0  # Partners each have their side's. A first place shared by sides is split.
    turns: int = 0
    cpu_seconds: float = 0

    def move(self, game: AnyGame, deal: DealHistory, seed: int) -> Move:
        move: Move = game.bots.levels[self.level](deal.view(deal.state.turn), seed)
        return move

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
    game: AnyGame,
    entrants: Sequence[Entrant],
    rules: Hashable,
    length: Length,
    *,
    seed: int,
    number: int,
) -> Record:
    """Plays one match of a series, counted from 0, and adds it to each entrant's tally.

    Entrants are listed as if seated, so those in partners' seats stay partners.
    """
    players = len(entrants)
    sides = game.rulebook.sides(players)
    seated, first_dealer = _seating(teams(game, entrants), sides, seed, number)
    standing = MatchScore.opening(length, players)
    deals: list[DealRecord] = []
    while not standing.is_final:
        secret = sha256(f"{seed}:{number}:{len(deals)}".encode()).hexdigest()
        shuffle = Shuffle(secret, cut_from([""] * players))
        deck = shuffle.deck(game.rulebook.pack(rules, players))
        dealer = dealer_of(len(deals) + 1, first_dealer, players)
        opening = DealHistory.start(game.rulebook, Setup(deck, shuffle, dealer, rules, standing))
        moves, outcome = _play_deal(game, opening, seated, seed)
        deals.append(DealRecord(deck, moves, shuffle, seal_of(secret), outcome.points))
        standing = standing.after(outcome)
    ranking = places(standing.totals, lowest_wins=game.rulebook.lowest_wins(rules), sides=sides)
    winners = {side for side, place in zip(sides, ranking, strict=True) if place == 1}
    for entrant, place in zip(seated, ranking, strict=True):
        entrant.matches += 1
        entrant.wins += (place == 1) / len(winners)
    names = tuple(RecordedPlayer(entrant.level) for entrant in seated)
    return Record(game.rulebook, rules, length, names, first_dealer, tuple(deals))


def teams(game: AnyGame, entrants: Sequence[Entrant]) -> list[list[Entrant]]:
    sides = game.rulebook.sides(len(entrants))
    return [[entrants[seat] for seat in seats] for seats in seats_by_side(sides)]


def team_total(team: Sequence[Entrant]) -> Entrant:
    """Adds up a side's entrants into one, named as in "hard+easy"."""
    return Entrant(
        "+".join(entrant.level for entrant in team),
        team[0].matches,
        team[0].wins,
        sum(entrant.turns for entrant in team),
        sum(entrant.cpu_seconds for entrant in team),
    )


def _seating(
    entered: Sequence[Sequence[Entrant]], sides: Sequence[int], seed: int, number: int
) -> tuple[list[Entrant], int]:
    """Returns the seating and the first dealer. In a round of one match for each side, everyone
    sits everywhere and deals first once.

    The order is drawn anew for each round, since it matters whose discards one gets.
    """
    round_number, shift = divmod(number, len(entered))
    order = Random(f"{seed}:{round_number}").sample(entered, len(entered))
    waiting = [iter(team) for team in order[shift:] + order[:shift]]
    return [next(waiting[side]) for side in sides], round_number % len(sides)


def _play_deal(
    game: AnyGame, deal: DealHistory, seated: Sequence[Entrant], seed: int
) -> tuple[tuple[str, ...], Outcome]:
    counted = 0
    while deal.state.outcome is None:
        entrant, started = seated[deal.state.turn], process_time()
        move = entrant.move(game, deal, seed)
        entrant.cpu_seconds += process_time() - started
        entrant.turns += deal.state.turn_number != counted
        counted = deal.state.turn_number
        deal = deal.after_move(move)
    return tuple(map(str, deal.moves)), deal.state.outcome

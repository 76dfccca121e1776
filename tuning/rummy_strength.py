"""Measures Rummy's hard bot against the holder, an opponent that training never meets."""

import argparse
from dataclasses import replace

from tqdm import tqdm

from games.engine.options import Length
from games.engine.simulation import Entrant, play_match
from games.family.rummy.game import RUMMY
from games.family.rummy.moves import DRAW, TAKE, Move
from games.family.rummy.scoring import card_value
from games.family.rummy.seat_view import SeatView
from tuning.rummy_wary.arrangements import after_taking, arrangements, way_out
from tuning.rummy_wary.card_sets import BIT, partners, set_of


def holder(view: SeatView, seed: int) -> Move:
    """The holder takes what melds, throws its dearest loner, and lays only to go rummy."""
    if line := way_out(view):
        return line[0]
    if not view.has_drawn:
        taken = after_taking(view)
        gain = _melded(taken).bit_count() - _melded(view).bit_count()
        return TAKE if gain > 0 else DRAW
    melded, allowed = _melded(view), view.my_turn.possible_discards()
    loose = set_of(view.hand) ^ melded
    spare = [card for card in allowed if BIT[card] & loose] or allowed
    loners = [card for card in spare if not partners(card, view.rules.ace) & loose]
    return Move("discard", (max(loners or spare, key=lambda card: card_value(card, view.rules)),))


def _melded(view: SeatView) -> int:
    return max(arrangements(view), key=int.bit_count)


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tuning.rummy_strength", description=__doc__)
    parser.add_argument("--seats", type=int, choices=RUMMY.rulebook.seats, default=2)
    parser.add_argument("--matches", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(argv)
    if args.matches < 1:
        parser.error("it needs at least one match")
    game = replace(RUMMY, bots=replace(RUMMY.bots, levels={**RUMMY.bots.levels, "holder": holder}))
    entrants = [hard := Entrant("hard"), *(Entrant("holder") for _ in range(args.seats - 1))]
    rules, length = game.rulebook.rules_from({}), Length(target=game.about.default_target)
    for number in tqdm(range(args.matches), unit="match", leave=False, disable=None):
        play_match(game, entrants, rules, length, seed=args.seed, number=number)
    low, high = hard.interval
    print(
        f"Hard wins {hard.win_rate:.1%} (95%: {low:.1%} to {high:.1%}), "
        f"in {1000 * hard.cpu_seconds / hard.turns:.1f} ms a turn"
    )


if __name__ == "__main__":
    main()

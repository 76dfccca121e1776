"""How often today's hard bot beats the hard bot of release 2.0."""

import asyncio
from collections.abc import Sequence

from benchmarks.options import Options
from benchmarks.report import Measure, Target
from benchmarks.storage import Storage
from benchmarks.strength import old_bot
from games.engine.game import AnyGame
from games.engine.simulation import Entrant, play_match, team_total, teams
from games.family import GAMES

# The games of 2.0, and the percentage of matches to win at each one's usual table.
TARGETS = {"rummy": 29, "gin": 55, "canasta": 55, "samba": 55, "conquian": 55}
_AGAINST_GREEDY = Target("over", 60)


async def run(keys: Sequence[str], storage: Storage, options: Options) -> list[Measure]:
    measures = []
    with old_bot.running() as bot:
        for key in keys:
            game = GAMES[key]
            entrants = [
                old_bot.OldEntrant("hard of 2.0", bot=bot) if side else Entrant("hard")
                for side in game.rulebook.sides(game.about.default_seats)
            ]
            target = Target("at least", TARGETS[key])
            measures += await _series(game, entrants, "2.0's hard", target, options)
            if key == "rummy":
                # Easy bots are greedy: they lay all that they can.
                field = [Entrant(level) for level in ("hard", "easy", "easy", "easy")]
                measures += await _series(game, field, "three easy", _AGAINST_GREEDY, options)
    return measures


async def _series(
    game: AnyGame, entrants: Sequence[Entrant], against: str, target: Target, options: Options
) -> list[Measure]:
    """Plays matches of the usual length under default rules, and measures the first side."""
    rules, length = game.rulebook.rules_from({}), game.about.usual_length
    for number in range(options.strength_matches):
        await asyncio.sleep(0)  # So that it can be stopped.
        play_match(game, entrants, rules, length, seed=options.strength_seed, number=number)
    hard = team_total(teams(game, entrants)[0])
    low, high = hard.interval
    return [
        Measure(f"{game.about.name}: matches against {against}", hard.matches),
        Measure(f"  won, {low:.1%} to {high:.1%} at 95%", 100 * hard.win_rate, "%", target),
        Measure("  CPU a turn", 1000 * hard.cpu_seconds / hard.turns, "ms", Target("at most", 100)),
    ]

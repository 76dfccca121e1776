"""Has a bot choose a move, and plays it: for its own seat, an absent person or a late one."""

import logging
from collections.abc import Callable
from functools import partial

from games.background import processes
from games.engine.moves import IllegalMove
from games.models import Mover
from games.models.table import Table
from games.services import play
from games.services.upkeep import Clock

logger = logging.getLogger(__name__)

STAND_IN_LEVEL = "medium"
# Other clocks wait while a turn that is out of time waits for its bot.
_LATE_TURN_SECONDS = 0.15


def play_move(table: Table, clock: Clock) -> None:
    _store(table, _choose(table, processes.for_moves.run), clock)


def finish_late_turn(table: Table, clock: Clock) -> None:
    """Bots pause between moves, but a turn that is out of time is finished at once."""
    run_briefly = partial(processes.for_moves.run_within, _LATE_TURN_SECONDS)
    while play.automatic_mover(table, clock()) == Mover.CLOCK:
        table = _store(table, _choose(table, run_briefly), clock)


def _choose(table: Table, run: Callable[..., object]) -> str:
    player, game = table.on_turn, table.game
    assert table.live and player
    if coaching := table.coaching:
        return coaching.move
    view = table.view(player.position)
    try:
        chosen = run(game.bots.levels[player.bot or STAND_IN_LEVEL], view, table.version)
        # Not as `after` would read it: a bot that could undo might never end its turn.
        move = game.rulebook.parse_move(str(chosen))
        asks = table.live.deal.after_move(move).state.phase == "answer"
        if asks and not player.is_automatic:
            # The answer would start a late player's clock again, to run out twice in one turn.
            move = game.bots.fallback(view)
    except (processes.NoAnswer, IllegalMove) as reason:
        logger.warning("A simple move was made in place of a bot's: %s", reason)
        move = game.bots.fallback(view)
    return str(move)


def _store(table: Table, move: str, clock: Clock) -> Table:
    # The time is read only now, or the thinking would come off the next player's clock.
    return play.move_as_bot(code=table.code, text=move, version=table.version, now=clock())

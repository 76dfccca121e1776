"""The bots by name."""

from games.bots import easy, hard, medium
from games.rules.moves import Move
from games.rules.seat_view import SeatView

LEVELS = ("easy", "medium", "hard")


def choose_move(level: str, view: SeatView, seed: int = 0) -> Move:
    """The next move of the player on turn. The same view and seed give the same move."""
    match level:
        case "easy":
            return easy.choose(view)
        case "medium":
            return medium.choose(view, seed)
        case "hard":
            return hard.choose(view, seed)
    raise ValueError(f"unknown level {level!r}; the levels are {', '.join(LEVELS)}")

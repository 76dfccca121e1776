"""Values that several forms offer or read."""

from datetime import tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from games.family import GAMES
from games.translation import as_text


def game_names() -> dict[str, str]:
    return {key: as_text(game.about.name) for key, game in GAMES.items()}


def zone_named(name: str) -> tzinfo | None:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, OSError, ValueError):
        return None

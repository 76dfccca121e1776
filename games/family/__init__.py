"""The games. Each is a folder here, its templates, and one entry below."""

from games.engine.game import AnyGame
from games.family.canasta.game import CANASTA, SAMBA
from games.family.conquian.game import CONQUIAN
from games.family.gin.game import GIN
from games.family.hand_and_foot.game import HAND_AND_FOOT
from games.family.rum500.game import RUM500
from games.family.rummy.game import RUMMY

# By key, in the lobby's order.
GAMES: dict[str, AnyGame] = {
    game.key: game for game in (RUMMY, RUM500, GIN, CANASTA, HAND_AND_FOOT, SAMBA, CONQUIAN)
}
RULEBOOKS = {key: game.rulebook for key, game in GAMES.items()}

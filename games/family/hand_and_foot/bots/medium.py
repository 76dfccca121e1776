"""The medium bot lays cards by the hard one's search, but values a book only at its bonus. It takes
any pile, keeps no pair for one, pays no heed to the next player, and goes out at once.
"""

from games.family.common.canastas.moves import Move
from games.family.hand_and_foot.bots import easy
from games.family.hand_and_foot.bots.asking_partner import ask_or_go_out
from games.family.hand_and_foot.bots.values import Values
from games.family.hand_and_foot.bots.weights import TUNED
from games.family.hand_and_foot.plans import way_out
from games.family.hand_and_foot.seat_view import SeatView

_IGNORED = "needed_clean needed_dirty pair pair_in_foot pair_pile feed feed_card feed_set"
_WEIGHTS = TUNED._replace(**dict.fromkeys(_IGNORED.split(), 0))


def choose(view: SeatView, seed: int) -> Move:
    if view.turn.phase != "discard":
        return easy.choose(view, seed)
    out = way_out(view)
    return (out and ask_or_go_out(view, out)) or Values(view, _WEIGHTS).best().move

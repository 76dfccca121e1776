"""The move made when a bot gives none. It takes no thought, and ends a turn in two moves."""

from games.bots.card_sets import melding_pairs, partners, set_of
from games.rules.cards import Card
from games.rules.moves import DRAW, Move
from games.rules.scoring import card_value
from games.rules.seat_view import SeatView


def choose(view: SeatView) -> Move:
    """Throws the dearest card with no partner, and breaks up a meld only if it must."""
    if not view.has_drawn:
        return DRAW
    held, ace = set(view.hand), view.rules.ace

    def how_spare(card: Card) -> tuple[bool, bool, int]:
        is_in_meld = any(held.issuperset(pair) for pair in melding_pairs(card, ace))
        has_partner = partners(card, ace) & set_of(held)
        return not is_in_meld, not has_partner, card_value(card, view.rules)

    return Move("discard", (max(view.possible_discards(), key=how_spare),))

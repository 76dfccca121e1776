from games.family.rummy.moves import DRAW, TAKE, Move


def legal_moves(view):
    """Every move that the view of the player on turn offers, undo aside."""
    if not view.has_drawn:
        return [DRAW, TAKE]
    return [
        *(Move("meld", cards) for cards in view.my_turn.possible_melds()),
        *(
            Move("layoff", cards, n)
            for n, cards in view.my_turn.possible_layoffs()
            if len(cards) == 1
        ),
        *(Move("discard", (card,)) for card in view.my_turn.possible_discards()),
    ]

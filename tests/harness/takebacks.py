"""Asks for moves back at a `TableDriver`'s table, and answers."""

from games.services import takebacks


def ask(game, seat=0):
    takebacks.ask(version=game.table.version, **game.by(seat))
    return game


def answer(game, seat=1, yes=True):
    takebacks.answer(yes=yes, **game.by(seat))
    return game


def slip(game):
    """Deals so that seat 0 draws KD, and throws AH by mistake."""
    return game.rig("AH 2H 3H", discard="9C", stock="KD").move("draw", "discard AH")

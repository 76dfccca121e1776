"""Steps in a deal of any game."""

from games.family import GAMES


def game_of(deal):
    return GAMES[deal.rulebook.key]


def board_of(deal, seat):
    return game_of(deal).board(deal, seat)


def review_of(deal):
    return game_of(deal).review(deal)


def on_turn(deal):
    return deal.view(deal.state.turn)


def sent(deal, *moves):
    """Plays the moves as a live table stores them."""
    for text in moves:
        deal = deal.after(deal.in_full(text))
    return deal

"""Steps in a deal of any game."""

from games.engine.decisions import Decision, ends_decision
from games.engine.review import grade_decision, review_deal
from games.family import GAMES


def game_of(deal):
    return GAMES[deal.rulebook.key]


def board_of(deal, seat):
    return game_of(deal).board(deal, seat)


def marks_of(deal):
    return review_deal(game_of(deal), deal).marks


def marks_from(deal, *moves):
    """The marks of some moves from a position that was set up, and so cannot be dealt again."""
    marks, start = [], deal
    for text in moves:
        before, deal = deal, deal.after(text)
        if ends_decision(before, deal):
            graded = grade_decision(game_of(deal), Decision(start, deal.moves[len(start.moves) :]))
            marks += [graded.mark] if graded and graded.mark else []
            start = deal
    return marks


def on_turn(deal):
    return deal.view(deal.state.turn)


def sent(deal, *moves):
    """Plays the moves as a live table stores them."""
    for text in moves:
        deal = deal.after(deal.in_full(text))
    return deal


def played_by(deal, level):
    """The moves of a bot in the seat on turn, until the turn passes, and the deal after them."""
    seat, made = deal.state.turn, len(deal.moves)
    while deal.state.turn == seat and deal.state.outcome is None:
        deal = deal.after_move(game_of(deal).bots.levels[level](deal.view(seat), 0))
    return [str(move) for move in deal.moves[made:]], deal

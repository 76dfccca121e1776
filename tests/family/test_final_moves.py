"""A move is final exactly when it brings out a card that nobody at a real table could see."""

from itertools import pairwise

from tests.harness.dealer import dealt, feet_left
from tests.harness.moves import board_of
from tests.harness.samples import every_game, finished


def brings_out_a_card(before, after):
    """Judges by where the cards lie, and by how much of the pile a spectator is shown."""
    (_, stock, pile), (_, later_stock, later_pile) = dealt(before), dealt(after)
    in_sight = len(board_of(before, None).spread) or 1
    is_dug_into = len(pile) - len(later_pile) > in_sight
    return stock != later_stock or feet_left(before) != feet_left(after) or is_dug_into


@every_game
def test_only_a_move_that_shows_a_hidden_card_says_so(game):
    verdicts = set()
    for deal in finished(game)[2:4]:
        for before, after in pairwise(deal.positions()[:-1]):
            events = after.state.log[len(before.state.log) :]
            shows = any(event.shows_hidden_card for event in events)
            assert shows == brings_out_a_card(before, after), after.moves[-1]
            assert not (shows and after.can_undo)
            verdicts.add(shows)
    assert verdicts == {True, False}

"""In every game, nothing that a seat is shown or advised depends on a card that it has not seen."""

from random import Random

from tests.harness.moves import board_of
from tests.harness.redeal import redealt
from tests.harness.samples import every_game, some_positions

pytestmark = every_game


def test_views_survive_a_redeal(game):
    chance, changed = Random(0), 0
    for deal in some_positions(game, 150):
        seat = chance.choice([None, *range(deal.setup.players)])
        twin = redealt(deal, seat, chance)
        changed += game.rulebook.hands(twin.state) != game.rulebook.hands(deal.state)
        assert twin.view(seat) == deal.view(seat)
        assert board_of(twin, seat) == board_of(deal, seat)
        assert twin.state.log == deal.state.log
    assert changed > 75


def test_bots_and_hints_survive_a_redeal_and_are_legal(game):
    chance = Random(1)
    for deal in some_positions(game, 40):
        seat = deal.state.turn
        view, twin = deal.view(seat), redealt(deal, seat, chance).view(seat)
        for bot in game.bots.levels.values():
            move = bot(view, 3)
            assert bot(twin, 3) == move
            assert deal.after(str(move)).moves[-1] == move
        assert game.bots.hint(twin, 3) == game.bots.hint(view, 3)

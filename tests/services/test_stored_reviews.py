"""What is stored of a deal's review."""

import pytest

from games.background.reviews import review_next_deal
from games.engine.options import Length
from games.models import Move, Mover
from games.selectors.reviews import reviews
from tests.harness.broken_runs import DECK, MOVES, THROWS
from tests.harness.tables import TableDriver

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("mover", Mover)
def test_only_a_players_own_moves_are_marked(mover):
    game = TableDriver(game="gin", length=Length(deals=1))
    game.rig_deck(DECK)
    game.move(*MOVES)
    Move.objects.filter(text=MOVES[THROWS[0]]).update(mover=mover)
    review_next_deal(table=game.table)
    review, theirs = reviews(game.table)[1], THROWS if mover == Mover.PLAYER else THROWS[1:]
    assert tuple(mark.index for mark in review.marks) == theirs
    assert review.choices[0] == 2 + len(theirs)

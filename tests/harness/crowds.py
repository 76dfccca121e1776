"""Tables that are as hard to lay out as a real one can be."""

from games.engine.cards import RANKS
from games.engine.options import Length
from games.models import Deal
from games.services.changes import refresh
from tests.cast import Game, person

LONG_NAMES = [
    "Wilhelmina Wombwell-Whitworth",
    "Maximiliana Featherstonehaugh1",
    "Maximiliana Featherstonehaugh2",
    "Margaret",
    "Marjorie",
    "Maximiliana Smith",
]


def long_match(players):
    """One deal in, with long names that begin alike and totals of three figures."""
    users = [person(name) for name in LONG_NAMES[:players]]
    game = Game(users=users, clock=120, name="W" * 40, length=Length(target=1000)).play_deal()
    Deal.objects.filter(pk=game.table.last.id).update(points=[888 - n for n in range(players)])
    refresh(code=game.code, now=game.now)
    return game


def crowded_table(players):
    """Every seat lays as many melds as it can without going out."""
    game = long_match(players)
    each = {2: 3, 3: 2, 4: 2, 5: 1, 6: 1}[players]
    run = " ".join(rank + "S" for rank in RANKS[:5])
    sets = iter([" ".join(rank + suit for suit in "CDH") for rank in RANKS])
    melds = [[next(sets) for _ in range(each)] for _ in range(players)]
    if each == 1:
        melds[1] = [run]
    game.rig(*(" ".join(groups) for groups in melds))
    for groups in melds:
        game.move("draw", *(f"meld {group}" for group in groups))
        game.move(f"discard {game.table.live.state.picked}")
    return game

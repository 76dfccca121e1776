"""Tables that are as hard to lay out as a real one can be."""

from games.engine.cards import RANKS
from games.engine.options import Length
from games.models import Deal
from games.presenters.regions import regions_for
from games.services.changes import refresh
from tests.harness.positions import hand_and_foot
from tests.harness.positions.canasta import CANASTA_OF_QUEENS, SAMBA, position
from tests.harness.tables import TableDriver, guest, person

LONG_NAMES = [
    "Wilhelmina Wombwell-Whitworth",
    "Maximiliana Featherstonehaugh1",
    "Maximiliana Featherstonehaugh2",
    "Margaret",
    "Marjorie",
    "Maximiliana Smith",
]
FORTY = "JK JK 2C 2H 4C 4C 4D 4S 3C 3S " + " ".join(r + s for r in "AKQJT98765" for s in "CDH")
MANY_MELDS = " / ".join([CANASTA_OF_QUEENS, *(f"{r}C {r}D {r}S 2S" for r in "AKJT987654")])
MANY_SEQUENCES = f"{MANY_MELDS} / 4H 5H 6H / 8H 9H TH JH QH KH AH / TC JC QC KC / 5D 6D 7D"
FOURTEEN_SETS = " / ".join(
    [hand_and_foot.FOUR_BOOKS, "QC QD QS", "TC TD TS", "JC JD JS", "9C 9D 9S"]
    + [f"{r}C {r}D {r}S {r}H 2S" for r in "AK8765"]
)
FOURTEEN_RANKS = "JK 2C 2H 3C 3H " + " ".join(r + s for r in "AKQJT987654" for s in "CD")


def long_match(players):
    """Returns a match after one deal, with long, similar names and totals of three figures."""
    users = [person(name) for name in LONG_NAMES[:players]]
    game = TableDriver(
        users=users, clock=120, name="W" * 40, length=Length(target=1000)
    ).play_deal()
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


def show_position(player, game, deal):
    """Opens the table, and shows a position that would take too long to reach by play."""
    table = game.table
    table = table._replace(live=table.live._replace(deal=deal), revision=table.revision + 9)
    html = "".join(regions_for(table, table.player_for(player.user and player.user.pk)).values())
    player.visit(game.path).page.evaluate(
        """async (html) => {
            const script = document.querySelector("script[src$='table/main.js']").src;
            const regions = await import(script.replace("main.js", "regions.js"));
            // A poll would find the server behind the page, and load the real position.
            const ask = fetch;
            window.fetch = (url, options) =>
                String(url).includes("/poll/") ? new Promise(() => {}) : ask(url, options);
            regions.showRegions(regions.parseRegions(html));
        }""",
        html,
    )
    return player


def crowded_sides(key, seats):
    users = [guest(f"Wolfgang Amadeus {letter}") for letter in "MWXYZQ"[:seats]]
    game = TableDriver(users=users, game=key, clock=120).deal()
    melds = MANY_SEQUENCES if game.table.game is SAMBA else MANY_MELDS
    cards = {"ours": melds, "theirs": melds, "pile": "JK 4C 5C", "drawn": True}
    deal = position(FORTY, game=game.table.game, players=seats, **cards)
    sides = (*deal.state.sides[:2], *[deal.state.sides[1]] * (len(deal.state.sides) - 2))
    return game, deal._replace(state=deal.state._replace(sides=sides))


def crowded_books(seats, **rules):
    """Hand and Foot, with 14 melds for each side, and every other player in their foot."""
    users = [person(name) for name in LONG_NAMES[:seats]]
    game = TableDriver(users=users, game="hand_and_foot", clock=120, rules=rules).deal()
    cards = {"ours": FOURTEEN_SETS, "theirs": FOURTEEN_SETS, "in_foot": range(1, seats, 2)}
    totals = {"number": 4, "totals": (12345,) * seats, "players": seats}
    deal = hand_and_foot.position(FOURTEEN_RANKS, drawn=True, **cards, **totals, **rules)
    threes = ("3D", "3H") * 3 * bool(deal.state.terms.never_held)
    ours, theirs, *others = (side._replace(red_threes=threes) for side in deal.state.sides)
    sides = [ours, theirs]
    for _ in others:
        melds = tuple(meld._replace(number=meld.number + 14) for meld in sides[-1].melds)
        sides.append(theirs._replace(melds=melds))
    return game, deal._replace(state=deal.state._replace(sides=tuple(sides)))

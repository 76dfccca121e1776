"""Each game's fullest table, as a match and the position to `show` at it."""

from games.engine.board import LaidMeld
from games.family.rummy.options import PRESETS
from games.models import Seat
from games.services.changes import refresh
from tests.harness.crowded_tables import LONG_NAMES, crowded_sides
from tests.harness.decks import stacked_pack
from tests.harness.positions import conquian
from tests.harness.positions.rummy import altered
from tests.harness.spread_tables import six_with_many_melds
from tests.harness.tables import TableDriver, person

ROMME_HAND = "TH JH JK 9C 9D 9S KS KS 2C 3C 4C QH 8S 7D"
ROMME_MELDS = [
    "AS 2S 3S 4S 5S 6S JK=7S 8S 9S TS JS",
    "KC KD JK",
    "4D 5D JK=6D 7D",
    "QC QD QH QS",
    "8H 9H JK=TH",
    "5C 6C 7C 8C 9C",
    "AC AD AH",
    "2H 3H 4H 5H 6H 7H",
    "TC TD TS",
    "JC JD JS",
    "3C 3D 3S",
    "6C 6H 6S",
    "JK=TD JD QD KD",
    "2C 2D 2S",
]


def _match(seats, **terms):
    return TableDriver(users=[person(name) for name in LONG_NAMES[:seats]], clock=120, **terms)


def timed_out(game):
    """Gives the first seat a timeout, so that its page shows the banner."""
    Seat.objects.filter(match=game.table.id, user=game.users[0]).update(timeouts=1)
    refresh(code=game.code, now=game.now)
    return game


def romme(seats=6, melds=14, *, opened=True):
    """The melds go round the table, passing the first seat if it has not opened."""
    game = _match(seats, rules=PRESETS[-1].rules)
    # The server answers a selection from the real deal, so the first hand is really held.
    *dealt, drawn = ROMME_HAND.split()
    game.rig_deck(stacked_pack(game.table.terms, [" ".join(dealt)], "KD", drawn)).move("draw")
    deal, owners = game.table.live.deal, [*range(1, seats), *[0] * opened]
    laid = tuple(
        LaidMeld(number + 1, owners[number % len(owners)], tuple(cards.split()))
        for number, cards in enumerate(ROMME_MELDS[:melds])
    )
    hands = (deal.state.hands[0], *(hand[:4] for hand in deal.state.hands[1:]))
    fields = {"melds": laid, "laid_earlier": frozenset(owners), "hands": hands}
    return game, altered(deal, **fields)


def long_pile_of_six():
    game = six_with_many_melds()
    return game, game.table.live.deal


def gin():
    game = _match(2, game="gin").rig("6H 7H 8H QC QD QS AC 2D 4S KD").move("pass", "pass", "draw")
    return game, game.table.live.deal


def conquian_of_nine():
    game = _match(2, game="conquian").rig_deck(conquian.deck_of()).move(*conquian.TO_BORROW)
    return game, game.move("use 6H", "discard KD").table.live.deal


def after_a_big_pile(key, seats):
    """Canasta or Samba, with every rank melded by every side, and most of a hand just taken."""
    game, deal = crowded_sides(key, seats)
    return game, altered(deal, new=deal.state.hands[0][::2])

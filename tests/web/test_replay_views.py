"""A replay as one seat saw it names no card that the seat had not seen."""

import re

import pytest
from django.test import Client

from games.engine.card_names import spoken
from games.engine.cards import PACK
from games.engine.options import Length
from games.selectors.reviews import reviews
from tests.harness.decks import WINNING_HAND
from tests.harness.tables import TableDriver

pytestmark = pytest.mark.django_db


def cards_named(page):
    return {card for card in PACK if f'aria-label="{spoken(card)}"' in page}


def test_a_seats_view_names_only_what_it_had_seen_and_keeps_its_own_marks():
    game = TableDriver(length=Length(deals=1)).rig(
        WINNING_HAND, "4C 5C 6C 2D 3D 4D KC KH KS", stock="JD KD"
    )
    game.pass_turn().pass_turn().play_deal()
    Client().post(f"{game.path}review/")
    marks = reviews(game.table)[1].marks
    assert {mark.seat for mark in marks} == {0, 1}

    for seat in (0, 1):
        seen = set()
        own = {str(mark.index) for mark in marks if mark.seat == seat}
        for move, state in enumerate(at.state for at in game.table.last.deal.positions()[:-1]):
            seen |= {*state.hands[seat], *state.pile, *(c for m in state.melds for c in m.cards)}
            for better in ("", 0, 99):
                query = {"seat": seat, "move": move, "better": better}
                page = Client().get(f"{game.path}replay/", query).text
                assert cards_named(page) and cards_named(page) <= seen, query
                assert set(re.findall(r"move=(\d+)&amp;better=0", page)) >= own
                assert len(re.findall('<li class="marked ', page)) == len(own)
                assert ('id="try-again"' in page) == (better != "" and str(move) in own)

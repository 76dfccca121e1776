"""The moments that a page is told of, and how the end of a match greets each viewer."""

import re

import pytest
from django.utils.html import strip_tags

from games.engine.options import Length
from games.presenters.regions import regions_for
from tests.harness.positions.canasta import position
from tests.harness.tables import TableDriver

pytestmark = pytest.mark.django_db


def moments(table, seat):
    html = regions_for(table, None if seat is None else table.players[seat])["moments"]
    found = re.findall(r'<p class="(\w+)-moment"(.*?)</p>', html)
    return [(whose, strip_tags(f"<p{rest}")) for whose, rest in found]


def test_a_canasta_is_its_sides_moment_while_it_stands():
    table = TableDriver(4, game="canasta").deal().table
    ann, ben, cat, dev = table.players
    table = table._replace(players=(ann, ben, cat._replace(name="<i>Cy"), dev))
    six = position("QS 9C 9D 5C", ours="QC QC QD QD QH QH", drawn=True)
    live = table.live._replace(deal=six)
    before, made, undone = (
        table._replace(live=each)
        for each in (live, live.after("meld QS on 1"), live.after("meld QS on 1").after("undo"))
    )
    assert moments(before, 0) == moments(undone, 0) == []
    assert moments(made, 0) == [("our", "Natural canasta! You and &lt;i&gt;Cy · queens")]
    assert moments(made, 1) == [("their", "Natural canasta! Ann and &lt;i&gt;Cy · queens")]
    assert moments(made, None)[0][0] == "our"


def test_going_out_is_a_moment_until_the_next_deal():
    game = TableDriver(length=Length(deals=2)).win_deal()
    assert moments(game.table, 0) == [("our", "Rummy! You went rummy")]
    assert moments(game.table, 1) == [("their", "Rummy! Ann went rummy")]
    assert moments(game.deal().table, 0) == []


def test_only_a_loser_is_consoled():
    table = TableDriver(length=Length(deals=1)).win_deal().table
    results = [regions_for(table, viewer)["result"] for viewer in (*table.players, None)]
    moods = [re.search(r'data-mood="(\w*)"', each)[1] for each in results]
    assert moods == ["won", "lost", "watched"]
    assert ["Well played" in each for each in results] == [False, True, False]

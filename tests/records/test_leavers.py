"""A record's verdict places leavers as the site does."""

import json

import pytest

from games.engine.options import Length
from games.engine.scoring import is_tie, places
from games.engine.verdict import verify
from games.selectors.records import record_of
from games.services import absence
from rummy_site.cli import main
from tests.harness.cases import Cases
from tests.harness.records import read_record
from tests.harness.tables import TableDriver

RATED = {"rated": True, "clock": 60}


@pytest.mark.parametrize(
    ("leavers", "expected"),
    [
        ([], (1, 2, 3, 1, 2, 3)),
        ([0], (4, 2, 3, 1, 2, 3)),
        ([0, 3], (3, 1, 2, 3, 1, 2)),
        (range(6), (3,) * 6),
    ],
)
def test_leavers_come_straight_after_the_sides(leavers, expected):
    sides = (0, 1, 2) * 2
    assert places([9, 5, 1] * 2, lowest_wins=False, leavers=leavers, sides=sides) == expected


def test_partners_who_share_first_place_have_not_tied():
    assert is_tie((1, 1), (0, 1))
    assert not is_tie((1, 2, 1, 2), (0, 1, 0, 1))


@pytest.mark.parametrize(
    ("left", "deals", "conclusion"),
    [
        ([1], 2, "Won by Seat 2."),
        ([1, 2], 1, "Won by Seat 0."),
        ([1], 1, "Nobody has won."),
        ([0, 1, 2], 2, "Nobody has won."),
    ],
)
def test_the_leader_who_left_has_not_won(left, deals, conclusion, tmp_path, capsys):
    record = json.loads(Cases("records").record("match-to-fifty.json"))
    del record["deals"][deals:]
    for seat in left:
        record["players"][seat]["left"] = True
    path = tmp_path / "record.json"
    path.write_text(json.dumps(record))
    assert main(["verify", str(path)]) == 0
    *_, told, last = capsys.readouterr().out.splitlines()
    assert "Seat 1" in told and told.endswith(" left the match.")
    assert last == conclusion


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("people", "terms", "leavers", "status"),
    [
        (2, RATED, [0], "finished"),
        (4, {"game": "canasta", **RATED}, [0, 1, 3], "finished"),
        (3, RATED, [0], "playing"),
        (2, {}, [0], "playing"),
        (1, {"bots": ["easy"]}, [0], "abandoned"),
    ],
)
def test_the_verdict_has_the_sites_places(people, terms, leavers, status):
    game = TableDriver(people, length=Length(deals=3), **terms).deal()
    for seat in leavers:
        absence.leave(**game.by(seat))
    verdict = verify(read_record(json.dumps(record_of(game.table).to_json()).encode()))
    assert game.table.status == status
    assert verdict.places == tuple(each.place for each in game.table.players if each.place)

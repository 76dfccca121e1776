"""`rummy review`, which grades the moves in records."""

import json
import subprocess
import sys

import pytest

from games.engine.verdict import deal_in_progress
from games.family import GAMES
from rummy_site.cli import main
from tests.harness import broken_runs
from tests.harness.decks import WINNING_HAND, WINNING_TURN, stacked_deck
from tests.harness.records import read_record
from tests.harness.server import ROOT


def record_of(game, deck, moves):
    return {
        "format": "rummy-match",
        "version": 1,
        "game": game,
        "rules": {},
        "length": {"deals": 1},
        "players": [{"name": "Ann"}, {"name": "Bo\x1b"}],
        "first_dealer": 1,
        "deals": [{"deck": " ".join(deck), "moves": list(moves)}],
    }


GIN = record_of("gin", broken_runs.DECK, broken_runs.MOVES)


@pytest.fixture
def run(tmp_path, capsys):
    def run(command, *records, as_json=True):
        files = [tmp_path / f"{number}.json" for number in range(len(records))]
        for file, record in zip(files, records, strict=True):
            file.write_text(json.dumps(record))
        status = main([command, *["--json"] * as_json, *map(str, files)])
        return status, *capsys.readouterr()

    return run


def test_each_file_has_a_line_with_accuracies_and_marks(run):
    status, printed, _ = run("review", GIN, GIN | {"deals": []})
    first, second = map(json.loads, printed.splitlines())
    assert status == 0
    assert 0 < first["accuracy"][0] < 70 < first["accuracy"][1] <= 100
    assert [(m["deal"], m["move"], m["seat"], m["grade"], m["played"]) for m in first["marks"]] == [
        (1, 4, 0, "blunder", "discard TD"),
        (1, 8, 0, "blunder", "discard JD"),
    ]
    assert (second["accuracy"], second["marks"]) == ([None, None], [])


def test_people_are_given_names_and_reasons(run):
    _, printed, _ = run("review", GIN, as_json=False)
    assert "\nAnn: accuracy " in printed and "\nBo: accuracy " in printed
    assert "  Deal 1, move 4, discard TD: blunder\n    This broke the run 10♦ J♦ Q♦," in printed


def test_moves_are_counted_with_their_undos(run):
    deck = stacked_deck(2, [WINNING_HAND], "5C", "KD 4C KH")
    undone = ["meld AH 2H 3H", "UNDO", "meld 7C 7D 7S", "undo"]
    moves = ["draw", *undone, "discard 2H", "draw", "discard 4C", "draw"]
    moves += [*WINNING_TURN[2:4], "discard KD", "draw"]
    deal = deal_in_progress(read_record(json.dumps(record_of("rummy", deck, moves))))
    while deal.state.outcome is None:
        move = GAMES["rummy"].bots.levels["hard"](deal.view(deal.state.turn), 0)
        deal, moves = deal.after_move(move), [*moves, str(move)]
    mark = json.loads(run("review", record_of("rummy", deck, moves))[1])["marks"][0]
    assert (mark["move"], mark["played"], mark["kind"]) == (6, "discard 2H", "missed_out")
    position = read_record(json.dumps(record_of("rummy", deck, moves[:5])))
    assert mark["better"] == mark["line"][0]
    assert deal_in_progress(position).after_all(mark["line"]).state.outcome.winner == 0


@pytest.mark.parametrize("as_json", [True, False])
@pytest.mark.parametrize(
    ("record", "status"),
    [
        (record_of("gin", broken_runs.DECK, ["draw"]), 1),
        (record_of("gin", broken_runs.DECK, ["pass"]), 1),
        ({"format": "chess"}, 2),
    ],
)
def test_a_bad_file_is_answered_as_verify_answers_it(run, record, status, as_json):
    answer = run("review", record, as_json=as_json)
    assert answer == run("verify", record, as_json=as_json) and answer[0] == status


def test_it_reads_standard_input_and_needs_no_django():
    script = (
        "import sys; sys.modules['django'] = None\n"
        "from rummy_site.cli import main\n"
        "sys.exit(main(['review', '--json', '-']))"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", script], input=json.dumps(GIN), text=True, cwd=ROOT
    )
    assert len(json.loads(printed)["marks"]) == 2

import re
from collections import Counter

import pytest

from games.engine.record_reader import read_record
from games.engine.simulation import Entrant
from games.engine.verdict import verify
from games.family import GAMES, RULEBOOKS
from rummy_site.commands.simulate import main


def simulate(folder, arguments):
    assert main([*arguments.split(), "--out", str(folder)]) == 0
    return [read_record(path.read_bytes(), RULEBOOKS) for path in sorted(folder.iterdir())]


def test_records_are_valid_and_bear_out_the_printed_wins(tmp_path, capsys):
    rules = "--rule scoring=winner --rule final_discard=true"
    records = simulate(tmp_path / "new", f"--bots hard,easy --matches 6 --target 30 {rules}")
    wins = Counter(r.players[seat].name for r in records for seat in verify(r).winners)
    assert wins.total() == 6
    for record in records:
        assert (record.rules.scoring, record.rules.final_discard) == ("winner", True)
        assert record.length.target == 30
        assert all(deal.shuffle and deal.points for deal in record.deals)
    printed = capsys.readouterr()
    for level in ("hard", "easy"):
        assert re.search(rf"^{level} +{wins[level]} .*% to .* ms$", printed.out, re.MULTILINE)
    assert printed.err == ""


def test_each_bot_sits_everywhere_and_deals_first_equally_often(tmp_path):
    records = simulate(tmp_path, "--bots hard,medium,easy --matches 6 --target 1")
    seats = Counter((seat, p.name) for r in records for seat, p in enumerate(r.players))
    assert list(seats.values()) == [2] * 9
    assert list(Counter(r.players[r.first_dealer].name for r in records).values()) == [2] * 3


def test_the_seed_decides_the_matches(tmp_path):
    first, again, other = (
        simulate(tmp_path / str(n), f"--bots medium,easy --matches 2 --target 10 --seed {seed}")
        for n, seed in enumerate([7, 7, 8])
    )
    assert first == again != other
    assert first[0].deals[0].deck != first[1].deals[0].deck


@pytest.mark.parametrize("key", GAMES)
def test_any_game_can_be_named(key, tmp_path):
    bots = ",".join(["easy"] * GAMES[key].about.default_seats)
    (record,) = simulate(tmp_path, f"--bots {bots} --game {key} --matches 1")
    assert (record.rulebook.key, record.length) == (key, GAMES[key].about.usual_length)
    assert verify(record).winners


def test_no_file_is_written_unasked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(["--bots", "easy,easy", "--matches", "1"]) == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("wins", "interval"), [(50, (0.4038, 0.5962)), (100, (0.9630, 1))])
def test_intervals_are_wilsons(wins, interval):
    assert Entrant("easy", 100, wins).interval == pytest.approx(interval, abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--bots hard,easy --game whist", "invalid choice: 'whist'"),
        ("--bots hard", "2 to 6 bots"),
        ("--bots hard,expert", "unknown level 'expert'"),
        ("--bots hard,easy --matches 0", "from 1 up"),
        ("--bots hard,easy --target many", "from 1 up"),
        ("--bots hard,easy --rule ace", "NAME=VALUE"),
        ("--bots hard,easy --rule wilds=true", "unknown rule 'wilds'"),
        ("--bots hard,easy,easy,easy --rule hand=thirteen", "4 hands of 13 leave too few"),
        ("--bots hard,easy --rule ace=high", '"high_or_low"'),
    ],
)
def test_bad_arguments_are_explained(arguments, complaint, capsys):
    with pytest.raises(SystemExit) as stop:
        main(arguments.split())
    assert stop.value.code == 2
    assert complaint in capsys.readouterr().err


def test_a_file_in_the_way_of_the_folder_is_explained(tmp_path, capsys):
    (tmp_path / "taken").touch()
    assert main(["--bots", "easy,easy", "--out", str(tmp_path / "taken")]) == 2
    assert "cannot write to" in capsys.readouterr().err

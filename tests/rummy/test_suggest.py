import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from games.engine.options import Length
from games.engine.simulation import Entrant, play_match
from games.family.rummy.game import RUMMY
from rummy_site.commands.suggest import main

SEED = 4


@pytest.fixture(scope="module")
def match():
    entrants = [Entrant("medium"), Entrant("medium")]
    rules = RUMMY.rulebook.rules_from({})
    return play_match(RUMMY, entrants, rules, Length(deals=2), seed=SEED, number=0).to_json()


def after(match, count):
    """The position that many moves into the second deal."""
    first, second = match["deals"]
    started = {"deck": second["deck"], "moves": second["moves"][:count]}
    return match | {"deals": [first, started], "players": [{"name": 'Jo "{'}, {"name": "Zoë"}]}


def suggest(tmp_path, data):
    (tmp_path / "positions").write_bytes(data)
    return main(["--level", "medium", "--seed", str(SEED), str(tmp_path / "positions")])


def test_each_line_gets_the_move_that_the_bot_played(match, tmp_path, capsys):
    moves = match["deals"][1]["moves"]
    lines = [json.dumps(after(match, count)) for count in range(len(moves))]
    assert suggest(tmp_path, "\n\n".join(lines).encode()) == 0
    assert capsys.readouterr().out.splitlines() == moves


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_position_over_many_lines(match, tmp_path, capsys, encoding):
    text = json.dumps(after(match, 1), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    assert suggest(tmp_path, text.encode(encoding)) == 0
    assert capsys.readouterr().out.splitlines() == [match["deals"][1]["moves"][1]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_one_position_a_line_in_any_encoding(match, tmp_path, capsys, encoding, ending):
    # In UTF-16, one byte of this name is that of a line's end.
    named = {"players": [{"name": "上"}, {}]}
    lines = [json.dumps(after(match, count) | named, ensure_ascii=False) for count in range(2)]
    assert suggest(tmp_path, "".join(line + ending for line in lines).encode(encoding)) == 0
    assert capsys.readouterr().out.splitlines() == match["deals"][1]["moves"][:2]


def test_a_pipe_is_answered_line_by_line_without_django(match):
    script = (
        "import sys; sys.modules['django'] = None\n"
        "from rummy_site.commands import simulate, suggest\n"
        "sys.exit(suggest.main(sys.argv[1:]))"
    )
    command = [sys.executable, "-c", script, "--level", "medium", "--seed", str(SEED), "-"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        ThreadPoolExecutor() as reader,
        subprocess.Popen(command, cwd=Path(__file__).parents[2], text=True, **pipes) as bot,
    ):
        try:
            for count, move in enumerate(match["deals"][1]["moves"][:3]):
                print(json.dumps(after(match, count)), file=bot.stdin, flush=True)
                assert reader.submit(bot.stdout.readline).result(timeout=30) == f"{move}\n"
        finally:
            bot.stdin.close()
    assert bot.returncode == 0


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        (b"", "is empty"),
        (b"hello", "broken JSON"),
        (b'{"format": "rummy-match",\n', "broken JSON"),
        (b"{}", 'lacks "format"'),
        (b'{"a": "\xff"}', "not UTF-8 text"),
    ],
)
def test_what_is_no_position_is_explained(tmp_path, capsys, data, complaint):
    assert suggest(tmp_path, data) == 2
    assert complaint in capsys.readouterr().err


def test_a_fault_names_its_position_and_follows_the_earlier_answers(match, tmp_path, capsys):
    assert suggest(tmp_path, f"{json.dumps(after(match, 0))}\n{json.dumps(match)}".encode()) == 2
    printed = capsys.readouterr()
    assert printed.out.splitlines() == match["deals"][1]["moves"][:1]
    assert "position 2: deal 2: The deal is over" in printed.err


def test_a_missing_file_is_explained(tmp_path, capsys):
    assert main([str(tmp_path / "absent.json")]) == 2
    assert "cannot read" in capsys.readouterr().err

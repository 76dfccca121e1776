import io
import json
import subprocess
import sys

import pytest

from rummy_site.cli import main
from tests.harness.cases import Cases
from tests.harness.server import ROOT, clean_environment

CASES = Cases("records")
MATCH = CASES.record("match-to-fifty.json").decode()
SEALED = CASES.record("stock-turned-over.json").decode()


@pytest.fixture
def verdict_on(tmp_path, capsys):
    def run(content):
        path = tmp_path / "record.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        status = main(["verify", "--json", str(path)])
        return status, json.loads(capsys.readouterr().out)

    return run


def changed(text, change):
    record = json.loads(text)
    change(record)
    return json.dumps(record)


def retyped(change):
    def retype(record):
        for deal in record["deals"]:
            deal["deck"], deal["moves"] = change(deal["deck"]), list(map(change, deal["moves"]))

    return changed(MATCH, retype)


@pytest.mark.parametrize("name", CASES.names)
def test_case(name, verdict_on):
    status, verdict = verdict_on(CASES.record(name))
    assert bool(verdict.pop("reason", "")) == (not verdict["valid"]) == bool(status)
    assert verdict == CASES.expected[name]["verdict"]


SAVED_AND_RETYPED = {
    "bom": MATCH.encode("utf-8-sig"),
    "utf-16": MATCH.encode("utf-16"),
    "utf-16 without a mark": MATCH.encode("utf-16-be"),
    "crlf": json.dumps(json.loads(MATCH), indent=2).replace("\n", "\r\n"),
    "lower case": retyped(str.lower),
    "upper case": retyped(str.upper),
    "tens": retyped(lambda text: text.replace("T", "10")),
    "signs": retyped(lambda text: text.translate(str.maketrans("CDHS", "♣♦♥♠"))),
    "emoji": retyped(lambda text: text.replace("H", "♥\ufe0f")),
    "spaces": retyped(lambda text: "  " + text.replace(" ", " \t\u00a0") + " "),
    "unknown keys": changed(MATCH, lambda record: record.update(site="home")),
}


@pytest.mark.parametrize("way", SAVED_AND_RETYPED)
def test_a_record_reads_the_same_however_it_was_saved(way, verdict_on):
    assert verdict_on(SAVED_AND_RETYPED[way]) == (
        0,
        CASES.expected["match-to-fifty.json"]["verdict"],
    )


def first_deal(**fields):
    return lambda record: record["deals"][0].update(fields)


@pytest.mark.parametrize(
    ("text", "change", "deal", "reason"),
    [
        (MATCH, first_deal(deck="AH AH"), 1, "has AH twice"),
        (MATCH, first_deal(deck="AH 1X"), 1, "Card 2 of the deck"),
        (MATCH, first_deal(deck="AH"), 1, "it lacks AC"),
        (MATCH, first_deal(points=[1, 2, 3]), 1, "should be [18, 0, 6]"),
        (MATCH, lambda record: record["deals"][1]["moves"].pop(), 2, "unfinished"),
        (MATCH, lambda record: record.update(length={"deals": 1}), 2, "after the match had ended"),
        (SEALED, lambda record: record["deals"][0]["shuffle"].update(seal="0"), 1, "its seal"),
        (SEALED, lambda record: record["deals"][0]["shuffle"].update(cut="x"), 1, "secret and cut"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_a_fault_of_the_deals_own(text, change, deal, reason, verdict_on):
    status, verdict = verdict_on(changed(text, change))
    assert (status, verdict["deal"], verdict["move"]) == (1, deal, None)
    assert reason in verdict["reason"]


def test_a_record_may_stop_early(verdict_on):
    _, verdict = verdict_on(changed(MATCH, lambda record: record["deals"].pop()))
    assert (verdict["totals"], verdict["winners"]) == ([18, 0, 6], [])


def with_fields(**fields):
    return changed(MATCH, lambda record: record.update(fields))


NOT_RECORDS = {
    "it is empty": "",
    "line 2, column 7": '{\n "a": }',
    'lacks "format"': "[]",
    "newer than this program": with_fields(version=2),
    "\"game\" is 'whist'": with_fields(game="Whist"),
    "unknown rule 'wilds'": with_fields(rules={"wilds": True}),
    "the rule rediscard must be": with_fields(rules={"rediscard": 1}),
    'either "target" or "deals"': with_fields(length={"target": 50, "deals": 2}),
    "must be a whole number, not NaN": with_fields(first_dealer=float("nan")),
    "must list 2 to 6": with_fields(players=[{}]),
    "a seat from 0 to 2": with_fields(first_dealer=3),
    "move 2 of deal 1 must be text": changed(MATCH, first_deal(moves=["draw", 7])),
    "given twice": MATCH.replace("{", '{"first_dealer": 9, ', 1),
    "byte 3 is not UTF-8": b'{"\xe9": 1}',
    "over 10 MB": " " * 10_000_001,
    "nested more than": "[" * 100_000,
    "more than 32 deep": with_fields(notes=json.loads("[" * 32 + "]" * 32)),
    "byte 5 is not UTF-16": "{}".encode("utf-16-le") + b"{",
    "thousands of digits": "9" * 5000,
}


@pytest.mark.parametrize("cause", NOT_RECORDS)
def test_a_file_that_is_no_record_gets_the_place_and_cause(cause, verdict_on):
    status, verdict = verdict_on(NOT_RECORDS[cause])
    assert status == 2
    assert cause in verdict["reason"]


def test_several_files_are_answered_in_order(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(MATCH.encode())))
    refused = str(CASES.folder / "refused-rediscard.json")
    assert main(["verify", "--json", refused, "missing", "-"]) == 2
    verdicts = map(json.loads, capsys.readouterr().out.splitlines())
    assert [verdict.get("deal", "valid") for verdict in verdicts] == [1, None, "valid"]


def test_the_score_sheet_needs_no_site(tmp_path):
    printed = subprocess.run(
        [sys.executable, "-m", "rummy_site", "verify", "-"],
        input=MATCH,
        cwd=ROOT,
        env=clean_environment(RUMMY_DATA=tmp_path / "data"),
        capture_output=True,
        check=True,
        text=True,
    ).stdout
    assert printed.splitlines()[-2:] == ["Total      57       4       6", "Won by Seat 1."]
    assert not list(tmp_path.iterdir())

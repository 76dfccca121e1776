"""Whatever comes in, the answer is a verdict or a reason. FUZZ_ROUNDS makes a longer run."""

import json
import os
import random
from collections import Counter
from contextlib import suppress

from games.engine.moves import IllegalMove
from games.engine.record_reader import NotARecord, read_record
from games.engine.verdict import Fault, verify
from games.family import RULEBOOKS
from games.family.rummy.moves import parse_move
from tests.harness.cases import Cases

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1500"))
CASES = Cases("records")
RECORDS = [CASES.record(name) for name in CASES.names]
ODD_VALUES = [
    None, True, 0, -1, 10**30, 1.5, float("nan"), "", " ", "\0", "\ud800", "undo", "layoff AH 0",
    [], [[]], [None], {}, {"": {}}, {"target": 0},
]  # fmt: skip
WORDS = [
    "draw", "take", "meld", "layoff", "discard", "undo", "7H", "10h", "T♠", "1", "0", "-1", "٣",
    "²", "9" * 50, "ß", "\0", "\ud800", "♥", "<b>", "\n",
]  # fmt: skip


def with_bytes_changed(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(data))
        data[start : start + chance.randint(0, 4)] = chance.randbytes(chance.randint(0, 2))
    return bytes(data)


def with_a_value_changed(data, chance):
    holder = record = json.loads(data)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.8):
            break
        holder = holder[key]
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(ODD_VALUES)
    return json.dumps(record).encode()


def test_the_record_reader():
    chance, answers = random.Random(0), Counter()
    for _ in range(ROUNDS):
        change = chance.choice([with_bytes_changed, with_a_value_changed])
        try:
            record = read_record(change(chance.choice(RECORDS), chance), RULEBOOKS)
            answers[type(verify(record)).__name__] += 1
        except (NotARecord, Fault) as refusal:
            assert str(refusal).encode()
            answers[type(refusal).__name__] += 1
    assert set(answers) == {"Verdict", "Fault", "NotARecord"}


def test_the_move_parser():
    chance, kinds = random.Random(0), set()
    for _ in range(20 * ROUNDS):
        text = chance.choice([" ", "  ", ""]).join(chance.choices(WORDS, k=chance.randint(0, 4)))
        with suppress(IllegalMove):
            move = parse_move(text)
            kinds.add(move.kind)
            assert parse_move(str(move)) == move
    assert len(kinds) == 5

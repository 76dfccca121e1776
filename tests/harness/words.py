"""Checks that a game's sentences can be shown and stored."""

import json
import re

from games.engine.words import Words


def words_in(value):
    if isinstance(value, Words):
        return [value]
    return [w for part in value for w in words_in(part)] if isinstance(value, tuple | list) else []


def check_words(*things):
    found = set(words_in(things))
    assert found
    for words in found:
        assert Words.from_json(json.loads(json.dumps(words.to_json()))) == words
        assert not re.search(r"\b[A2-9TJQK][CDHS]\b|%\(", str(words)), "a card is left as notation"

"""The score sheet explains each sign that it uses."""

from html import unescape

import pytest
from django.utils.html import strip_tags

from games.engine.state import Outcome
from games.presenters.scores import ScoreSheet, score_sheet
from tests.harness.tables import terms_of


@pytest.mark.parametrize(
    ("game", "endings", "key"),
    [
        ("gin", ["knock", "gin", "undercut", "gin"], "G = Gin · U = Undercut"),
        ("rummy", ["rummy", "blocked"], "×2 = doubled · ⊘ = blocked"),
        ("canasta", ["concealed"], "C = Concealed"),
        ("gin", ["knock"], ""),
    ],
)
def test_the_key_has_each_sign_on_the_sheet_once(game, endings, key):
    outcomes = tuple(Outcome((5, 0), 0, ending) for ending in endings)
    html = score_sheet(
        ScoreSheet("ABCDEF", terms_of(game), ("Ann", "Ben"), outcomes, me=0, bots=(False, False))
    )
    text = " ".join(unescape(strip_tags(html)).split())
    assert key in text and text.count("=") == key.count("=")

"""Spanish says "e" for "y" before the sound i, and "u" for "o" before the sound o."""

import re

import polib
import pytest
from django.utils.translation import override

from games.presenters.wording import join_names
from tests.harness.server import ROOT

CLASH = re.compile(r"\by h?[ií](?![aeo])|\bo (h?[oó]|8|11\b)", re.IGNORECASE)
BEFORE_A_NAME = re.compile(r"\b[yo] (<\w+>|\*)*%\((names?|player|partner|host|member)\)")


@pytest.mark.parametrize(
    ("last", "word"),
    [
        *((name, "e") for name in ("Inés", "Íñigo", "isabel", "Hilda", "Yvonne")),
        *((name, "y") for name in ("Hierro", "Yolanda", "Óscar", "Hugo")),
    ],
)
def test_the_last_name_chooses_the_word_before_it(last, word):
    with override("es"):
        assert join_names(["Ana", "Luis", last]).split()[:3] == ["Ana,", "Luis", word]
    with override("de"):
        assert join_names(["Ana", last]).split()[1] == "und"


def test_no_translation_has_the_wrong_word_or_one_that_a_name_could_make_wrong():
    catalogue = polib.pofile(ROOT / "rummy_site" / "locale" / "es" / "LC_MESSAGES" / "django.po")
    texts = [text for entry in catalogue for text in (entry.msgstr, *entry.msgstr_plural.values())]
    assert [text for text in texts if CLASH.search(text) or BEFORE_A_NAME.search(text)] == []

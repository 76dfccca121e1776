"""A phrase that counts something has its plural forms, in every language."""

import re

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from tests.harness.server import ROOT

OTHERS = [to_locale(code) for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
TAG = re.compile(r"<[^>]+>|\*")
# A placeholder of Python or of a script, and the two words after it.
FOLLOWED = re.compile(r"(?:%\((\w+)\)[sd]|\{(\w+)\}) (\w+)(?: (\w+))?")
NOT_NUMBERS = re.compile(
    r"names?|players?|winners|host|member|partner|sender|\w*cards?|melds?|game|club|night"
)
NOT_NOUNS = {"as", "has", "is", "its", "leaves", "this", "was"}


def words_after_numbers(text):
    for python, script, first, second in FOLLOWED.findall(TAG.sub("", text)):
        if not NOT_NUMBERS.fullmatch(python or script):
            yield first, second


def looks_counted(english):
    return any(
        (first.endswith("s") and first not in NOT_NOUNS) or first == "people"
        for first, _ in words_after_numbers(english)
    )


@pytest.mark.parametrize(
    ("message", "is_counted"),
    [
        ("At most <b>%(most)s</b> widgets.", True),
        ("{count} people", True),
        ("%(player)s knocks.", False),
        ("Round %(round)s is over", False),
    ],
)
def test_a_counted_phrase_is_told_from_others(message, is_counted):
    assert looks_counted(message) == is_counted


@pytest.mark.needs_programs
def test_no_english_message_counts_without_a_singular(extracted):
    """The singular of a pair is read too, in case it holds a second count."""
    assert [entry.msgid for entry in extracted if looks_counted(entry.msgid)] == []


@pytest.mark.parametrize("locale", OTHERS)
def test_no_translation_counts_where_the_english_has_one_form(locale):
    """English can say "find 1 more" where German needs a noun, and so a plural."""
    catalogue = polib.pofile(ROOT / "rummy_site" / "locale" / locale / "LC_MESSAGES" / "django.po")
    plurals = {
        first
        for entry in catalogue
        if entry.msgid_plural
        for first, _ in words_after_numbers(entry.msgstr_plural[1])
        if first not in re.findall(r"\w+", entry.msgstr_plural[0])
    }
    assert len(plurals) > 5
    for_one = (entry.msgstr or entry.msgstr_plural[0] for entry in catalogue.translated_entries())
    assert [
        text for text in for_one if any(map(plurals.intersection, words_after_numbers(text)))
    ] == []

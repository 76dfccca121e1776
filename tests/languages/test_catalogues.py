"""Every message has a current translation, which has been compiled. `make translations` mends."""

import re

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from tests.harness.server import ROOT

OTHERS = [to_locale(code) for code, _ in settings.LANGUAGES if code != settings.LANGUAGE_CODE]
# Placeholders of Python and of scripts, and markup.
FIXED = re.compile(r"%\(\w+\)[sd]|\{\w+\}|<[^>]+>")

every_language = pytest.mark.parametrize("locale", OTHERS)


def catalogue(locale):
    return polib.pofile(ROOT / "rummy_site" / "locale" / locale / "LC_MESSAGES" / "django.po")


def by_message(entries):
    return {
        (entry.msgctxt, entry.msgid, entry.msgid_plural): entry.msgstr or dict(entry.msgstr_plural)
        for entry in entries
    }


@pytest.mark.needs_programs
@every_language
def test_none_is_missing_or_stale(locale, extracted):
    in_the_source = set(by_message(extracted))
    translated = set(by_message(catalogue(locale).translated_entries()))
    assert in_the_source - translated == set(), "missing, or marked fuzzy"
    assert set(by_message(catalogue(locale))) - in_the_source == set(), "stale"


@every_language
def test_what_is_compiled_is_what_is_written(locale):
    written = catalogue(locale)
    compiled = polib.mofile(written.fpath.with_suffix(".mo"))
    assert by_message(compiled) == by_message(written.translated_entries())


@every_language
def test_placeholders_markup_and_stress_are_kept(locale):
    for entry in catalogue(locale):
        english = [entry.msgid, entry.msgid_plural or entry.msgid]
        for text in entry.msgstr_plural.values() or [entry.msgstr]:
            kept = set(FIXED.findall(text))
            assert kept in [set(FIXED.findall(each)) for each in english], entry.msgid
            assert text.count("*") == entry.msgid.count("*"), entry.msgid
            # One would end the attribute that a template puts the message in.
            assert '"' not in FIXED.sub("", text) or '"' in FIXED.sub("", entry.msgid), entry.msgid

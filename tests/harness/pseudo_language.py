"""A pseudo-language: every message with Greek letters for its Latin ones.

Its code is Greek's, so that Django's own formats and messages are not Latin either. Django's Greek
has gaps, so its core messages get the same treatment as the site's.
"""

import json
import re
from html import unescape
from pathlib import Path
from string import ascii_letters

import django
import polib
from django.test import Client

from tests.harness.unmarked import NAMES, read_in

CODE = "el"
_GREEK = "αβψδεφγηιξκλμνοπϟρστθωςχυζ"
_LETTERS = str.maketrans(ascii_letters, _GREEK + _GREEK.upper())
_PLACEHOLDER_OR_MARKUP = re.compile(r"(%\(\w+\)[sd]|\{\w+\}|<[^>]+>|&\w+;)")
# Addresses, a script's placeholders, and codes, which have digits in them or no small letter.
_NO_WORD = re.compile(r"\S*(://|@)\S*|\{\w+\}|\b[0-9a-f]*\d[0-9a-f]*\b|\b[A-Z0-9]+\b")
_NOTATION = {"move", "moves", "spot", "spots", "cards", "aside", "borrowed", "starred"}


def pseudo_translate(message):
    parts = _PLACEHOLDER_OR_MARKUP.split(message)
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(parts))


def write_catalogue(extracted, folder):
    catalogue = polib.POFile()
    catalogue.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    djangos = polib.pofile(Path(django.__file__).parent / "conf/locale/en/LC_MESSAGES/django.po")
    for each in (*extracted, *djangos):
        one, many = each.msgid, each.msgid_plural
        entry = polib.POEntry(msgctxt=each.msgctxt, msgid=one, msgid_plural=many)
        if many:
            entry.msgstr_plural = {0: pseudo_translate(one), 1: pseudo_translate(many)}
        else:
            entry.msgstr = pseudo_translate(one)
        catalogue.append(entry)
    (folder / CODE / "LC_MESSAGES").mkdir(parents=True)
    catalogue.save_as_mofile(folder / CODE / "LC_MESSAGES" / "django.mo")


def latin_in(texts):
    return {
        text for text in texts if set(re.findall(r"[A-Za-z]{2,}", _NO_WORD.sub("", text))) - NAMES
    }


def _said_in(answer):
    match answer:
        case str():
            return [answer]
        case list():
            return [text for each in answer for text in _said_in(each)]
        case dict():
            return _said_in([value for key, value in answer.items() if key not in _NOTATION])
    return []


class Proofreader:
    """Notes each Latin word that it is shown, with where it first was."""

    def __init__(self):
        self.faults, self._read = {}, set()

    def read(self, where, *texts):
        self.faults = dict.fromkeys(latin_in(texts), where) | self.faults

    def read_html(self, where, html):
        if html in self._read:
            return
        self._read.add(html)
        self.read(where, *read_in(html))
        for offers in re.findall(r" data-answers='([^']+)'", html):
            self.read(where, *_said_in(json.loads(unescape(offers))))
        for attribute in re.findall(r' (?:c?[xy]|width|height|value|min|max)="\d+,\d+%?"', html):
            self.faults.setdefault(f"a decimal comma in{attribute}", where)

    def client(self, user=None):
        client = _Reader(self)
        if user:
            client.force_login(user)
        return client


class _Reader(Client):
    def __init__(self, proofreader):
        super().__init__(headers={"Accept-Language": CODE, "Accept": "text/html"})
        self._proofreader = proofreader

    def request(self, **request):
        answer, where = super().request(**request), request["PATH_INFO"]
        if "Content-Disposition" in answer:
            return answer
        match answer.get("Content-Type", "").partition(";")[0]:
            case "text/html":
                self._proofreader.read_html(where, answer.text)
            case "text/plain":
                self._proofreader.read(where, answer.text)
            case "application/json":
                self._proofreader.read(where, *_said_in(answer.json()))
        return answer

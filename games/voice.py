"""Puts a game's words into the reader's language, with the names of their table."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, ngettext

from games.engine.card_names import spoken
from games.engine.cards import Card, label
from games.engine.words import SeatName, Voice, Words

_STRESSED = re.compile(r"\*([^*]+)\*")


class _Plain(Voice):
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def message(self, singular: str, plural: str, count: int) -> str:
        return ngettext(singular, plural, count) if plural else gettext(singular)

    def seat(self, seat: int) -> str:
        return isolated(self._names[seat])


class _Html(_Plain):
    def message(self, singular: str, plural: str, count: int) -> str:
        return _marked_up(super().message(singular, plural, count))

    def cards(self, cards: Sequence[Card]) -> str:
        return " ".join(map(chip, cards))

    def seat(self, seat: int) -> str:
        return f"<bdi>{escape(self._names[seat])}</bdi>"

    def text(self, text: str) -> str:
        return escape(text)


@cache
def _marked_up(message: str) -> str:
    return _STRESSED.sub(r"<em>\1</em>", escape(message))


def as_text(words: Words, names: Sequence[str] = ()) -> str:
    return _spelt(_Plain, words, tuple(names), get_language())


def as_html(words: Words, names: Sequence[str] = ()) -> SafeString:
    return mark_safe(_spelt(_Html, words, tuple(names), get_language()))


@lru_cache(maxsize=8192)
def _spelt(voice: type[_Plain], words: Words, names: tuple[str, ...], language: str) -> str:
    return voice(names).spell(words)


def names_for(names: tuple[str, ...], *said: Words | None) -> tuple[str, ...]:
    """None unless a seat is named, so that a cached rendering can serve every table."""
    values = (value for words in said if words for _, value in words.values)
    return names if any(isinstance(value, SeatName) for value in values) else ()


def isolated(name: str) -> str:
    """So that a name written right to left cannot reorder the words around it."""
    return name if name.isascii() else f"\u2068{name}\u2069"


@cache
def chip(card: Card) -> SafeString:
    """A card named within a sentence."""
    return format_html(
        '<b class="chip {}" role="img" aria-label="{}">{}</b>',
        card[1],
        as_text(spoken(card)),
        label(card),
    )

"""Puts a game's words into the reader's language, with the names of their table."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from html import escape
from typing import ParamSpec, TypeVar

from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext, ngettext, override

from games.engine.card_names import spoken
from games.engine.cards import JOKER, Card, label, stands_for, unnamed
from games.engine.words import Formatter, SeatName, Words

P = ParamSpec("P")
T = TypeVar("T")

_STRESSED = re.compile(r"\*([^*]+)\*")
# A push looks in dozens of caches, and asking Django for the language each time would show.
_language: ContextVar[str] = ContextVar("language", default="")


def using_language(language: str) -> AbstractContextManager[None]:
    return nullcontext() if language == _language.get() else _switched_to(language)


@contextmanager
def _switched_to(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        with nullcontext() if language == get_language() else override(language):
            yield
    finally:
        _language.reset(token)


def cache_by_language(maxsize: int = 4096) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Works as `lru_cache` does, with the active language as part of the key."""

    def decorate(render: Callable[P, T]) -> Callable[P, T]:
        kept: Callable[..., T] = lru_cache(maxsize)(lambda _, /, *args, **kw: render(*args, **kw))

        @wraps(render)
        def in_my_language(*args: P.args, **kwargs: P.kwargs) -> T:
            return kept(_language.get() or get_language(), *args, **kwargs)

        return in_my_language

    return decorate


def card_label(card: Card) -> str:
    """Ranks keep the letters that the cards show."""
    if unnamed(card) != JOKER:
        return label(card)
    joker = gettext("Joker")
    return joker if card == JOKER else f"{joker} ({label(stands_for(card))})"


def in_thousands(points: int) -> str:
    return number_format(points, use_l10n=True, force_grouping=True)


# Django looks through every app's catalogue before it gives English back as it is.
_translated = cache_by_language()(gettext)


class _Plain(Formatter):
    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def message(self, singular: str, plural: str, count: int) -> str:
        return ngettext(singular, plural, count) if plural else _translated(singular)

    def cards(self, cards: Sequence[Card]) -> str:
        return " ".join(map(card_label, cards))

    def number(self, number: int) -> str:
        return in_thousands(number)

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
    return _spelt(_Plain, words, tuple(names))


def as_html(words: Words, names: Sequence[str] = ()) -> SafeString:
    return mark_safe(_spelt(_Html, words, tuple(names)))


@cache_by_language(8192)
def _spelt(formatter: type[_Plain], words: Words, names: tuple[str, ...]) -> str:
    return formatter(names).format(words)


def names_for(names: tuple[str, ...], *said: Words | None) -> tuple[str, ...]:
    """Returns no names unless a seat is named, so that a cached rendering serves every table."""
    values = (value for words in said if words for _, value in words.values)
    return names if any(isinstance(value, SeatName) for value in values) else ()


def isolated(name: str) -> str:
    """Wraps a name so that, if it runs right to left, it cannot reorder the words around it."""
    return name if name.isascii() else f"\u2068{name}\u2069"


@cache_by_language()
def chip(card: Card) -> SafeString:
    """Renders a card that is named within a sentence."""
    return format_html(
        '<b class="chip {}" role="img" aria-label="{}">{}</b>',
        card[1],
        as_text(spoken(card)),
        card_label(card),
    )

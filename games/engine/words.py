"""Sentences for players, kept as a message and its values until the reader's language is known.

Write each one whole and literally, so that xgettext finds it by `say` and `say_count:1,2`:

    say("%(player)s took %(card)s", player=SeatName(2), card="7H")
    say_count("%(count)s card left", "%(count)s cards left", count=3)

A value is a number, plain text, a `SeatName`, other `Words` (a sentence, a name or a quantity,
never a clause), or cards: a tuple, or one card under the name `card` or `…_card`.
A sentence that differs for its reader ("You went out") is chosen by the game, from their seat.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias, cast

from games.engine.cards import Card, label


class SeatName(NamedTuple):
    """The name of whoever has this seat, which only the site knows."""

    seat: int


Value: TypeAlias = "int | str | SeatName | Words | tuple[Card, ...]"


class Formatter:
    """Formats words as plain English. Override it to translate, name seats, or write HTML."""

    def message(self, singular: str, plural: str, count: int) -> str:
        """Returns the text to fill in. The plural is empty unless the sentence has one."""
        return plural if plural and count != 1 else singular

    def cards(self, cards: Sequence[Card]) -> str:
        return " ".join(map(label, cards))

    def number(self, number: int) -> str:
        return str(number)

    def seat(self, seat: int) -> str:
        return f"Seat {seat}"

    def text(self, text: str) -> str:
        """Formats plain text, which may be something that a player typed."""
        return text

    def format(self, value: Value) -> str:
        if isinstance(value, Words):
            values = dict(value.values)
            count = values.get("count")
            text = self.message(value.message, value.plural, count if isinstance(count, int) else 1)
            return text % {name: self.format(each) for name, each in values.items()}
        if isinstance(value, SeatName):
            return self.seat(value.seat)
        if isinstance(value, tuple):
            return self.cards(cast("tuple[Card, ...]", value))
        return self.text(value) if isinstance(value, str) else self.number(value)


class Words(NamedTuple):
    """A sentence from `say` or `say_count`. `str()` gives English, and a `Formatter` the rest."""

    message: str
    values: tuple[tuple[str, Value], ...] = ()
    plural: str = ""

    def __str__(self) -> str:
        return Formatter().format(self)

    def filled(self, **values: Value) -> "Words":
        """Returns a copy with more values, for a sentence chosen before they were known."""
        return Words(self.message, _named(dict(self.values) | values), self.plural)

    def to_json(self) -> dict[str, Any]:
        values = {name: _written(value) for name, value in self.values}
        return {"message": self.message, "values": values, "plural": self.plural}

    @classmethod
    def from_json(cls, written: dict[str, Any]) -> "Words":
        # Sorted again, because a database may keep an object's keys in any order.
        values = sorted((name, _read(value)) for name, value in written["values"].items())
        return cls(written["message"], tuple(values), written["plural"])


def say(message: str, /, **values: Value) -> Words:
    return Words(message, _named(values) if values else ())


def say_count(singular: str, plural: str, /, *, count: int, **values: Value) -> Words:
    return Words(singular, _named({"count": count, **values}), plural)


def _named(values: dict[str, Value]) -> tuple[tuple[str, Value], ...]:
    for name, value in values.items():
        if isinstance(value, str) and name.endswith("card"):
            values[name] = (value,)
    return tuple(sorted(values.items()))


def _written(value: Value) -> Any:
    if isinstance(value, Words):
        return value.to_json()
    if isinstance(value, SeatName):
        return {"seat": value.seat}
    return list(value) if isinstance(value, tuple) else value


def _read(written: Any) -> Value:
    if isinstance(written, dict):
        return SeatName(written["seat"]) if "seat" in written else Words.from_json(written)
    return tuple(written) if isinstance(written, list) else written


def in_points(count: int) -> Words:
    return say_count("%(count)s point", "%(count)s points", count=count)


def in_cards(count: int) -> Words:
    return say_count("%(count)s card", "%(count)s cards", count=count)

"""Reads a match record as people save and retype it."""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from games.engine.options import Length
from games.engine.record import DEFAULT_GAME, FORMAT, VERSION, DealRecord, Record, RecordedPlayer
from games.engine.rulebook import AnyRulebook
from games.engine.shuffle import Shuffle

MAX_BYTES = 10_000_000
_MAX_DEPTH = 32
_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number", bool: "a boolean"}
_TOO_DEEP = f"it is nested more than {_MAX_DEPTH} deep, which no record is"
_REQUIRED: Any = object()

T = TypeVar("T")


class NotARecord(Exception):
    """The input is not a match record. The message says where, and why."""


def read_record(data: bytes | str, rulebooks: Mapping[str, AnyRulebook]) -> Record:
    top = _load(data)
    if not isinstance(top, dict) or _word(top.get("format")) != FORMAT:
        raise NotARecord(f'it lacks "format": "{FORMAT}"')
    version = _field(top, "version", int)
    if version > VERSION:
        raise NotARecord(f'"version" is {version}, newer than this program reads; upgrade Rummy')
    if version < 1:
        raise NotARecord(f'"version" is {version}, but versions start at 1')
    rulebook = _rulebook(_field(top, "game", str, default=DEFAULT_GAME).strip().lower(), rulebooks)
    players = _players(_field(top, "players", list), rulebook)
    first_dealer = _field(top, "first_dealer", int)
    if not 0 <= first_dealer < len(players):
        raise NotARecord(f'"first_dealer" must be a seat from 0 to {len(players) - 1}')
    rules = _rules(_field(top, "rules", dict, default={}), rulebook)
    if objection := rulebook.objection(rules, len(players)):
        raise NotARecord(f'its "rules" do not allow its "players". {objection}'.rstrip("."))
    return Record(
        rulebook=rulebook,
        rules=rules,
        length=_length(_field(top, "length", dict)),
        players=players,
        first_dealer=first_dealer,
        deals=tuple(_deal(d, f"deal {n}") for n, d in enumerate(_field(top, "deals", list), 1)),
        unfinished=_field(top, "unfinished", bool, default=False),
    )


def _load(data: bytes | str) -> object:
    if len(data) > MAX_BYTES:
        raise NotARecord("it is over 10 MB, far more than any match needs")
    try:
        top = json.loads(data, object_pairs_hook=_without_repeats)
    except UnicodeDecodeError as error:
        raise NotARecord(
            f"byte {error.start + 1} is not {error.encoding.upper()} text; save the file as UTF-8"
        ) from None
    except json.JSONDecodeError as error:
        broken = f"broken JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        raise NotARecord(broken if error.doc.strip() else "it is empty") from None
    except ValueError:
        raise NotARecord("it holds a number with thousands of digits") from None
    except RecursionError:
        raise NotARecord(_TOO_DEEP) from None
    _check_depth(top, 1)
    return top


def _check_depth(value: object, depth: int) -> None:
    if isinstance(value, dict | list):
        if depth > _MAX_DEPTH:
            raise NotARecord(_TOO_DEEP)
        for part in value.values() if isinstance(value, dict) else value:
            _check_depth(part, depth + 1)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found and found[key] != value:
            raise NotARecord(f"the key {key!r:.40} is given twice, with different values")
        found.setdefault(key, value)
    return found


def _word(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _typed(value: object, kind: type[T], where: str) -> T:
    # Exactly that type, because a bool is an int.
    if type(value) is not kind:
        raise NotARecord(f"{where} must be {_KINDS[kind]}, not {json.dumps(value):.40}")
    return value


def _field(
    holder: dict[str, Any], key: str, kind: type[T], within: str = "", default: T = _REQUIRED
) -> T:
    where = f'"{key}" of {within}' if within else f'"{key}"'
    if holder.get(key) is not None:
        return _typed(holder[key], kind, where)
    if default is _REQUIRED:
        raise NotARecord(f"{where} is missing")
    return default


def _rulebook(key: str, rulebooks: Mapping[str, AnyRulebook]) -> AnyRulebook:
    if key not in rulebooks:
        known = ", ".join(map(json.dumps, rulebooks))
        verb = "is" if len(rulebooks) == 1 else "are"
        raise NotARecord(f'"game" is {key!r:.40}, and only {known} {verb} known')
    return rulebooks[key]


def _rules(chosen: dict[str, Any], rulebook: AnyRulebook) -> Any:
    try:
        return rulebook.rules_from({name: _word(value) for name, value in chosen.items()})
    except ValueError as error:
        raise NotARecord(f'in "rules": {error}') from None


def _length(given: dict[str, Any]) -> Length:
    keys = [key for key in ("target", "deals") if given.get(key) is not None]
    if len(keys) != 1:
        raise NotARecord('"length" must give either "target" or "deals"')
    number = _field(given, keys[0], int, '"length"')
    if number < 1:
        raise NotARecord(f'"{keys[0]}" of "length" must be at least 1')
    return Length(**{keys[0]: number})


def _players(given: list[Any], rulebook: AnyRulebook) -> tuple[RecordedPlayer, ...]:
    if len(given) not in rulebook.seats:
        raise NotARecord(f'"players" must list {rulebook.seat_range}, not {len(given)}')
    players = []
    for seat, entry in enumerate(given):
        where = f"the player in seat {seat}"
        player = _typed(entry, dict, where)
        name = _field(player, "name", str, where, f"Seat {seat}")
        players.append(RecordedPlayer(name, _field(player, "left", bool, where, False)))
    return tuple(players)


def _deal(entry: object, where: str) -> DealRecord:
    deal = _typed(entry, dict, where)
    moves = _field(deal, "moves", list, where)
    shuffle, seal, points = None, "", None
    if deal.get("shuffle") is not None:
        proof, within = _field(deal, "shuffle", dict, where), f"the shuffle of {where}"
        secret, cut = _field(proof, "secret", str, within), _field(proof, "cut", str, within, "")
        shuffle = Shuffle(secret.strip(), cut.strip())
        seal = _field(proof, "seal", str, within).strip().lower()
    if deal.get("points") is not None:
        listed = _field(deal, "points", list, where)
        points = tuple(_typed(n, int, f'each of the "points" of {where}') for n in listed)
    return DealRecord(
        deck=tuple(_field(deal, "deck", str, where).split()),
        moves=tuple(_typed(text, str, f"move {n} of {where}") for n, text in enumerate(moves, 1)),
        shuffle=shuffle,
        seal=seal,
        points=points,
    )

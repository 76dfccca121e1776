"""A game's offers, as the page's scripts read them."""

import json
from typing import Any

from games.engine.game import AnyGame
from games.engine.offers import AsideGroup, Offer, Offers, Selection
from games.engine.words import in_points, say
from games.translation import as_text, cache_by_language

# With more cards than this the answers would be most of each push, so the page asks for them.
_LARGEST_HAND = 16


def answer_of(found: Offers, names: tuple[str, ...]) -> dict[str, Any]:
    answer: dict[str, Any] = {"offers": [_offer(offer, names) for offer in found.offers]}
    if found.advice:
        answer["advice"] = as_text(found.advice, names)
    if found.gauge:
        answer["gauge"] = found.gauge.value
    if found.gauge and found.gauge.selected:
        answer["adding"] = found.gauge.selected
    if found.aside:
        answer["aside"] = [_aside(group) for group in found.aside]
    marks = ("borrowed", "starred", "reachable", "partners", "targets")
    return answer | {name: marked for name in marks if (marked := getattr(found, name))}


def likely_answers(game: AnyGame, view: Any, names: tuple[str, ...]) -> str:
    """Returns JSON, keyed by each selection's sorted cards. The key "*" is for any selection."""
    entries = []
    selections = game.display.likely_selections(view)
    is_large = sum(len(cards) == 1 for cards in selections) > _LARGEST_HAND
    for cards in selections[:1] if is_large else selections:
        found = game.display.offers(view, Selection(cards))
        key = "*" if found.for_any_selection else " ".join(sorted(cards))
        entries.append(f'"{key}":{_for_any_table(found) or _as_json(found, names)}')
    return f"{{{','.join(entries)}}}"


@cache_by_language(16384)
def _for_any_table(found: Offers) -> str:
    """Returns JSON that any table can reuse, or nothing if the answer names a player."""
    try:
        return _as_json(found, ())
    except IndexError:
        return ""


def _as_json(found: Offers, names: tuple[str, ...]) -> str:
    """Escapes for a single-quoted attribute, since escaping every quote would double the size."""
    text = json.dumps(answer_of(found, names), ensure_ascii=False, separators=(",", ":"))
    return text.replace("&", "&amp;").replace("'", "&#x27;").replace("<", "&lt;")


def _offer(offer: Offer, names: tuple[str, ...]) -> dict[str, Any]:
    label = as_text(offer.label)
    shown: dict[str, Any] = {"moves": offer.moves, "spots": offer.spots, "label": label}
    if offer.aside:
        shown["aside"] = offer.aside
    if question := offer.question:
        shown["question"] = as_text(question.asked)
        shown["answers"] = [_offer(answer, names) for answer in question.answers]
    if caution := offer.caution:
        shown["warning"] = as_text(caution.warning, names)
        shown["anyway"] = as_text(say("%(move)s anyway", move=offer.label))
        if caution.better:
            shown["better"] = _offer(caution.better, names)
    return shown


def _aside(group: AsideGroup) -> dict[str, Any]:
    points = in_points(group.points)
    return {"points": as_text(points), "fromPile": bool(group.from_pile)}

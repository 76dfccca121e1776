"""The context for a pad's page."""

from hashlib import sha256
from typing import Any, NamedTuple

from games.engine.scoring import seats_by_side
from games.engine.words import Words
from games.presenters.terms import house_rule_lines, how_to_win
from pads.models import Sheet
from pads.presenters.sides import headline, shown, side_names


class SideCard(NamedTuple):
    names: list[str]
    total: str
    latest: str  # What the last deal added.
    progress: int | None  # Toward the target, in per cent.
    place: int
    leads: bool
    note: Words | None


class DealRow(NamedTuple):
    key: int
    number: int
    points: list[str]


def digest_of(sheet: Sheet) -> str:
    """Returns a digest that differs whenever the page would."""
    pad = sheet.pad
    facts = (pad.terms, pad.entries, pad.next_key, pad.dealer, pad.last_deal_called, sheet)
    return sha256(repr(facts).encode()).hexdigest()[:16]


def page_context(sheet: Sheet) -> dict[str, Any]:
    pad, terms = sheet.pad, sheet.pad.terms
    return {
        "sheet": sheet,
        "pad": pad,
        "game": terms.game,
        "digest": digest_of(sheet),
        "headline": headline(sheet),
        "how_to_win": how_to_win(terms),
        "house_rules": house_rule_lines(terms),
        "dealer": sheet.names[pad.dealer],
        "cards": _cards(sheet),
        "rows": [DealRow(key, n, list(map(shown, points))) for key, n, points in pad.lines],
        **_settlement(sheet),
    }


def _cards(sheet: Sheet) -> list[SideCard]:
    pad = sheet.pad
    totals, places = pad.totals, pad.places
    notes = () if pad.is_over else pad.counting.notes
    latest = pad.lines[-1].points if pad.deals and not pad.is_over else ()
    cards = []
    for side, seats in enumerate(seats_by_side(pad.sides)):
        seat = seats[0]
        added = latest[side] if latest else 0
        progress = min(max(100 * totals[seat] // pad.target, 0), 100) if pad.target else None
        card = SideCard(
            names=[sheet.names[each] for each in seats],
            total=shown(totals[seat]),
            latest="+" * (added > 0) + shown(added) if latest else "",
            progress=None if pad.is_over else progress,
            place=places[seat],
            leads=places[seat] == 1 and (pad.has_result or len(set(places)) > 1),
            note=notes[seat] if notes else None,
        )
        cards.append(card)
    return cards


def _settlement(sheet: Sheet) -> dict[str, Any]:
    pad, terms = sheet.pad, sheet.pad.terms
    has_one_winner = pad.has_result and pad.places.count(1) == pad.sides.count(0)
    settlement = has_one_winner and terms.game.display.settlement(pad.standing, terms.rules)
    if not settlement:
        return {}
    points = [shown(settlement.points[seats[0]]) for seats in seats_by_side(pad.sides)]
    return {"settlement": settlement, "settled": list(zip(side_names(sheet), points, strict=True))}

"""Moves what was stored in classic Rummy's own columns into those that every game shares."""

import re
from typing import Any

from django.db import migrations
from django.db.models import F
from django.db.models.functions import JSONObject

COUNTS = ("deals", "deals_won", "rummies", "penalty_deals", "penalty")
LABELS = {"meld": "Meld", "layoff": "Lay off", "discard": "Discard"}
PILES = {"draw": "stock", "take": "discard"}
SEAT = re.compile(r"\{(\d)\}")
BATCH = 500


def name_endings(apps: Any, _: Any) -> None:
    scored = apps.get_model("games", "Deal").objects.filter(points__isnull=False)
    scored.filter(winner__isnull=True).update(ending="blocked")
    scored.filter(winner__isnull=False, rummy=False).update(ending="out")
    scored.filter(winner__isnull=False, rummy=True).update(ending="rummy")


def give_sides(apps: Any, _: Any) -> None:
    seats = apps.get_model("games", "Seat").objects
    seats.filter(match__started_at__isnull=False).update(side=F("position"))


def gather_counts(apps: Any, _: Any) -> None:
    tallies = apps.get_model("games", "Tally").objects
    tallies.update(counts=JSONObject(**{name: name for name in COUNTS}))


def convert_reviews(apps: Any, _: Any) -> None:
    """They are in English, so each is marked to be redone when it is next opened."""
    deals = apps.get_model("games", "Deal").objects
    waiting = deals.filter(review__isnull=False).only("review").order_by("pk")
    last = 0
    while batch := list(waiting.filter(pk__gt=last)[:BATCH]):
        for deal in batch:
            deal.review = {"moments": list(map(_moment, deal.review)), "outdated": True}
        deals.bulk_update(batch, ["review"])
        last = batch[-1].pk


def _moment(old: dict[str, Any]) -> dict[str, Any]:
    words = {"title": _words(old["title"]), "reason": _words(old["reason"])}
    return old | words | {"better": list(map(_step, old["better"]))}


def _words(text: str) -> dict[str, Any]:
    return {
        "message": SEAT.sub(r"%(seat\1)s", text.replace("%", "%%")),
        "values": {f"seat{seat}": {"seat": int(seat)} for seat in SEAT.findall(text)},
        "plural": "",
    }


def _step(move: str) -> dict[str, Any]:
    kind, *cards = move.split()
    place = f"meld-{cards.pop()}" if kind == "layoff" else PILES.get(kind)
    label = _words(LABELS[kind]) if kind in LABELS else None
    return {"move": move, "cards": cards, "label": label, "place": place}


class Migration(migrations.Migration):
    dependencies = [("games", "0005_every_game")]

    operations = [
        migrations.RunPython(name_endings),
        migrations.RunPython(give_sides),
        migrations.RunPython(gather_counts),
        migrations.RunPython(convert_reviews),
    ]

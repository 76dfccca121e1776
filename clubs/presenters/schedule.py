"""The context for the page that lists a club's coming nights."""

from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from clubs.models import Member, Night
from clubs.presenters.dates import repeat_in_words
from clubs.repeats import Repeat
from clubs.selectors.schedule import nights_ahead, overdue_nights


def schedule_context(me: Member, now: datetime) -> dict[str, Any]:
    ahead = list(nights_ahead(me.club, now))
    # A series is changed by way of its next night.
    next_of = {night.series: night for night in reversed(ahead) if not night.closed}
    return {
        "ahead": ahead,
        "overdue": list(overdue_nights(me.club, now)),
        "coming_to": set(me.attendances.filter(night__in=ahead).values_list("night", flat=True)),
        "repeating": [
            (night, repeat_in_words(Repeat(series.repeat), series.local_first))
            for series, night in sorted(next_of.items(), key=lambda pair: pair[1].starts_at)
            if series and series.due_at
        ],
    }


def how_it_repeats(night: Night) -> str:
    """Says nothing for a night from before its series last changed its days."""
    series, usual = night.series, night.usual_start
    if series and usual and series.due_at and usual >= series.first_at:
        words = repeat_in_words(Repeat(series.repeat), series.local_first)
        if night.starts_at == usual:
            return words
        return _("%(how_often)s, but this one was moved") % {"how_often": words}
    return ""

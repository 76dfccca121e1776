"""A long row of things as several regions, so that a change to one does not send them all."""

from collections.abc import Mapping, Sequence

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

_BATCHES = 18


def in_batches(name: str, pieces: Sequence[str], size: int) -> dict[str, str]:
    """Returns what each region holds, by its id. The last holds all that is left."""
    ends = [*range(size, size * _BATCHES, size), None]
    return {f"{name}-{n}": "".join(pieces[n * size : end]) for n, end in enumerate(ends)}


@register.simple_tag
def batches(region: Mapping[str, str], name: str) -> SafeString:
    """Renders the regions, or their empty places at a table that has not started."""
    return mark_safe(
        "".join(
            region.get(f"{name}_{n}") or format_html('<div id="{}-{}"></div>', name, n)
            for n in range(_BATCHES)
        )
    )

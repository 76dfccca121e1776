"""Names and points, within a sentence."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext as _

from games.voice import isolated


def listed(names: Iterable[str]) -> str:
    *others, last = map(isolated, names)
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}


def we_or_they(side: Sequence[int], sides: int, viewer: int | None) -> str:
    """What a viewer calls a partnership, or nothing where only names would be clear."""
    if len(side) < 2 or viewer is None:
        return ""
    if viewer in side:
        return _("We")
    return _("They") if sides == 2 else ""

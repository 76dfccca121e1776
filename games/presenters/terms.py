"""A table's terms, in words."""

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine.options import Length
from games.models.terms import DAY, Terms
from games.translation import in_thousands

CLOCKS = {
    0: gettext_lazy("No clock"),
    30: gettext_lazy("30-second turns"),
    60: gettext_lazy("60-second turns"),
    120: gettext_lazy("2-minute turns"),
    DAY: gettext_lazy("1-day turns"),
    3 * DAY: gettext_lazy("3-day turns"),
}


def short_length(length: Length) -> str:
    if length.target:
        return _("to %(target)s") % {"target": in_thousands(length.target)}
    deals = length.deals or 0
    return ngettext("%(count)s deal", "%(count)s deals", deals) % {"count": deals}


def how_to_win(terms: Terms) -> str:
    target, deals = terms.length.target, terms.length.deals or 0
    if target and terms.lowest_wins:
        sentence = _("Lowest total wins when anyone hits %(count)s")
    elif target:
        sentence = _("Highest total wins when anyone hits %(count)s")
    elif terms.lowest_wins:
        sentence = ngettext(
            "Lowest total wins after %(count)s deal",
            "Lowest total wins after %(count)s deals",
            deals,
        )
    else:
        sentence = ngettext(
            "Highest total wins after %(count)s deal",
            "Highest total wins after %(count)s deals",
            deals,
        )
    return sentence % {"count": in_thousands(target or deals)}


def terms_context(terms: Terms) -> dict[str, object]:
    return {
        "terms": terms,
        "how_to_win": how_to_win(terms),
        "clock": CLOCKS[terms.clock],
        "can_remind": settings.RUMMY_SENDS_EMAIL,
        "rules": terms.game.rulebook.rule_lines(terms.rules),
    }

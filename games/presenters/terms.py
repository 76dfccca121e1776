"""A table's terms, in words."""

from collections.abc import Hashable
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from games.engine.game import AnyGame
from games.engine.options import Length
from games.engine.words import Words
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


class RulesInBrief(NamedTuple):
    preset: Words | None  # The name of the preset that they match.
    lines: tuple[Words, ...]


def rules_in_brief(game: AnyGame, rules: Hashable) -> RulesInBrief | None:
    if game.about.rules_in_brief is None:
        return None
    presets = (p.name for p in game.about.presets if game.rulebook.rules_from(p.rules) == rules)
    return RulesInBrief(next(presets, None), tuple(game.about.rules_in_brief(rules)))


def house_rule_lines(terms: Terms) -> tuple[Words, ...]:
    """Returns the rules in brief, or else those that differ from the usual ones."""
    if in_brief := rules_in_brief(terms.game, terms.rules):
        return in_brief.lines
    return tuple(line for line, differs in terms.game.rulebook.rule_lines(terms.rules) if differs)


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
        "in_brief": rules_in_brief(terms.game, terms.rules),
    }

"""Filters for clubs' pages, and the tags by which clubs add to a table's page."""

from typing import Any

from django import template
from django.utils import timezone
from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from clubs import codes
from clubs.presenters.invitations import answers, whom_to_invite
from clubs.selectors.nights import night_and_round_at
from games.selectors.tables import get_table
from games.translation import in_thousands

register = template.Library()
register.filter("club_code", codes.spaced)

_CRESTS = (("club", "♣"), ("heart", "♥"), ("spade", "♠"), ("diamond", "♦"))


@register.filter
def crest(club_id: int) -> SafeString:
    suit, sign = _CRESTS[(club_id - 1) % len(_CRESTS)]
    return format_html('<span class="crest {}" aria-hidden="true">{}</span>', suit, sign)


@register.filter
def points(scored: float) -> str:
    return number_format(f"{scored:.2f}".rstrip("0").rstrip("."))


@register.filter
def signed(margin: int) -> str:
    return f"{'+' if margin > 0 else '−'}{in_thousands(abs(margin))}" if margin else "0"


@register.filter
def signed_percent(margin: float) -> str:
    sign = "+" if margin > 0 else "−" if margin else ""
    # Translators: a percentage, such as +45%.
    return _("%(number)s%%") % {"number": sign + points(abs(margin))}


@register.inclusion_tag("clubs/parts/invite_by_name.html", takes_context=True)
def invite_by_name(context: template.Context, code: str) -> dict[str, Any]:
    user_id = context["user"].pk
    if not (context["is_waiting"] and user_id):
        return {}
    table = get_table(code)
    if not table.player_for(user_id):
        return {}
    clubs = whom_to_invite(table, user_id, timezone.now())
    return {"code": code, "clubs": clubs, **(answers(table, user_id) if clubs else {})}


@register.inclusion_tag("clubs/parts/night_banner.html", takes_context=True)
def night_banner(context: template.Context, code: str) -> dict[str, Any]:
    user_id = context["user"].pk
    return {"listed": user_id and night_and_round_at(code, user_id)}

"""The tag by which My games lists score pads."""

from django import template
from django.utils import timezone

from pads.presenters.rows import PadRow, row_for
from pads.selectors.sheets import pads_of, sheets_of

register = template.Library()

_SHOWN = 3


@register.simple_tag(takes_context=True)
def latest_pads(context: template.Context) -> list[PadRow]:
    user_id = context["user"].pk
    return list(map(row_for, sheets_of(pads_of(user_id)[:_SHOWN], user_id, timezone.now())))

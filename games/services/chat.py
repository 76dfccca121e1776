"""Adds lines to a table's chat, and removes them."""

from collections.abc import Collection
from datetime import datetime

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from accounts.text import plain_line
from games.exceptions import NotAllowed, Refusal
from games.models import MAX_CHAT_LINE, ChatLine
from games.services.changes import changing_table, require_seat

PHRASES = (
    gettext_noop("Hello!"),
    gettext_noop("Nice!"),
    gettext_noop("Oops!"),
    gettext_noop("Good game"),
)


def say(
    *, code: str, user_id: int | None, text: str, now: datetime, is_quick: bool = False
) -> None:
    """Stores a line. A quick phrase is translated for each reader, and typed text never is."""
    with changing_table(code, now) as table:
        if require_seat(table, user_id).silenced:
            raise NotAllowed(_("The host has silenced you at this table."))
        assert user_id is not None
        if not table.terms.chat:
            raise NotAllowed(_("The host has turned chat off."))
        text = plain_line(text)
        if not 0 < len(text) <= MAX_CHAT_LINE:
            reason = ngettext(
                "A chat line has from 1 to %(most)s character.",
                "A chat line has from 1 to %(most)s characters.",
                MAX_CHAT_LINE,
            )
            raise Refusal(reason % {"most": MAX_CHAT_LINE})
        kind = ChatLine.Kind.PHRASE if is_quick and text in PHRASES else ChatLine.Kind.SAID
        ChatLine.objects.create(
            match_id=table.id, user_id=user_id, kind=kind, text=text, created_at=now
        )


def remove_lines(*, line_ids: Collection[int], now: datetime) -> None:
    lines = ChatLine.objects.filter(pk__in=line_ids)
    for code in set(lines.values_list("match__code", flat=True)):
        with changing_table(code, now) as table:
            lines.filter(match_id=table.id).delete()

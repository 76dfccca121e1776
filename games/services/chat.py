from collections.abc import Collection
from datetime import datetime

from django.utils.translation import gettext as _

from accounts.text import plain_line
from games.models import MAX_CHAT_LINE, ChatLine
from games.refusals import NotAllowed, Refusal
from games.services.changes import changing, seated


def say(*, code: str, user_id: int | None, text: str, now: datetime) -> None:
    with changing(code, now) as table:
        if seated(table, user_id).silenced:
            raise NotAllowed(_("The host has silenced you at this table."))
        assert user_id is not None
        if not table.terms.chat:
            raise NotAllowed(_("The host has turned chat off."))
        text = plain_line(text)
        if not 0 < len(text) <= MAX_CHAT_LINE:
            reason = _("A chat line has from 1 to %(most)s characters.")
            raise Refusal(reason % {"most": MAX_CHAT_LINE})
        ChatLine.objects.create(match_id=table.id, user_id=user_id, text=text, created_at=now)


def remove_lines(*, line_ids: Collection[int], now: datetime) -> None:
    lines = ChatLine.objects.filter(pk__in=line_ids)
    for code in set(lines.values_list("match__code", flat=True)):
        with changing(code, now) as table:
            lines.filter(match_id=table.id).delete()

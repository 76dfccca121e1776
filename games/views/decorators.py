"""`table_view`, which finds the table, notes who is there, and gives its view a `TableRequest`."""

from collections.abc import Callable
from datetime import datetime
from functools import wraps
from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils import timezone
from django_htmx.http import HttpResponseClientRedirect

from accounts import throttle
from accounts.request_queues import queued
from games import access
from games.models.player import Player
from games.models.table import Table
from games.services import presence


class TableRequest(NamedTuple):
    request: HttpRequest
    table: Table
    user_id: int | None
    now: datetime

    @property
    def me(self) -> Player | None:
        return self.table.player_for(self.user_id)

    @property
    def service_args(self) -> dict[str, Any]:
        """Returns the arguments that most services take."""
        return {"code": self.table.code, "user_id": self.user_id, "now": self.now}

    def number(self, name: str) -> int:
        return access.read_number(self.request.POST.get(name), name)

    @property
    def seating_seen(self) -> str:
        return self.request.POST.get("seating", "")

    @property
    def chosen_seat(self) -> int | None:
        return self.number("seat") if self.request.POST.get("seat") else None


def go_to(request: HttpRequest, url: str) -> HttpResponse:
    """Redirects the whole page, whether a form or htmx asked."""
    return HttpResponseClientRedirect(url) if "HX-Request" in request.headers else redirect(url)


def table_view(
    view: Callable[..., HttpResponseBase], *, is_presence: bool = True
) -> Callable[..., HttpResponseBase]:
    @queued(get="play", post="play")
    @wraps(view)
    def visit(request: HttpRequest, code: str, **rest: Any) -> HttpResponseBase:
        user_id, now = request.user.pk, timezone.now()
        table = access.find_table(code, user_id, throttle.address_of(request))
        # A tab left in the background must not hold back a reminder, or count as seeing a result.
        if is_presence and not (table.terms.is_slow and "Page-Hidden" in request.headers):
            table = presence.note_request(table=table, user_id=user_id, now=now)
        return view(TableRequest(request, table.translated(), user_id, now), **rest)

    return visit


def view_from_afar(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """Works as `table_view` does, but its visitor does not count as being at the table."""
    return table_view(view, is_presence=False)

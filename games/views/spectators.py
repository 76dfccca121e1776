"""A signed cookie that records when a spectator came, so that they see only later chat."""

from datetime import timedelta

from django.http import HttpResponse
from django.urls import reverse

from games.presenters.chat import arrival_at
from games.views.decorators import TableRequest

_COOKIE = "watching"
# Each poll renews the cookie. A tab in the background may poll only once a minute.
_GONE_AFTER = timedelta(minutes=2)


def arrival_of(visit: TableRequest) -> int | None:
    """Returns the last chat line that the spectator missed. Without the cookie, they come now."""
    kept = visit.request.get_signed_cookie(_COOKIE, None, visit.table.code, _GONE_AFTER)
    return arrival_at(visit.table) if kept is None else int(kept)


def remember_arrival(visit: TableRequest, response: HttpResponse) -> None:
    if visit.me is None and (arrival := arrival_of(visit)) is not None:
        response.set_signed_cookie(
            _COOKIE,
            str(arrival),
            salt=visit.table.code,
            max_age=_GONE_AFTER,
            path=reverse("table", args=[visit.table.code]),
            secure=visit.request.is_secure(),
            httponly=True,
            samesite="Lax",
        )

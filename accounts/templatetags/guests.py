"""The tag that offers a browser's other guests."""

from typing import Any

from django import template

from accounts import guest_cookies, guests

register = template.Library()


@register.inclusion_tag("accounts/other_guests.html", takes_context=True)
def other_guests(context: template.Context) -> dict[str, Any]:
    """Tells a visitor what became of the guests who have used this browser."""
    request = context.get("request")
    if request is None:
        return {}
    user, page = guests.current_user(request), request.resolver_match.url_name
    page = "table" if page == "join" else page
    # A table's page has nowhere else for messages, such as why a log-in brought no seat along.
    shown = {"is_table": page == "table", "messages": context.get("messages")}
    if user and not (user.is_guest and page == "lobby"):
        return shown
    return shown | {
        "kept": [guest for guest in guest_cookies.remembered_guests(request) if guest != user],
        "moved_on": [] if user else guest_cookies.former_guests(request),
        "is_log_in": page == "login",
        "next": request.path.removesuffix("join/") if page == "table" else "/",
    }

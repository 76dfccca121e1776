"""With sign-up closed, only people with an account see who plays on the site."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase

from accounts import guests


def shuts_out(request: HttpRequest) -> bool:
    if settings.RUMMY_SIGNUP:
        return False
    user = guests.current_user(request)
    return user is None or user.is_guest


def account_required_if_private(
    view: Callable[..., HttpResponseBase],
) -> Callable[..., HttpResponseBase]:
    @wraps(view)
    def checked(request: HttpRequest, **rest: Any) -> HttpResponseBase:
        if shuts_out(request):
            return redirect_to_login(request.get_full_path())
        return view(request, **rest)

    return checked

"""Limits wrong passwords, with one count for every form that asks for a password."""

from typing import Any

from django.core.exceptions import NON_FIELD_ERRORS
from django.http import HttpRequest, HttpResponse
from django.views.generic import FormView

from accounts import guests, throttle
from accounts.text import name_key

_TO_ONE_NAME = "failed log-ins to one name"


class PasswordLimitView(FormView[Any]):
    # Where the form reports a wrong password.
    guessed_field: str = NON_FIELD_ERRORS

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        for what, who in self.limits():
            throttle.check(what, who)
        return super().post(request, *args, **kwargs)

    def form_invalid(self, form: Any) -> HttpResponse:
        if form.has_error(self.guessed_field):
            for what, who in self.limits():
                throttle.spend(what, who)
        return super().form_invalid(form)

    def limits(self) -> list[tuple[str, str]]:
        user = guests.current_user(self.request)
        if user is None or user.is_guest:
            return []
        # It is counted by id too, since the account could be renamed between guesses.
        return [*self.limits_for(user.username), (_TO_ONE_NAME, f"account {user.pk}")]

    def limits_for(self, *names: str) -> list[tuple[str, str]]:
        source = throttle.address_of(self.request)
        return [*dict.fromkeys(map(self.limit_on, names)), ("failed log-ins", source)]

    def limit_on(self, name: str) -> tuple[str, str]:
        return _TO_ONE_NAME, f"{throttle.address_of(self.request)} {name_key(name)}"

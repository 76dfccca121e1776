"""Adds the question “Was that you?” to each form that would replace a browser's guest."""

from typing import Any, cast

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.generic import FormView

from accounts import guests, signals
from accounts.models import User

_FIELD = "was_me"


def answer_in(request: HttpRequest) -> bool | None:
    return {"yes": True, "no": False}.get(request.POST.get(_FIELD, ""))


class GuestQuestionView(FormView[Any]):
    def guest_in_question(self) -> User | None:
        user = guests.current_user(self.request)
        return user if user and user.is_guest else None

    def needs_answer(self, guest: User) -> bool:
        """A browser must answer the question. A script, which may not know of it, need not."""
        is_person = "text/html" in self.request.headers.get("Accept", "")
        return is_person or self.request.method != "POST"

    def get_form(self, form_class: Any = None) -> Any:
        form = super().get_form(form_class)
        if guest := self.guest_in_question():
            form.fields[_FIELD] = forms.ChoiceField(
                label=_question(guest),
                choices=[("yes", _("Yes, that was me")), ("no", _("No, someone else"))],
                widget=forms.RadioSelect,
                required=self.needs_answer(guest),
                help_text=_(
                    "Yes makes those games yours for good. No keeps them apart, on this device."
                ),
                error_messages={"required": _("Choose yes or no.")},
            )
            form.order_fields([_FIELD])
        return form


def _question(guest: User) -> str:
    answers = signals.counting_matches.send(User, guest=guest)
    count = sum(cast(int, answer) for _receiver, answer in answers)
    if not guests.usual_name(guest):
        question = _("A guest with no name has used this device. Was that you?")
    elif not count:
        question = _("%(name)s is a guest on this device. Is that you?")
    else:
        question = ngettext(
            "%(name)s has played %(count)s match on this device. Was that you?",
            "%(name)s has played %(count)s matches on this device. Was that you?",
            count,
        )
    return question % {"name": guest.name, "count": count}

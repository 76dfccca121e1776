"""The form that asks a guest's name."""

from django import forms
from django.utils.translation import gettext_lazy

from accounts.forms import NameField


class GuestNameForm(forms.Form):
    name = NameField(
        error_messages={
            "required": gettext_lazy("Type your name, so that the others know who you are.")
        },
        widget=forms.TextInput({"autocomplete": "nickname"}),
    )

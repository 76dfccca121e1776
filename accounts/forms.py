from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth_forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import changes
from accounts.models import User
from accounts.text import MAX_NAME, tidy_name, validate_name

_EMAIL_HELP = gettext_lazy("Used only to log in, and to reset a forgotten password.")


class NameField(forms.CharField):
    default_validators = [validate_name]

    def __init__(self, **options: Any) -> None:
        usual: dict[str, Any] = {"max_length": MAX_NAME, "label": gettext_lazy("Your name")}
        super().__init__(**usual | options)

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


class AccountNameField(NameField):
    """The model checks it, and only if it has changed."""

    default_validators = []


class SignUpForm(auth_forms.BaseUserCreationForm[User]):
    class Meta:
        model = User
        fields = ["username", "email"]
        field_classes = {"username": AccountNameField}
        labels = {"username": gettext_lazy("Your name"), "email": gettext_lazy("Email (optional)")}
        help_texts = {
            "username": gettext_lazy("What the others at the table will see."),
            "email": _EMAIL_HELP,
        }
        widgets = {"username": forms.TextInput({"autocomplete": "username"})}

    field_order = ["username", "password1", "password2", "email"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["password1"].help_text = _("At least 8 characters, and not a common one.")
        self.fields["password2"].label = _("Password again")
        self.fields["password2"].help_text = ""

    def save(self, commit: bool = True) -> User:
        self.instance.guest_name = ""
        return super().save(commit)


# Generic only in its stubs, so it cannot be given its parameter.
class NewPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    def save(self, commit: bool = True) -> User:
        user: User = super().save(commit=False)
        changes.save(user, "password")
        return user


class ChangePasswordForm(NewPasswordForm, auth_forms.PasswordChangeForm):
    pass


class DetailsForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ["username", "email", "wants_notices"]
        field_classes = {"username": AccountNameField}
        labels = {**SignUpForm.Meta.labels, "wants_notices": gettext_lazy("Email me reminders")}
        help_texts = {
            "email": gettext_lazy(
                "Used to log in, to reset a forgotten password, and for any reminders."
            ),
            "wants_notices": gettext_lazy(
                "One when it is your turn at a slow table, and one when a club night is near."
            ),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not settings.RUMMY_SENDS_EMAIL:
            del self.fields["wants_notices"]
            self.fields["email"].help_text = _EMAIL_HELP

    def clean(self) -> None:
        super().clean()
        if self.cleaned_data.get("wants_notices") and self.cleaned_data.get("email") == "":
            self.add_error("email", _("Reminders need an address to go to."))


class DeleteForm(forms.Form):
    password = forms.CharField(
        label=gettext_lazy("Your password"),
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, user: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.user = user
        if user.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        if not self.user.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError(_("That is not your password."))

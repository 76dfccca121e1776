import re
from typing import Any

from django import forms
from django.conf import settings
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.hashers import make_password
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts import locking
from accounts.models import User
from accounts.text import MAX_NAME, tidy_name, validate_name

LONGEST_ADDRESS = 254
# Each account tried costs a password hash, and anyone can give an account any address.
MOST_AT_AN_ADDRESS = 5
_EMAIL_HELP = gettext_lazy("Used only to log in, and to reset a forgotten password.")


class NameField(forms.CharField):
    default_validators = [validate_name]

    def __init__(self, **options: Any) -> None:
        usual: dict[str, Any] = {"max_length": MAX_NAME, "label": gettext_lazy("Your name")}
        super().__init__(**usual | options)

    def to_python(self, value: Any) -> str:
        return tidy_name(super().to_python(value) or "")


class AccountNameField(NameField):
    """The model validates this name, and only if it has changed."""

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
        locking.save_user(user, "password")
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
                "When it is your turn at a slow table, you are invited to play, or a club night "
                "is near."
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


class LogInForm(auth_forms.AuthenticationForm):
    error_messages = {
        "invalid_login": gettext_lazy(
            "That name and password don’t match. Check both and try again."
        ),
        "inactive": locking.BANNED,
        "shared": gettext_lazy("Several accounts have that email address. Log in with your name."),
    }

    def __init__(
        self, *args: Any, named: list[User], at_address: list[User], **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.named, self.at_address = named, at_address
        # Django's own field is only as long as a name.
        self.fields["username"] = forms.CharField(
            label=_("Name or email"),
            max_length=LONGEST_ADDRESS,
            widget=self.fields["username"].widget,
        )

    def clean(self) -> dict[str, Any]:
        """Django's own `clean` would tell a banned user that their right password is wrong."""
        if self.cleaned_data.get("username") and self.cleaned_data.get("password"):
            user = self._owner_of(self.cleaned_data["password"])
            self.confirm_login_allowed(user)
            self.user_cache = user
        return self.cleaned_data

    def _owner_of(self, password: str) -> User:
        for user in self.named:
            if user.check_password(password):
                return user
        tried = self.at_address[:MOST_AT_AN_ADDRESS]
        if not (self.named or tried):
            make_password(password)  # So that the wait does not tell who has an account.
        owners = [user for user in tried if user.check_password(password)]
        if len(owners) > 1 or len(tried) < len(self.at_address):
            raise forms.ValidationError(self.error_messages["shared"])
        if not owners:
            raise self.get_invalid_login_error()
        return owners[0]


class CodeForm(forms.Form):
    code = forms.CharField(
        label=gettext_lazy("The code from the email"),
        widget=forms.TextInput({"autocomplete": "one-time-code", "autocapitalize": "none"}),
    )

    def clean_code(self) -> tuple[str, ...]:
        found = re.search(r"([\w-]+)\.(\w+-[0-9a-f]{32})", self.cleaned_data["code"], re.ASCII)
        if found is None:
            raise forms.ValidationError(_("That is not the whole code. Copy all of its line."))
        return found.groups()

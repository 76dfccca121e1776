"""The admin's pages for users. Saving a user also updates their tables and sockets."""

import logging
from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import UserChangeForm
from django.contrib.auth.models import Group
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy

from accounts.forms import AccountNameField, SignUpForm
from accounts.models import User

logger = logging.getLogger(__name__)

admin.site.unregister(Group)


class AddMemberForm(SignUpForm):
    class Meta(SignUpForm.Meta):
        labels = {**SignUpForm.Meta.labels, "username": gettext_lazy("Name")}

    def set_password_and_save(self, user: User, *args: Any, **kwargs: Any) -> User:
        """The admin saves in a transaction, where hashing would hold up every move on SQLite."""

        def set_password() -> None:
            user.set_password(self.cleaned_data["password1"])
            user.save(update_fields=["password"])

        user.set_unusable_password()
        transaction.on_commit(set_password)
        return user


class ChangeMemberForm(UserChangeForm[User]):
    class Meta:
        model = User
        fields = ["username"]
        field_classes = {"username": AccountNameField}
        labels = {"username": "Name"}


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[Any]):
    form, add_form = ChangeMemberForm, AddMemberForm
    add_fieldsets = [(None, {"fields": ["username", "password1", "password2", "email"]})]
    fieldsets = [
        (None, {"fields": ["username", "email", "password", "is_active"]}),
        ("Admin rights (tick both)", {"fields": ["is_staff", "is_superuser"]}),
        ("Dates", {"fields": ["date_joined", "last_login"]}),
    ]
    readonly_fields = ["date_joined", "last_login"]
    list_display = ["name", "guest", "email", "is_active", "date_joined"]
    list_filter = ["is_active", "is_staff"]
    search_fields = ["name_key", "email"]
    ordering = ["-date_joined"]
    filter_horizontal = ()
    actions = ["ban", "lift_ban"]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[Any]:
        # A guest's generated username is not one that the form would accept.
        return [*self.readonly_fields, *(["username"] if obj and obj.is_guest else [])]

    @admin.display(boolean=True)
    def guest(self, user: User) -> bool:
        return user.is_guest

    @admin.action(description="Ban the selected users", permissions=["change"])
    def ban(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._set_active(request, users.exclude(pk__in=[request.user.pk]), False, "Banned")

    @admin.action(description="Lift the ban on the selected users", permissions=["change"])
    def lift_ban(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._set_active(request, users, True, "Unbanned")

    def _set_active(
        self, request: HttpRequest, users: QuerySet[User], is_active: bool, done: str
    ) -> None:
        changing = list(users.exclude(is_active=is_active))
        for user in changing:
            user.is_active = is_active
            with transaction.atomic():
                user.save(update_fields=["is_active"])
                self.log_change(request, user, done)
            logger.info("%s user %s.", done, user.pk)
        self.message_user(request, f"{done}: {', '.join(map(str, changing)) or 'nobody'}.")

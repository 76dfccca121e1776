"""The admin's pages for clubs and their members."""

from contextlib import suppress
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from clubs.exceptions import NoSuchClub
from clubs.models import Club, Member, MemberState
from clubs.services.changes import changing_club
from clubs.services.membership import expel
from games.admin import NotEditable


@admin.register(Club)
class ClubAdmin(admin.ModelAdmin[Club]):
    list_display = ["name", "code", "needs_approval", "created_at"]
    search_fields = ["name", "code", "former_codes__code"]
    fields = ["name", "needs_approval", "code", "created_at"]
    readonly_fields = ["code", "created_at"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: Club, form: Any, change: bool) -> None:
        # Saving every field could bring back a code that has just been renewed.
        obj.save(update_fields=["name", "needs_approval"])

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Members cannot be deleted one by one, which must not stop them going with their club."""
        return [str(club) for club in objs], {"clubs": len(objs)}, set(), []


@admin.register(Member)
class MemberAdmin(NotEditable, admin.ModelAdmin[Member]):
    list_display = ["name", "club", "state", "organiser", "joined_at"]
    list_filter = ["state", "organiser"]
    list_select_related = ["user", "club"]
    search_fields = ["user__name_key", "guest_name", "club__name", "club__code"]
    fields = ["user", "club", "state", "organiser", "joined_at"]
    actions = ["promote", "remove"]

    def has_delete_permission(self, request: HttpRequest, obj: Member | None = None) -> bool:
        return False

    def has_order_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("clubs.change_member")

    @admin.action(description="Make the selected members organisers", permissions=["order"])
    def promote(self, request: HttpRequest, members: QuerySet[Member]) -> None:
        able = members.filter(state=MemberState.JOINED, user__guest_name="")
        names = ", ".join(map(str, able)) or "nobody, since it takes a member with an account"
        able.update(organiser=True)
        self.message_user(request, f"Made organisers: {names}.")

    @admin.action(
        description="Remove the selected members, and renew their clubs’ links",
        permissions=["order"],
    )
    def remove(self, request: HttpRequest, members: QuerySet[Member]) -> None:
        removed = []
        for pk, club_id in members.exclude(state=MemberState.REMOVED).values_list("pk", "club"):
            # A club ends with its last member.
            with suppress(NoSuchClub), changing_club(club_id) as club:
                for member in club.members.filter(pk=pk):
                    removed.append(member.name)
                    expel(member, timezone.now())
        self.message_user(request, f"Removed: {', '.join(removed) or 'nobody'}.")

"""The admin's pages for tables and chat. Deals and moves are left out: the owner plays too."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.models import ChatLine, Match, Seat, Status
from games.services import chat, finish


class NotEditable:
    """A table changes only through the services, which lock it and tell its players."""

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class SeatInline(NotEditable, admin.TabularInline[Seat, Match]):
    model = Seat
    fields = ["user", "bot", "online", "left", "total", "place"]


@admin.register(Match)
class MatchAdmin(NotEditable, admin.ModelAdmin[Match]):
    list_display = ["code", "name", "venue_name", "host", "status", "public", "rated", "moved_at"]
    list_filter = ["status", "public", "rated"]
    list_select_related = ["host"]
    search_fields = ["code", "name", "name_key"]
    fields = ["code", "name", "host", "status", "public", "rated", "created_at", "finished_at"]
    inlines = [SeatInline]
    actions = ["end"]

    def has_delete_permission(self, request: HttpRequest, obj: Match | None = None) -> bool:
        return False

    def has_end_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_match")

    @admin.action(description="End the selected tables", permissions=["end"])
    def end(self, request: HttpRequest, matches: QuerySet[Match]) -> None:
        unfinished = list(matches.filter(status__in=[Status.WAITING, Status.PLAYING]))
        for match in unfinished:
            finish.end_table(code=match.code, now=timezone.now())
            self.log_change(request, match, "Ended")
        self.message_user(request, f"Ended: {', '.join(map(str, unfinished)) or 'none'}.")


@admin.register(ChatLine)
class ChatLineAdmin(NotEditable, admin.ModelAdmin[ChatLine]):
    list_display = ["text", "user", "match", "created_at"]
    list_select_related = ["user", "match"]
    search_fields = ["text", "user__name_key", "match__code"]
    fields = ["text", "user", "match", "created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[ChatLine]:
        return super().get_queryset(request).filter(kind=ChatLine.Kind.SAID)

    def delete_model(self, request: HttpRequest, obj: ChatLine) -> None:
        chat.remove_lines(line_ids=[obj.pk], now=timezone.now())

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[ChatLine]) -> None:
        chat.remove_lines(line_ids=list(queryset.values_list("pk", flat=True)), now=timezone.now())

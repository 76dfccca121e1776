"""The admin's page for score pads."""

from django.contrib import admin
from django.http import HttpRequest

from games.admin import NotEditable
from pads.models import Pad


@admin.register(Pad)
class PadAdmin(NotEditable, admin.ModelAdmin[Pad]):
    list_display = ["code", "game", "names", "keeper", "changed_at", "finished_at"]
    list_filter = ["game"]
    list_select_related = ["keeper"]
    search_fields = ["code", "keeper__name_key"]
    fields = ["code", "game", "names", "keeper", "deals", "created_at", "finished_at"]

    def has_delete_permission(self, request: HttpRequest, obj: Pad | None = None) -> bool:
        """A club night's pad is part of its standings, and goes only with the club."""
        is_at_a_night = obj is not None and obj.keeper_id is None
        return not is_at_a_night and super().has_delete_permission(request, obj)

"""Finds the pad that a request names, and checks who may see or change it."""

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from games.exceptions import NotAllowed
from pads.models import Sheet
from pads.selectors.sheets import sheet_with


def sheet_to_follow(request: HttpRequest, code: str) -> Sheet:
    sheet = sheet_with(code, request.user.pk, timezone.now())
    if not sheet.may_follow:
        raise NotAllowed(_("That is only for the club’s members."))
    return sheet


def sheet_to_change(request: HttpRequest, code: str) -> Sheet:
    sheet = sheet_to_follow(request, code)
    if sheet.refusal:
        raise NotAllowed(sheet.refusal)
    return sheet

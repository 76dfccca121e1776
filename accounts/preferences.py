"""The settings that follow an account from device to device. static/js/settings.js uses them."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import changes, guests
from accounts.models import User

_SWITCH: dict[str, bool | str] = {"true": True, "false": False}
_CHOICES: dict[str, dict[str, bool | str]] = {
    "confirmDiscards": _SWITCH,
    "fourColours": _SWITCH,
    "largePrint": _SWITCH,
    "shortcuts": _SWITCH,
    "sortBy": {"suit": "suit", "rank": "rank"},
    "sound": _SWITCH,
}


@require_POST
def save(request: HttpRequest) -> HttpResponse:
    """Only those that are sent change, so two devices do not undo each other."""
    user = guests.visitor(request)
    if user is None or user.is_guest:
        raise PermissionDenied(_("Log in to keep your settings with your account."))
    try:
        chosen = {name: _CHOICES[name][value] for name, value in request.POST.dict().items()}
    except KeyError:
        refusal = _("The site has no such setting, so nothing was changed.")
        return HttpResponse(refusal, status=400, content_type="text/plain; charset=utf-8")
    with changes.holding(user):
        account = User.objects.filter(pk=user.pk)
        account.update(preferences=account.get().preferences | chosen)
    return HttpResponse(status=204)

"""Views that store a user's settings (for static/js/settings.js), language and reminders."""

from django.core.exceptions import BadRequest, PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST
from django.views.i18n import set_language

from accounts import guests, locking, notices
from accounts.languages import supported_language
from accounts.looks import LOOKS
from accounts.models import User

_SWITCH: dict[str, bool | str] = {"true": True, "false": False}
_CHOICES: dict[str, dict[str, bool | str]] = {
    **{setting: {key: key for key in names} for setting, names in LOOKS.items()},
    "confirmDiscards": _SWITCH,
    "fourColours": _SWITCH,
    "largePrint": _SWITCH,
    "shortcuts": _SWITCH,
    "sortBy": {"suit": "suit", "rank": "rank"},
    "sound": _SWITCH,
}


@require_POST
def save(request: HttpRequest) -> HttpResponse:
    """Changes only the settings that are sent, so that two devices do not undo each other."""
    user = guests.current_user(request)
    if user is None or user.is_guest:
        raise PermissionDenied(_("Log in to keep your settings with your account."))
    try:
        chosen = {name: _CHOICES[name][value] for name, value in request.POST.dict().items()}
    except KeyError:
        refusal = _("The site has no such setting, so nothing was changed.")
        return HttpResponse(refusal, status=400, content_type="text/plain; charset=utf-8")
    with locking.lock_user(user):
        account = User.objects.filter(pk=user.pk)
        account.update(preferences=account.get().preferences | chosen)
    return HttpResponse(status=204)


# The link is the proof, and a mail program's own Unsubscribe button posts to it with no cookie.
@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
def stop_notices(request: HttpRequest, token: str) -> HttpResponse:
    """Turns reminders off. It takes a POST, since mail scanners open every link."""
    reader = notices.user_stopped_by(token)
    if reader and request.method == "POST":
        reader.wants_notices = False
        User.objects.filter(pk=reader.pk).update(wants_notices=False)
    status = 200 if reader else 404
    return render(request, "accounts/stop_notices.html", {"reader": reader}, status=status)


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    language, user = request.POST.get("language", ""), guests.current_user(request)
    if language != supported_language(language):
        raise BadRequest
    if user:
        User.objects.filter(pk=user.pk).update(language=language, chose_language=True)
    return set_language(request)

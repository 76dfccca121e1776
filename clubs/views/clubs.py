"""Views that find, create, join and leave a club, and change its settings."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import guests, throttle
from clubs import codes
from clubs.access import ClubRequest, find_club, for_members, visit_of
from clubs.exceptions import NoSuchClub
from clubs.forms import ClubForm, SettingsForm
from clubs.forms.merging import has_clash
from clubs.models import Club, Member, MemberState
from clubs.presenters.club import heading_context
from clubs.presenters.lobby import club_rows
from clubs.selectors.members import has_asked_to_join, memberships_of, people_of, record_was_moved
from clubs.services import clubs, membership
from clubs.services.changes import as_organiser, require_organiser
from clubs.views import live
from games.exceptions import Conflict, Refusal
from games.forms.guest_name import GuestNameForm
from games.views import lobby


@require_safe
@ensure_csrf_cookie
def my_clubs(request: HttpRequest) -> HttpResponse:
    mine = list(memberships_of(request.user.pk)) if request.user.pk else []
    return render(request, "clubs/mine.html", {"clubs": club_rows(mine, timezone.now())})


@require_safe
def find_by_code(request: HttpRequest) -> HttpResponse:
    """Handles the lobby's code box, which takes a club's code as well as a table's."""
    code = codes.read_code(request.GET.get("code", ""))
    if not code:
        return lobby.find_by_code(request)
    try:
        find_club(request, code)
    except NoSuchClub as refusal:
        return lobby.lobby(request, code_error=str(refusal))
    return redirect("club", code)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def new_club(request: HttpRequest) -> HttpResponse:
    user = guests.get_or_create_user(request)
    if user.is_guest:
        messages.info(request, _("A club’s organiser needs an account. Its members do not."))
        return redirect_to_login(request.path)
    form = ClubForm(request.POST if request.method == "POST" else None, label_suffix="")
    if form.is_valid():
        throttle.spend("changes to clubs", user.pk)
        return redirect(clubs.create_club(user=user, now=timezone.now(), **form.cleaned_data))
    return render(request, "clubs/new.html", {"form": form})


@require_safe
@ensure_csrf_cookie
def club_page(request: HttpRequest, code: str) -> HttpResponse:
    club, known = find_club(request, code)
    if visit := visit_of(request, code, club, known):
        return live.page(visit) if code == club.code else redirect(club)
    return _invitation(request, club, code.upper(), known)


def _invitation(
    request: HttpRequest, club: Club, code: str, known: Member | None, why: Refusal | None = None
) -> HttpResponse:
    """Shows the invitation with the code that they came with. A newer code must not leak."""
    has_asked = known is not None and known.state == MemberState.ASKED
    if not has_asked:
        membership.check_is_invited(club, code, known)
    context = {
        "code": code,
        "club_name": club.name,
        "club_id": club.pk,
        "needs_approval": club.needs_approval,
        "has_asked": has_asked,
        "was_moved": known is None and record_was_moved(club, request.user.pk),
        "name": request.POST.get("name", guests.usual_name(guests.current_user(request)))[:100],
        "refusal": why,
    }
    return render(request, "clubs/invitation.html", context, status=why.status if why else 200)


@require_POST
def join(request: HttpRequest, code: str) -> HttpResponse:
    code, (club, known) = code.upper(), find_club(request, code)
    if known is None or known.state not in (MemberState.JOINED, MemberState.ASKED):
        membership.check_is_invited(club, code, known)
        try:
            _join(request, club, code)
        except Refusal as refusal:
            return _invitation(request, club, code, known, refusal)
    return redirect("club", code)


def _join(request: HttpRequest, club: Club, code: str) -> None:
    user, name, now = guests.current_user(request), "", timezone.now()
    if user is None or user.is_guest:
        form = GuestNameForm({"name": request.POST.get("name", user and user.guest_name)})
        if not form.is_valid():
            raise Refusal(str(form.errors["name"][0]))
        name = form.cleaned_data["name"]
    if user is None:
        # Checked before a guest is made, so that a refusal leaves nobody behind.
        membership.check_can_join(club, guest_name=name, now=now)
        user = guests.get_or_create_user(request, name, limit="guests joining clubs")
    membership.join(club=club, code=code, user=user, guest_name=name, now=now)
    guests.remember_name(user, name)


@require_POST
def leave(request: HttpRequest, code: str) -> HttpResponse:
    club, known = find_club(request, code)
    if known and known.state in (MemberState.JOINED, MemberState.ASKED):
        membership.leave(club_id=club.pk, user_id=known.user_id, now=timezone.now())
        is_member = known.state == MemberState.JOINED
        told = (
            _("You have left %(club)s.") if is_member else _("You no longer ask to join %(club)s.")
        )
        messages.success(request, told % {"club": club})
    return redirect("my_clubs")


@require_POST
@login_required
def withdraw(request: HttpRequest, number: int) -> HttpResponse:
    """Withdraws a request to join, by the club's id, since an applicant is not given its code."""
    user = guests.get_or_create_user(request)
    if has_asked_to_join(user.pk, number):
        membership.leave(club_id=number, user_id=user.pk, now=timezone.now())
    return live.done(request, reverse("my_clubs"))


@require_http_methods(["GET", "HEAD", "POST"])
@for_members
def club_settings(visit: ClubRequest) -> HttpResponse:
    request, club = visit.request, visit.club
    require_organiser(visit.me)
    form = SettingsForm(club, None)
    if request.method == "POST":
        # Under the lock, so that nobody else saves between the merge and the change.
        with as_organiser(visit.me) as club:
            form = SettingsForm(club, request.POST.dict())
            if form.is_valid():
                clubs.change(by=visit.me, **form.cleaned_data)
                messages.success(request, _("The club’s settings are saved."))
                return redirect(club)
    context = heading_context(visit.me, people_of(club, visit.now)) | {"form": form}
    status = Conflict.status if has_clash(form) else 200
    return render(request, "clubs/settings.html", context, status=status)


@require_POST
@for_members
def renew(visit: ClubRequest) -> HttpResponse:
    throttle.spend("changes to clubs", visit.me.user_id)
    club = clubs.renew(by=visit.me, code=visit.code)
    told = _("The club has a new link and code. Nobody can join by the old ones.")
    messages.success(visit.request, told)
    return redirect(club)

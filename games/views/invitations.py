"""Views that challenge someone, say no to a kept seat, and block or unblock."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import guests, throttle
from accounts.models import User
from accounts.sorting import alphabetical
from games.exceptions import Conflict
from games.models.player import Player
from games.models.terms import Terms
from games.selectors import players
from games.selectors.invitations import blocked_by, invitations_at
from games.selectors.names import display_name
from games.services import challenges, invitations
from games.services.changes import require_seat
from games.views.decorators import TableRequest, go_to, table_view
from games.views.rules import game_named


@require_POST
@login_required
def challenge_player(request: HttpRequest, name: str) -> HttpResponse:
    opponent = players.account_named(name)
    game = game_named(request.POST.get("game") or players.most_played(opponent.pk))
    return _challenge(request, opponent, Terms.usual(game))


@require_POST
@table_view
def challenge_seat(visit: TableRequest, seat_id: int) -> HttpResponse:
    player, opponent = _fellow_player(visit, seat_id)
    return _challenge(visit.request, opponent, visit.table.terms, player.guest_name)


def _challenge(request: HttpRequest, opponent: User, terms: Terms, name: str = "") -> HttpResponse:
    user = guests.get_or_create_user(request)
    throttle.spend("new tables", user.pk)
    code = challenges.challenge(
        user=user, opponent=opponent, terms=terms, opponent_name=name, now=timezone.now()
    )
    return go_to(request, reverse("table", args=[code]))


def _fellow_player(visit: TableRequest, seat_id: int) -> tuple[Player, User]:
    """Returns someone who played the asker in this finished match."""
    require_seat(visit.table, visit.user_id, even_if_left=True)
    if not visit.table.is_over:
        raise Conflict(_("Finish this match first."))
    for player in visit.table.players:
        if player.seat_id == seat_id and (user := User.objects.filter(seats=seat_id).first()):
            return player, user
    raise Conflict(_("Nobody is in that seat now."))


@require_POST
@table_view
def decline(visit: TableRequest) -> HttpResponse:
    """With `block`, it blocks whoever sent the invitation too, even if the table has closed."""
    table, me = visit.table, require_seat(visit.table, visit.user_id)
    if not me.reserved or "block" not in visit.request.POST:
        invitations.decline(**visit.service_args)
        return go_to(visit.request, reverse("lobby"))
    assert me.user_id is not None
    invitation = invitations_at([table.id], me.user_id).get(table.id)
    sender = invitation.sender if invitation else User.objects.filter(pk=table.host_id or 0).first()
    if table.is_waiting:
        invitations.decline(**visit.service_args)
    return _block(visit.request, sender) if sender else go_to(visit.request, reverse("lobby"))


@require_POST
@login_required
def dismiss_refusal(request: HttpRequest, number: int) -> HttpResponse:
    user = guests.get_or_create_user(request)
    invitations.dismiss_refusal(user_id=user.pk, invitation_id=number)
    return redirect("lobby")


@require_POST
@login_required
def block_player(request: HttpRequest, name: str) -> HttpResponse:
    return _block(request, players.account_named(name))


@require_POST
@table_view
def block_seat(visit: TableRequest, seat_id: int) -> HttpResponse:
    return _block(visit.request, _fellow_player(visit, seat_id)[1])


def _block(request: HttpRequest, other: User) -> HttpResponse:
    """Ends on the list of blocks, which is where a slip is undone."""
    challenges.block(user=guests.get_or_create_user(request), other=other, now=timezone.now())
    messages.info(request, _("You have blocked %(name)s.") % {"name": display_name(other)})
    return go_to(request, reverse("blocked"))


@require_safe
@login_required
def blocked(request: HttpRequest) -> HttpResponse:
    people = blocked_by(guests.get_or_create_user(request).pk)
    listed = sorted(people, key=lambda each: alphabetical(each.name))
    return render(request, "blocked.html", {"blocked": listed})


@require_POST
@login_required
def unblock(request: HttpRequest, number: int) -> HttpResponse:
    user = guests.get_or_create_user(request)
    challenges.unblock(user_id=user.pk, other_id=number)
    return redirect("blocked")

"""The view that starts a lesson."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.views.decorators.http import require_POST

from accounts import guests, throttle
from games.engine.record import DEFAULT_GAME
from games.services.lessons import start_lesson
from games.views.lobby import remember_game
from games.views.rules import game_named


@require_POST
def learn_to_play(request: HttpRequest) -> HttpResponse:
    game = game_named(request.POST.get("game", DEFAULT_GAME))
    learner = guests.get_or_create_user(request)
    throttle.spend("new tables", learner.pk)
    remember_game(request, game.key)
    return redirect("table", start_lesson(user=learner, game=game, now=timezone.now()))

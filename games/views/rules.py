"""Each game's page of rules, and the page that tells the games apart."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engine.game import AnyGame
from games.engine.record import DEFAULT_GAME
from games.exceptions import Missing
from games.family import GAMES


def game_named(key: str) -> AnyGame:
    if key not in GAMES:
        raise Missing(_("This site has no such game."))
    return GAMES[key]


@require_safe
def rules(request: HttpRequest, game: str = DEFAULT_GAME) -> HttpResponse:
    context = {"game": game_named(game), "games": GAMES.values()}
    return render(request, f"family/{game}/rules.html", context)


@require_safe
def which_game(request: HttpRequest) -> HttpResponse:
    return render(request, "which_game.html", {"games": GAMES.values()})

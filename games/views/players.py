from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.models import PROVISIONAL_MATCHES
from games.presenters.charts import Series, line_chart
from games.refusals import Missing
from games.selectors import players


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    try:
        player = User.objects.get_by_natural_key(name)
    except User.DoesNotExist:
        raise Missing("Nobody here has that name. Guests have no profile.") from None
    is_mine = player.pk == request.user.pk
    rating, past = players.rating_history(player)
    context = {
        "player": player,
        "is_mine": is_mine,
        "rating": rating,
        "chart": line_chart([Series("", past)], width=420, height=130) if past else None,
        "provisional_matches": PROVISIONAL_MATCHES,
        "sections": [
            (heading, players.statistics(player, with_bots=with_bots, with_guests=is_mine))
            for heading, with_bots in (("Against people", False), ("Against bots", True))
        ],
    }
    return render(request, "profile.html", context)


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    context = {"leaders": players.leaders(), "provisional_matches": PROVISIONAL_MATCHES}
    return render(request, "leaderboard.html", context)

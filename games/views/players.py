"""A player's profile, and the leaderboard."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from accounts import guests
from accounts.models import User
from games.engine.game import AnyGame
from games.family import GAMES
from games.models import PROVISIONAL_MATCHES
from games.presenters.charts import Series, line_chart
from games.presenters.figures import figures_of
from games.presenters.marks import kind_name
from games.selectors import players
from games.selectors.invitations import blocked_by, have_played
from games.views.rules import game_named


@require_safe
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = players.account_named(name)
    is_mine = player.pk == request.user.pk
    game = game_named(request.GET.get("game") or players.most_played(player.pk))
    rating, past = players.rating_history(player, game.key)
    against_people, against_bots = (
        players.statistics(player, game.key, with_bots=with_bots, with_guests=is_mine)
        for with_bots in (False, True)
    )
    context = {
        "game": game,
        "games": GAMES.values(),
        "player": player,
        "is_mine": is_mine,
        **({} if is_mine else _dealings(guests.current_user(request), player)),
        "reviews": _reviews(player, game) if is_mine else None,
        "rating": rating,
        "chart": line_chart([Series("", past)], width=420, height=130) if past else None,
        "provisional_matches": PROVISIONAL_MATCHES,
        "sections": [
            (heading, stats, figures_of(game, stats.tally.counts))
            for heading, stats in (
                (_("Against people"), against_people),
                (_("Against bots"), against_bots),
            )
        ],
    }
    return render(request, "profile.html", context)


def _reviews(player: User, game: AnyGame) -> dict[str, Any]:
    scores, kinds = players.recent_reviews(player, game.key)
    if not scores:
        return {"matches": 0}
    return {
        "matches": len(scores),
        "mean": sum(scores) / len(scores),
        "chart": len(scores) > 1 and line_chart([Series("", scores)], width=320, height=130),
        "commonest": [(kind_name(game, kind), count) for kind, count in kinds.most_common(1)],
    }


def _dealings(viewer: User | None, player: User) -> dict[str, bool]:
    if viewer is None:
        return {}
    return {
        "has_blocked": blocked_by(viewer.pk).filter(pk=player.pk).exists(),
        "may_challenge": not viewer.is_guest or have_played(viewer.pk, player.pk),
    }


@require_safe
def leaderboard(request: HttpRequest) -> HttpResponse:
    game = game_named(request.GET.get("game") or players.leaderboard_game(request.user.pk))
    context = {
        "game": game,
        "games": GAMES.values(),
        "leaders": players.leaders(game.key),
        "provisional_matches": PROVISIONAL_MATCHES,
    }
    return render(request, "leaderboard.html", context)

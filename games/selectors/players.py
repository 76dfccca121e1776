"""Reads profiles and the leaderboard. Each read is bounded, however much has been played."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Q, Sum
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.sorting import alphabetical
from games.engine.record import DEFAULT_GAME
from games.engine.scoring import places
from games.exceptions import Missing
from games.family import GAMES
from games.models import Rating, RatingChange, Rivalry, Seat, Tally
from games.selectors.history import RESULTS
from games.selectors.names import display_name

_RECENT_FORM = 10
_RIVALS = 12
_RATINGS_CHARTED = 60
_ACCURACIES_CHARTED = 30
_LEADERS = 100
_NAMES_SUGGESTED = 30


class Statistics(NamedTuple):
    tally: Tally
    recent: list[tuple[int | None, bool]]  # Each place, and whether it is a tie. Oldest first.
    rivals: list[tuple[Rivalry, str]]  # With the opponent's name.


def most_played(user_id: int) -> str:
    """Returns their most played game or, before any has finished, that of their latest table."""
    tallies = Tally.objects.filter(user=user_id).values("game").annotate(played=Sum("matches"))
    seats = Seat.objects.filter(user=user_id, finished_at=None).order_by("-pk")
    return (
        tallies.order_by("-played", "game").values_list("game", flat=True).first()
        or seats.values_list("match__game", flat=True).first()
        or DEFAULT_GAME
    )


def leaderboard_game(user_id: int | None) -> str:
    """Returns the game of which they have played most rated matches, or else most matches."""
    if user_id is None:
        return DEFAULT_GAME
    rated = Rating.objects.filter(user=user_id).order_by("-matches", "game")
    return rated.values_list("game", flat=True).first() or most_played(user_id)


def statistics(user: User, game: str, *, with_bots: bool, with_guests: bool) -> Statistics:
    own = {"user": user, "game": game, "with_bots": with_bots}
    finished = Seat.objects.filter(
        **own, finished_at__isnull=False, place__isnull=False, match__counted=True
    )
    recent = finished.annotate(tied=RESULTS["tied"]).order_by("-finished_at")
    return Statistics(
        Tally.objects.filter(**own).first() or Tally(**own),
        list(recent.values_list("place", "tied")[:_RECENT_FORM])[::-1],
        [] if with_bots else _rivals(user.pk, [game], _RIVALS, with_guests=with_guests),
    )


def opponent_names(user_id: int) -> list[str]:
    rivals = _rivals(user_id, GAMES, _NAMES_SUGGESTED, with_guests=True)
    return sorted({name for _rivalry, name in rivals}, key=alphabetical)


def _rivals(
    user_id: int, games: Iterable[str], most: int, *, with_guests: bool
) -> list[tuple[Rivalry, str]]:
    """Returns the most frequent opponents in each game. A guest has their latest name."""
    rivalries = Rivalry.objects.filter(user_id=user_id).order_by("-matches")
    if not with_guests:
        rivalries = rivalries.filter(opponent__guest_name="")
    in_any_game = Q()
    for game in games:
        in_any_game |= Q(pk__in=rivalries.filter(game=game).values("pk")[:most])
    found = Rivalry.objects.filter(in_any_game).select_related("opponent")
    closest = list(found.order_by("pk"))
    guests = [rivalry.opponent_id for rivalry in closest if rivalry.opponent.is_guest]
    shared = Seat.objects.filter(user__in=guests, match__seats__user=user_id)
    names = dict(shared.exclude(place=None).order_by("pk").values_list("user", "name"))
    named = [
        (each, display_name(each.opponent, names.get(each.opponent_id, ""))) for each in closest
    ]
    return sorted(named, key=lambda pair: (-pair[0].matches, alphabetical(pair[1])))


def rating_history(user: User, game: str) -> tuple[Rating | None, list[int]]:
    """Returns the rating, and its latest values from the oldest."""
    rating = Rating.objects.filter(user=user, game=game).first()
    latest = RatingChange.objects.filter(rating=rating).order_by("-id")[:_RATINGS_CHARTED]
    changes = list(latest)[::-1] if rating else []
    return rating, [change.before for change in changes[:1]] + [c.after for c in changes]


def recent_reviews(user: User, game: str) -> tuple[list[int], Counter[str]]:
    """Returns their latest accuracies from the oldest, and those matches' marks by kind."""
    seats = Seat.objects.filter(user=user, game=game, accuracy__isnull=False)
    latest = seats.order_by("-finished_at").values_list("accuracy", "mistakes")
    rows = list(latest[:_ACCURACIES_CHARTED])[::-1]
    kinds = sum((Counter(mistakes) for _, mistakes in rows), Counter[str]())
    return [round(accuracy or 0) for accuracy, _ in rows], kinds


def leaders(game: str) -> list[tuple[int, Rating]]:
    """Returns the best ratings, each with its place. Equal ratings share one."""
    settled = Rating.objects.filter(game=game, provisional=False, user__is_active=True)
    best = list(settled.select_related("user").order_by("-points", "id")[:_LEADERS])
    best.sort(key=lambda rating: (-rating.points, alphabetical(rating.user.name)))
    return list(zip(places([each.points for each in best], lowest_wins=False), best, strict=True))


def account_named(name: str) -> User:
    try:
        return User.objects.get_by_natural_key(name)
    except User.DoesNotExist:
        raise Missing(_("Nobody here has that name. Guests have no profile.")) from None

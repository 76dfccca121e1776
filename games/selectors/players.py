"""Profiles and the leaderboard. Each read is bounded, however much has been played."""

from typing import NamedTuple

from accounts.models import User
from games.models import Rating, RatingChange, Rivalry, Seat, Tally

_RECENT_FORM = 10
_RIVALS = 12
_RATINGS_CHARTED = 60
_LEADERS = 100


class Statistics(NamedTuple):
    tally: Tally
    recent: list[Seat]  # Oldest first.
    rivals: list[Rivalry]


def statistics(user: User, *, with_bots: bool, with_guests: bool) -> Statistics:
    own = {"user": user, "with_bots": with_bots}
    finished = Seat.objects.filter(**own, finished_at__isnull=False, place__isnull=False)
    rivals = Rivalry.objects.filter(**own).select_related("opponent").order_by("-matches")
    if not with_guests:
        rivals = rivals.filter(opponent__guest_name="")
    return Statistics(
        Tally.objects.filter(**own).first() or Tally(**own),
        list(finished.order_by("-finished_at")[:_RECENT_FORM])[::-1],
        list(rivals[:_RIVALS]),
    )


def opponent_names(user_id: int) -> list[str]:
    rivals = Rivalry.objects.filter(user_id=user_id).select_related("opponent")
    return sorted({rival.opponent.name for rival in rivals.order_by("with_bots", "-matches")[:50]})


def rating_history(user: User) -> tuple[Rating | None, list[int]]:
    """The rating, and its latest values from the oldest."""
    rating = Rating.objects.filter(user=user).first()
    latest = RatingChange.objects.filter(rating=rating).order_by("-id")[:_RATINGS_CHARTED]
    changes = list(latest)[::-1] if rating else []
    return rating, [change.before for change in changes[:1]] + [c.after for c in changes]


def leaders() -> list[Rating]:
    settled = Rating.objects.filter(provisional=False, user__is_active=True)
    return list(settled.select_related("user").order_by("-points", "id")[:_LEADERS])

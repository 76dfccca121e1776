"""One player who has played every match on the site, against a growing crowd."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from benchmarks.options import SEATS
from benchmarks.seeding.live_tables import session_for
from benchmarks.seeding.rows import analyse, create_matches, create_users
from games.models import Rating, RatingChange, Rivalry, Seat, Status, Tally

_MATCHES_PER_RIVAL = 5


def store_career(count: int) -> dict[str, str]:
    """Returns the player's name and session, and the name of one opponent."""
    now = timezone.now()
    with transaction.atomic():
        player, *rivals = users = create_users(SEATS + count // _MATCHES_PER_RIVAL)
        matches = create_matches([player] * count, status=Status.FINISHED, finished_at=now)
        seats = Seat.objects.bulk_create(
            Seat(
                match=match,
                position=position,
                side=position,
                user=rivals[(number + position) % len(rivals)] if position else player,
                total=50,
                place=1 + (number + position) % SEATS,
                finished_at=now - timedelta(hours=count - number),
            )
            for number, match in enumerate(matches)
            for position in range(SEATS)
        )
        own, *_ = Rating.objects.bulk_create(
            Rating(user=user, mu=25, sigma=2, points=1300 + user.pk % 400, provisional=False)
            for user in users
        )
        RatingChange.objects.bulk_create(
            RatingChange(seat=seat, rating=own, before=1500, after=1500 + seat.pk % 40)
            for seat in seats[::SEATS]
        )
        Tally.objects.create(user=player, with_bots=False, matches=count)
        Rivalry.objects.bulk_create(
            Rivalry(user=player, opponent=rival, matches=1 + rival.pk % 20) for rival in rivals
        )
    analyse()
    return {"name": player.name, "session": session_for(player), "opponent": rivals[0].name}

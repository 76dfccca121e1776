"""Gives guests' names to their seats, and counts a match with two people as against people."""

from collections import Counter
from typing import Any

from django.db import migrations
from django.db.models import Count, F, OuterRef, Q, Subquery

from accounts.text import name_key


def name_seats(apps: Any, _: Any) -> None:
    Match, Seat = apps.get_model("games", "Match"), apps.get_model("games", "Seat")
    holder = apps.get_model("accounts", "User").objects.filter(pk=OuterRef("user"))
    Seat.objects.filter(user__guest_name__gt="").update(
        name=Subquery(holder.values("guest_name")), name_key=Subquery(holder.values("name_key"))
    )
    for name in set(Match.objects.exclude(name="").values_list("name", flat=True)):
        Match.objects.filter(name=name).update(name_key=name_key(name))
    bots_so_far: Counter[int] = Counter()
    bots = Seat.objects.exclude(bot="").order_by("match", "position")
    for pk, match, level in list(bots.values_list("pk", "match", "bot")):
        name = ("north", "east", "south", "west", "zenith")[bots_so_far[match]]
        bots_so_far[match] += 1
        Seat.objects.filter(pk=pk).update(name_key=f"{name} ({level} bot)")


def recount(apps: Any, _: Any) -> None:
    Match, Tally = apps.get_model("games", "Match"), apps.get_model("games", "Tally")
    people = Count("seats", filter=Q(seats__bot="", seats__with_bots=True))
    for match in list(Match.objects.annotate(people=people).filter(people__gt=1)):
        deals = list(match.deals.filter(points__isnull=False).values_list("went_out", "rummy"))
        by_penalty = match.rules.get("scoring", "penalty") == "penalty"
        for seat in match.seats.filter(user__isnull=False, place__isnull=False):
            counts = {
                "matches": 1,
                "matches_won": int(seat.place == 1),
                "deals": len(deals),
                "deals_won": sum(went_out == seat.position for went_out, _ in deals),
                "rummies": deals.count((seat.position, True)),
                "penalty_deals": len(deals) * by_penalty,
                "penalty": seat.total * by_penalty,
            }
            Tally.objects.get_or_create(user_id=seat.user_id, with_bots=False)
            for with_bots, sign in ((True, -1), (False, 1)):
                Tally.objects.filter(user_id=seat.user_id, with_bots=with_bots).update(
                    **{name: F(name) + sign * count for name, count in counts.items()}
                )
        match.seats.update(with_bots=False)
    Tally.objects.filter(matches=0).delete()


def join_rivalries(apps: Any, _: Any) -> None:
    Rivalry = apps.get_model("games", "Rivalry")
    for old in list(Rivalry.objects.filter(with_bots=True)):
        pair = Rivalry.objects.filter(user_id=old.user_id, opponent_id=old.opponent_id)
        sums = {name: F(name) + getattr(old, name) for name in ("matches", "ahead", "behind")}
        if pair.filter(with_bots=False).update(**sums):
            old.delete()


def forget_untrue_reviews(apps: Any, _: Any) -> None:
    deals = apps.get_model("games", "Deal").objects
    deals.filter(review__icontains="was worth keeping").update(review=None)


class Migration(migrations.Migration):
    dependencies = [("games", "0002_seats_of_their_own")]

    operations = [
        migrations.RunPython(name_seats),
        migrations.RunPython(recount),
        migrations.RunPython(join_rivalries),
        migrations.RunPython(forget_untrue_reviews),
    ]

"""Adds a finished match to its players' statistics."""

from collections.abc import Sequence
from typing import Any

from django.db.models import F

from games.models import Rivalry, Tally
from games.table import Table


def count_match(table: Table, ranking: Sequence[int], *, times: int = 1) -> None:
    """Counting it -1 times takes it out again."""
    # In order of user, so that matches which end together cannot deadlock.
    users = sorted((p.user_id, p.position) for p in table.players if p.user_id is not None)
    by_penalty = table.terms.rules.scoring == "penalty"
    for user_id, seat in users:
        won = [outcome for outcome in table.outcomes if outcome.went_out == seat]
        _add(
            Tally,
            {"user_id": user_id, "with_bots": table.is_against_bots},
            times,
            matches=1,
            matches_won=ranking[seat] == 1,
            deals=len(table.outcomes),
            deals_won=len(won),
            rummies=sum(outcome.rummy for outcome in won),
            penalty_deals=len(table.outcomes) if by_penalty else 0,
            penalty=table.totals[seat] if by_penalty else 0,
        )
        for opponent_id, other in users:
            if other != seat:
                _add(
                    Rivalry,
                    {"user_id": user_id, "opponent_id": opponent_id},
                    times,
                    matches=1,
                    ahead=ranking[seat] < ranking[other],
                    behind=ranking[seat] > ranking[other],
                )


def _add(model: type[Tally | Rivalry], key: dict[str, Any], times: int, **counts: int) -> None:
    sums = {name: F(name) + times * count for name, count in counts.items()}
    if not model.objects.filter(**key).update(**sums):
        model.objects.get_or_create(**key)
        model.objects.filter(**key).update(**sums)
    if times < 0:
        model.objects.filter(**key, matches=0).delete()

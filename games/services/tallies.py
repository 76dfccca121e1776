"""Adds a finished match to its players' statistics."""

from collections.abc import Sequence
from typing import Any

from games.engine.scoring import is_tie
from games.models import Rivalry, Tally
from games.models.table import Table
from games.services.groups import add_to_group


def add_to_statistics(table: Table, ranking: Sequence[int], *, times: int = 1) -> None:
    """Adds the match to its players' tallies, rivalries and group. `times=-1` takes it out."""
    game, outcomes = table.game, table.outcomes
    # In order of user, so that matches which end together cannot deadlock.
    users = sorted((p.user_id, p.position) for p in table.players if p.user_id is not None)
    for user_id, seat in users:
        own: dict[str, Any] = {"user_id": user_id, "game": game.key}
        tallies = Tally.objects.select_for_update()
        tally, _ = tallies.get_or_create(**own, with_bots=table.is_against_bots)
        counts = {"deals": len(outcomes)} | game.about.tally(outcomes, table.terms.rules, seat)
        if ranking[seat] == 1 and is_tie(ranking, table.sides):
            counts["matches_tied"] = 1
        elif ranking[seat] == 1:
            tally.matches_won += times
        for key, count in counts.items():
            tally.counts[key] = tally.counts.get(key, 0) + times * count
        _store(tally, times)
        for opponent_id, other in users:
            if table.players[other].side != table.players[seat].side:
                rivalries = Rivalry.objects.select_for_update()
                rivalry, _ = rivalries.get_or_create(**own, opponent_id=opponent_id)
                rivalry.ahead += times * (ranking[seat] < ranking[other])
                rivalry.behind += times * (ranking[seat] > ranking[other])
                _store(rivalry, times)
    add_to_group(table, ranking, times)


def _store(row: Tally | Rivalry, more_matches: int) -> None:
    row.matches += more_matches
    if row.matches:
        row.save()
    else:
        row.delete()

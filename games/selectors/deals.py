"""Reads deals, by replaying their moves."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games import models
from games.engine.deal import DealHistory
from games.engine.scoring import totals_of
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Outcome, Setup, dealer_of
from games.exceptions import Missing
from games.models.stored_deal import StoredDeal
from games.models.table import Table
from games.models.terms import Terms
from games.selectors import move_sql


def stored_deal(
    row: models.Deal,
    terms: Terms,
    players: int,
    first_dealer: int,
    outcomes: Sequence[Outcome],
    known: StoredDeal | None = None,
) -> StoredDeal:
    """Replays a deal. If `known` is the same deal, only the moves that it lacks are read."""
    earlier = tuple(outcomes[: row.number - 1])
    totals = totals_of((outcome.points for outcome in earlier), players)
    setup = Setup(
        deck=tuple(row.deck.split()),
        shuffle=Shuffle(row.secret, row.cut),
        dealer=dealer_of(row.number, first_dealer, players),
        rules=terms.rules,
        standing=MatchScore(terms.length, totals, earlier),
    )
    played = known
    if played is None or (played.id, played.deal.setup) != (row.pk, setup):
        played = StoredDeal(row.pk, row.number, DealHistory.start(terms.game.rulebook, setup))
    if played.state.outcome:
        return played
    for text, mover, joined in move_sql.moves_after(played):
        played = played.after(text, mover, joined)
    return played


def finished_deals(table: Table, **which: int) -> list[StoredDeal]:
    rows = models.Deal.objects.filter(match_id=table.id, number__lte=len(table.outcomes), **which)
    return [
        stored_deal(row, table.terms, len(table.players), table.first_dealer, table.outcomes)
        for row in rows.defer("review")
    ]


def finished_deal(table: Table, number: int) -> StoredDeal:
    if not 1 <= number <= len(table.outcomes):
        raise Missing(_("Only finished deals can be looked at, and that is not one of them."))
    return finished_deals(table, number=number)[0]

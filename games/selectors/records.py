"""Reads a match's finished deals as a match record."""

from games.engine.deal import DealHistory
from games.engine.record import DealRecord, Record, RecordedPlayer
from games.engine.shuffle import seal_of
from games.engine.state import Outcome
from games.models import Status
from games.models.table import Table
from games.selectors.deals import finished_deals


def record_of(table: Table) -> Record:
    played = zip(finished_deals(table), table.outcomes, strict=True)
    return Record(
        rulebook=table.game.rulebook,
        rules=table.terms.rules,
        length=table.terms.length,
        players=tuple(RecordedPlayer(player.name, player.left) for player in table.players),
        first_dealer=table.first_dealer,
        deals=tuple(_written(each.deal, outcome) for each, outcome in played),
        unfinished=bool(table.leavers) and table.status != Status.FINISHED,
    )


def _written(deal: DealHistory, outcome: Outcome) -> DealRecord:
    return DealRecord(
        deck=deal.setup.deck,
        moves=tuple(map(str, deal.moves)),
        shuffle=deal.setup.shuffle if deal.setup.shuffle.secret else None,  # A lesson has none.
        seal=seal_of(deal.setup.shuffle.secret),
        points=outcome.points,
    )

"""A match's finished deals, as a match record."""

from games.engine.deal import Deal
from games.engine.record import DealRecord, Player, Record
from games.engine.shuffle import seal_of
from games.engine.state import Outcome
from games.models import Status
from games.selectors.deals import finished_deals
from games.table import Table


def record_of(table: Table) -> Record:
    played = zip(finished_deals(table), table.outcomes, strict=True)
    return Record(
        game=table.game,
        rules=table.terms.rules,
        length=table.terms.length,
        players=tuple(Player(player.name, player.left) for player in table.players),
        first_dealer=table.first_dealer,
        deals=tuple(_written(each.deal, outcome) for each, outcome in played),
        unfinished=bool(table.leavers) and table.status != Status.FINISHED,
    )


def _written(deal: Deal, outcome: Outcome) -> DealRecord:
    return DealRecord(
        deck=deal.setup.deck,
        moves=tuple(map(str, deal.moves)),
        shuffle=deal.setup.shuffle if deal.setup.shuffle.secret else None,  # A lesson has none.
        seal=seal_of(deal.setup.shuffle.secret),
        points=outcome.points,
    )

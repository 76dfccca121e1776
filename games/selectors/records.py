"""A match's finished deals, as a match record."""

from games.models import Deal, Match
from games.rules.record import DealRecord, Player, Record
from games.rules.shuffle import seal_of
from games.selectors.deals import played_deal
from games.table import Table


def record_of(table: Table) -> Record:
    match = Match.objects.get(pk=table.id)
    deals = []
    for row in Deal.objects.filter(match=match, number__lte=len(table.outcomes)).defer("review"):
        deal = played_deal(row, match, len(table.players)).state
        deals.append(
            DealRecord(
                deck=deal.deck,
                moves=tuple(map(str, deal.moves)),
                shuffle=deal.shuffle,
                seal=seal_of(row.secret),
                points=table.outcomes[row.number - 1].points,
            )
        )
    return Record(
        rules=table.terms.rules,
        length=table.terms.length,
        players=tuple(Player(player.name, player.left) for player in table.players),
        first_dealer=table.first_dealer,
        deals=tuple(deals),
    )

"""Reads deals, by replaying their moves."""

from games import models
from games.refusals import Missing
from games.rules.deal import Deal, dealer_of
from games.rules.moves import parse_move
from games.rules.options import HouseRules
from games.rules.shuffle import Shuffle
from games.table import PlayedDeal, Table


def played_deal(row: models.Deal, match: models.Match, players: int) -> PlayedDeal:
    opening = Deal(
        row.deck.split(),
        players=players,
        dealer=dealer_of(row.number, match.first_dealer, players),
        rules=HouseRules(**match.rules),
        shuffle=Shuffle(row.secret, row.cut),
    )
    deal = PlayedDeal(row.pk, row.number, opening)
    for text, mover, joined in row.moves.values_list("text", "mover", "joined"):
        deal = deal.after(parse_move(text), mover, joined)
    return deal


def finished_deal(table: Table, number: int) -> PlayedDeal:
    if not 1 <= number <= len(table.outcomes):
        raise Missing("Only finished deals can be looked at, and that is not one of them.")
    row = models.Deal.objects.select_related("match").get(match_id=table.id, number=number)
    return played_deal(row, row.match, len(table.players))

"""The browser may send any cards, selected or set aside, and always gets an answer."""

from random import Random

from games.engine.offers import Selection
from tests.harness.moves import board_of, sent
from tests.harness.samples import every_game, some_positions

POSITIONS = 60


def any_selection(hand, chance):
    """Cards of one rank lie together, so that many of its groups are melds."""
    left = sorted(hand, key=lambda card: card[0]) if chance.random() < 0.7 else list(hand)
    groups = []
    for _ in range(chance.randint(1, 4)):
        start, size = chance.randint(0, len(left)), chance.choice((0, 1, 2, 3, 3, 4))
        groups.append(tuple(left[start : start + size]))
        if chance.random() < 0.9:
            del left[start : start + size]
    return Selection(groups[0], tuple(filter(None, groups[1:])), chance.choice((0, 1, 2, 5, 200)))


@every_game
def test_every_spot_has_an_offer_that_can_be_played_or_a_reason(game):
    chance, display = Random(0), game.display
    for deal in some_positions(game, POSITIONS):
        for seat in {deal.state.turn, chance.randrange(deal.setup.players)}:
            view, board = deal.view(seat), board_of(deal, seat)
            spots = [each.spot for each in (*board.piles, *board.melds, *board.buttons)]
            selections = [any_selection(board.cards, chance) for _ in range(6)]
            selections += map(Selection, display.likely_selections(view))
            for selection in selections:
                answer = display.offers(view, selection)
                for spot in spots:
                    assert answer.at(spot) or str(display.why_not(view, selection, spot))
                for offer in answer.offers:
                    sent(deal, *offer.moves)
                    if offer.aside and len(selections) < 40:
                        more = any_selection(board.cards, chance).cards
                        selections += [Selection((), offer.aside), Selection(more, offer.aside)]

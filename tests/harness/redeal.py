"""Deals any game again, moving every card that one seat has not seen."""

from games.engine.deal import DealHistory
from tests.harness.dealer import dealt, feet_left
from tests.harness.moves import game_of


class Marked(str):
    """A card that knows its index in the deck, which tells it from its copies."""

    def __new__(cls, card, index):
        marked = super().__new__(cls, card)
        marked.index = index
        return marked


def redealt(deal, seat, chance):
    """The deal must be in progress. The seat is None for a spectator."""
    game, setup, log = game_of(deal), deal.setup, deal.state.log
    dealing = game.rulebook.dealing(setup.rules, setup.players)
    marked = [Marked(card, index) for index, card in enumerate(setup.deck)]
    hands, stock, _ = dealt(deal, marked)
    held = [card for other, hand in enumerate(hands) if other != seat for card in hand]
    feet = [card for foot in feet_left(deal, marked) for card in foot]  # The seat's own too.
    # A joker that was swapped off the table is unmarked, and everyone has seen it.
    unseen = {card.index for card in (*stock, *held, *feet) if isinstance(card, Marked)}
    for count, event in enumerate(log):
        if event.kind in ("take", "turnover"):
            pile = dealt(deal, marked, count)[2]
            unseen -= {card.index for card in pile if isinstance(card, Marked)}
    deck = list(setup.deck)
    face_down = {card.index for card in (*stock, *feet) if isinstance(card, Marked)}
    # A card that nobody may hold can move only within the stock and the feet.
    for indexes in ({p for p in unseen if deck[p] not in dealing.never_held}, unseen & face_down):
        cards = [deck[index] for index in sorted(indexes)]
        for index, card in zip(sorted(indexes), chance.sample(cards, len(cards)), strict=True):
            deck[index] = card
    setup = setup._replace(deck=tuple(deck))
    # Once the secret has ordered a new stock, the moves since depend on it.
    if not (dealing.reshuffles and any(event.kind == "turnover" for event in log)):
        setup = setup._replace(shuffle=setup.shuffle._replace(secret="another secret"))
    return DealHistory.start(game.rulebook, setup).after_all(map(str, deal.moves))

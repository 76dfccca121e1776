"""The same deal to one seat, with every card that it has not seen moved. For any game."""

from games.engine.deal import Deal


def redealt(deal, seat, chance):
    """For a deal in progress. The seat may be None, for a spectator."""
    game, setup, state = deal.game, deal.setup, deal.state
    seen = {card for event in state.log for card in event.cards}
    seen |= {pile.top for pile in deal.opening().board(None).piles if not pile.face_down}
    if seat is not None:
        seen |= set(game.hands(state)[seat])
    unseen = [card for card in setup.deck if card not in seen]
    chance.shuffle(unseen)
    setup = setup._replace(deck=tuple(c if c in seen else unseen.pop() for c in setup.deck))
    # Once the secret has ordered a new stock, the moves since depend on it.
    turned_over = any(event.kind == "turnover" for event in state.log)
    if not (turned_over and game.dealing(setup.rules, setup.players).reshuffles):
        setup = setup._replace(shuffle=setup.shuffle._replace(secret="another secret"))
    return Deal.start(game, setup).after_all(map(str, deal.moves))

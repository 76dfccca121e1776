"""Steps in a deal of any game."""


def on_turn(deal):
    return deal.view(deal.state.turn)


def sent(deal, *moves):
    """As a live table plays them."""
    for text in moves:
        deal = deal.after_all(deal.as_stored(text))
    return deal

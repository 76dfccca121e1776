"""Deals any game from its deck, its `Dealing` and its log, as the browser's shuffle check does."""


def dealt_from_the_log(deck, shuffle, dealer, players, dealing, log):
    """Returns the hands, the stock (top first) and the pile (top last)."""
    stock, hands, turnovers = list(deck), [[] for _ in range(players)], 0

    def off_the_stock(count):
        assert count <= len(stock)
        return [stock.pop(0) for _ in range(count)]

    for number in range(dealing.hand_size * players):
        hands[(dealer + 1 + number) % players] += off_the_stock(1)
    feet = feet_dealt(off_the_stock(dealing.foot_size * players), dealer, players)
    pile = off_the_stock(dealing.upcards)
    for seat, kind, cards, _, size, *_ in log:
        hand = hands[seat]
        if kind == "turnup":
            pile += off_the_stock(len(cards))
            assert tuple(pile[-len(cards) :]) == cards
        elif kind == "draw":
            assert cards == ()
            hand += off_the_stock(size)
        elif kind == "take":
            assert cards == tuple(pile[-len(cards) :]) and 0 < len(cards) <= size <= len(pile)
            hand += pile[-size:]
            del pile[-size:]
        elif kind == "foot":
            assert cards == () and not hand and size == len(feet[seat]) > 0
            hand += feet[seat]
            feet[seat] = []
        elif kind == "bury":
            assert cards == (pile.pop(),)
        elif kind == "turnover":
            turnovers += 1
            stock = list(shuffle.order(pile, turnovers)) if dealing.reshuffles else pile
            pile = off_the_stock(1)
            assert cards == tuple(pile)
        else:
            if kind == "replace":
                hand += off_the_stock(len(cards))
            leaving = [hand.pop(hand.index(card)) for card in cards]
            if kind in ("discard", "knock"):
                pile += leaving
            elif kind == "swap":
                hand.append("JK")
    return hands, stock, pile


def dealt(deal, deck=None, events=None):
    """Deals a `DealHistory` again, perhaps from a marked deck, or for only so many events."""
    setup = deal.setup
    dealing, log = deal.rulebook.dealing(setup.rules, setup.players), deal.state.log[:events]
    deck = deck or setup.deck
    return dealt_from_the_log(deck, setup.shuffle, setup.dealer, setup.players, dealing, log)


def feet_dealt(cards, dealer, players):
    return [list(cards[(seat - dealer - 1) % players :: players]) for seat in range(players)]


def feet_left(deal, deck=None):
    """Returns each seat's foot, which is empty once it is picked up, or in a game without feet."""
    setup, players = deal.setup, deal.setup.players
    dealing = deal.rulebook.dealing(setup.rules, players)
    cards = (deck or setup.deck)[dealing.hand_size * players :][: dealing.foot_size * players]
    picked_up = {event.seat for event in deal.state.log if event.kind == "foot"}
    feet = feet_dealt(cards, setup.dealer, players)
    return [[] if seat in picked_up else foot for seat, foot in enumerate(feet)]

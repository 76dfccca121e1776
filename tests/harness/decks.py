"""Deals with chosen cards."""

from games.engine.cards import PACK
from games.engine.deal import DealHistory
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.engine.state import MatchScore, Setup
from games.family.rummy.game import RUMMY
from games.family.rummy.options import HAND_SIZES

# Goes out in one turn, by melding its three groups and throwing whatever it drew.
WINNING_HAND = "AH 2H 3H 7C 7D 7S 9S TS JS QS"
WINNING_TURN = ("draw", "meld AH 2H 3H", "meld 7C 7D 7S", "meld 9S TS JS QS", "discard KD")


_LAST = ("3D", "3H", "2C", "2D", "2H", "2S", "JK")


def stacked_deck(players, hands=(), discard="", stock=""):
    """Gives each seat, from 0, the cards named, if the last seat deals. The pack fills the rest."""
    wanted = [hand.split() for hand in hands] + [[] for _ in range(players - len(hands))]
    named = {*discard.split(), *stock.split(), *(card for hand in wanted for card in hand)}
    # Stepping through the pack by 15 leaves few melds among the cards that fill in.
    spare = iter([card for n in range(52) if (card := PACK[n * 15 % 52]) not in named])
    size = HAND_SIZES[players]
    full = [hand + [next(spare) for _ in range(size - len(hand))] for hand in wanted]
    dealt = [card for one_each in zip(*full, strict=True) for card in one_each]
    return [*dealt, discard or next(spare), *stock.split(), *spare]


def dealt(deck, *, players=2, dealer=0, shuffle=None, **rules):
    """The first deal of a match to 100."""
    standing = MatchScore.opening(Length(target=100), players)
    setup = Setup(
        tuple(deck), shuffle or Shuffle(), dealer, RUMMY.rulebook.rules_from(rules), standing
    )
    return DealHistory.start(RUMMY.rulebook, setup)


def deal_of(*hands, discard="", stock="", players=2, **rules):
    """Returns a deal of these hands, with seat 0 to play."""
    deck = stacked_deck(players, hands, discard, stock)
    return dealt(deck, players=players, dealer=players - 1, **rules)


def pass_turns(deal, turns):
    for _ in range(turns):
        deal = deal.after("draw")
        deal = deal.after(f"discard {deal.state.picked}")
    return deal


def stacked_pack(terms, hands, discard, stock="", feet=()):
    """Stacks a game of several packs. Red threes and wilds that are not named come last."""
    dealing = terms.game.rulebook.dealing(terms.rules, terms.size)
    hands, feet = (
        [cards.split() for cards in named] + [[] for _ in range(terms.size - len(named))]
        for named in (hands, feet)
    )
    spare = sorted(
        Shuffle().deck(terms.game.rulebook.pack(terms.rules, terms.size)), key=_LAST.__contains__
    )
    for card in (discard, *stock.split(), *(card for cards in hands + feet for card in cards)):
        spare.remove(card)
    dealt = []
    for wanted, size in ((hands, dealing.hand_size), (feet, dealing.foot_size)):
        full = [cards + [spare.pop(0) for _ in range(size - len(cards))] for cards in wanted]
        dealt += [card for one_each in zip(*full, strict=True) for card in one_each]
    return [*dealt, discard, *stock.split(), *spare]

"""Turns a decision of the hard bot's into a plain blunder, in any game.

A planter reads only the rules and the table. It never asks the review, which it is there to test.
It returns None where the position has no such blunder.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import combinations

from games.engine.board import DISCARD, Board
from games.engine.cards import JOKER, RANKS, Card
from games.engine.deal import DealHistory
from games.engine.decisions import Decision, ends_decision
from games.engine.game import AnyGame
from games.engine.moves import IllegalMove
from games.engine.offers import Selection

# A wild card may be spent on freezing a pile of this many cards.
_WORTH_FREEZING = 4


def broken_meld(game: AnyGame, decision: Decision) -> Decision | None:
    """Throws one of three cards that make a meld, and so leaves the other two in none."""
    thrown = _thrown(decision)
    if thrown is None:
        return None
    board = game.board(decision.before, decision.seat)
    naturals = [card for card in board.cards if card not in _wilds(board)]
    melds = list(_melds_of_three(game, decision.before, naturals))
    if any(thrown in meld for meld in melds):
        return None
    for meld in melds:
        if sum(not set(meld).isdisjoint(other) for other in melds) == 1 and (
            planted := _throwing(decision, meld[1])
        ):
            return planted
    return None


def thrown_wild(game: AnyGame, decision: Decision) -> Decision | None:
    """Throws a wild card in place of a natural one, with no pile worth freezing."""
    thrown = _thrown(decision)
    if thrown is None:
        return None
    board = game.board(decision.before, decision.seat)
    wilds, pile = _wilds(board), next(pile for pile in board.piles if pile.spot == DISCARD)
    is_frozen = pile.note is not None and pile.note.kind == "frozen"
    freezes = game.display.melds_by_side and pile.size >= _WORTH_FREEZING and not is_frozen
    return _throwing(decision, wilds[0]) if wilds and thrown not in wilds and not freezes else None


def missed_way_out(game: AnyGame, decision: Decision) -> Decision | None:
    """Stops as late as it can in a turn that won the deal with no card left over."""
    line = [decision.before]
    for move in decision.moves:
        line.append(line[-1].after_move(move))
    end = line.pop()
    outcome = end.state.outcome
    if outcome is None or outcome.winner != decision.seat or game.board(end, decision.seat).held:
        return None
    stopped = next((after for deal in reversed(line) for after in _stops(game, deal)), None)
    return stopped and _leading_to(decision, stopped)


PLANTERS: dict[str, Callable[[AnyGame, Decision], Decision | None]] = {
    "a made meld broken": broken_meld,
    "a wild thrown for nothing": thrown_wild,
    "a way out missed": missed_way_out,
}


def _thrown(decision: Decision) -> Card | None:
    """Returns the card that ends a decision, unless it is no discard."""
    kind, _, card = str(decision.moves[-1]).partition(" ")
    return card if kind == "discard" else None


def _wilds(board: Board) -> list[Card]:
    return [card for group in board.hand for card in group.cards if group.wild or card == JOKER]


def _melds_of_three(
    game: AnyGame, deal: DealHistory, cards: list[Card]
) -> Iterator[tuple[Card, ...]]:
    """Where melds belong to sides, only sets count, and threes make none."""
    in_pack = {card[0] for card in deal.setup.deck}
    ranks = "".join(rank for rank in RANKS if rank in in_pack)
    by_side = game.display.melds_by_side
    for three in combinations(sorted(cards, key=lambda card: ranks.index(card[0])), 3):
        spelt, suits = "".join(card[0] for card in three), {card[1] for card in three}
        if spelt == spelt[0] * 3:
            if not (by_side and spelt == "333"):
                yield three
        elif spelt in ranks and len(suits) == 1 and not by_side:
            yield three


def _throwing(decision: Decision, card: Card) -> Decision | None:
    """Makes those of the decision's moves that can do without a card, and then throws it."""
    deal = decision.before
    for move in decision.moves[:-1]:
        with suppress(IllegalMove):
            after = deal.after_move(move)
            after.after(f"discard {card}")
            deal = after
    try:
        deal = deal.after(f"discard {card}")
    except IllegalMove:
        return None
    return None if deal.state.outcome else _leading_to(decision, deal)


def _stops(game: AnyGame, deal: DealHistory) -> Iterator[DealHistory]:
    """Yields the deal after each move that ends the decision with play going on."""
    view = deal.view(deal.state.turn)
    for cards in game.display.likely_selections(view):
        for offer in game.display.offers(view, Selection(cards)).offers:
            if len(offer.moves) == 1:
                after = deal.after(deal.in_full(offer.moves[0]))
                is_over = after.state.outcome or after.state.phase == "answer"
                if ends_decision(deal, after) and not is_over:
                    yield after


def _leading_to(decision: Decision, deal: DealHistory) -> Decision:
    return Decision(decision.before, deal.moves[len(decision.before.moves) :])

"""The easy bot lays all it can, and throws its dearest card that has no partner."""

from games.engine.cards import JOKER, RANKS, Card, unnamed
from games.engine.melds import is_set
from games.family.common.joker_melds import jokers_in
from games.family.rummy.bots.arrangements import after_taking, all_but
from games.family.rummy.bots.hand_analysis import brings_a_joker
from games.family.rummy.bots.layoffs import first_swap
from games.family.rummy.judge import Turn
from games.family.rummy.moves import DRAW, TAKE, Move
from games.family.rummy.scoring import card_value
from games.family.rummy.seat_view import SeatView


def choose(view: SeatView, seed: int) -> Move:
    if not view.has_drawn:
        return TAKE if _has_use_for(after_taking(view).my_turn) else DRAW
    turn = view.my_turn
    if turn.opening:
        return _opening(turn) or fallback(view)
    if swap := first_swap(turn):
        return swap
    if lays := _lays(turn):
        # The card just taken goes first: it was taken to be laid, and may not be thrown.
        with_taken = [lay for lay in lays if view.took and view.picked in set(map(unnamed, lay[1]))]
        number, cards = max(with_taken or lays, key=lambda lay: _size(lay[1]))
        return Move("layoff", cards[:1], number) if number else Move("meld", cards)
    return fallback(view)


def fallback(view: SeatView) -> Move:
    """Moves for a person who is away. It draws and discards, and lays nothing."""
    if not view.has_drawn:
        return DRAW
    plain = [card for card in view.hand if card != JOKER]
    allowed = [card for card in view.my_turn.possible_discards() if card != JOKER] or [JOKER]
    loners = [card for card in allowed if card != JOKER and not _has_partner(card, plain)]
    return Move("discard", (max(loners or allowed, key=lambda c: card_value(c, view.rules)),))


def _opening(turn: Turn) -> Move | None:
    kept = dict.fromkeys(turn.hand) if turn.rules.final_discard else [None]
    return next((line[0] for card in kept if (line := all_but(card, turn))), None)


def _lays(turn: Turn) -> list[tuple[int, tuple[Card, ...]]]:
    """Returns each group that can go down, with the number of the meld it joins, or 0 for a new
    one.
    """
    # One joker at a time: there are too many ways to lay off several.
    among = list(dict.fromkeys(turn.hand))
    # Runs before sets, because a card on a run makes room for another.
    layoffs = sorted(
        turn.possible_layoffs(among), key=lambda lay: is_set(turn.melds[lay[0] - 1].cards)
    )
    return [*((0, cards) for cards in turn.possible_melds()), *layoffs]


def _size(cards: tuple[Card, ...]) -> tuple[int, int]:
    """Ranks a group, so that a joker is spent only to lay more cards, or when nothing else fits."""
    jokers = len(jokers_in(cards))
    return len(cards) - jokers, -jokers


def _has_use_for(taken: Turn) -> bool:
    return brings_a_joker(taken) or (
        # A second copy would not go down with the first.
        taken.hand.count(taken.picked) == 1
        and any(taken.picked in cards for _, cards in _lays(taken))
    )


def _has_partner(card: Card, hand: list[Card]) -> bool:
    """Says whether another card shares its rank, or is within two of it in its suit."""
    rank = RANKS.index(card[0])
    return any(
        other[0] == card[0] or (other[1] == card[1] and abs(RANKS.index(other[0]) - rank) <= 2)
        for other in hand
        if other != card
    )

"""What the review needs of Canasta and Samba."""

from collections.abc import Callable, Sequence
from functools import partial

from games.engine.cards import Card, less
from games.engine.melds import SMALLEST_MELD
from games.engine.review import GRADES
from games.engine.words import say
from games.family.canasta.bots import hard
from games.family.canasta.bots.looking_ahead import view_after
from games.family.canasta.judge import is_legal
from games.family.canasta.plans import takes, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import NATURALS, RANK, WILDS, is_natural
from games.family.common.canastas.melds import CANASTA_SIZE, LaidMeld
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import PASS, Move
from games.family.common.canastas.reasons import sevens
from games.family.common.canastas.review import reviewer
from games.family.common.canastas.turns import End, Judge, Why, next_seat
from games.family.common.turn_review import plain_error

_STAKE, _STAKE_IN_SAMBA = 1000, 1500
_WORTH_FREEZING = 4  # The cards in a pile.
_KINDS = {
    "missed_freeze": say("Left the pile open"),
    "samba_card_thrown": say("Threw a card that a samba could use"),
}


def _has_a_pick(view: SeatView) -> bool:
    return bool(takes(view)) and (view.stock_size > 0 or is_legal(view, PASS))


def _danger(view: SeatView, card: Card) -> float:
    return hard.danger_of(view, card) if is_natural(card) else 0


def _is_last_hand(view: SeatView) -> bool:
    return True


def _own_reason(view: SeatView, mine: End, best: End) -> Why | None:
    """Explains a discard, where both turns laid the same."""
    card, other = mine.thrown, best.thrown
    if card is None or other is None or mine.laid != best.laid or not is_natural(card):
        return None
    if card not in mine.kept and (sequence := _sequence_in_reach(mine, card)):
        words = say("%(card)s was one of the cards that could make a samba of %(meld)s.")
        return "samba_card_thrown", words.filled(card=card, meld=sequence.cards)
    breaks_a_set = sum(RANK[held] == RANK[card] for held in mine.kept) > 1
    if other in WILDS and not (view.is_frozen_for(next_seat(view)) or breaks_a_set):
        words = say(
            "Throwing %(card)s would have frozen the pile, so that only a natural pair could take "
            "it."
        )
        return "missed_freeze", words.filled(card=other)
    return None


def _sequence_in_reach(end: End, card: Card) -> LaidMeld | None:
    """Returns an unfinished sequence that lacks the card, and could hold it within seven."""
    for meld in end.melds:
        if not meld.rank and meld.cards[0][1] == card[1] and card not in meld.cards:
            places = [NATURALS.index(RANK[each]) for each in (card, *meld.cards)]
            if max(places) - min(places) < CANASTA_SIZE:
                return meld
    return None


def _least_loss(view: SeatView, mine: End, best: End) -> float:
    """The hard bot seldom makes a plain error, so its network may price one too low."""
    if mine.is_out:
        return 0
    if best.is_out or _wastes_a_wild(view, mine, best) or _breaks_a_set(mine, best):
        return plain_error(_stake(view))
    misses_seven = sevens(best) > sevens(mine) and not WILDS & set(less(best.laid, mine.laid))
    return GRADES["inaccuracy"] * _stake(view) * misses_seven


def _wastes_a_wild(view: SeatView, mine: End, best: End) -> bool:
    is_no_freeze = view.pile_size < _WORTH_FREEZING or view.freezer is not None
    return mine.thrown in WILDS and best.thrown not in WILDS and is_no_freeze


def _breaks_a_set(mine: End, best: End) -> bool:
    card = mine.thrown
    if card is None or not is_natural(card) or RANK.get(best.thrown or "") == RANK[card]:
        return False
    return sum(RANK[held] == RANK[card] for held in mine.kept) == SMALLEST_MELD - 1


def _values(view: SeatView) -> Callable[[Sequence[Move]], float]:
    return partial(hard.worth_of, view)


def _known_to_next(view: SeatView) -> Sequence[Card]:
    return Memory(view).known[next_seat(view)]


def _stake(view: SeatView) -> float:
    return _STAKE_IN_SAMBA if view.terms.variant.sequences else _STAKE


JUDGE = Judge[SeatView](
    choose=hard.choose,
    values=_values,
    after=view_after,
    has_a_pick=_has_a_pick,
    way_out=way_out,
    is_last_hand=_is_last_hand,
    danger=_danger,
    known_to_next=_known_to_next,
    own_reason=_own_reason,
    stake=_stake,
    least_loss=_least_loss,
)
REVIEWER = reviewer(JUDGE, _KINDS)

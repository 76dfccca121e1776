"""One seat's table."""

from functools import lru_cache

from games.engine.board import DISCARD, STOCK, Board, LaidMeld, Pile, PileNote, Side, Tile
from games.engine.cards import JOKER, rank_label
from games.engine.scoring import seats_by_side
from games.engine.words import Words, say, say_count
from games.family.canasta.judge import is_legal
from games.family.canasta.melds import Meld, canastas_in
from games.family.canasta.plans import takes
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.board import (
    PILE_LABEL,
    RED_THREES_LABEL,
    STOCK_LABEL,
    asking_notices,
    buttons,
    gauge,
    need,
    prompt_after_drawing,
    size_label,
    stacks,
)
from games.family.common.canastas.cards import WILDS, is_natural, value_of
from games.family.common.canastas.moves import PASS

_FINISHES = {"natural": say("Natural"), "mixed": say("Mixed"), "samba": say("Samba")}
_FROZEN, _OPEN = say("Frozen"), say("Not frozen")


def board(view: SeatView) -> Board:
    sides = tuple(_side(view, seats) for seats in seats_by_side(view.terms.sides))
    crosswise = view.freezer if view.freezer != view.top else None
    return Board(
        hand=stacks(view.hand),
        new=view.new,
        held=value_of(view.hand),
        hand_sizes=view.hand_sizes,
        piles=(
            Pile(STOCK, STOCK_LABEL, view.stock_size, None, face_down=True),
            Pile(DISCARD, PILE_LABEL, view.pile_size, view.top, False, _note(view), crosswise),
        ),
        melds=tuple(sorted(meld for side in sides for meld in side.melds)),
        has_meld_area=True,
        notices=() if view.is_over else _notices(view),
        prompt=_prompt(view) if view.on_turn else None,
        plain_prompt=_plain_prompt(view) if view.on_turn else None,
        buttons=buttons(view, may_pass=not view.stock_size),
        gauge=gauge(view),
        sides=sides,
        picking="suit" if view.terms.variant.sequences else "count",
    )


@lru_cache(maxsize=2048)
def laid_meld(meld: Meld) -> LaidMeld:
    low, high = meld.cards[0], meld.cards[-1]
    ranks = rank_label(meld.rank) or f"{rank_label(low[0])}–{rank_label(high[0])}"
    label = _FINISHES.get(meld.finish) or size_label(meld)
    tile = Tile(ranks, "" if meld.rank else low[1], meld.wilds, meld.finish, label, meld.name)
    return LaidMeld(meld.number, meld.owner, meld.cards, tile)


def laid_melds(melds: tuple[Meld, ...]) -> tuple[LaidMeld, ...]:
    return tuple(map(laid_meld, sorted(melds, key=lambda meld: not meld.is_canasta)))


def _side(view: SeatView, seats: tuple[int, ...]) -> Side:
    number = view.terms.sides[seats[0]]
    melds, red_threes, _ = view.sides[number]
    needed = need(view.minimum_of(seats[0]), view.canastas_short(seats[0]))
    progress = say_count("%(count)s canasta", "%(count)s canastas", count=canastas_in(melds))
    total = view.totals[seats[0]]
    return Side(
        number, seats, total, laid_melds(melds), RED_THREES_LABEL, red_threes, progress, needed
    )


def _note(view: SeatView) -> PileNote:
    """Returns the pile's note for the viewer's side, or for a spectator the side on turn."""
    seat = view.turn.player if view.seat is None else view.seat
    frozen = view.is_frozen_for(seat)
    if view.terms.always_frozen:
        badge, reason = _FROZEN, say("By house rule: it needs a natural pair.")
    elif view.freezer == JOKER:
        badge, reason = _FROZEN, say("By a joker: it needs a natural pair.")
    elif view.freezer in WILDS:
        badge, reason = _FROZEN, say("By a two: it needs a natural pair.")
    elif view.freezer:
        badge, reason = _FROZEN, say("By a red three: it needs a natural pair.")
    elif frozen and view.seat is None:
        badge, reason = _FROZEN, say("For each side until its first meld.")
    elif frozen:
        badge, reason = _FROZEN, say("For you until your side’s first meld.")
    elif view.top is None:
        badge, reason = _OPEN, say("It is empty.")
    elif view.terms.variant.takes_need_a_pair:
        badge, reason = _OPEN, say("A natural pair or an unfinished set takes it.")
    else:
        badge, reason = _OPEN, say("Melding its top card takes it.")
    if view.top is None or is_natural(view.top):
        return PileNote("frozen" if frozen else "open", badge, reason)
    if view.top in WILDS:
        blocked = say("A wild card on top: it cannot be taken.")
    else:
        blocked = say("A black three on top: it cannot be taken.")
    if frozen and view.top not in WILDS:
        blocked = say("%(frozen)s %(blocked)s", frozen=reason, blocked=blocked)
    return PileNote("frozen" if frozen else "blocked", badge, blocked)


def _notices(view: SeatView) -> tuple[Words, ...]:
    if view.stock_size:
        return asking_notices(view)
    return (*asking_notices(view), say("The stock is empty: the deal ends when someone passes."))


def _prompt(view: SeatView) -> Words:
    if view.turn.phase == "draw" and view.stock_size and not takes(view):
        return say("Draw from the stock.") if not view.minimum else _plain_prompt(view)
    return _plain_prompt(view)


def _plain_prompt(view: SeatView) -> Words:
    if view.turn.phase != "draw":
        return prompt_after_drawing(view)
    if view.stock_size:
        return say("Draw, or take the pile.")
    if is_legal(view, PASS):
        return say("Take the pile, or pass to end the deal.")
    return say("The top card goes on one of your melds, so you must take it.")

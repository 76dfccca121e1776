"""One seat's table."""

from functools import lru_cache

from games.engine.board import (
    DISCARD,
    FOOT,
    STOCK,
    Board,
    Goal,
    LaidMeld,
    Pile,
    PileNote,
    Side,
    Tile,
)
from games.engine.cards import rank_label
from games.engine.scoring import seats_by_side
from games.engine.words import Words, say, say_count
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
from games.family.common.canastas.cards import RANK_NAMES, THREE, WILDS, is_natural
from games.family.hand_and_foot.melds import WILD, Meld, books_in
from games.family.hand_and_foot.plans import takes
from games.family.hand_and_foot.seat_view import SeatView

_KINDS = {"clean": say("Clean"), "dirty": say("Dirty"), "wild": say("Wild")}
_STACK_NAMES = RANK_NAMES | {THREE: say("threes")}
_DRAW = say("Draw from the stock.")


def board(view: SeatView) -> Board:
    sides = tuple(_side(view, seats) for seats in seats_by_side(view.terms.sides))
    return Board(
        hand=stacks(view.hand, _STACK_NAMES),
        new=view.new,
        held=view.terms.cost_of(*view.hand),
        hand_sizes=view.hand_sizes,
        foot_sizes=view.foot_sizes,
        piles=(
            Pile(STOCK, STOCK_LABEL, view.stock_size, None, face_down=True),
            Pile(DISCARD, PILE_LABEL, view.pile_size, view.top, note=_note(view)),
            *_my_foot(view),
        ),
        melds=tuple(sorted(meld for side in sides for meld in side.melds)),
        has_meld_area=True,
        notices=() if view.is_over else _notices(view),
        prompt=_prompt(view) if view.on_turn else None,
        plain_prompt=_plain_prompt(view) if view.on_turn else None,
        buttons=buttons(view),
        gauge=gauge(view),
        sides=sides,
        picking="count",
    )


def _my_foot(view: SeatView) -> tuple[Pile, ...]:
    if view.seat is None:
        return ()
    size = view.foot_sizes[view.seat]
    label = say("Foot") if size else say("In the foot")
    return (Pile(FOOT, label, size, None, face_down=True, label_on_top=True),)


def laid_melds(melds: tuple[Meld, ...]) -> tuple[LaidMeld, ...]:
    """Puts the books first, kind by kind, so that they can be counted at a glance."""
    order = [*_KINDS, ""]
    return tuple(map(_laid_meld, sorted(melds, key=lambda meld: order.index(meld.finish))))


@lru_cache(maxsize=2048)
def _laid_meld(meld: Meld) -> LaidMeld:
    rank, wilds = ("★", 0) if meld.rank == WILD else (rank_label(meld.rank), meld.wilds)
    tile = Tile(
        rank, "", wilds, meld.finish, _KINDS.get(meld.finish) or size_label(meld), meld.name
    )
    return LaidMeld(meld.number, meld.owner, meld.cards, tile)


def _side(view: SeatView, seats: tuple[int, ...]) -> Side:
    number = view.terms.sides[seats[0]]
    melds, red_threes, _ = view.sides[number]
    books = books_in(melds)
    goals = zip(_KINDS.items(), books, view.terms.needed, strict=True)
    return Side(
        number=number,
        seats=seats,
        total=view.totals[seats[0]],
        melds=laid_melds(melds),
        bonus_label=RED_THREES_LABEL,
        bonus_cards=red_threes,
        progress=say_count("%(count)s book", "%(count)s books", count=sum(books)),
        need=_need(view, seats),
        goals=tuple(Goal(*kind, made, needed) for kind, made, needed in goals if made or needed),
    )


def _need(view: SeatView, seats: tuple[int, ...]) -> Words:
    minimum, short = view.minimum_of(seats[0]), sum(view.books_short(seats[0]))
    if not short and (feet := sum(not view.is_in_foot(seat) for seat in seats)):
        return say_count("%(count)s foot to pick up", "%(count)s feet to pick up", count=feet)
    return need(minimum, short)


def _note(view: SeatView) -> PileNote:
    closed = say("No take")
    if not view.terms.take_size:
        return PileNote("blocked", closed, say("By house rule."))
    if view.top is None:
        return PileNote("blocked", closed, say("It is empty."))
    if view.top in WILDS:
        return PileNote("blocked", closed, say("A wild card is on top."))
    if not is_natural(view.top):
        return PileNote("blocked", closed, say("A three is on top."))
    return PileNote("open", say("Take %(size)s", size=view.take_size), say("With a natural pair."))


def _notices(view: SeatView) -> tuple[Words, ...]:
    if view.stock_size:
        return asking_notices(view)
    return (*asking_notices(view), say("The stock is empty: the deal ends with this turn."))


def _prompt(view: SeatView) -> Words:
    return _DRAW if view.turn.phase == "draw" and not takes(view) else _plain_prompt(view)


def _plain_prompt(view: SeatView) -> Words:
    if view.turn.phase == "draw":
        return say("Draw, or take the pile.") if view.terms.take_size else _DRAW
    if view.turn.phase == "discard" and len(view.hand) == 1 and not view.in_foot:
        return say("Play your last card, and pick up your foot.")
    return prompt_after_drawing(view)

"""What a selection can do, and why it cannot. The judge is asked about every move."""

from functools import lru_cache

from games.engine.board import DISCARD, FELT, STOCK, Gauge, Spot, meld_spot
from games.engine.cards import Card, Cards
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import (
    NO_OFFERS,
    NOT_YOUR_TURN,
    Aside,
    AsideGroup,
    Offer,
    Offers,
    Selection,
)
from games.engine.words import Words, say, say_count
from games.family.canasta import intended_move
from games.family.canasta.cautions import caution_for, least_useful
from games.family.canasta.judge import check, check_phase, laying
from games.family.canasta.plans import take_drafts, takes, way_out
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import RANK, VALUE, WILDS, by_stack, in_order, value_of
from games.family.common.canastas.moves import ASK, DRAW, NO, PASS, YES, Move, discard
from games.family.common.groups import Lay, without

LABELS = {
    "draw": say("Draw"),
    "take": say("Take the pile"),
    "pass": say("Pass"),
    "aside": say("Set aside"),
    "meld": say("Meld"),
    "throw": say("Discard"),
    "ask": say("Ask to go out"),
    "yes": say("Yes"),
    "no": say("No"),
}
_WHATEVER_IS_SELECTED = {STOCK: DRAW, "draw": DRAW, "pass": PASS, "ask": ASK, "yes": YES, "no": NO}
_FIRST_MELD = say("First meld")
_STALE = say("Those groups can no longer be set aside. Put them back.")


def buttons(view: SeatView) -> list[Spot]:
    """Returns a seat's buttons. Between its turns it has those that the next will begin with."""
    assert view.seat is not None
    aside = ["aside"] if view.minimum_of(view.seat) else []
    if view.on_turn and view.turn.phase == "answer":
        return ["yes", "no"]
    if view.seat != view.turn.player or view.turn.phase == "draw":
        return ["draw" if view.stock_size else "pass", *aside, "take"]
    return [*aside, "meld", "throw", *["ask"] * (view.terms.partner(view.seat) is not None)]


def first_tap(stack: list[Card]) -> Cards:
    return tuple(stack[-1:] if stack[0] in WILDS else stack)


def likely_selections(view: SeatView) -> list[Cards]:
    if not view.on_turn or view.turn.phase == "answer":
        return [()]
    stacks = by_stack(view.hand)
    if view.turn.phase == "draw":
        stacks = {rank: cards for rank, cards in stacks.items() if rank == RANK.get(view.top or "")}
    return [(), *map(first_tap, stacks.values())]


def offers(view: SeatView, selection: Selection) -> Offers:
    selected, aside = selection.cards, selection.aside
    if not view.on_turn:
        return NO_OFFERS
    if view.turn.phase == "answer":
        answers = (Offer((word,), LABELS[word], (word,)) for word in ("yes", "no"))
        return Offers(tuple(answers), for_any_selection=True)
    if why := refusal(_check_cards, view, selected, aside):
        return Offers(advice=why)
    selected = in_order(selected)
    meant: dict[Move | Aside, list[Spot]] = {}
    refused: dict[Spot, Words] = {}
    twins = {} if view.turn.phase == "draw" else {"meld": [FELT], "throw": [DISCARD]}
    for spot in _spots(view, selected):
        try:
            what = _meant(view, selected, spot, aside)
            meant.setdefault(what, []).extend([spot, *twins.get(spot, ())])
        except IllegalMove as illegal:
            refused[spot] = illegal.words
    found = tuple(_offer(view, what, spots, selected, aside) for what, spots in meant.items())
    groups = _as_drawn(view, aside)
    counted = next((what for what in meant if not isinstance(what, Move)), None)
    gauge = None
    if view.minimum:
        points = sum(group.points for group in groups)
        more = sum(g.points for g in _as_drawn(view, counted)) - points if counted else 0
        gauge = first_meld_gauge(view.minimum, points, more if selected else 0)
    advice = _advice(view, selected, meant, refused, gauge if selected or aside else None)
    return Offers(found, advice, gauge, aside=groups)


def why_not(view: SeatView, selection: Selection, spot: Spot) -> Words:
    selected, aside = selection.cards, selection.aside
    if not view.on_turn:
        return NOT_YOUR_TURN
    why = refusal(_check_cards, view, selected, aside)
    why = why or refusal(_meant, view, in_order(selected), spot, aside)
    return why or say("Nothing can be played there now.")


def first_meld_gauge(minimum: int, points: int = 0, selected: int = 0) -> Gauge:
    return Gauge(_FIRST_MELD, points, minimum, at_least=True, selected=selected)


def _check_cards(view: SeatView, selected: Cards, aside: Aside) -> None:
    without(view.hand, sorted((*selected, *(card for group in aside for card in group))))
    if aside and (not view.minimum or refusal(intended_move.check_groups, view, aside)):
        raise IllegalMove(_STALE)


def _spots(view: SeatView, selected: Cards) -> list[Spot]:
    """Returns the spots that may have an offer. After the draw, the felt and the pile are left out,
    because they do what the Meld and Discard buttons do.
    """
    if view.turn.phase == "draw":
        spots, cards = [STOCK, DISCARD], (*selected, view.top) if view.top else ()
    else:
        spots, cards = [], selected
    melds = intended_move.suited(view, cards) if cards else []
    return [*buttons(view), *spots, *(meld_spot(meld.number) for meld in melds)]


def _meant(view: SeatView, selected: Cards, spot: Spot, aside: Aside) -> Move | Aside:
    """Returns the legal move that a tap means, or the groups then aside, or raises IllegalMove."""
    drawing = view.turn.phase == "draw"
    if spot == "aside":
        return intended_move.set_aside(view, selected, aside)
    if spot == DISCARD and drawing:
        return _at_the_pile(view, selected, aside)
    if spot in ("take", "meld", FELT):
        return intended_move.laid(view, "take" if spot == "take" else "meld", selected, aside)
    if spot in ("throw", DISCARD):
        check_phase(view, "discard")
        if len({RANK[card] for card in selected}) != 1:
            raise IllegalMove(say("Select one card to discard."))
        move = discard(least_useful(view, selected))
    elif spot in _WHATEVER_IS_SELECTED:
        move = _WHATEVER_IS_SELECTED[spot]
    else:
        numbers = (m.number for s in view.sides for m in s.melds if meld_spot(m.number) == spot)
        number = next(numbers, None)
        if number is None:
            raise IllegalMove(say("Nothing can be played there now."))
        if not selected and not drawing:
            check_phase(view, "meld")
            raise IllegalMove(say("Select the cards to meld."))
        move = Move("take" if drawing else "meld", (Lay(selected, number),))
    check(view, move)
    # The rules let anyone ask, but a yes would cost points to a player with no way out.
    if move == ASK and not _can_go_out(view._replace(log=())):
        raise IllegalMove(say("Your cards cannot go out in this turn, so there is nothing to ask."))
    return move


@lru_cache(maxsize=64)
def _can_go_out(view: SeatView) -> bool:
    """This is cached, because each likely selection asks it again."""
    return way_out(view) is not None


def _at_the_pile(view: SeatView, selected: Cards, aside: Aside) -> Move | Aside:
    """Returns the take, or else the pair set aside with the top card, to begin a first meld."""
    try:
        return intended_move.laid(view, "take", selected, aside)
    except IllegalMove:
        if not view.minimum or intended_move.top_group(view, aside) is not None:
            raise
        if intended_move.top_group(view, (selected,)) is not None:
            return intended_move.set_aside(view, selected, aside)
        free = without(view.hand, (card for group in aside for card in group))
        if selected or not takes(view) or not any(take_drafts(view, free)):
            raise
        same = tuple(card for card in free if RANK[card] == RANK.get(view.top or ""))
        return intended_move.set_aside(view, same, aside)


def _offer(
    view: SeatView, what: Move | Aside, spots: list[Spot], selected: Cards, aside: Aside
) -> Offer:
    if not isinstance(what, Move):
        return Offer((), LABELS["aside"], tuple(spots), aside=what)
    if what.kind == "discard":
        label = say("Discard one") if len(selected) > 1 else LABELS["throw"]
    elif what.kind == "take" and not laying(view, what).whole_pile:
        label = say("Take the card")
    else:
        label = LABELS[what.kind]
    return Offer((str(what),), label, tuple(spots), caution_for(view, what, aside))


def _as_drawn(view: SeatView, aside: Aside) -> tuple[AsideGroup, ...]:
    first = intended_move.top_group(view, aside) if aside else None
    return tuple(
        AsideGroup(cards, value_of(cards) + VALUE[view.top], view.top)
        if at == first and view.top
        else AsideGroup(cards, value_of(cards))
        for at, cards in enumerate(aside)
    )


def _advice(
    view: SeatView,
    selected: Cards,
    meant: dict[Move | Aside, list[Spot]],
    refused: dict[Spot, Words],
    gauge: Gauge | None,
) -> Words | None:
    button = "take" if view.turn.phase == "draw" else "meld"
    moves = {spot: what for what, at in meant.items() if isinstance(what, Move) for spot in at}
    if button in moves:
        return _laying_advice(view, moves[button])
    if gauge and (gauge.selected or not selected):
        more = gauge.limit - gauge.value - gauge.selected
        if more <= 0:
            return refused[button]
        if selected:
            return say_count(
                "Set these aside, and find %(count)s more.",
                "Set these aside, and find %(count)s more.",
                count=more,
            )
        if button == "take":
            return say_count(
                "%(count)s more to take the pile.", "%(count)s more to take the pile.", count=more
            )
        return say_count("%(count)s more to meld.", "%(count)s more to meld.", count=more)
    if not selected:
        return None
    if "throw" not in moves or any(move.kind == "meld" for move in moves.values()):
        return refused[button]
    card = moves["throw"].cards[0]
    if len(view.hand) == 1:
        return say("Discard %(card)s to go out.", card=card)
    if card in WILDS and not view.freezer and not view.terms.always_frozen:
        return say("Discarding %(card)s freezes the pile.", card=card)
    return say("Discard %(card)s.", card=card)


def _laying_advice(view: SeatView, move: Move) -> Words:
    laid = laying(view, move)
    if move.kind == "take":
        if not laid.whole_pile:
            return say("You can take the top card alone, for your sequence.")
        if not move.cards:
            return say("You can take the pile: its top card goes on your meld.")
        return say("You can take the pile with %(cards)s.", cards=move.cards)
    if laid.left < 2:
        return say("Meld these to go out.")
    if view.minimum:
        return say_count(
            "%(count)s point makes your first meld.",
            "%(count)s points make your first meld.",
            count=value_of(move.cards),
        )
    before = next((meld for meld in view.ours if meld.number == move.lays[0].on), None)
    after = next(meld for meld in laid.melds if meld not in view.ours)
    if after.is_canasta and not (before and before.is_canasta):
        return say("Meld for a canasta.") if after.rank else say("Meld for a samba.")
    if before:
        return say("Add to your %(meld)s.", meld=before.name)
    return say("Begin a meld of %(meld)s.", meld=after.name)

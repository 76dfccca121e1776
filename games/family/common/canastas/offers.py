"""What a selection can do, and why it cannot. The game's judge is asked about every move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from games.engine.board import DISCARD, FELT, STOCK, Gauge, Spot, meld_spot
from games.engine.cards import Card, Cards
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import (
    NO_OFFERS,
    NOT_YOUR_TURN,
    Aside,
    AsideGroup,
    Caution,
    Offer,
    Offers,
    Selection,
)
from games.engine.words import Words, say, say_count
from games.family.common.canastas.board import LABELS, first_meld_gauge, first_tap
from games.family.common.canastas.cards import RANK, VALUE, by_stack, in_order, value_of
from games.family.common.canastas.intended_move import (
    NOTHING_THERE,
    TapRules,
    meant,
    suits,
    top_group,
)
from games.family.common.canastas.moves import Move
from games.family.common.canastas.partners import partner_of
from games.family.common.canastas.seat_view import V, View
from games.family.common.groups import without

_STALE = say("Those groups can no longer be set aside. Put them back.")


@dataclass(frozen=True, kw_only=True)
class OfferRules(Generic[V]):
    """What a game decides about a tap, and what it says of a legal move."""

    taps: TapRules[V]
    take_label: Callable[[V, Move], Words]
    caution: Callable[[V, Move, Aside], Caution | None]
    laying_advice: Callable[[V, Move], Words]
    discard_advice: Callable[[V, Card], Words]


def likely_selections(view: View) -> list[Cards]:
    if not view.on_turn or view.turn.phase == "answer":
        return [()]
    stacks = by_stack(view.hand)
    if view.turn.phase == "draw":
        stacks = {rank: cards for rank, cards in stacks.items() if rank == RANK.get(view.top or "")}
    return [(), *map(first_tap, stacks.values())]


def offers_by(rules: OfferRules[V], view: V, selection: Selection) -> Offers:
    selected, aside = selection.cards, selection.aside
    if not view.on_turn:
        return NO_OFFERS
    if view.turn.phase == "answer":
        answers = (Offer((word,), LABELS[word], (word,)) for word in ("yes", "no"))
        return Offers(tuple(answers), for_any_selection=True)
    if why := refusal(_check_cards, rules, view, selected, aside):
        return Offers(advice=why)
    selected = in_order(selected)
    meanings: dict[Move | Aside, list[Spot]] = {}
    refused: dict[Spot, Words] = {}
    twins = {} if view.turn.phase == "draw" else {"meld": [FELT], "throw": [DISCARD]}
    for spot in _spots(view, selected):
        try:
            what = meant(rules.taps, view, selected, spot, aside)
            meanings.setdefault(what, []).extend([spot, *twins.get(spot, ())])
        except IllegalMove as illegal:
            refused[spot] = illegal.words
    found = tuple(_offer(rules, view, what, at, selection) for what, at in meanings.items())
    groups = _as_drawn(view, aside)
    counted = next((what for what in meanings if not isinstance(what, Move)), None)
    gauge = None
    if view.minimum:
        points = sum(group.points for group in groups)
        more = sum(g.points for g in _as_drawn(view, counted)) - points if counted else 0
        gauge = first_meld_gauge(view.minimum, points, more if selected else 0)
    moves = {spot: what for what, at in meanings.items() if isinstance(what, Move) for spot in at}
    advice = _advice(rules, view, selected, moves, refused, gauge if selected or aside else None)
    return Offers(found, advice, gauge, aside=groups)


def why_not_by(rules: OfferRules[V], view: V, selection: Selection, spot: Spot) -> Words:
    selected, aside = selection.cards, selection.aside
    if not view.on_turn:
        return NOT_YOUR_TURN
    why = refusal(_check_cards, rules, view, selected, aside)
    return why or refusal(meant, rules.taps, view, in_order(selected), spot, aside) or NOTHING_THERE


def first_meld_advice(move: Move) -> Words:
    return say_count(
        "%(count)s point makes your first meld.",
        "%(count)s points make your first meld.",
        count=value_of(move.cards),
    )


def _check_cards(rules: OfferRules[V], view: V, selected: Cards, aside: Aside) -> None:
    without(view.hand, sorted((*selected, *(card for group in aside for card in group))))
    if aside and (not view.minimum or refusal(rules.taps.check_groups, view, aside)):
        raise IllegalMove(_STALE)


def _spots(view: View, selected: Cards) -> list[Spot]:
    """Returns the spots that may have an offer. After the draw, the felt and the pile are left out,
    because they do what the Meld and Discard buttons do.
    """
    aside = ["aside"] if view.minimum else []
    if view.turn.phase == "draw":
        spots = ["draw" if view.stock_size else "pass", *aside, "take", STOCK, DISCARD]
        cards = (*selected, view.top) if view.top else ()
    else:
        has_partner = partner_of(view.terms.sides, view.turn.player) is not None
        spots, cards = [*aside, "meld", "throw", *["ask"] * has_partner], selected
    return [*spots, *(meld_spot(meld.number) for meld in view.ours if cards and suits(meld, cards))]


def _offer(
    rules: OfferRules[V], view: V, what: Move | Aside, spots: list[Spot], selection: Selection
) -> Offer:
    if not isinstance(what, Move):
        return Offer((), LABELS["aside"], tuple(spots), aside=what)
    if what.kind == "discard":
        label = say("Discard one") if len(selection.cards) > 1 else LABELS["throw"]
    else:
        label = rules.take_label(view, what) if what.kind == "take" else LABELS[what.kind]
    return Offer((str(what),), label, tuple(spots), rules.caution(view, what, selection.aside))


def _as_drawn(view: View, aside: Aside) -> tuple[AsideGroup, ...]:
    first = top_group(view, aside)
    return tuple(
        AsideGroup(cards, value_of(cards) + VALUE[view.top], view.top)
        if at == first and view.top
        else AsideGroup(cards, value_of(cards))
        for at, cards in enumerate(aside)
    )


def _advice(
    rules: OfferRules[V],
    view: V,
    selected: Cards,
    moves: dict[Spot, Move],
    refused: dict[Spot, Words],
    gauge: Gauge | None,
) -> Words | None:
    button = "take" if view.turn.phase == "draw" else "meld"
    if button in moves:
        return rules.laying_advice(view, moves[button])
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
    return rules.discard_advice(view, moves["throw"].cards[0])

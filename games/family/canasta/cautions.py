"""Warnings about moves that look like slips, and the card that a stack can best spare."""

from functools import partial

from games.engine.cards import Card, Cards
from games.engine.cautions import part_of_meld
from games.engine.melds import SMALLEST_MELD
from games.engine.moves import refusal
from games.engine.offers import Aside, Caution
from games.engine.words import SeatName, say
from games.family.canasta.judge import is_legal
from games.family.canasta.melds import grown
from games.family.canasta.move_draft import MoveDraft
from games.family.canasta.seat_view import SeatView
from games.family.common.canastas.cards import ABOVE, BELOW, RANK, WILDS, is_natural
from games.family.common.canastas.cautions import discard_caution, goes_on_a_meld
from games.family.common.canastas.moves import Move
from games.family.common.groups import Lay


def caution_for(view: SeatView, move: Move, aside: Aside) -> Caution | None:
    if move.kind == "discard":
        return discard_caution(view, move.cards[0], aside, partial(_doubt, view))
    natural = {meld.number for meld in view.ours if meld.finish == "natural"}
    if any(lay.on in natural and not WILDS.isdisjoint(lay.cards) for lay in move.lays):
        return Caution(say("A wild card makes this natural canasta a mixed one, worth 200 less."))
    return None


def least_useful(view: SeatView, stack: Cards) -> Card:
    """Returns the card, among those of one rank, that sequences need least."""
    if not view.terms.variant.sequences or not is_natural(stack[0]):
        return stack[-1]
    ends = {card for meld in view.ours for card in meld.ends}
    known = {*view.hand, *(card for meld in view.ours if meld.ends for card in meld.cards)}

    def use(card: Card) -> tuple[bool, bool, bool, int]:
        beside = [steps.get(card, "") for steps in (ABOVE, BELOW)]
        beyond = [ABOVE.get(beside[0]), BELOW.get(beside[1])]
        near = 2 * len(known.intersection(beside)) + len(known.intersection(beyond))
        return view.hand.count(card) == 1, card in ends, bool(_run_with(view, card)), near

    return min(stack, key=use)


def _doubt(view: SeatView, card: Card) -> Caution | None:
    if not is_natural(card):
        return None
    variant, rival = view.terms.variant, (view.turn.player + 1) % len(view.hand_sizes)
    for meld in sorted(view.ours, key=lambda meld: meld.is_canasta):
        if meld.rank == card[0] or card in meld.ends:
            move = Move("meld", (Lay((card,), meld.number),))
            return goes_on_a_meld(move, meld.name, is_legal=is_legal(view, move))
    same = [other for other in view.hand if RANK[other] == card[0]]
    if len(same) >= SMALLEST_MELD:
        return part_of_meld(card, same)
    if view.hand.count(card) == 1 and (run := _run_with(view, card)):
        return part_of_meld(card, run)
    for meld in () if view.is_frozen_for(rival) else view.melds_of(rival):
        is_closed = meld.is_canasta and variant.takes_need_a_pair
        if not is_closed and not refusal(grown, meld, (card,), variant):
            words = say("%(player)s plays next, and could add %(card)s to a meld of %(meld)s.")
            return Caution(words.filled(player=SeatName(rival), card=card, meld=meld.name))
    return None


def _run_with(view: SeatView, card: Card) -> list[Card]:
    if not view.terms.variant.sequences:
        return []
    hand = MoveDraft(view)
    run = [*hand.reach(card, BELOW, 2)[::-1], card, *hand.reach(card, ABOVE, 2)]
    return run if len(run) >= SMALLEST_MELD else []

"""Prices each way to finish a turn, by how far it leaves the hand from going out."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from random import Random
from typing import NamedTuple

from games.engine.cards import Card
from games.family.rummy.moves import Move
from games.family.rummy.scoring import card_value
from games.family.rummy.seat_view import SeatView
from tuning.rummy_wary.arrangements import Line, arrangements, fitting_cards
from tuning.rummy_wary.card_sets import (
    BIT,
    CardSet,
    cards_in,
    melding_pairs,
    set_of,
    short_layoffs,
    short_melds,
)
from tuning.rummy_wary.weights import HandWeights


class Plan(NamedTuple):
    """A discard, and the best arrangement of the other cards."""

    discard: Card
    lays: Line
    loose: tuple[Card, ...]  # What is neither laid nor discarded.
    cost: float  # In turns. Lower is better.

    @property
    def throw(self) -> Move:
        return Move("discard", (self.discard,))


def plans(
    view: SeatView, live: Mapping[Card, float], weights: HandWeights, point_cost: float
) -> dict[Card, Plan]:
    """Returns a plan for each card of a drawn hand. `live` says how likely a card is to come, up to
    1.
    """
    hand = set_of(view.hand)
    found = arrangements(view)
    burden = {
        card: point_cost * card_value(card, view.rules)
        - weights.prospects * chance_of_pairs(card, live, view)
        for card in view.hand
    }
    best: dict[Card, tuple[int, float, CardSet]] = {}
    for laid in found:
        rest = cards_in(hand ^ laid)
        total = sum(burden[card] for card in rest)
        for card in rest:
            option = (len(rest) - 1, total - burden[card], laid)
            best[card] = min(option, best.get(card, option))
    outs = _outs(view, found, live, weights)
    return {
        card: Plan(
            discard=card,
            lays=found[laid],
            loose=tuple(cards_in(hand ^ laid ^ BIT[card])),
            cost=_turns_to_go_out(card, loose, outs, weights) + carried,
        )
        for card, (loose, carried, laid) in best.items()
    }


def best_plan(view: SeatView, options: Mapping[Card, Plan], seed: int) -> Plan:
    """Returns the cheapest plan that throws neither a lay-off nor the card just taken."""
    keep = fitting_cards(view) if view.my_turn.may_lay_off else 0
    if view.took and view.picked:
        keep |= BIT[view.picked]
    allowed = [options[card] for card in view.hand if not BIT[card] & keep]
    # Rounded, so that the seed settles a tie and not the last digit of a sum.
    lowest = min(round(plan.cost, 6) for plan in allowed)
    return Random(seed).choice([plan for plan in allowed if round(plan.cost, 6) == lowest])


def lays_more_with(card: Card, options: Mapping[Card, Plan]) -> bool:
    """Says whether keeping this card can leave fewer loose cards than throwing it."""
    return any(len(plan.loose) < len(options[card].loose) for plan in options.values())


def chance_of_pairs(card: Card, chances: Mapping[Card, float], view: SeatView) -> float:
    """Returns the expected number of pairs that meld with a card, given each card's own chance."""
    pairs = melding_pairs(card, view.rules.ace)
    return sum(chances.get(first, 0) * chances.get(second, 0) for first, second in pairs)


class _Out(NamedTuple):
    """A card that would let me lay more."""

    chance: float  # Of getting it in one turn.
    # Rising numbers of loose cards that it can leave, each with the discards that allow it.
    results: list[tuple[int, CardSet]]


def _outs(
    view: SeatView, found: Mapping[CardSet, Line], live: Mapping[Card, float], weights: HandWeights
) -> list[_Out]:
    hand, ace = set_of(view.hand), view.rules.ace
    groups = list(short_melds(ace))
    if view.my_turn.may_lay_off or len(found) > 1:
        groups += [group for meld in view.melds for group in short_layoffs(meld.cards, ace)]
    results: dict[CardSet, dict[int, CardSet]] = defaultdict(lambda: defaultdict(int))
    for group in groups:
        missing = group & ~hand
        if missing.bit_count() != 1:
            continue
        for laid in found:
            rest = hand & ~(laid | group)
            # Two of the rest leave as discards: one in this turn, and one in that.
            loose = rest.bit_count() - 2
            if not laid & group and (loose >= 0 or not view.rules.final_discard):
                results[missing][max(loose, 0)] |= rest
    per_card = weights.pace / (1 + sum(live.values()))
    fitting = fitting_cards(view)
    return [
        _Out(
            live[card] * per_card * (weights.layoff_pace if missing & fitting else 1),
            sorted(result.items()),
        )
        for missing, result in results.items()
        if (card := cards_in(missing)[0]) in live
    ]


def _turns_to_go_out(
    discard: Card, loose: int, outs: Iterable[_Out], weights: HandWeights
) -> float:
    """Returns the wait for the first out, plus the turns that a hand like the one it leaves will
    need.
    """
    chance = weights.drift
    turns = 1 + chance * weights.turns_for(loose)
    for out in outs:
        left = next((n for n, discards in out.results if discards & BIT[discard]), loose)
        if left < loose:
            chance += out.chance
            turns += out.chance * weights.turns_for(left)
    return turns / chance

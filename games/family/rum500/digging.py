"""The start of a turn: what a touch on the pile would take, and what it must be laid with."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from games.engine.board import STOCK, Button, meld_spot
from games.engine.cards import Cards, less, stands_for, unnamed
from games.engine.melds import is_set, melds_in
from games.engine.moves import refusal
from games.engine.offers import Caution, Offer, Offers, one_of
from games.engine.words import Words, in_cards, say, say_count
from games.family.common.buttons import MELD_BUTTON
from games.family.common.groups import Lay
from games.family.common.joker_melds import jokers_in, rest_of
from games.family.rum500.judge import Turn
from games.family.rum500.moves import DRAW, PASS, TAKE, dig
from games.family.rum500.ways import fullest, ways_to_dig, ways_to_lay

PASS_BUTTON = Button("pass", say("Pass"), "P", apart=True)

_DRAW = Offer((str(DRAW),), say("Draw"), (STOCK,))
_PASS = Offer((str(PASS),), PASS_BUTTON.label, (PASS_BUTTON.spot,))
_COULD_DIG = Caution(say("Passing ends the deal, and you could still lay a card of the pile."))


@lru_cache(maxsize=256)
def reachable(turn: Turn) -> tuple[int, ...]:
    return tuple(depth for depth in range(1, len(turn.pile) + 1) if ways_to_dig(turn, depth))


def offers(turn: Turn, cards: Cards, depth: int) -> Offers:
    depths = reachable(turn)
    instead = _DRAW if turn.stock_size else _PASS._replace(caution=_COULD_DIG if depths else None)
    found = Offers((instead,), reachable=depths)
    if not depth:
        return found._replace(for_any_selection=True)
    if depth == 1 and turn.may_take_freely:
        take = Offer((str(TAKE),), say("Take"), (MELD_BUTTON,))
        advice = say("Take %(card)s. You need not lay it.", card=turn.pile[-1])
        return found._replace(offers=(instead, take), advice=advice)
    if not (lays := ways_offered(turn, depth, cards)):
        return found._replace(advice=why_not_dig(turn, depth))
    deepest = turn.pile[-depth]
    answers = [Offer((str(dig(depth, lay)),), _label(turn, lay), (MELD_BUTTON,)) for lay in lays]
    asked = say("How will you lay %(card)s?", card=deepest)
    label = say("Take %(number)s", number=depth)
    partners = {card for lay in lays for card in rest_of(_plain(lay), (deepest,))}
    return found._replace(
        offers=(instead, one_of(answers, asked, label)),
        advice=_advice(turn, depth, lays),
        partners=tuple(sorted(partners)),
        targets=tuple(dict.fromkeys(meld_spot(lay.on) for lay in lays if lay.on)),
    )


def ways_offered(turn: Turn, depth: int, selected: Cards = ()) -> list[Lay]:
    """Returns the ways to choose among. Selected cards narrow them, if any way uses them all."""
    lays = ways_to_dig(turn, depth)
    if not (lays and selected):
        return _worth_asking(turn, depth, lays)
    wanted = (*sorted(selected), turn.pile[-depth])
    using = [lay for lay in lays if not Counter(wanted) - Counter(_plain(lay))]
    exact = [lay for lay in using if len(from_hand(turn, depth, lay)) <= len(selected)]
    known = {(lay.on, frozenset(lay.cards)) for lay in exact}
    others = ways_to_lay(turn.holding(depth), wanted)
    exact += (lay for lay in others if (lay.on, frozenset(lay.cards)) not in known)
    return _worth_asking(turn, depth, exact or using or lays)


def from_hand(turn: Turn, depth: int, lay: Lay) -> Cards:
    """Returns the cards of a dig's group that the pile does not bring."""
    return less(_plain(lay), turn.pile[-depth:])


def _worth_asking(turn: Turn, depth: int, lays: Sequence[Lay]) -> list[Lay]:
    """Leaves out needless jokers, and parts of a group whose other cards have no other use."""
    lays = [lay for lay in lays if not any(_saves_a_joker(other, lay) for other in lays)]
    whole = fullest(lays)
    parts = (lay for lay in lays if lay not in whole and _spares_a_meld(turn, depth, lay, whole))
    return [*whole, *fullest(parts)]


def _saves_a_joker(lay: Lay, instead_of: Lay) -> bool:
    has_fewer = len(jokers_in(lay.cards)) < len(jokers_in(instead_of.cards))
    return has_fewer and lay.on == instead_of.on and set(lay.cards) <= set(instead_of.cards)


def _spares_a_meld(turn: Turn, depth: int, part: Lay, whole: Iterable[Lay]) -> bool:
    """Says whether a card that this part leaves out would make a meld with other cards."""
    left = rest_of(turn.holding(depth).hand, _plain(part))
    fuller = [set(lay.cards) for lay in whole if set(part.cards) < set(lay.cards)]
    return any(
        cards.intersection(meld) - set(part.cards) and not cards.issuperset(meld)
        for meld in melds_in(left, turn.rules.ace)
        for cards in fuller
    )


def _plain(lay: Lay) -> Cards:
    return tuple(map(unnamed, lay.cards))


def _label(turn: Turn, lay: Lay) -> Words:
    if lay.on is None:
        return say("Meld %(cards)s", cards=lay.cards)
    meld = turn.melds[lay.on - 1].cards
    if is_set(meld):
        return say("Add %(cards)s to %(meld)s", cards=lay.cards, meld=meld)
    return say(
        "Add %(cards)s to the run from %(first_card)s to %(last_card)s",
        cards=lay.cards,
        first_card=stands_for(meld[0]),
        last_card=stands_for(meld[-1]),
    )


def _advice(turn: Turn, depth: int, lays: Sequence[Lay]) -> Words:
    taken = in_cards(depth)
    if len(lays) > 1:
        return say_count(
            "Take %(taken)s, and lay %(card)s in %(count)s way.",
            "Take %(taken)s, and lay %(card)s in one of %(count)s ways.",
            count=len(lays),
            taken=taken,
            card=turn.pile[-depth],
        )
    if lays[0].on is None:
        return say("Take %(taken)s, and meld %(cards)s.", taken=taken, cards=lays[0].cards)
    return say(
        "Take %(taken)s, and add %(cards)s to the marked meld.", taken=taken, cards=lays[0].cards
    )


def why_not_dig(turn: Turn, depth: int) -> Words:
    if reason := refusal(turn.holding, depth):
        return reason
    # It may make a valid group, and be refused only for leaving nothing to discard.
    for lay in ways_to_dig(turn.ignoring_final_discard(), depth):
        if reason := refusal(turn.after_dig, depth, lay):
            return reason
    return say("You would have to lay %(card)s at once, and cannot.", card=turn.pile[-depth])

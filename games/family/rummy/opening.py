"""A first meld that must reach an opening. Its groups wait aside until they do."""

from games.engine.board import Gauge
from games.engine.cards import Cards
from games.engine.moves import IllegalMove, refusal
from games.engine.offers import Aside, AsideGroup, Offer, Offers, one_of
from games.engine.words import Words, say, say_count
from games.family.common import buttons
from games.family.common.joker_melds import Meld, arrange, readings
from games.family.rummy import spot_offers
from games.family.rummy.judge import Turn
from games.family.rummy.scoring import meld_value

_OPENING, _SET_ASIDE = say("Opening"), say("Set aside")


def gauge(needed: int, points: int = 0, selected: int = 0) -> Gauge:
    return Gauge(_OPENING, points, needed, at_least=True, selected=selected)


def waiting(turn: Turn, selected: Cards, aside: Aside) -> list[Meld]:
    """Returns the groups aside as melds. It raises IllegalMove if they or the selection are
    invalid.
    """
    turn.without(sorted((*selected, *(card for group in aside for card in group))))
    if aside and not turn.opening:
        raise IllegalMove(say("Those groups can no longer be set aside. Put them back."))
    return [arrange(group, turn.rules.ace) for group in aside]


def ways(turn: Turn, selected: Cards, melds: list[Meld]) -> list[list[Meld]]:
    """Returns the melds aside together with each meld that the selection can make."""
    if not selected:
        return [melds] if melds else []
    return [[*melds, meld] for meld in readings(selected, turn.rules.ace)]


def offers(turn: Turn, selected: Cards, melds: list[Meld]) -> Offers:
    """Offers to lay every group if that opens, or else to set the selection aside."""
    groups = tuple(AsideGroup(meld, meld_value(meld, turn.rules)) for meld in melds)
    points = sum(group.points for group in groups)
    possible = [
        way for way in ways(turn, selected, melds) if sum(map(len, way)) <= turn.most_to_lay
    ]
    most = max((_value(turn, way) for way in possible), default=points)
    counted = Offers(gauge=gauge(turn.opening, points, most - points), aside=groups)
    if most >= turn.opening and possible:
        answers = [_meant(turn, way) for way in possible]
        offer = one_of(answers, buttons.WHICH_END, buttons.MELD_LABEL)
        advice = say("That counts %(points)s. Press Meld to open.", points=most)
        return counted._replace(offers=(offer,), advice=advice)
    more = turn.opening - most
    if possible and selected:
        offer = one_of([_meant(turn, way) for way in possible], buttons.WHICH_END, _SET_ASIDE)
        advice = say_count(
            "Set these aside, and find %(count)s more.",
            "Set these aside, and find %(count)s more.",
            count=more,
        )
        return counted._replace(offers=(offer,), advice=advice)
    advice = say_count("%(count)s more to open.", "%(count)s more to open.", count=more)
    return counted._replace(advice=advice if possible else None)


def _value(turn: Turn, melds: list[Meld]) -> int:
    return sum(meld_value(meld, turn.rules) for meld in melds)


def _meant(turn: Turn, melds: list[Meld]) -> Offer:
    if _value(turn, melds) >= turn.opening:
        return spot_offers.meld(melds)
    return Offer((), buttons.naming(melds[-1]), buttons.MELD_SPOTS, aside=tuple(melds))


def why_not(turn: Turn, selected: Cards, melds: list[Meld]) -> Words | None:
    """Returns the judge's reason against the way that counts most, or against the cards as they
    are.
    """
    as_selected = [*melds, selected] if selected else melds
    best = max(ways(turn, selected, melds), key=lambda way: _value(turn, way), default=as_selected)
    return refusal(turn.after_meld, *best)

"""A finished deal, as one viewer is told it."""

from typing import NamedTuple

from games.engine.cards import RANKS, Card, face_value
from games.engine.results import Result
from games.engine.words import SeatName, Words, say, say_count
from games.family.gin.board import meld_name
from games.family.gin.deadwood import Arrangement, Meld, best_arrangement
from games.family.gin.scoring import Showdown
from games.family.gin.seat_view import VOID_STOCK
from games.family.gin.state import State

_LEGEND = say("Ace 1 · Court cards 10")
_BONUSES = {
    "undercut": say("undercut bonus"),
    "gin": say("gin bonus"),
    "big_gin": say("big gin bonus"),
}


class ShownMeld(NamedTuple):
    label: Words
    cards: Meld
    before: tuple[Card, ...] = ()  # The defender's lay-offs, at each end.
    after: tuple[Card, ...] = ()


class Hand(NamedTuple):
    seat: int
    melds: tuple[ShownMeld, ...]
    laid_off: tuple[Card, ...]
    deadwood: tuple[Card, ...]
    values: tuple[int, ...]  # What each card of the deadwood counts.
    points: int  # Their sum.


class Term(NamedTuple):
    sign: str  # What stands before it: nothing for the first, and "=" for the last.
    value: int
    label: Words


class Detail(NamedTuple):
    hands: tuple[Hand, ...]  # By seat.
    terms: tuple[Term, ...]  # Empty for a void deal.


def result(state: State, viewer: int | None) -> Result:
    showdown = state.showdown
    if showdown is None:
        return _void(state)
    knocker = _knocker(showdown)
    laid_off = tuple(card for cards in showdown.defence.laid_off for card in cards)
    defender = _hand(1 - showdown.knocker, showdown.defence.kept)._replace(laid_off=laid_off)
    hands = (defender, knocker) if showdown.knocker else (knocker, defender)
    explanation = list(_explanation(showdown, viewer))
    if showdown.multiplier > 1:
        explanation.append(say("The first card was a spade, so the points are doubled."))
    detail = Detail(hands, _terms(showdown, viewer))
    headline = _headline(showdown, viewer)
    badges = {"gin": say("Gin"), "big_gin": say("Big gin")}
    badge = showdown.knocker, badges.get(showdown.ending, say("Knocked"))
    return Result(headline, tuple(explanation), _LEGEND, f"+{showdown.points}", detail, badge)


def _void(state: State) -> Result:
    if len(state.stock) == VOID_STOCK:
        why = say("The stock ran down to two cards before anyone knocked, so nobody scores.")
    else:
        why = say("Nobody knocked in a hundred discards, so nobody scores.")
    hands = tuple(_hand(seat, best_arrangement(hand)) for seat, hand in enumerate(state.hands))
    return Result(say("The deal is *void*"), (why,), _LEGEND, "0", Detail(hands, ()))


def _hand(seat: int, cards: Arrangement) -> Hand:
    melds = tuple(ShownMeld(meld_name(meld), meld) for meld in cards.melds)
    values = tuple(map(face_value, cards.deadwood))
    return Hand(seat, melds, (), cards.deadwood, values, cards.points)


def _knocker(showdown: Showdown) -> Hand:
    melds = tuple(map(_with_lay_offs, showdown.shown.melds, showdown.defence.laid_off))
    return _hand(showdown.knocker, showdown.shown)._replace(melds=melds)


def _with_lay_offs(meld: Meld, laid: tuple[Card, ...]) -> ShownMeld:
    below = sum(RANKS.index(card[0]) < RANKS.index(meld[0][0]) for card in laid)
    return ShownMeld(meld_name(meld), meld, laid[:below], laid[below:])


def _headline(showdown: Showdown, viewer: int | None) -> Words:
    winner, loser = SeatName(showdown.winner), SeatName(1 - showdown.winner)
    match showdown.ending, viewer == showdown.winner:
        case "undercut", True:
            return say("You *undercut* %(player)s!", player=loser)
        case "undercut", False if viewer is not None:
            return say("%(player)s *undercut* you", player=winner)
        case "undercut", False:
            return say("%(player)s *undercut* %(other)s", player=winner, other=loser)
        case "gin", True:
            return say("You went *gin*!")
        case "gin", False:
            return say("%(player)s went *gin*", player=winner)
        case "big_gin", True:
            return say("You went *big gin*!")
        case "big_gin", False:
            return say("%(player)s went *big gin*", player=winner)
        case _, True:
            return say("You *knocked* and won!")
    return say("%(player)s *knocked* and won", player=winner)


def _explanation(showdown: Showdown, viewer: int | None) -> tuple[Words, ...]:
    if showdown.ending == "gin":
        return (say("All ten cards were in melds, so nothing could be laid off."),)
    if showdown.ending == "big_gin":
        return (say("All eleven cards were in melds, so nothing could be laid off."),)
    knocker, defender = SeatName(showdown.knocker), SeatName(1 - showdown.knocker)
    shown, left = showdown.shown.points, showdown.defence.kept.points
    if viewer == knocker.seat:
        knock = say("You knocked with %(deadwood)s.", deadwood=shown)
    else:
        knock = say("%(player)s knocked with %(deadwood)s.", player=knocker, deadwood=shown)
    match viewer == defender.seat, any(showdown.defence.laid_off):
        case True, True:
            return knock, say("Your lay-offs left you with %(deadwood)s.", deadwood=left)
        case True, False:
            return knock, say("You had %(deadwood)s.", deadwood=left)
        case False, True:
            return knock, say(
                "Lay-offs left %(player)s with %(deadwood)s.", player=defender, deadwood=left
            )
    return knock, say("%(player)s had %(deadwood)s.", player=defender, deadwood=left)


def _terms(showdown: Showdown, viewer: int | None) -> tuple[Term, ...]:
    """Returns the sum's terms. They read in order, so doubling applies to all before it."""
    winner, loser = showdown.winner, 1 - showdown.winner
    less, more = sorted((showdown.shown.points, showdown.defence.kept.points))
    terms = [Term("", more, _deadwood_of(loser, viewer))]
    if showdown.shown.deadwood:
        terms.append(Term("−", less, _deadwood_of(winner, viewer)))
    if showdown.bonus:
        terms.append(Term("+", showdown.bonus, _BONUSES[showdown.ending]))
    if showdown.multiplier > 1:
        terms.append(Term("×", showdown.multiplier, say("all doubled for spades")))
    if viewer == winner:
        label = say_count("point to you", "points to you", count=showdown.points)
    else:
        label = say_count(
            "point to %(player)s",
            "points to %(player)s",
            count=showdown.points,
            player=SeatName(winner),
        )
    return (*terms, Term("=", showdown.points, label))


def _deadwood_of(seat: int, viewer: int | None) -> Words:
    if seat == viewer:
        return say("your deadwood")
    return say("%(player)s’s deadwood", player=SeatName(seat))

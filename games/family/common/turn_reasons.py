"""Says why a turn of sets and runs fell short: a kind of mistake, and a fact to show it."""

from typing import TypeAlias

from games.engine.cards import JOKER, Card, by_suit, less
from games.engine.melds import is_set
from games.engine.words import SeatName, Words, in_points, say, say_count
from games.family.common.joker_melds import rest_of
from games.family.common.turn_facts import Ending, TurnFacts

KINDS = {
    "missed_out": say("Missed a way out"),
    "wild_thrown": say("Threw a joker away"),
    "broke_meld": say("Broke a meld"),
    "layoff_thrown": say("Threw a lay-off away"),
    "fed_opponent": say("Risky discard"),
    "poor_discard": say("Kept the wrong card"),
    "missed_meld": say("Held cards back"),
    "early_meld": say("Laid too soon"),
    "poor_meld": say("Laid the wrong way"),
    "missed_take": say("Left a useful discard"),
    "poor_take": say("Took a card of little use"),
}

Why: TypeAlias = tuple[str, Words]  # A key of KINDS, and the reason.


def way_out_on_the_pile(card: Card) -> Why:
    words = say("Taking %(card)s would have let the whole hand be played out.", card=card)
    return "missed_out", words


def missed_take(facts: TurnFacts, top: Card) -> Why:
    outs = tuple(out for out, pair in facts.waits((*facts.hand, top)).items() if top in pair)
    if top == JOKER:
        words = say("A joker was on top of the pile, and can stand for any card.")
    elif top in facts.swappable:
        words = say("%(card)s was on top of the pile, and would have won a joker.")
    elif top not in facts.hand and (meld := facts.meld_with(top, facts.hand)):
        words = say("%(card)s was on top of the pile, and would have completed %(meld)s.")
        words = words.filled(meld=meld)
    elif facts.may_lay_off and top in facts.fitting(facts.table):
        words = say("%(card)s was on top of the pile, and could have been laid off.")
    elif outs:
        words = say_count(
            "With %(card)s in the hand, %(outs)s would have made a meld.",
            "With %(card)s in the hand, any of %(outs)s would have made a meld.",
            count=len(outs),
            outs=outs,
        )
    elif dearer := facts.dearer_than(top):
        words = say("%(card)s counts less than %(held_card)s, which was in no meld.")
        words = words.filled(held_card=dearer)
    else:
        words = say("%(card)s fitted the hand better than an unseen card was likely to.")
    return "missed_take", words.filled(card=top)


def poor_take(facts: TurnFacts, top: Card) -> Why:
    if top == JOKER or facts.meld_with(top, facts.hand) or top in facts.fitting(facts.table):
        words = say("Drawing was better than taking %(card)s.")
    else:
        words = say("%(card)s made no meld with this hand, so an unseen card was a better chance.")
    return "poor_take", words.filled(card=top)


def poor_finish(facts: TurnFacts, played: Ending, better: Ending, *, blames_discard: bool) -> Why:
    """Compares two ends of a turn. `blames_discard` says that the discard alone lost the most."""
    if played.kept and not better.kept:
        return "missed_out", say_count(
            "The whole hand could have been played out. "
            "The turn ended with %(count)s point in hand instead.",
            "The whole hand could have been played out. "
            "The turn ended with %(count)s points in hand instead.",
            count=facts.points(played.kept),
        )
    if better.kept and not played.kept:
        return "early_meld", say_count(
            "Going out caught %(count)s card in other hands. Playing on promised more.",
            "Going out caught %(count)s cards in other hands. Playing on promised more.",
            count=facts.others_hold,
        )
    card, other = played.discard, better.discard
    if played.kept and card and other and card != other:
        why = _wasted(facts, card, other, played, better)
        if not why and (blames_discard or sorted(played.table) == sorted(better.table)):
            why = _fed(facts, card, other) or ("poor_discard", _kept_worse(facts, played, other))
        if why:
            return why[0], why[1].filled(card=card, better_card=other)
    return _poor_laying(facts, played, better)


def _wasted(
    facts: TurnFacts, card: Card, other: Card, played: Ending, better: Ending
) -> Why | None:
    """Finds a use that the discard had, and the better one had not."""
    if card == JOKER:
        words = say("A joker can stand for any card. %(better_card)s was the better discard.")
        return "wild_thrown", words
    if card in facts.swappable:
        return "wild_thrown", say(
            "%(card)s could have been swapped for a joker. %(better_card)s was the better discard."
        )
    if (meld := facts.broken_by(played)) and not facts.broken_by(better):
        if is_set(meld):
            words = say("This broke the set %(meld)s. %(better_card)s was the better discard.")
        else:
            words = say("This broke the run %(meld)s. %(better_card)s was the better discard.")
        return "broke_meld", words.filled(meld=meld)
    meld = () if card in played.kept else facts.meld_with(card, played.kept)
    if meld and (card in better.laid or not facts.meld_with(other, better.kept)):
        return "broke_meld", say(
            "%(card)s was part of the meld %(meld)s. %(better_card)s was the better discard.",
            meld=meld,
        )
    fitting = facts.fitting(played.table)
    if card in fitting and other not in fitting:
        words = say("%(card)s fitted a meld on the table. %(better_card)s was the better discard.")
        return "layoff_thrown", words
    return None


def _fed(facts: TurnFacts, card: Card, other: Card) -> Why | None:
    taken, shown = facts.clues(card), facts.next_took + facts.in_reach
    is_safer = len(facts.clues(other)) < len(taken)
    if is_safer and len(taken) > 1:
        words = say(
            "%(player)s had taken %(taken)s from the pile, and %(card)s melds with them. "
            "%(better_card)s was the better discard.",
            taken=taken,
        )
    elif (pair := facts.pair_for(card, shown)) and not facts.pair_for(other, shown):
        words = say(
            "%(card)s melds with %(cards)s, which %(player)s held or could reach. "
            "%(better_card)s was the better discard.",
            cards=pair,
        )
    elif is_safer:
        words = say(
            "%(player)s had taken %(taken)s from the pile, and %(card)s could meld with it. "
            "%(better_card)s was the better discard.",
            taken=taken,
        )
    else:
        return None
    return "fed_opponent", words.filled(player=SeatName(facts.next_seat))


def _kept_worse(facts: TurnFacts, played: Ending, other: Card) -> Words:
    """Compares the hands that the two discards leave, with the same cards laid."""
    assert played.discard
    if other in played.kept:
        instead = rest_of((*played.kept, played.discard), (other,))
        waits, better_waits = facts.waits(played.kept), facts.waits(instead)
        lost = tuple(
            out
            for out, pair in better_waits.items()
            if played.discard in pair and not facts.pair_for(out, played.kept)
        )
        if lost and len(better_waits) >= len(waits):
            return say_count(
                "This gave up a chance of a meld. After discarding %(better_card)s, %(outs)s would "
                "have made one.",
                "This gave up a chance of a meld. After discarding %(better_card)s, any of "
                "%(outs)s would have made one.",
                count=len(lost),
                outs=lost,
            )
        if facts.points(instead) < facts.points(played.kept):
            return say(
                "This left %(points)s in hand. Discarding %(better_card)s would have left "
                "%(least)s.",
                points=in_points(facts.points(played.kept)),
                least=facts.points(instead),
            )
    return say("%(better_card)s was a better discard than %(card)s.")


def _poor_laying(facts: TurnFacts, played: Ending, better: Ending) -> Why:
    unlaid, extra = less(better.laid, played.laid), less(played.laid, better.laid)
    kind = "poor_meld" if extra or not unlaid else "missed_meld"
    if swapped := [card for card in unlaid if card in facts.swappable]:
        return kind, say("%(card)s could have been swapped for a joker.", card=swapped[0])
    if extra and not unlaid:
        return "early_meld", _too_soon(facts, played, better).filled(cards=extra)
    held, least = facts.points(played.kept), facts.points(better.kept)
    if better.scored > played.scored and played.laid:
        words = say("Laying %(cards)s would have scored %(points)s, and this scored %(scored)s.")
        words = words.filled(points=in_points(better.scored), scored=played.scored)
    elif better.scored > played.scored:
        words = say("Laying %(cards)s would have scored %(points)s.")
        words = words.filled(points=in_points(better.scored))
    elif least < held:
        words = say("Laying %(cards)s would have left %(points)s in hand, not %(held)s.")
        words = words.filled(points=in_points(least), held=held)
    elif unlaid:
        words = say("Laying %(cards)s was better.")
    else:
        words = say("There was a better way to lay %(cards)s.")
    return kind, words.filled(cards=better.laid)


def _too_soon(facts: TurnFacts, played: Ending, better: Ending) -> Words:
    if facts.may_double and not better.laid:
        return say("Laying %(cards)s gave up going out all in one turn, which counts double.")
    opened = (facts.fitting(played.table) - facts.fitting(better.table)) & facts.unseen
    if opened:
        return say(
            "Laying %(cards)s made room for others to lay off %(outs)s. Holding back was better.",
            outs=by_suit(opened),
        )
    return say("It was too soon to lay %(cards)s.")

"""The hard bot's move, with a fact about the position that supports it."""

from games.engine.advice import Hint
from games.engine.cards import Card, face_value
from games.engine.words import SeatName, Words, say, say_count
from games.family.gin.bots import hard
from games.family.gin.bots.memory import recall
from games.family.gin.card_sets import (
    BIT,
    cards_in,
    in_live_pairs,
    melding_with,
    pairs_for,
    set_of,
    value_of,
)
from games.family.gin.choices import after_taking, best_gin, deadwood_after, left_by, takeable
from games.family.gin.deadwood import gin_outs, least_deadwood, loose_cards
from games.family.gin.moves import Move
from games.family.gin.offers import SPOTS
from games.family.gin.seat_view import SeatView

_NEARLY_THERE = 20  # Points from the target.


def hint(view: SeatView, seed: int) -> Hint:
    move = hard.choose(view, seed)
    return Hint(str(move), _reason(view, move), move.cards, SPOTS[move.kind][0])


def _reason(view: SeatView, move: Move) -> Words:
    if move.kind == "knock":
        return _why_knock(view, move)
    if move.kind == "discard":
        return _why_discard(view, move.cards[0])
    top = takeable(view)
    if top is None:
        return say("Draw: you have both passed the first card.")
    return _why_take(view, top) if move.kind == "take" else _why_leave(view, top)


def _why_take(view: SeatView, top: Card) -> Words:
    taken, hand = after_taking(view, top), set_of(view.hand)
    if best_gin(taken):
        return say("Take %(card)s: it gives you gin.", card=top)
    if pairs := [pair for pair in pairs_for(BIT[top]) if pair & hand == pair]:
        loose = loose_cards(hand)
        meld = cards_in(max(pairs, key=lambda pair: (pair & loose).bit_count()) | BIT[top])
        return say("Take %(card)s: it makes the meld %(meld)s.", card=top, meld=meld)
    before, after = least_deadwood(hand), min(deadwood_after(taken).values())
    kept = set_of(taken.hand) ^ BIT[hard.HardBot(view).best_discard()]
    if outs := melding_with(loose_cards(kept)) & ~melding_with(hand) & recall(view).unseen:
        return say_count(
            "Take %(card)s: then %(outs)s would make a meld.",
            "Take %(card)s: then any of %(outs)s would make a meld.",
            count=outs.bit_count(),
            card=top,
            outs=cards_in(outs),
        )
    if after < before:
        return say(
            "Take %(card)s: it can bring your deadwood down from %(before)s to %(after)s.",
            card=top,
            before=before,
            after=after,
        )
    return say("Take %(card)s: it suits your hand better than most unseen cards.", card=top)


def _why_leave(view: SeatView, top: Card) -> Words:
    hand, passing = set_of(view.hand), view.stage == "offer"
    if not BIT[top] & melding_with(hand):
        if passing:
            return say("Pass: %(card)s makes no meld with your cards.", card=top)
        return say("Draw: %(card)s makes no meld with your cards.", card=top)
    before, after = least_deadwood(hand), min(deadwood_after(after_taking(view, top)).values())
    if after >= before:
        if passing:
            return say("Pass: %(card)s would not lower your deadwood.", card=top)
        return say("Draw: %(card)s would not lower your deadwood.", card=top)
    if passing:
        return say(
            "Pass: %(card)s would take only %(gain)s off your deadwood.",
            card=top,
            gain=before - after,
        )
    return say(
        "Draw: %(card)s would take only %(gain)s off your deadwood.", card=top, gain=before - after
    )


def _why_knock(view: SeatView, knock: Move) -> Words:
    if not knock.cards:
        return say("Knock: all eleven cards meld, which is big gin.")
    card, deadwood = knock.cards[0], value_of(set_of(left_by(view, knock)))
    if not deadwood:
        return say("Knock with %(card)s: you have gin.", card=card)
    if hard.is_last_chance(view):
        return say("Knock with %(card)s: the deal may be void before your next turn.", card=card)
    target = view.standing.length.target
    if target is not None and target - view.standing.totals[view.turn] <= _NEARLY_THERE:
        return say_count(
            "Knock with %(card)s: you need only %(count)s point to win the match.",
            "Knock with %(card)s: you need only %(count)s points to win the match.",
            count=target - view.standing.totals[view.turn],
            card=card,
        )
    return say(
        "Knock with %(card)s: it leaves deadwood of %(deadwood)s, before %(player)s can improve.",
        card=card,
        deadwood=deadwood,
        player=SeatName(1 - view.turn),
    )


def _why_discard(view: SeatView, card: Card) -> Words:
    memory, after, hand = recall(view), deadwood_after(view), set_of(view.hand)
    opponent = SeatName(1 - view.turn)
    if outs := gin_outs(hand ^ BIT[card], memory.unseen):
        return say_count(
            "Discard %(card)s and play for gin: %(outs)s would give it, and has not been seen.",
            "Discard %(card)s and play for gin: any of %(outs)s would give it.",
            count=outs.bit_count(),
            card=card,
            outs=cards_in(outs),
        )
    if after[card] <= view.limit:
        return say(
            "Discard %(card)s and wait: with deadwood of %(deadwood)s, "
            "you would undercut a knock with that much or more.",
            card=card,
            deadwood=after[card],
        )
    if not memory.possible_pairs(BIT[card]):
        return say(
            "Discard %(card)s: %(player)s cannot hold two cards that meld with it.",
            card=card,
            player=opponent,
        )
    loose = loose_cards(hand)
    unpaired = cards_in(loose & ~in_live_pairs(loose, memory.unseen))
    if card in unpaired and face_value(card) == max(map(face_value, unpaired)):
        return say(
            "Discard %(card)s: it is your highest deadwood with no useful partner.",
            card=card,
        )
    if after[card] == min(after.values()):
        return say(
            "Discard %(card)s: it leaves the least deadwood, %(deadwood)s.",
            card=card,
            deadwood=after[card],
        )
    return say_count(
        "Discard %(card)s: %(count)s unseen card would meld with those you keep.",
        "Discard %(card)s: %(count)s unseen cards would meld with those you keep.",
        count=(melding_with(hand ^ BIT[card]) & memory.unseen).bit_count(),
        card=card,
    )

"""A bot's move, a reason that a beginner can check against the table, and what the hand holds."""

from functools import reduce

from games.engine.advice import Hint
from games.engine.board import DISCARD, STOCK, Spot, meld_spot
from games.engine.cards import JOKER, Card, unnamed
from games.engine.melds import SMALLEST_MELD, is_set
from games.engine.words import SeatName, Words, in_cards, in_points, say, say_count
from games.family.common.buttons import MELD_BUTTON, THROW_BUTTON
from games.family.rummy.bots import hard, medium
from games.family.rummy.bots.arrangements import (
    after_taking,
    all_but,
    arranger,
    smallest_meld_with,
)
from games.family.rummy.bots.card_sets import ANY, cards_in, partners, set_of
from games.family.rummy.bots.going_out import way_out
from games.family.rummy.bots.hand_analysis import (
    HandAnalyser,
    brings_a_joker,
    melds_more,
    throwable,
)
from games.family.rummy.bots.hand_summary import completing, listed, meld_name, summarise_hand
from games.family.rummy.bots.memory import copies_in_play, next_seat, recall
from games.family.rummy.moves import LAYING, Move
from games.family.rummy.scoring import card_value, hand_value, meld_value
from games.family.rummy.seat_view import SeatView

_SPOTS = {"draw": STOCK, "take": DISCARD, "meld": MELD_BUTTON, "discard": THROW_BUTTON}

# Each reason for laying: as a new meld, on a set, and on a run.
_EMPTIES = (
    say("Meld %(cards)s: that empties your hand."),
    say("Lay off %(cards)s on the set: that empties your hand."),
    say("Lay off %(cards)s on the run: that empties your hand."),
)
_LEADS_OUT = (
    say("Meld %(cards)s: you can go out this turn."),
    say("Lay off %(cards)s on the set: you can go out this turn."),
    say("Lay off %(cards)s on the run: you can go out this turn."),
)
_TAKES_POINTS = (
    say("Meld %(cards)s: it takes %(points)s out of your hand."),
    say("Lay off %(cards)s on the set: it takes %(points)s out of your hand."),
    say("Lay off %(cards)s on the run: it takes %(points)s out of your hand."),
)
_SHEDS = (
    say("Meld %(cards)s: it sheds %(points)s, and someone is down to %(fewest)s."),
    say("Lay off %(cards)s on the set: it sheds %(points)s, and someone is down to %(fewest)s."),
    say("Lay off %(cards)s on the run: it sheds %(points)s, and someone is down to %(fewest)s."),
)


def hint(view: SeatView, seed: int) -> Hint:
    return _explained(hard.choose(view, seed), view)


def beginner_hint(view: SeatView, seed: int) -> Hint:
    """Gives a hint that lays all that it can, and never holds melds back."""
    return _explained(medium.choose(view, seed), view)


def spot_of(move: Move) -> Spot:
    return meld_spot(move.meld) if move.meld else _SPOTS[move.kind]


def held_cards(move: Move) -> tuple[Card, ...]:
    return tuple(unnamed(card) for group in move.groups for card in group)


def _explained(move: Move, view: SeatView) -> Hint:
    if move.kind == "meld" and view.opening:
        *aside, last = move.groups
        cards = tuple(map(unnamed, last))
        return Hint(str(move), _why_open(move, view), cards, MELD_BUTTON, tuple(aside))
    if move.kind in LAYING:
        told = [_why_lay(move, view)]
    elif move.kind == "discard":
        card = move.cards[0]
        holds_back = bool(all_but(card, view.my_turn))
        told = [_why_discard(card, view), *summarise_hand(view, card, holds_back=holds_back)]
    elif move.kind == "draw":
        told = [_why_draw(view), *summarise_hand(view, None, holds_back=False)]
    else:
        told = [_why_take(after_taking(view))]
    reason = reduce(lambda first, rest: say("%(first)s %(rest)s", first=first, rest=rest), told)
    return Hint(str(move), reason, held_cards(move), spot_of(move))


def _why_draw(view: SeatView) -> Words:
    taken = after_taking(view)
    assert taken.picked
    if melds_more(taken.my_turn):
        reason = say("Draw from the stock: %(card)s fits, but a new card may do more.")
    else:
        reason = say("Draw from the stock: %(card)s would put no more cards in melds.")
    return reason.filled(card=taken.picked)


def _why_take(taken: SeatView) -> Words:
    top, turn = taken.picked, taken.my_turn
    assert top
    if way_out(taken):
        return say("Take %(card)s: you can go out this turn.", card=top)
    if top == JOKER:
        return say("Take the joker: it can stand for any card.")
    if brings_a_joker(turn):
        return say("Take %(card)s: you can swap it for a joker on the table.", card=top)
    if melds_more(turn):
        if meld := smallest_meld_with(top, taken):
            return say("Take %(card)s: it makes the meld %(meld)s.", card=top, meld=meld_name(meld))
        if turn.may_lay_off:
            return say("Take %(card)s: you can add it to a meld on the table.", card=top)
        return say("Take %(card)s: you can lay it off once you have melded.", card=top)
    loose = HandAnalyser(turn).without(top).loose
    if near := cards_in(partners(taken.rules.ace)[top] & set_of(loose)):
        return say(
            "Take %(card)s: with %(held_card)s it is one card short of a meld.",
            card=top,
            held_card=near[0],
        )
    return say(
        "Take %(card)s: it counts less than %(held_card)s, which is in no meld.",
        card=top,
        held_card=max(loose, key=lambda card: card_value(card, taken.rules)),
    )


def _why_open(move: Move, view: SeatView) -> Words:
    return say(
        "Open with %(melds)s: that counts %(points)s, and you need %(opening)s.",
        melds=listed(move.groups),
        points=sum(meld_value(meld, view.rules) for meld in move.groups),
        opening=view.opening,
    )


def _why_lay(move: Move, view: SeatView) -> Words:
    if move.kind == "swap":
        return say("Swap %(cards)s for the joker: it can stand for any card.", cards=move.cards)
    where = 0 if move.kind == "meld" else 1 if is_set(view.melds[move.meld - 1].cards) else 2
    cards = meld_name(move.cards)
    if line := way_out(view):
        return (_EMPTIES if len(line) == 1 else _LEADS_OUT)[where].filled(cards=cards)
    value = hand_value(held_cards(move), view.rules)
    points = in_points(value)
    size = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.turn)
    if size <= SMALLEST_MELD:
        fewest = in_cards(size)
        return _SHEDS[where].filled(cards=cards, points=points, fewest=fewest)
    return _TAKES_POINTS[where].filled(cards=cards, points=points)


def _why_discard(card: Card, view: SeatView) -> Words:
    turn = view.my_turn
    analyser, others = HandAnalyser(turn), [other for other in throwable(turn) if other != card]
    loose = analyser.without(card).loose
    if len(view.hand) == 1:
        reason = say("Discard %(card)s: that empties your hand.")
    elif not others:
        reason = say("Discard %(card)s: the rest must be kept, or are worth keeping.")
    elif len(loose) > min(map(analyser.loose_count, others)) or _is_melded(card, view):
        reason = say("Discard %(card)s: it could be laid, but is the card that you can best spare.")
    elif card in view.hand[view.hand.index(card) + 1 :]:
        reason = say("Discard %(card)s: you hold two, and a meld takes only one.")
    else:
        rivals = [other for other in others if other in loose]
        reason = _why_safer(card, rivals, view) or _why_useless(card, loose, view)
    return reason.filled(card=card)


def _is_melded(card: Card, view: SeatView) -> bool:
    mine = arranger(view.my_turn)
    return mine.best(mine.hand - set_of([card])).size < mine.best(mine.hand).size


def _why_safer(card: Card, rivals: list[Card], view: SeatView) -> Words | None:
    """Explains keeping a dearer card with no partner, by what the next player has shown."""
    near, memory, seat = partners(view.rules.ace), recall(view), next_seat(view)
    value, others = card_value(card, view.rules), set_of(rivals)
    dearer = [c for c in rivals if card_value(c, view.rules) > value and not near[c] & others]
    if not dearer or memory.taken[seat] & near[card]:
        return None
    for kept in dearer:
        if clues := cards_in(memory.taken[seat] & near[kept]):
            return say(
                "Discard %(card)s: %(player)s took %(taken_card)s, so may want your %(held_card)s.",
                player=SeatName(seat),
                taken_card=clues[0],
                held_card=kept,
            )
    if clues := cards_in(memory.thrown[seat] & (near[card] | ANY[card])):
        return say(
            "Discard %(card)s: %(player)s threw %(thrown_card)s, so is unlikely to want it.",
            player=SeatName(seat),
            thrown_card=clues[0],
        )
    return None


def _why_useless(card: Card, loose: tuple[Card, ...], view: SeatView) -> Words:
    near, points = partners(view.rules.ace)[card], card_value(card, view.rules)
    if not near & set_of(view.hand):
        return say("Discard %(card)s: it pairs with nothing, and counts %(points)s.", points=points)
    if not near & set_of(loose):
        return say(
            "Discard %(card)s: it pairs with no spare card, and counts %(points)s.", points=points
        )
    copies = copies_in_play(recall(view))
    thirds = {third for other in loose for third in completing(card, other, view)}
    if outs := int(sum(copies[third] for third in {*thirds, JOKER})):
        return say_count(
            "Discard %(card)s: it counts %(points)s, and only %(count)s card completes its pair.",
            "Discard %(card)s: it counts %(points)s, and only %(count)s cards complete its pair.",
            count=outs,
            points=points,
        )
    return say("Discard %(card)s: no card that would complete its pair is left to come.")

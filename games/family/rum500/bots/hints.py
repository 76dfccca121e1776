"""The hard bot's move, with a fact about the position that supports it."""

from games.engine.advice import Hint
from games.engine.cards import JOKER, Card
from games.engine.words import Words, in_points, say, say_count
from games.family.rum500.bots import facts, hard, medium
from games.family.rum500.bots.choices import Choice, Chooser
from games.family.rum500.bots.masks import cards_in
from games.family.rum500.bots.melding import richest, way_out
from games.family.rum500.moves import TAKE, Move, dig, meld
from games.family.rum500.pointing import as_offered, hint_for
from games.family.rum500.scoring import card_value
from games.family.rum500.seat_view import SeatView
from games.family.rum500.ways import points_of, ways_to_dig


def hint(view: SeatView, seed: int) -> Hint:
    return _advice(hard.chooser(view))


def beginner_hint(view: SeatView, seed: int) -> Hint:
    """Gives the medium bot's move, since it keeps back nothing that it could lay."""
    return _advice(medium.chooser(view))


def _advice(chooser: Chooser) -> Hint:
    best = chooser.choices()[0]
    move = as_offered(chooser.view, best.line[0])
    match move.kind:
        case "meld":
            move = meld(move.lays[0])
            reason = _why_lay(chooser, move, best)
        case "take":
            reason = _why_take(chooser) if move == TAKE else _why_dig(chooser, move)
        case "discard":
            reason = _why_discard(chooser, *move.cards)
        case "draw" | "pass":
            reason = _why_leave(chooser)
    return hint_for(chooser.view, move, reason)


def _why_dig(chooser: Chooser, move: Move) -> Words:
    card, depth = chooser.turn.pile[-move.depth], move.depth
    if facts.goes_out(chooser.after(move)):
        return say_count(
            "Take %(count)s card, down to %(card)s: you can go out this turn.",
            "Take %(count)s cards, down to %(card)s: you can go out this turn.",
            count=depth,
            card=card,
        )
    return say_count(
        "Take %(count)s card, down to %(card)s: you can lay %(points)s this turn.",
        "Take %(count)s cards, down to %(card)s: you can lay %(points)s this turn.",
        count=depth,
        card=card,
        points=in_points(facts.dug(chooser.turn, move)[0]),
    )


def _why_take(chooser: Chooser) -> Words:
    turn, card = chooser.turn, chooser.turn.pile[-1]
    if card == JOKER:
        return say("Take the joker: it can stand for any card.")
    if pair := facts.pair_among(turn, card, turn.hand):
        return say("Take %(card)s: it makes a meld with %(cards)s.", card=card, cards=pair)
    if facts.can_lay(turn, card):
        return say("Take %(card)s: you can lay it.", card=card)
    if partners := facts.partners(turn, card, chooser.memory):
        return say("Take %(card)s: it may yet meld with %(cards)s.", card=card, cards=partners)
    return say("Take %(card)s: it looks a better bet than a card from the stock.", card=card)


def _why_leave(chooser: Chooser) -> Words:
    turn = chooser.turn
    depths = range(len(turn.pile), 0, -1)
    deepest = next((dig(n, ways[0]) for n in depths if (ways := ways_to_dig(turn, n))), None)
    if deepest is None:
        if turn.stock_size:
            return say("Draw: you could lay no card of the pile.")
        return say("Pass: the stock is empty, and you could lay no card of the pile.")
    card = turn.pile[-deepest.depth]
    if not turn.stock_size:
        return say("Pass: ending the deal now looks better than digging to %(card)s.", card=card)
    if (kept := facts.dug(turn, deepest)[1]) > len(turn.hand) + 1:
        return say_count(
            "Draw: digging to %(card)s would leave you holding %(count)s card.",
            "Draw: digging to %(card)s would leave you holding %(count)s cards.",
            count=kept,
            card=card,
        )
    return say(
        "Draw, and let the pile grow: you could dig to %(card)s, but waiting looks better.",
        card=card,
    )


def _why_lay(chooser: Chooser, move: Move, best: Choice) -> Words:
    (lay,) = move.lays
    if facts.goes_out(best):
        return say("Lay %(cards)s: you can go out this turn.", cards=lay.cards)
    return say(
        "Lay %(cards)s, for %(points)s. Cards in your hand count against you.",
        cards=lay.cards,
        points=in_points(points_of(chooser.turn, lay)),
    )


def _why_discard(chooser: Chooser, card: Card) -> Words:
    turn = chooser.turn
    if len(turn.hand) == 1:
        return say("Discard %(card)s to go out.", card=card)
    if (out := way_out(turn)) is not None:
        if chooser.match_result(turn.after_meld(*out)._replace(hand=())) < 0:
            return say(
                "Discard %(card)s and play on: going out now would probably lose the match.",
                card=card,
            )
        return say(
            "Discard %(card)s and play on: you could go out, but there are more points to be won.",
            card=card,
        )
    kept = turn.after_discard(card)
    if facts.fits_the_table(turn, card):
        return say(
            "Discard %(card)s: it fits the table, but your other cards are worth more to you.",
            card=card,
        )
    if held := richest(kept):
        return say(
            "Discard %(card)s, and keep %(cards)s back: nobody can build on cards in your hand.",
            card=card,
            cards=facts.cards_of(held[:1]),
        )
    if pair := facts.pair_among(turn, card, kept.hand + turn.pile):
        if set(pair) & set(kept.hand):
            return say(
                "Discard %(card)s as bait: with %(cards)s, you may dig for it later.",
                card=card,
                cards=pair,
            )
    elif not facts.can_lay(kept, card):
        return _why_spare(chooser, card)
    return _by_outs(chooser, card)


def _why_spare(chooser: Chooser, card: Card) -> Words:
    turn = chooser.turn
    lone = [each for each in turn.hand if facts.is_lone(turn, each, chooser.memory)]
    if card not in lone:
        return _by_outs(chooser, card)
    if card_value(card, turn.rules) == max(card_value(each, turn.rules) for each in lone):
        return say("Discard %(card)s: it is your costliest card with no useful partner.", card=card)
    return say("Discard %(card)s: it has no useful partner in your hand.", card=card)


def _by_outs(chooser: Chooser, card: Card) -> Words:
    kept = chooser.turn.after_discard(card)
    outs = sum(facts.can_lay(kept, each) for each in cards_in(chooser.memory.unseen))
    if not outs:
        return say("Discard %(card)s: it looks the card that you will miss least.", card=card)
    return say_count(
        "Discard %(card)s: you could then lay %(count)s of the cards that you have not seen.",
        "Discard %(card)s: you could then lay any of %(count)s cards that you have not seen.",
        count=outs,
        card=card,
    )

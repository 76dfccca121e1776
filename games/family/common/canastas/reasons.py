"""Says why a decision was worse than the hard bot's, with a kind of mistake and a fact to show it.

Each reason compares how the played turn and the better one end, from the move that is marked.
"""

from games.engine.cards import Card, Cards, less
from games.engine.melds import SMALLEST_MELD
from games.engine.words import SeatName, Words, in_points, say, say_count
from games.family.common.canastas.cards import RANK, RANK_NAMES, WILDS, is_natural, value_of
from games.family.common.canastas.melds import CANASTA_SIZE, LaidMeld
from games.family.common.canastas.moves import YES, Move
from games.family.common.canastas.partners import LARGE_HAND, partner_of
from games.family.common.canastas.turns import End, Judge, Line, V, View, Why, next_seat

KINDS = {
    "broke_meld": say("Broke a meld"),
    "wild_thrown": say("Threw away a wild card"),
    "wild_wasted": say("Spent a wild card too soon"),
    "missed_out": say("Missed a way out"),
    "early_out": say("Went out too soon"),
    "missed_take": say("Left a useful discard"),
    "poor_take": say("Took a pile of little use"),
    "fed_opponent": say("Risky discard"),
    "poor_discard": say("Kept the wrong card"),
    "missed_meld": say("Held back a meld"),
    "early_meld": say("Melded the wrong cards"),
    "poor_question": say("Misjudged “May I go out?”"),
}
IDLE_ASK = "poor_question", say("This hand had no way out, so a yes would cost 100.")
_LAID_WORSE = "early_meld", say("These cards could have been melded in a way that promised more.")

_LONG_SET = 4  # A set with this many naturals may well reach seven without a wild.
_PAIR = 2


def why(judge: Judge[V], view: V, played: Line, better: Line, loss: float) -> Why:
    if view.turn.phase == "answer":
        return "poor_question", _of_an_answer(view, better[0])
    mine, best = (judge.end(view, judge.meant(view, line)) for line in (played, better))
    if view.turn.phase == "draw":
        return _of_a_pick(judge, view, played[0], better[0], mine, best)
    return (
        _of_going_out(view, mine, best)
        or _wild_thrown(mine, best)
        or judge.own_reason(view, mine, best)
        or _seven_missed(mine, best)
        or _meld_thrown(mine, best)
        or _pile_risked(judge, view, mine, best, loss)
        or _of_laying(view, mine, best)
        or _of_discarding(mine, best)
    )


def _of_an_answer(view: View, better: Move) -> Words:
    if better != YES:
        return say_count(
            "A no looked better: going out would leave %(count)s card in this hand.",
            "A no looked better: going out would leave %(count)s cards in this hand.",
            count=len(view.hand),
        )
    sides = view.terms.sides
    sizes = zip(view.hand_sizes, sides, strict=True)
    return say_count(
        "A yes looked better: the opponents still had %(count)s card in hand.",
        "A yes looked better: the opponents still had %(count)s cards in hand.",
        count=sum(size for size, side in sizes if side != sides[view.turn.player]),
    )


def _of_a_pick(judge: Judge[V], view: V, move: Move, better: Move, mine: End, best: End) -> Why:
    top = view.top
    assert top is not None
    goes_out, would = _leads_out(judge, view, move), _leads_out(judge, view, better)
    if would and not goes_out:
        return "missed_out", say(
            "Taking %(card)s would have given a way out in this turn.", card=top
        )
    if mine.is_out and not would:
        return _early_out(view)
    if move.kind != "take":
        if gain := _gain(view, best):
            words = say_count(
                "%(card)s could have been taken and melded, and would have brought %(count)s more "
                "card.",
                "%(card)s could have been taken and melded, and would have brought %(count)s more "
                "cards.",
                count=gain,
            )
        else:
            words = say("%(card)s could have been taken and melded at once.")
        return "missed_take", words.filled(card=top)
    if better.kind == "take":
        return _of_laying(view, mine, best) or _LAID_WORSE
    if found := judge.own_reason(view, mine, best):
        return found
    if wilds := _wilds(mine.laid):
        words = say("This spent %(cards)s on taking %(card)s, which was not worth a wild card.")
        words = words.filled(cards=wilds)
    elif gain := _gain(view, mine):
        words = say_count(
            "Taking %(card)s added %(count)s card to the hand, and leaving it promised more.",
            "Taking %(card)s added %(count)s cards to the hand, and leaving it promised more.",
            count=gain,
        )
    else:
        words = say("Taking %(card)s brought no other card, and leaving it promised more.")
    return "poor_take", words.filled(card=top)


def _leads_out(judge: Judge[V], view: V, pick: Move) -> bool:
    if pick.kind != "take" or not judge.is_last_hand(view):
        return False
    after = judge.after(view, pick)
    return len(after.hand) <= 1 or judge.way_out(after) is not None


def _gain(view: View, take: End) -> int:
    return len(take.kept) + len(take.laid) - len(view.hand)


def _of_going_out(view: View, mine: End, best: End) -> Why | None:
    if mine.is_out == best.is_out:
        return None
    if mine.is_out:
        return _early_out(view)
    if view.turn.answer == "yes":
        words = say("Melding %(cards)s would have gone out. Staying in after a yes cost 100.")
    else:
        words = say("Melding %(cards)s would have gone out, and it looked a good time.")
    return "missed_out", words.filled(cards=best.laid)


def _early_out(view: View) -> Why:
    partner = partner_of(view.terms.sides, view.turn.player)
    if partner is not None and view.hand_sizes[partner] >= LARGE_HAND:
        return "early_out", say_count(
            "Playing on looked better than going out: %(player)s still held %(count)s card.",
            "Playing on looked better than going out: %(player)s still held %(count)s cards.",
            count=view.hand_sizes[partner],
            player=SeatName(partner),
        )
    return "early_out", say_count(
        "Playing on looked better than going out, with %(count)s card left in the stock.",
        "Playing on looked better than going out, with %(count)s cards left in the stock.",
        count=view.stock_size,
    )


def _wild_thrown(mine: End, best: End) -> Why | None:
    if mine.thrown is None or mine.thrown not in WILDS or best.thrown in WILDS or mine.is_out:
        return None
    words = say("%(card)s is wild, so it could have stood in for a missing card in a set.")
    return "wild_thrown", words.filled(card=mine.thrown)


def _seven_missed(mine: End, best: End) -> Why | None:
    if sevens(best) <= sevens(mine):
        return None
    words = say("Melding %(cards)s would have brought a meld to seven cards, for its bonus.")
    return "missed_meld", words.filled(cards=best.laid)


def _meld_thrown(mine: End, best: End) -> Why | None:
    card = mine.thrown
    if card is None or not is_natural(card) or RANK.get(best.thrown or "") == RANK[card]:
        return None
    same = _of_rank((*mine.kept, card), card)
    if len(same) == SMALLEST_MELD and not _set_for(mine.melds, card):
        words = say("This broke the meld %(meld)s, which was ready in the hand.", meld=same)
        return "broke_meld", words
    if card in best.laid and card not in mine.laid:
        words = say("%(card)s was thrown away when it could have been melded.", card=card)
        return "broke_meld", words
    return None


def _pile_risked(judge: Judge[V], view: V, mine: End, best: End, loss: float) -> Why | None:
    card, other = mine.thrown, best.thrown
    if card is None or other is None or mine.is_out or not is_natural(card):
        return None
    if judge.danger(view, card) - judge.danger(view, other) < loss / 2:
        return None
    rival = next_seat(view)
    if len(_of_rank(tuple(judge.known_to_next(view)), card)) >= _PAIR:
        words = say(
            "%(player)s had picked up a pair to match %(card)s, and %(better_card)s looked safer."
        )
    elif _set_for(view.melds_of(rival), card):
        words = say(
            "%(card)s matched a set on %(player)s’s side, and %(better_card)s looked safer."
        )
    else:
        words = say(
            "%(card)s might have let %(player)s take from the pile, and %(better_card)s looked "
            "safer."
        )
    return "fed_opponent", words.filled(player=SeatName(rival), card=card, better_card=other)


def _of_laying(view: View, mine: End, best: End) -> Why | None:
    if found := _wilds_spent(view, mine, best):
        return found
    if view.minimum and best.laid and not mine.laid:
        words = say("Melding %(cards)s would have reached the minimum of %(minimum)s.")
        return "missed_meld", words.filled(cards=best.laid, minimum=view.minimum)
    if len(best.laid) > len(mine.laid):
        words = say("%(cards)s could have been laid too, for %(points)s on the table.")
        if not mine.laid:
            words = say("Melding %(cards)s would have put %(points)s on the table.")
        more = less(best.laid, mine.laid)
        if not less(mine.laid, best.laid):
            return "missed_meld", words.filled(cards=more, points=in_points(value_of(more)))
    if len(mine.laid) > len(best.laid):
        words = say("There was no need to lay %(cards)s yet. Cards in hand keep more ways open.")
        return "early_meld", words.filled(cards=less(mine.laid, best.laid))
    return None


def _wilds_spent(view: View, mine: End, best: End) -> Why | None:
    dirty = {meld.number for meld in mine.melds if meld.wilds}
    dirty -= {meld.number for meld in best.melds if meld.wilds}
    for meld in view.ours:
        if meld.number in dirty and len(meld.cards) >= _LONG_SET:
            words = say(
                "This put a wild on %(size)s %(rank)s that had none. A set of seven is worth 200 "
                "more with no wild."
            )
            return "wild_wasted", words.filled(size=len(meld.cards), rank=RANK_NAMES[meld.rank])
    if len(_wilds(mine.laid)) > len(_wilds(best.laid)):
        words = say("This spent %(cards)s. A wild card in hand can wait for the set that needs it.")
        return "wild_wasted", words.filled(cards=less(_wilds(mine.laid), best.laid))
    return None


def _of_discarding(mine: End, best: End) -> Why:
    card, other = mine.thrown, best.thrown
    if card is None or other is None or card == other or less(mine.laid, best.laid):
        return _LAID_WORSE
    if is_natural(card) and len(_of_rank(mine.kept, card)) == 1 and RANK[other] != RANK[card]:
        words = say("This split a pair of %(rank)s. %(better_card)s was easier to spare.")
        return "poor_discard", words.filled(rank=RANK_NAMES[RANK[card]], better_card=other)
    words = say("%(better_card)s was easier to spare than %(card)s.")
    return "poor_discard", words.filled(card=card, better_card=other)


def sevens(end: End) -> int:
    return sum(len(meld.cards) >= CANASTA_SIZE for meld in end.melds)


def _set_for(melds: tuple[LaidMeld, ...], card: Card) -> bool:
    return any(meld.rank == RANK[card] for meld in melds)


def _of_rank(cards: Cards, card: Card) -> Cards:
    return tuple(sorted(each for each in cards if RANK[each] == RANK[card]))


def _wilds(cards: Cards) -> Cards:
    return tuple(card for card in cards if card in WILDS)

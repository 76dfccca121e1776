"""Says why a move was worse than the hard bot's, with a kind of mistake and a fact to show it."""

from typing import TypeAlias

from games.engine.cards import Card
from games.engine.words import SeatName, Words, say
from games.family.conquian.bots.drawn_deals import draw_worth
from games.family.conquian.bots.hard import HardBot
from games.family.conquian.bots.hints import MOST_NAMED
from games.family.conquian.cards import BIT, cards_in
from games.family.conquian.judge import melded_after, wins
from games.family.conquian.melds import melds_within
from games.family.conquian.moves import PASS, Move

KINDS = {
    "missed_out": say("Missed eleven"),
    "fed_opponent": say("Let a winning card go"),
    "helped_opponent": say("Risky discard"),
    "missed_force": say("Missed a chance to force"),
    "broke_meld": say("Broke a meld"),
    "poor_discard": say("Discarded a useful card"),
    "missed_take": say("Passed a useful card"),
    "poor_take": say("Used a card best passed"),
    "poor_use": say("Melded the wrong cards"),
}

Why: TypeAlias = tuple[str, Words]  # A key of KINDS, and the reason.

_NEARLY_A_WIN = 0.75  # The worth of a drawn deal from which it is mentioned.


def why(bot: HardBot, move: Move, best: Move) -> Why:
    view = bot.view
    if view.offer and wins(view, best):
        words = say("%(card)s and the whole hand would have made eleven.", card=view.offer)
        return "missed_out", words
    added_risk = bot.risk(bot.ending(move)) - bot.risk(bot.ending(best))
    if added_risk >= (bot.worth(best) - bot.worth(move)) / 3:
        return "fed_opponent", _let_go(bot, move)
    if view.offer:
        return _on_offer(bot, view.offer, move, best)
    return _on_discard(bot, move, best)


def _on_discard(bot: HardBot, move: Move, best: Move) -> Why:
    card, better, player = move.cards[0], best.cards[0], SeatName(1 - bot.view.turn)
    melds = melds_within(bot.view.hand & ~BIT[better])
    made = max((meld for meld in melds if meld & BIT[card]), key=int.bit_count, default=0)
    if made and not any(made & ~BIT[card] & meld for meld in melds if not meld & BIT[card]):
        words = say("This broke the meld %(meld)s, which was ready in the hand.")
        return "broke_meld", words.filled(meld=cards_in(made))
    played, ideal = bot.ending(move), bot.ending(best)
    lost = bot.prospects(ideal).chance - bot.prospects(played).chance
    if lost < bot.gift(played) - bot.gift(ideal):
        if bot.forces(ideal):
            words = say(
                "%(player)s would have had to use %(better_card)s, which might have spoilt their "
                "hand."
            )
            return "missed_force", words.filled(player=player, better_card=better)
        if bot.helps_more(played, ideal):
            words = say("%(card)s was likelier than %(better_card)s to help %(player)s.")
            words = words.filled(card=card, better_card=better, player=player)
            return "helped_opponent", _with_the_score(bot, words)
    wanted, left = bot.wanted(ideal), bot.wanted(played)
    if 0 < len(wanted) <= MOST_NAMED and not 0 < len(left) <= len(wanted):
        words = say(
            "With %(card)s kept, and not %(better_card)s, eleven would have needed only "
            "%(wanted)s.",
            wanted=wanted,
        )
    elif lost > 0:
        words = say("%(card)s was likelier than %(better_card)s to be part of an eleven.")
    else:
        words = say("All in all, %(better_card)s was easier to spare than %(card)s.")
    return "poor_discard", words.filled(card=card, better_card=better)


def _let_go(bot: HardBot, move: Move) -> Words:
    ending = bot.ending(move)
    is_sure = bot.risk(ending) == 1
    if move.kind == "use" and is_sure:
        words = say("That left only discards that gave %(player)s eleven, such as %(card)s.")
    elif move.kind == "use":
        words = say("That left %(card)s as the best discard, and it could give %(player)s eleven.")
    elif is_sure:
        words = say("%(card)s was sure to give %(player)s eleven, and could have been kept back.")
    else:
        words = say("%(card)s could have given %(player)s eleven, and there was a safer move.")
    words = words.filled(card=cards_in(ending.gone)[0], player=SeatName(1 - bot.view.turn))
    return words if is_sure else _with_the_score(bot, words)


def _with_the_score(bot: HardBot, words: Words) -> Words:
    if draw_worth(bot.view) < _NEARLY_A_WIN:
        return words
    return say("%(why)s At this score, a drawn deal was about as good as a win.", why=words)


def _on_offer(bot: HardBot, card: Card, move: Move, best: Move) -> Why:
    if best == PASS:
        words = say("Using %(card)s tied up cards and cost a discard. A pass was better.")
        return "poor_take", words.filled(card=card)
    if move == PASS:
        return "missed_take", _missed_use(bot, best).filled(card=card)
    if set(best.cards) < set(move.cards):
        spare = tuple(each for each in move.cards if each not in best.cards)
        words = say("There was no need to lay %(cards)s yet. Cards in hand keep more ways open.")
        return "poor_use", words.filled(cards=spare)
    words = say("Using %(card)s with %(cards)s left better chances.")
    return "poor_use", words.filled(card=card, cards=best.cards)


def _missed_use(bot: HardBot, best: Move) -> Words:
    passing, using = bot.ending(PASS), bot.ending(best)
    is_no_gain = bot.prospects(using).chance <= bot.prospects(passing).chance
    if is_no_gain and bot.helps_more(passing, using):
        words = say("Using %(card)s would have kept it from %(player)s.")
        return words.filled(player=SeatName(1 - bot.view.turn))
    if 0 < len(wanted := bot.wanted(using)) <= MOST_NAMED:
        words = say("After using %(card)s, the hand would have needed only %(wanted)s.")
        return words.filled(wanted=wanted)
    melded = melded_after(bot.view, best).bit_count()
    return say("Using %(card)s would have made %(melded)s of 11.", melded=melded)

"""Says why a move was worse than the hard bot's, with a kind of mistake and a fact to show it."""

from typing import TypeAlias

from games.engine.cards import Card
from games.engine.melds import is_set
from games.engine.words import SeatName, Words, say, say_count
from games.family.gin.bots import hard
from games.family.gin.card_sets import BIT, cards_in, melding_with, set_of, value_of
from games.family.gin.choices import after_taking, deadwood_after, left_by
from games.family.gin.deadwood import best_arrangement, gin_outs, least_deadwood, loose_cards
from games.family.gin.moves import Move
from games.family.gin.seat_view import SeatView

KINDS = {
    "broke_meld": say("Broke a meld"),
    "fed_opponent": say("Risky discard"),
    "poor_discard": say("Kept the wrong card"),
    "missed_take": say("Left a useful discard"),
    "poor_take": say("Took a card of little use"),
    "missed_out": say("Missed gin"),
    "missed_knock": say("Missed a knock"),
    "early_knock": say("Knocked when waiting was better"),
    "poor_knock": say("Knocked with too much deadwood"),
}

Why: TypeAlias = tuple[str, Words]  # A key of KINDS, and the reason.

# A knock that is worth fewer points than this is in real danger of an undercut.
_SAFE_KNOCK = 15
# About what it costs to throw a card that the opponent can meld.
_FEEDING = 15


def gin_on_the_pile(top: Card, gin: Move) -> Why:
    if gin.cards:
        return "missed_out", say("Taking %(card)s would have made gin.", card=top)
    return "missed_out", say("Taking %(card)s would have made big gin.", card=top)


def missed_gin(gin: Move) -> Why:
    if gin.cards:
        return "missed_out", say("Knocking with %(card)s would have been gin.", card=gin.cards[0])
    return "missed_out", say(
        "All eleven cards melded, so a knock with no card would have been big gin."
    )


def missed_take(bot: hard.HardBot, top: Card) -> Why:
    taken, hand = after_taking(bot.view, top), set_of(bot.view.hand)
    before, after = least_deadwood(hand), min(deadwood_after(taken).values())
    meld = _meld_with(taken, top)
    outs = melding_with(loose_cards(hand | BIT[top])) & ~melding_with(hand) & bot.memory.unseen
    if meld and after < before:
        words = say(
            "%(card)s would have made the meld %(meld)s, and cut the deadwood from %(before)s "
            "to %(after)s."
        ).filled(meld=meld, before=before, after=after)
    elif outs:
        words = say_count(
            "With %(card)s in the hand, %(outs)s would have made a meld.",
            "With %(card)s in the hand, any of %(outs)s would have made a meld.",
            count=outs.bit_count(),
            outs=cards_in(outs),
        )
    elif after < before:
        words = say("Taking %(card)s would have cut the deadwood from %(before)s to %(after)s.")
        words = words.filled(before=before, after=after)
    else:
        words = say("%(card)s fitted the hand better than an unseen card was likely to.")
    return "missed_take", words.filled(card=top)


def poor_take(view: SeatView, top: Card) -> Why:
    hand = set_of(view.hand)
    gain = least_deadwood(hand) - min(deadwood_after(after_taking(view, top)).values())
    if not BIT[top] & melding_with(hand):
        words = say("%(card)s made no meld with this hand, so an unseen card was a better chance.")
    elif gain <= 0:
        words = say("%(card)s could not lower the deadwood, so an unseen card was a better chance.")
    else:
        words = say(
            "%(card)s could take only %(gain)s off the deadwood, so an unseen card was a better "
            "chance.",
            gain=gain,
        )
    return "poor_take", words.filled(card=top)


def poor_knock(deadwood: int, least: int, lowest: Move, best: Move) -> Why:
    words = say(
        "This knock showed deadwood of %(deadwood)s. The best one, with %(card)s, would have shown "
        "%(least)s.",
        deadwood=deadwood,
        least=least,
        card=lowest.cards[0],
    )
    if best.kind != "knock":
        words = say("%(why)s Playing on was better still.", why=words)
    return "poor_knock", words


def early_knock(bot: hard.HardBot, deadwood: int, better: Card, worth: float) -> Why:
    view = bot.view
    outs = gin_outs(set_of(view.hand) ^ BIT[better], bot.memory.unseen)
    if worth >= _SAFE_KNOCK and not outs:
        words = say("Discarding %(card)s and playing on promised more than this knock.")
    elif worth >= _SAFE_KNOCK:
        words = say_count(
            "Discarding %(card)s would have left the hand one card from gin: %(outs)s had not "
            "been seen.",
            "Discarding %(card)s would have left the hand one card from gin: any of %(outs)s "
            "would have given it.",
            count=outs.bit_count(),
            outs=cards_in(outs),
        )
    else:
        words = say_count(
            "%(player)s had played %(count)s turn, so deadwood of %(deadwood)s risked an undercut. "
            "Discarding %(card)s and playing on was better.",
            "%(player)s had played %(count)s turns, so deadwood of %(deadwood)s risked an "
            "undercut. Discarding %(card)s and playing on was better.",
            count=bot.memory.turns,
            player=SeatName(1 - view.turn),
            deadwood=deadwood,
        )
    return "early_knock", words.filled(card=better)


def missed_knock(view: SeatView, card: Card, knock: Move) -> Why:
    if broken := _broken_meld(view, card, knock.cards[0]):
        return broken
    if hard.is_last_chance(view):
        words = say(
            "Knocking with %(card)s would have shown deadwood of %(deadwood)s, and the deal could "
            "be void before another turn."
        )
    else:
        words = say(
            "Knocking with %(card)s would have shown deadwood of %(deadwood)s, before %(player)s "
            "could improve.",
            player=SeatName(1 - view.turn),
        )
    deadwood = value_of(set_of(left_by(view, knock)))
    return "missed_knock", words.filled(card=knock.cards[0], deadwood=deadwood)


def poor_discard(bot: hard.HardBot, card: Card, better: Card, loss: float) -> Why:
    if broken := _broken_meld(bot.view, card, better):
        return broken
    feeding = _FEEDING * (bot.risk(card) - bot.risk(better))
    if feeding >= loss / 2 and bot.memory.possible_pairs(BIT[card]):
        return "fed_opponent", _fed(bot, card).filled(card=card, better_card=better)
    return "poor_discard", _kept_worse(bot, card, better).filled(better_card=better)


def _meld_with(view: SeatView, card: Card) -> tuple[Card, ...]:
    """Returns the meld that a card is in, as the table arranges the hand, or no cards."""
    return next((meld for meld in best_arrangement(view.hand).melds if card in meld), ())


def _broken_meld(view: SeatView, card: Card, better: Card) -> Why | None:
    after, meld = deadwood_after(view), _meld_with(view, card)
    added = after[card] - least_deadwood(set_of(view.hand))
    if not meld or added < 0 or after[card] <= after[better]:
        return None
    if not added:
        words = say(
            "%(card)s was in the meld %(meld)s, so throwing it took nothing off the deadwood.",
            card=card,
        )
    elif is_set(meld):
        words = say("This broke the set %(meld)s, and added %(added)s deadwood.", added=added)
    else:
        words = say("This broke the run %(meld)s, and added %(added)s deadwood.", added=added)
    return "broke_meld", words.filled(meld=meld)


def _fed(bot: hard.HardBot, card: Card) -> Words:
    known = (pair & bot.memory.taken for pair in bot.memory.possible_pairs(BIT[card]))
    taken = cards_in(max(known, key=int.bit_count))
    if len(taken) > 1:
        words = say(
            "%(player)s had taken %(taken)s from the pile, and %(card)s melds with them. "
            "%(better_card)s was the better discard.",
            taken=taken,
        )
    elif taken:
        words = say(
            "%(player)s had taken %(taken)s from the pile, and %(card)s could meld with it. "
            "%(better_card)s was the better discard.",
            taken=taken,
        )
    else:
        words = say("%(card)s could have given %(player)s a meld. %(better_card)s was safer.")
    return words.filled(player=SeatName(1 - bot.view.turn))


def _kept_worse(bot: hard.HardBot, card: Card, better: Card) -> Words:
    """Compares the two hands that the discards leave."""
    hand, unseen = set_of(bot.view.hand), bot.memory.unseen
    kept, best = hand ^ BIT[card], hand ^ BIT[better]
    loose, best_loose = loose_cards(kept), loose_cards(best)
    gins, best_gins = gin_outs(kept, unseen), gin_outs(best, unseen)
    if best_gins.bit_count() > gins.bit_count():
        return say_count(
            "This gave up a chance of gin. After discarding %(better_card)s, %(outs)s would have "
            "given it.",
            "This gave up a chance of gin. After discarding %(better_card)s, any of %(outs)s "
            "would have given it.",
            count=(best_gins & ~gins).bit_count(),
            outs=cards_in(best_gins & ~gins),
        )
    outs, best_outs = melding_with(loose) & unseen, melding_with(best_loose) & unseen
    lost = best_outs & ~melding_with(kept)
    if lost and best_outs.bit_count() > outs.bit_count():
        return say_count(
            "This gave up a chance of a meld. After discarding %(better_card)s, %(outs)s would "
            "have made one.",
            "This gave up a chance of a meld. After discarding %(better_card)s, any of %(outs)s "
            "would have made one.",
            count=lost.bit_count(),
            outs=cards_in(lost),
        )
    if value_of(loose) > value_of(best_loose):
        return say(
            "This left deadwood of %(deadwood)s. Discarding %(better_card)s would have left "
            "%(least)s.",
            deadwood=value_of(loose),
            least=value_of(best_loose),
        )
    return say(
        "Keeping %(card)s, and not %(better_card)s, promised more from the next draw.", card=card
    )

"""The hard bot's move, with a fact about the position that supports it."""

from games.engine.advice import Hint
from games.engine.cards import Card
from games.engine.words import SeatName, Words, say
from games.family.conquian.bots.goals import short_melds
from games.family.conquian.bots.hard import HardBot
from games.family.conquian.cards import cards_in
from games.family.conquian.judge import legal_moves, melded_after, uses, wins
from games.family.conquian.moves import PASS, Move
from games.family.conquian.offers import SPOTS
from games.family.conquian.seat_view import SeatView

MOST_NAMED = 4


def hint(view: SeatView, seed: int) -> Hint:
    bot = HardBot(view)
    move = bot.move()
    if view.offer is None:
        reason = _why_discard(bot, move)
    elif move == PASS:
        reason = _why_pass(bot, view.offer)
    else:
        reason = _why_use(bot, view.offer, move)
    return Hint(str(move), reason, move.cards, SPOTS[move.kind][0])


def _why_use(bot: HardBot, card: Card, move: Move) -> Words:
    view = bot.view
    if wins(view, move):
        return say("Use %(card)s: it makes eleven, and wins the deal.", card=card)
    if view.is_forced:
        return say("Use %(card)s: it fits your melds, so you cannot pass.", card=card)
    ending = bot.ending(move)
    if bot.risk(bot.ending(PASS)) > bot.risk(ending):
        player = SeatName(1 - view.turn)
        return say("Use %(card)s: %(player)s could win with it.", card=card, player=player)
    if 0 < len(wanted := bot.wanted(ending)) <= MOST_NAMED:
        return say("Use %(card)s: then %(wanted)s would make eleven.", card=card, wanted=wanted)
    melded = melded_after(view, move).bit_count()
    return say("Use %(card)s: that makes %(melded)s of 11.", card=card, melded=melded)


def _why_pass(bot: HardBot, card: Card) -> Words:
    legal, passing = uses(bot.view), bot.ending(PASS)
    if not legal:
        return say("Pass: there is no way to use %(card)s.", card=card)
    if bot.risk(bot.ending(max(legal, key=bot.worth))) > bot.risk(passing):
        player = SeatName(1 - bot.view.turn)
        return say("Pass: a use needs a discard, which %(player)s could win with.", player=player)
    if 0 < len(wanted := bot.wanted(passing)) <= MOST_NAMED:
        return say("Pass: %(wanted)s would make eleven without %(card)s.", card=card, wanted=wanted)
    return say("Pass: using %(card)s would tie up cards, and cost you a discard.", card=card)


def _why_discard(bot: HardBot, move: Move) -> Words:
    view, ending = bot.view, bot.ending(move)
    endings = list(map(bot.ending, legal_moves(view)))
    greediest = max(endings, key=lambda each: bot.prospects(each).chance)
    is_greedy = bot.prospects(ending).chance >= bot.prospects(greediest).chance
    riskiest, wanted = max(endings, key=bot.risk), bot.wanted(ending)
    live, player = view.hand | view.layout.cards | view.unseen, SeatName(1 - view.turn)
    if endings == [ending]:
        words = say("Discard %(card)s: it is your last card.")
    elif bot.forces(ending):
        words = say("Discard %(card)s: %(player)s must use it, which may spoil their hand.")
        words = words.filled(player=player)
    elif bot.risk(riskiest) > bot.risk(ending):
        words = say("Discard %(card)s: %(player)s is likelier to win with %(other_card)s.")
        words = words.filled(player=player, other_card=cards_in(riskiest.gone)[0])
    elif not any(meld & ending.gone for meld in short_melds(live)):
        words = say("Discard %(card)s: the cards to meld it with are gone.")
    elif not is_greedy and bot.helps_more(greediest, ending):
        words = say("Discard %(card)s: %(other_card)s is likelier to help %(player)s.")
        words = words.filled(player=player, other_card=cards_in(greediest.gone)[0])
    elif 0 < len(wanted) <= MOST_NAMED:
        words = say("Discard %(card)s: %(wanted)s would make eleven without it.", wanted=wanted)
    elif is_greedy:
        words = say("Discard %(card)s: no card of yours is less use toward eleven.")
    else:
        words = say("Discard %(card)s: all in all, it is the card that you can best spare.")
    return words.filled(card=move.cards[0])

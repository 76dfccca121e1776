"""In every game, the page is offered what the judge accepts, and told why it refuses the rest."""

import re
from collections import Counter, defaultdict
from random import Random

import pytest

from games.engine.board import FELT
from games.engine.cards import JOKER, unnamed
from games.engine.moves import refusal
from games.engine.offers import NO_OFFERS, NOT_YOUR_TURN, Selection
from tests.harness.moves import board_of, game_of, on_turn, sent
from tests.harness.samples import every_game, finished, likely_offers, positions, some_positions

pytestmark = every_game


def spots_on(board):
    things = (*board.piles, *board.melds, *board.buttons)
    return [thing.spot for thing in things] + [FELT] * board.has_meld_area


def selections_in(deal, chance):
    """The likely ones, and a few that are probably no use."""
    hand = board_of(deal, deal.state.turn).cards
    strays = [tuple(chance.sample(hand, min(size, len(hand)))) for size in (1, 2, 3)]
    return [*game_of(deal).display.likely_selections(on_turn(deal)), *strays]


def test_every_offer_is_accepted_and_has_spots_of_its_own(game):
    chance = Random(0)
    for deal in some_positions(game, 400):
        view, spots = on_turn(deal), spots_on(board_of(deal, deal.state.turn))
        assert likely_offers(deal)
        for cards in selections_in(deal, chance):
            answer = game.display.offers(view, Selection(cards))
            assert game.display.offers(view, Selection(cards[::-1])) == answer
            lit = [spot for offer in answer.offers for spot in offer.spots]
            assert len(lit) == len(set(lit)) and set(lit) <= set(spots)
            better = [o.caution.better for o in answer.offers if o.caution and o.caution.better]
            for offer in (*answer.offers, *better):
                assert offer.spots and deal.may_go_together(offer.moves)
                assert bool(offer.moves) != bool(offer.aside)
                assert len(sent(deal, *offer.moves).moves) == len(deal.moves) + len(offer.moves)


@pytest.mark.slow
def test_groups_set_aside_go_down_together(game):
    chance, melded = Random(2), 0
    sets_aside = game.key in ("rummy", "canasta", "hand_and_foot", "samba")
    for deal in positions(game) if sets_aside else ():
        view, board, aside = on_turn(deal), board_of(deal, deal.state.turn), ()
        if not any(
            o.aside
            for c in game.display.likely_selections(view)
            for o in game.display.offers(view, Selection(c)).offers
        ):
            continue
        taps = [group.tap for group in board.hand if group.tap] or game.display.likely_selections(
            view
        )[1:]
        for tap in chance.sample(taps, len(taps)):
            answer = game.display.offers(view, Selection(tap, aside))
            if not answer.gauge:  # Some of its cards are aside already.
                continue
            assert [shown.cards for shown in answer.aside] == list(aside)
            for spot in spots_on(board):
                assert answer.at(spot) or game.display.why_not(view, Selection(tap, aside), spot)
            offer = next((offer for offer in answer.offers if offer.aside), None)
            if offer is None:
                # The group that makes up an opening may go down at once, with those aside.
                for opening in answer.offers if aside else ():
                    melds = board_of(sent(deal, *opening.moves), deal.state.turn).melds
                    melded += len(melds) == len(board.melds) + len(aside) + 1
                continue
            assert sorted(map(unnamed, sum(offer.aside, ()))) == sorted(
                map(unnamed, sum(aside, tap))
            )
            aside, before = offer.aside, answer.gauge
            answer = game.display.offers(view, Selection((), aside))
            assert answer.gauge.value == before.value + before.selected
            assert answer.gauge.value == sum(shown.points for shown in answer.aside)
            for offer in answer.offers:
                after = board_of(sent(deal, *offer.moves), deal.state.turn)
                if len(after.melds) > len(board.melds):
                    melded += len(aside) > 1
                    laid = [sorted(meld.cards) for meld in after.melds[len(board.melds) :]]
                    shown = [filter(None, (*g.cards, g.from_pile)) for g in answer.aside]
                    assert sorted(laid) == sorted(map(sorted, shown))
        assert not game.display.offers(
            view, Selection((), (*aside, board.cards, board.cards))
        ).offers
    assert melded or not sets_aside


def test_the_likely_selections_are_none_each_first_tap_and_groups_with_an_offer(game):
    for deal in some_positions(game, 400):
        view, board = on_turn(deal), board_of(deal, deal.state.turn)
        hand = board.cards
        likely, unselected = (
            game.display.likely_selections(view),
            game.display.offers(view, Selection()),
        )
        if unselected.for_any_selection:
            assert list(likely) == [()]
            assert (
                game.display.offers(view, Selection(hand[:1]))
                == game.display.offers(view, Selection(hand[:3]))
                == unselected
            )
        elif board.picking != "card":
            assert all(group.tap and set(group.tap) <= set(group.cards) for group in board.hand)
            assert () in likely and set(likely) <= {(), *(group.tap for group in board.hand)}
        else:
            assert {cards for cards in likely if len(cards) < 2} == {(), *((c,) for c in hand)}
            assert all(
                game.display.offers(view, Selection(cards)).offers
                for cards in likely
                if len(cards) > 1
            )


def kind_of(spot):
    return re.sub(r"\d+", "", spot)


def verbs_offered(game):
    """What a tap means: by kind of spot, then phase, then number of cards selected.

    Each is a verb, and what follows the cards, with # for a meld's number.
    """
    verbs = defaultdict(lambda: defaultdict(lambda: defaultdict(set)))
    for deal in positions(game):
        for cards, offer in likely_offers(deal):
            verb, *named = offer.moves[0].split()
            if len(offer.moves) == 1 and Counter(cards) <= Counter(named):
                on = re.search(r"( on)? \d+$", offer.moves[0])
                ending = re.sub(r"\d+", "#", on[0]) if on else ""
                for spot in offer.spots:
                    verbs[kind_of(spot)][deal.state.phase][len(cards)].add((verb, ending))
    return verbs


def moves_meant(verbs, cards, spot, board):
    """A spot that is not a meld may mean any of them, or a new one. A meld means only itself."""
    if kind_of(spot) == spot:
        verbs = verbs | {(verb, "") for verb, _ in verbs}
    else:
        verbs = {(verb, ending) for verb, ending in verbs if ending}
    numbers = re.findall(r"\d+", spot) or [str(meld.number) for meld in board.melds]
    return [
        " ".join([verb, *cards]) + ending.replace("#", number)
        for verb, ending in verbs
        for number in (numbers if ending else [""])
    ]


@pytest.mark.slow
def test_a_spot_with_no_offer_gives_the_judges_own_reason(game):
    chance, verbs, reasons = Random(1), verbs_offered(game), set()
    for deal in some_positions(game, 300):
        view, board = on_turn(deal), board_of(deal, deal.state.turn)
        for cards in selections_in(deal, chance):
            answer = game.display.offers(view, Selection(cards))
            offered = [sorted(move.split()) for offer in answer.offers for move in offer.moves]
            for spot in (spot for spot in spots_on(board) if not answer.at(spot)):
                reason = game.display.why_not(view, Selection(cards), spot)
                assert str(reason).endswith(".")
                by_phase = verbs[kind_of(spot)]
                phases = [deal.state.phase] if deal.state.phase in by_phase else by_phase
                known = {verb for phase in phases for verb in by_phase[phase][len(cards)]}
                meant = moves_meant(
                    known, cards if board.picking == "card" else in_hand(cards, board), spot, board
                )
                judged = {text: refusal(sent, deal, text) for text in meant}
                legal = [sorted(text.split()) for text in meant if judged[text] is None]
                if legal == [["ask"]]:
                    assert "cannot go out" in str(reason), "asking is legal, but would be a slip"
                elif legal:
                    assert len(legal) > 1, f"{legal} is legal, but not offered"
                    assert all(move in offered for move in legal), "each has a spot of its own"
                elif meant and not is_shared_out(cards, board):
                    assert reason in judged.values(), meant
                    reasons.add(reason.message)
    assert len(reasons) >= 3


def is_shared_out(cards, board):
    """Nearly all of a hand of stacks means a move of several groups, which is not tried here."""
    return board.picking != "card" and len(cards) >= max(2, len(board.cards) - 1)


def in_hand(cards, board):
    return sorted(cards, key=board.cards.index)


def test_cards_that_i_do_not_hold_have_no_offer(game):
    for deal in some_positions(game, 100):
        view, hand = on_turn(deal), board_of(deal, deal.state.turn).cards
        other = next(card for card in deal.setup.deck if card not in hand)
        jokers = (JOKER,) * (hand.count(JOKER) + 1)
        too_many = [(card,) * (hand.count(card) + 1) for card in hand[:1]]
        for cards in (jokers, (other,), (other, *hand[:2]), *too_many):
            answer = game.display.offers(view, Selection(cards))
            assert answer.for_any_selection or not answer.offers


def test_only_the_seat_on_turn_is_prompted_or_offered_anything(game):
    for deal in (*finished(game), *some_positions(game, 100)):
        for seat in (None, *range(deal.setup.players)):
            view, board = deal.view(seat), board_of(deal, seat)
            assert board in {board}
            if seat == deal.state.turn and deal.state.outcome is None:
                assert board.prompt and board.plain_prompt
                continue
            assert board.prompt is None and list(game.display.likely_selections(view)) == [()]
            assert game.display.offers(view, Selection(board.cards[:1])) == NO_OFFERS
            if deal.state.outcome is None:
                assert game.display.why_not(view, Selection(), board.piles[0].spot) == NOT_YOUR_TURN

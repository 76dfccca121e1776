from datetime import timedelta

import pytest

from games.background import ticker
from games.engine.offers import Selection
from games.engine.options import Length
from games.family.conquian.game import CONQUIAN
from games.family.conquian.state import DRAWN
from games.presenters.regions import regions_for
from tests.harness.moves import board_of
from tests.harness.positions.conquian import TO_BORROW, deck_of, position
from tests.harness.tables import TableDriver, guest

WHOLE = "AC 2C 3C 4C 4D 5D 6D 7D JS QS"


def test_a_selection_previews_its_pips_and_what_it_borrows():
    answer = CONQUIAN.display.offers(position(*TO_BORROW).view(0), Selection(("6H",)))
    assert (answer.gauge.value, answer.gauge.selected, answer.borrowed) == (7, 2, ("5H",))
    assert str(answer.advice) == "Use 7♥ and borrow 5♥ to reach 9 of 11."


def test_a_borrowed_card_is_marked_for_both_until_its_players_next_turn():
    def marked(*moves):
        melds = board_of(position(*TO_BORROW, "use 6H", *moves), 1).melds
        return [meld.borrowed for meld in melds if meld.borrowed]

    assert marked() == marked("discard QC") == [("5H",)]
    assert marked("discard KD", "use", "discard 7S") == []


def test_a_forced_card_has_no_pass_and_says_why_even_without_hints():
    deal = position(*TO_BORROW, "use 6H", "discard KD")
    view, board = deal.view(1), board_of(deal, 1)
    (offer,) = CONQUIAN.display.offers(view, Selection()).offers
    assert offer.moves == ("use",) and offer.spots[-1] == board.melds[3].spot
    said = board.prompt, board.plain_prompt, CONQUIAN.display.why_not(view, Selection(), "pass")
    assert set(map(str, said)) == {"You must use K♦: it fits your melds by itself."}


def test_letting_eleven_go_asks_first():
    view = position(hands=[WHOLE], stock="KS").view(0)
    for offer in CONQUIAN.display.offers(view, Selection(("JS", "QS"))).offers:
        assert offer.caution.better.moves == (f"use {WHOLE}",)
    assert CONQUIAN.display.offers(view, Selection(tuple(WHOLE.split()))).at("use").caution is None


def test_the_stake_is_shown_and_explained():
    deal = position(hands=[WHOLE], stock="KS", outcomes=(DRAWN, DRAWN))
    assert str(board_of(deal, None).piles[0].note.reason) == "This deal is worth 3 points."
    won = CONQUIAN.display.result(deal.after(f"use {WHOLE}").state, 1)
    assert won.medal == "+3" and str(won.explanation[1]) == "2 drawn deals raised the stake to 3."


@pytest.mark.parametrize(("deals", "promised"), [(2, False), (3, True)])
def test_a_drawn_deal_promises_a_stake_only_if_another_follows(deals, promised):
    state = position(*["pass"] * 40, outcomes=(DRAWN,), length=Length(deals=deals)).state
    said = map(str, CONQUIAN.display.result(state, 0).explanation)
    assert ("The next deal is worth 3 points." in said) == promised


def test_the_statistics_count_stakes_and_fatal_discards():
    won = DRAWN._replace(points=(2, 0), winner=0, ending="discarded")
    mine, theirs = (CONQUIAN.about.tally([DRAWN, won], None, seat) for seat in (0, 1))
    assert {key for key, count in theirs.items() if count} == {
        "deals_lost",
        "deals_drawn",
        "thrown_away",
    }
    assert (mine["stakes_won"], mine["points"], mine["thrown_away"]) == (1, 2, 0)


@pytest.mark.django_db
def test_the_clock_restarts_whenever_the_offer_goes_to_the_other_player():
    game = TableDriver(game="conquian", clock=30).rig_deck(deck_of())
    left = []
    for move in ("pass", "pass", "use 6D 7D JD", "discard 2H"):
        game.now += timedelta(seconds=5)
        left.append((game.move(move).table.deadline - game.now).seconds)
    assert left == [30, 25, 20, 30]
    ticker.tick(lambda: game.now + timedelta(seconds=30))
    assert game.table.on_turn.position == 1 and game.table.players[0].timeouts == 1


@pytest.mark.django_db
def test_names_beside_the_offer_and_the_pips_stay_text():
    game = TableDriver(users=[guest("<i>Ann"), guest("<i>Ben")], game="conquian").deal()
    regions = regions_for(game.table, None)
    for name in ("piles", "melds-0"):
        assert "&lt;i&gt;" in regions[name] and "<i>A" not in regions[name]

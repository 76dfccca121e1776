"""What the judge of every game must hold to."""

import json
import pickle
from collections import Counter
from itertools import pairwise

import pytest

from games.engine.board import DISCARD, STOCK
from games.engine.bots import LEVELS
from games.engine.cards import unnamed
from games.engine.moves import IllegalMove
from games.engine.options import Length
from games.engine.record import DealRecord, Record, RecordedPlayer
from games.engine.record_reader import read_record
from games.engine.scoring import seats_by_side
from games.engine.shuffle import seal_of
from games.engine.simulation import Entrant, play_match
from games.engine.verdict import replay, verify
from games.family import RULEBOOKS
from tests.harness.dealer import dealt, feet_left
from tests.harness.moves import board_of, on_turn
from tests.harness.samples import every_game, finished, positions, some_positions

pytestmark = every_game


def test_a_game_declares_what_the_lobby_and_the_form_need(game):
    rules = game.rulebook.rules_from({})
    assert game.about.default_seats in game.rulebook.seats and list(game.rulebook.seats) == sorted(
        set(game.rulebook.seats)
    )
    assert game.about.default_target in game.about.targets
    assert len(game.about.cover) == 3 and set(game.about.cover) <= set(
        game.rulebook.pack(rules, game.about.default_seats)
    )
    assert tuple(game.bots.levels) == LEVELS
    assert all(len(game.rulebook.sides(players)) == players for players in game.rulebook.seats)
    assert not any(differs for _, differs in game.rulebook.rule_lines(rules))
    for option in game.rulebook.options:
        for value in list(option.values)[1:]:
            other = game.rulebook.rules_from({option.name: value})
            assert len({other, rules}) == 2
            assert (
                game.rulebook.rules_from(json.loads(json.dumps(game.rulebook.rules_to_dict(other))))
                == other
            )
            assert [w for w, differs in game.rulebook.rule_lines(other) if differs] == [
                option.values[value]
            ]


def test_cards_are_conserved(game):
    for deal in positions(game):
        board, pack = board_of(deal, None), game.rulebook.pack(deal.setup.rules, deal.setup.players)
        hands = game.rulebook.hands(deal.state)
        laid = [unnamed(card) for meld in board.melds for card in meld.cards]
        laid += [card for side in board.sides for card in side.bonus_cards]
        laid += [card for foot in feet_left(deal) for card in foot]
        assert board.hand_sizes == tuple(map(len, hands))
        assert sum(board.hand_sizes) + sum(p.size for p in board.piles) + len(laid) == len(pack)
        tops = [pile.top for pile in board.piles if pile.top]
        assert Counter([*sum(hands, ()), *laid, *tops]) <= Counter(pack)
        assert sorted(board_of(deal, deal.state.turn).cards) == sorted(hands[deal.state.turn])


def test_the_deck_and_the_log_give_every_card_after_every_move(game):
    for deal in (*finished(game), *positions(game)):
        hands, stock, pile = dealt(deal)
        dealing = game.rulebook.dealing(deal.setup.rules, deal.setup.players)
        assert sorted(dealing.pack) == sorted(deal.setup.deck)
        assert list(map(sorted, hands)) == list(map(sorted, game.rulebook.hands(deal.state)))
        assert not any(card in hand for card in dealing.never_held for hand in hands)
        if deal.state.outcome is None:
            piles = {each.spot: each for each in board_of(deal, None).piles}
            assert (piles[STOCK].size, piles[DISCARD].size) == (len(stock), len(pile))
            assert piles[DISCARD].top == (pile[-1] if pile else None)


def test_partners_share_their_melds_and_their_points(game):
    for deal in finished(game):
        sides, board = game.rulebook.sides(deal.setup.players), board_of(deal, None)
        assert len(set(zip(sides, deal.state.outcome.points, strict=True))) == len(set(sides))
        assert len(set(map(len, seats_by_side(sides)))) == 1
        if board.sides:
            assert tuple(side.seats for side in board.sides) == seats_by_side(sides)
            assert sorted(meld for side in board.sides for meld in side.melds) == [*board.melds]
            assert all(m.owner in side.seats and m.tile for side in board.sides for m in side.melds)


def test_each_move_is_logged_under_its_seat_and_turn(game):
    for deal in finished(game):
        states = [position.state for position in deal.positions()]
        assert states[0].turn_number == 1 and states[-1] == deal.state
        for (before, after), event in zip(pairwise(states), deal.events, strict=True):
            assert after.log[: len(before.log) + 1] == (*before.log, event)
            assert (event.seat, event.turn_number) == (before.turn, before.turn_number)
            assert before.turn_number + (after.turn != before.turn) <= after.turn_number
            assert after.turn_number <= before.turn_number + 1


def test_every_deal_ends_and_then_takes_no_move(game):
    for deal in finished(game):
        points, winner, ending = deal.state.outcome
        assert len(points) == deal.setup.players and winner in (None, *range(len(points)))
        assert 0 < len(ending) <= 16
        for text in (str(deal.moves[0]), "undo"):
            with pytest.raises(IllegalMove, match="is over"):
                deal.after(text)
    assert len({deal.state.outcome.ending for deal in finished(game)}) > 1


def test_undo_takes_back_only_a_move_that_kept_the_turn_and_showed_nothing(game):
    for deal in finished(game):
        for before, after in pairwise(deal.positions()[:-1]):
            got_the_foot = feet_left(after) != feet_left(before)
            if after.moves[-1].kind in game.rulebook.undoable and not got_the_foot:
                assert after.can_undo and after.after(" Undo ") == before
                assert after.state.turn_number == before.state.turn_number
                seat = before.state.turn
                shown = [
                    unnamed(card) for meld in board_of(before, seat).melds for card in meld.cards
                ]
                assert set(board_of(after, seat).cards) <= {*board_of(before, seat).cards, *shown}
            else:
                assert not after.can_undo
                with pytest.raises(IllegalMove):
                    after.after("undo")


def test_the_fallback_finishes_any_turn(game):
    for deal in positions(game):
        number, made = deal.state.turn_number, len(deal.moves)
        while deal.state.outcome is None and deal.state.turn_number == number:
            deal = deal.after(str(game.bots.fallback(on_turn(deal))))
            assert len(deal.moves) <= made + 5


def test_a_deal_can_be_sent_to_another_process(game):
    deal = some_positions(game, 1)[0]
    assert pickle.loads(pickle.dumps(deal)).state == deal.state
    assert pickle.loads(pickle.dumps(on_turn(deal))) == on_turn(deal)


def read_back(record):
    return read_record(json.dumps(record.to_json()).encode(), RULEBOOKS)


def test_records_round_trip(game):
    for deal in finished(game):
        deck, shuffle, dealer, rules, standing = deal.setup
        moves, outcome = tuple(map(str, deal.moves)), deal.state.outcome
        written = DealRecord(deck, moves, shuffle, seal_of(shuffle.secret), outcome.points)
        players = (RecordedPlayer("A"),) * deal.setup.players
        record = Record(game.rulebook, rules, standing.length, players, dealer, (written,))
        assert read_back(record) == record
        assert verify(record).outcomes == (outcome,)
        assert replay(record, 1) == deal


def test_bots_play_a_valid_match(game):
    entrants = [Entrant(LEVELS[-1 - seat % 3]) for seat in range(game.about.default_seats)]
    record = play_match(
        game, entrants, game.rulebook.rules_from({}), Length(deals=2), seed=0, number=0
    )
    winners = {record.players[seat].name for seat in verify(read_back(record)).winners}
    assert winners == {entrant.level for entrant in entrants if entrant.wins} != set()

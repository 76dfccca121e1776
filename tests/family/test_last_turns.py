import pytest

from games.engine.last_turns import in_brief, last_turns
from games.engine.state import Event
from games.engine.words import say
from tests.harness.samples import every_game, some_positions

OWN = {"ask": say("asked to go out"), "yes": say("said yes")}


def told(log, players=2):
    return [
        ", ".join(str(step.words).replace("*", "") for step in in_brief(turn, OWN))
        for turn in last_turns(log, players)
    ]


def test_a_turn_stays_until_its_player_begins_another():
    log = [
        Event(1, "replace", ("3H",), 0),
        Event(0, "take", ("7H",), 1),
        Event(0, "meld", ("7H", "7C", "7D"), 1),
        Event(0, "layoff", ("9C",), 1),
        Event(0, "discard", ("KS",), 1),
        Event(1, "draw", (), 2),
        Event(1, "discard", ("2D",), 2),
        Event(1, "turnover", ("4C",), 2),
        Event(0, "take", ("4C",), 3, size=6),
    ]
    assert told(log[:1]) == ["", ""]
    assert told(log[:6]) == ["took 7♥, laid 4 cards, threw K♠", "drew"]
    assert told(log) == ["took 4♣ +5", "drew, threw 2♦"]


def test_an_answer_to_a_partner_takes_nobodys_turn_away():
    log = [
        Event(1, "draw", (), 1),
        Event(1, "discard", ("2D",), 1),
        Event(0, "draw", (), 2),
        Event(0, "ask", (), 2),
        Event(1, "yes", (), 3),
        Event(0, "meld", ("9C",), 4),
    ]
    assert told(log) == ["drew, asked to go out, laid 9♣", "drew, threw 2♦, said yes"]


@pytest.mark.parametrize(
    ("declined", "words"), [(["5C", "7H"], "passed 5♣ 7♥"), ([None], "passed")]
)
def test_a_pass_names_the_cards_that_it_left(declined, words):
    assert told([Event(0, "pass", (), 1, declined=card) for card in declined]) == [words, ""]


@every_game
def test_every_turn_of_every_game_has_words(game):
    for deal in some_positions(game, 150):
        log = deal.state.log
        for seat, turn in enumerate(last_turns(log, deal.setup.players)):
            played = [event for event in log if event.seat == seat and event.turn_number]
            assert list(turn) == played[len(played) - len(turn) :]
            steps = in_brief(turn, game.display.in_brief)
            assert bool(played) == bool(steps) and all(str(step.words) for step in steps)

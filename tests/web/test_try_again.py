"""A marked position is played again on a table that shows what the seat saw, and stores nothing."""

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.family import GAMES
from games.models.attempt import MOST_MOVES, Attempt
from games.selectors.deals import finished_deal
from tests.harness.broken_runs import THROWS
from tests.harness.reviews import broken_runs_match, careless_deal, marks_in, reviewed
from tests.harness.screen import Screen, cards_in
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db


def try_moves(client, link, *moves):
    """Plays as the page does, until there is a verdict."""
    screen = Screen(client.get(link).text)
    for move in moves:
        fields = {"move": move, "made": screen.data("made", "attempt"), "version": screen.version}
        answer = client.post(f"{link}move/", fields)
        assert answer.status_code == 200, answer.text
        screen.update(answer.text)
        if "verdict" in screen.regions["attempt"]:
            break
    return screen


@pytest.mark.slow
@pytest.mark.parametrize("key", GAMES)
def test_the_better_move_is_found_the_old_one_is_not_and_no_new_card_is_shown(key):
    game = reviewed(careless_deal(GAMES[key]))
    deal, client = game.table.last.deal, Client()
    one_of_each_kind = {shown.mark.kind: shown for shown in marks_in(game)}
    assert one_of_each_kind
    for shown in one_of_each_kind.values():
        mark, link = shown.mark, shown.attempt_link
        hand = GAMES[key].board(deal.positions()[mark.index], mark.seat).cards
        assert sorted(try_moves(client, link).hand) == sorted(hand)
        better = try_moves(client, link, *(step.move for step in mark.better))
        assert "You found it!" in better.regions["attempt"], mark
        same = try_moves(client, link, *map(str, deal.moves[mark.index :]))
        assert "Not quite" in same.regions["attempt"], mark
        page = client.get(link).text
        for screen in (better, same):
            assert set(screen.hand) <= {*hand, *cards_in(page)}
        assert 'id="try-again"' in client.get(shown.link).text


def test_a_try_writes_nothing_and_shows_nothing_of_the_deal_in_play():
    game = reviewed(broken_runs_match(deals=2).deal())
    ann, link = game.client(0), f"{game.path}try/1/{THROWS[0]}/"
    with CaptureQueriesContext(connection) as queries:
        screen = try_moves(ann, link, "discard 9S")
    assert "You found it!" in screen.regions["attempt"]
    assert not [each for each in queries if each["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    assert set(cards_in(ann.get(link).text)) == {*screen.hand, "9S", "TH"}
    for missing in ("2/0", "2/3", "1/0", "1/999"):
        assert ann.get(f"{game.path}try/{missing}/").status_code == 404


def test_a_draw_and_a_result_stay_unseen():
    finished = finished_deal(broken_runs_match().table, 1)
    for index in (2, 9):
        start = Attempt.at(finished, index)
        after = start.after(str(finished.deal.moves[index]))
        assert after.is_complete and after.shown == start.played


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"move": "discard 5S"}, "5♠"),
        ({"move": "undo"}, ""),
        ({"move": "takeback 0"}, ""),
        ({"made": "discard 9S", "move": "draw"}, "This try is over."),
        ({"made": "|" * MOST_MOVES, "move": "discard 9S"}, "and no more"),
    ],
)
def test_a_bad_move_is_refused(fields, reason):
    game = reviewed(broken_runs_match())
    answer = Client().post(f"{game.path}try/1/{THROWS[0]}/move/", fields)
    assert answer.status_code == 422 and reason in text_of(answer.text)

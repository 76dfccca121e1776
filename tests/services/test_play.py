import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import broadcast
from games.engine.cards import PACK
from games.engine.options import Length
from games.engine.shuffle import Shuffle, seal_of
from games.engine.verdict import verify
from games.exceptions import NotAllowed, Refusal, Stale
from games.models import Deal, Move, Seat
from games.models.table import MOST_UNDOS_IN_A_TURN
from games.selectors.records import record_of
from games.selectors.table_rows import read_table
from games.services import dealing, play
from tests.harness.decks import WINNING_HAND
from tests.harness.tables import TableDriver, person

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_move_needs_a_seat_the_turn_and_the_version():
    game = TableDriver().rig()
    version = game.table.version
    with pytest.raises(NotAllowed):
        play.move_as_person(
            text="draw", version=version, **game.by(0) | {"user_id": person("Eve").pk}
        )
    with pytest.raises(Refusal, match="not your turn"):
        play.move_as_person(text="draw", version=version, **game.by(1))
    with pytest.raises(Stale):
        play.move_as_person(text="draw", version=version - 1, **game.by(0))
    assert not Move.objects.exists()


def test_the_version_never_repeats_and_the_record_forgets_an_undo():
    game = TableDriver(length=Length(deals=2)).rig(WINNING_HAND, stock="KD")
    turn = ["draw", "meld AH 2H 3H", "meld 7C 7D 7S", "meld 9S TS JS QS", "discard KD"]
    played = [*turn[:2], "undo", *turn[1:]]
    versions = [game.move(move).table.version for move in played]
    assert [*versions, game.deal().table.version] == list(range(2, 10))
    assert list(Move.objects.values_list("text", flat=True)) == played
    assert list(record_of(game.table).deals[0].moves) == turn


def test_moves_sent_together_are_made_whole_or_not_at_all_and_stored_apart():
    game = TableDriver().rig("5H 6H 7H 8H 9H KC").move("draw", "meld 5H 6H 7H")
    with pytest.raises(Refusal, match="one suit"):
        game.move("layoff 8H 1; layoff KC 1")
    assert Move.objects.count() == 2

    game.move("layoff 8H 1; layoff 9H 1")
    assert list(Move.objects.values_list("text", flat=True))[2:] == ["layoff 8H 1", "layoff 9H 1"]
    assert (game.table.version, read_table(game.code).live.latest_together) == (5, 2)
    assert game.move("undo").table.view(0).melds[0].cards[-1] == "8H"
    assert game.table.live.latest_together == 1
    assert game.move("undo; undo").table.view(0).melds == ()


@pytest.mark.parametrize("probe", ["draw; discard KD", "draw; meld KD KC KS", "take; undo"])
def test_a_draw_cannot_be_tried_out(probe):
    with pytest.raises(Refusal, match="sent together"):
        TableDriver().rig(stock="KD").move(probe)


def test_a_turn_has_only_so_many_undos():
    game = TableDriver().rig("5H 6H 7H", stock="KD").move("draw")
    game.move(*["meld 5H 6H 7H", "undo"] * MOST_UNDOS_IN_A_TURN, "meld 5H 6H 7H")
    with pytest.raises(Refusal, match=f"{MOST_UNDOS_IN_A_TURN} moves in a turn"):
        game.move("undo")
    assert game.move("discard KD").table.live.undos == 0


def test_the_seal_comes_first_and_the_shares_make_the_cut():
    game = TableDriver(bots=["easy"])
    seal = game.table.seal
    assert dealing.ready(share="second", **game.by(1))
    assert not dealing.ready(share="changed", **game.by(1))
    assert game.table.live is None
    assert dealing.ready(share="first", **game.by(0))
    assert not dealing.ready(share="late", **game.by(0))

    deal = Deal.objects.get()
    assert (seal_of(deal.secret), deal.cut) == (seal, "first.second.")
    assert game.table.live.deal.setup.deck == Shuffle(deal.secret, deal.cut).deck(PACK)
    assert not Seat.objects.filter(ready=True).exists()


def test_a_ready_for_an_earlier_deal_is_ignored():
    game = TableDriver(length=Length(deals=2)).win_deal()
    assert not dealing.ready(number=1, **game.by(0))
    assert dealing.ready(number=2, **game.by(0))


@pytest.mark.parametrize("share", ["a.b", "x" * 33, "é", "a\n"])
def test_a_share_cannot_disturb_the_cut(share):
    with pytest.raises(Refusal, match="letters and digits"):
        dealing.ready(share=share, **TableDriver().by(0))


@pytest.mark.parametrize(
    "terms",
    [
        {"length": Length(target=30)},
        {"length": Length(deals=2), "rules": {"scoring": "winner", "stock": "shuffle"}},
    ],
)
def test_a_whole_match_gives_a_record_that_verifies(terms):
    table = TableDriver(bots=["easy"], **terms).play_match().table
    result = verify(record_of(table))
    assert (result.outcomes, result.totals) == (table.outcomes, table.totals)
    assert result.winners == tuple(player.position for player in table.players if player.place == 1)
    assert tuple(Seat.objects.values_list("total", flat=True)) == result.totals


def test_the_table_in_memory_is_the_table_in_the_database():
    game = TableDriver(3, clock=60).deal()
    while game.table.live:
        kept, stored = game.table, read_table(game.code)
        assert kept._replace(live=None) == stored._replace(live=None)
        assert kept.view(kept.on_turn.position) == stored.view(kept.on_turn.position)
        game.step()


def test_a_move_is_committed_before_anyone_is_told(monkeypatch):
    game, told = TableDriver().rig(), []
    monkeypatch.setattr(
        broadcast,
        "send",
        lambda *_: told.append((connection.in_atomic_block, Move.objects.count())),
    )
    game.move("draw")
    assert told == [(False, 1)]


def test_a_failed_push_does_not_fail_the_move(monkeypatch):
    game = TableDriver().rig()
    monkeypatch.setattr(broadcast, "send", lambda *_: 1 / 0)
    assert game.move("draw").table.live.state.picked


def test_a_move_takes_three_queries():
    game = TableDriver(4).rig()
    version = game.table.version
    with CaptureQueriesContext(connection) as queries:
        play.move_as_person(text="draw", version=version, **game.by(0))
    statements = [query["sql"].split()[0] for query in queries]
    assert statements == ["BEGIN", "SELECT", "INSERT", "UPDATE", "COMMIT"]

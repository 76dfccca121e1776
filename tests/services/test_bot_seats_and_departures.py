"""Bots' names, who partners whom, and what a table is told of those who go."""

from datetime import timedelta

import pytest

from games.engine.options import Length
from games.exceptions import Conflict
from games.models import Deal, Seat
from games.models.terms import DAY
from games.selectors.tables import get_table
from games.services import absence, dealing, moderation, presence, seating
from games.services.rematch import rematch
from tests.harness.tables import TableDriver
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db


def page(game, seat):
    return game.client(seat).get(game.path).content.decode()


def finished(people, bots=()):
    return TableDriver(people, bots=bots, game="canasta", length=Length(deals=1)).score()


def ask(game, seat, **wish):
    return get_table(rematch(code=game.code, user=game.users[seat], now=game.now, **wish))


@pytest.mark.parametrize("stored", [True, False], ids=["named", "named by their seats"])
def test_bots_take_their_names_and_levels_along_when_partners_swap(stored):
    game = TableDriver(1, bots=["easy", "medium", "hard"], game="canasta", length=Length(deals=1))
    if not stored:
        Seat.objects.exclude(bot="").update(name="")
    swapped = ask(game.score(), 0, swap=True)
    assert [(each.name, each.bot) for each in swapped.players[1:]] == [
        ("North", "easy"),
        ("South", "hard"),
        ("East", "medium"),
    ]


def test_a_bot_keeps_its_name_when_another_is_removed():
    game = TableDriver(1, bots=["easy", "hard"], size=5)
    moderation.remove_seat(seat_id=game.table.players[1].seat_id, **game.by(0))
    assert game.table.names == ("Ann", "East")
    seating.add_bot(level="easy", **game.by(0))
    assert game.table.names == ("Ann", "North", "East")


def test_a_bot_is_marked_on_its_band_in_the_scores_and_in_a_result():
    html = page(
        TableDriver(2, bots=["easy"], game="canasta", length=Length(deals=2)).score(0, 1, 9), 0
    )
    for start, end in (
        ('id="standing"', 'id="table"'),
        ('id="band-2"', 'class="tiles"'),
        ('id="scores"', "</thead>"),
        ('class="itemised"', "</h3>"),
    ):
        part = html.partition(start)[2]
        part = part[: part.index(end, part.index("North"))]
        assert 'North<span class="bot-mark"' in part and "Ben<span" not in part, start


@pytest.mark.parametrize(
    ("swap", "pairs"), [(True, "Ann and Dev; Ben and Cat"), (False, "Ann and Cat; Ben and Dev")]
)
def test_whoever_wanted_other_partners_is_told_before_joining_the_rematch(swap, pairs):
    game = finished(4)
    made = ask(game, 0, swap=swap)
    with pytest.raises(Conflict, match="other partners"):
        ask(game, 1, swap=not swap)
    assert f"In the rematch, the partners are: {pairs}." in text_of(page(game, 1))
    assert ask(game, 2, swap=swap).seats_taken == 2
    joined = ask(game, 1, only_join=True)
    assert (joined.code, joined.seats_taken) == (made.code, 3)


@pytest.mark.parametrize(
    ("key", "size", "people", "label"),
    [("canasta", 4, 3, "Fill the seat with a bot"), ("samba", 6, 4, "Fill 2 seats with bots")],
)
def test_the_gold_button_fills_a_table_of_partners_with_bots(key, size, people, label):
    game = TableDriver(people, game=key, size=size)
    room = page(game, 0).partition('id="room"')[2]
    gold = [tag for tag in room.partition('id="cancel"')[0].split("<button") if "gold" in tag]
    assert len(gold) == 1 and label in gold[0] and 'name="fill"' in gold[0]
    game.client(0).post(f"{game.path}start/", {"fill": "true"})
    assert game.table.is_playing and game.table.has_partners
    assert [each.bot for each in game.table.players] == [""] * people + ["medium"] * (size - people)


def test_a_rated_table_is_never_filled_with_bots():
    game = TableDriver(3, game="canasta", size=4, rated=True, clock=60)
    assert 'id="fill"' not in page(game, 0)
    assert game.client(0).post(f"{game.path}start/", {"fill": "true"}).status_code == 422
    assert game.table.is_waiting and len(game.table.players) == 3


def test_the_table_is_told_who_left_and_who_was_removed():
    game = TableDriver(4, game="canasta").deal()
    absence.leave(**game.by(2))
    moderation.remove_seat(seat_id=game.table.players[1].seat_id, in_play=True, **game.by(0))
    seen = text_of(page(game, 3))
    assert "Cat left the match. A bot plays that seat." in seen and "Ben left" not in seen
    assert "Ben removed" in seen
    assert "The host removed you" in page(game, 1) and "You left" not in page(game, 1)


def test_someone_let_back_in_is_not_told_that_they_left():
    game = TableDriver(2, size=4)
    moderation.remove_seat(seat_id=game.table.players[1].seat_id, **game.by(0))
    moderation.let_back(removed_id=game.users[1].pk, **game.by(0))
    assert "The host removed you, but has let you back in" in page(game, 1)


def test_a_share_is_kept_without_being_ready_unless_ready_brings_another():
    game = TableDriver(3)
    for seat, share, deal in ((0, "first", 1), (0, "second", 1), (1, "idle", 1), (2, "early", 2)):
        answer = game.client(seat).post(f"{game.path}cut/", {"cut": share, "deal": deal})
        assert answer.status_code == 204
    assert game.client(2).post(f"{game.path}cut/", {"cut": "a.b", "deal": 1}).status_code == 422
    assert not any(player.ready for player in game.table.players)
    dealing.ready(share="pressed", **game.by(1))
    game.deal().client(2).post(f"{game.path}cut/", {"cut": "late", "deal": 1})
    assert Deal.objects.get().cut == "first.pressed."
    assert not Seat.objects.exclude(share="").exists()


@pytest.mark.parametrize(("clock", "counts"), [(DAY, False), (0, True)])
def test_a_hidden_page_counts_as_being_there_only_at_a_live_table(clock, counts):
    game = TableDriver(clock=clock).deal()
    presence.mark_away(now=game.now + timedelta(minutes=1))
    game.client(0).get(f"{game.path}poll/", headers={"Page-Hidden": "true"})
    assert game.table.players[0].online == counts

"""The next round's seating: seen, changed, and then started just as it was seen."""

from functools import partial

import pytest
from django.utils import timezone

from clubs.models import ClubTable
from clubs.services import seating
from tests.harness.clubs import ClubDriver
from tests.harness.door import DoorDriver
from tests.harness.races import together
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db

EIGHT = ("Ann", "Ben", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal")


def door_of(count, *no_device, **terms):
    club = ClubDriver(guests=EIGHT[:count])
    door = DoorDriver(club.night(*EIGHT[:count], **{"seats": 4, "rounds": 1, **terms}))
    door.add(*no_device)
    return door


def play(door):
    """Starts the round that is shown, checks that it is what started, and ends its tables."""
    seen = door.preview()
    assert door.start(seen).status_code == 302
    assert door.seated() == (seen.tables, seen.real)
    ClubTable.objects.update(ended_at=timezone.now())
    return seen


def test_a_start_that_names_no_seating_starts_the_one_that_is_shown_swaps_and_all():
    door = door_of(8)
    drawn = door.preview()
    one, other = drawn.tables[0][1], drawn.tables[1][2]
    assert [door.swap(one, other, drawn).status_code for _ in range(2)] == [302, 302]
    swapped = door.preview()
    assert (swapped.tables[0][1], swapped.tables[1][2]) == (other, one)
    door.do("seating/undo/", round=1)
    assert door.preview() == drawn
    door.swap(one, other)
    door.night.start()
    assert door.seated() == (swapped.tables, [])


def test_a_seating_that_has_changed_is_not_started_and_a_latecomer_undoes_no_swap():
    door = door_of(7)
    door.swap(door.preview().tables[0][0], door.preview().tables[1][0])
    seen = door.preview()
    door.tick("Org")
    answer = door.start(seen)
    assert answer.status_code == 409 and "has just changed" in answer.text
    assert play(door).tables == [seen.tables[0], [*seen.tables[1], "Org"]]


@pytest.mark.django_db(transaction=True)
def test_two_organisers_swaps_both_hold_unless_they_move_one_person():
    door = door_of(8)
    seen = door.preview()
    (a, b, c, d), (e, f, g, h) = seen.tables
    at = {name: seating.SeenAt(*place) for name, place in seen.seats.items()}
    swap = partial(seating.swap, by=door.club.member("Org"), number=1, round_number=1)
    together(partial(swap, one=at[a], other=at[e]), partial(swap, one=at[b], other=at[f]))
    assert "has just been moved" in door.swap(a, g, seen).text
    assert door.preview().tables == [[e, f, c, d], [a, b, g, h]]


def test_people_with_no_device_get_real_cards_in_every_round_without_any_preview():
    door = door_of(8, "Xia", "Yul", "Zoe", rounds=2)
    for _ in range(2):
        door.do("start/")
        tables, real = door.seated()
        assert real == [1] and {"Xia", "Yul", "Zoe"} < set(tables[0])
        assert [each.table_number for each in door.night.matches()][-2:] == [2, 3]
        ClubTable.objects.update(ended_at=timezone.now())


def test_real_cards_move_to_another_table_and_take_those_who_need_them():
    door = door_of(7, "Zoe")
    seen = door.preview()
    for refused in (door.swap("Zoe", seen.tables[1][0]), door.cards(1, real="")):
        assert refused.status_code == 422 and "Zoe can play only with real" in text_of(refused.text)
    assert door.cards(3).status_code == 409 and door.preview() == seen
    door.cards(2)
    assert door.preview()[:2] == (seen.tables, [1, 2])
    door.cards(1, real="")
    moved = play(door)
    assert (moved.real, moved.table_of("Zoe")) == ([2], 2)


def test_someone_whose_phone_is_flat_gets_real_cards_for_that_night_only():
    door = door_of(8)
    door.do("door/device/", member=door.ids()["Gus"], no_device="on")
    seen = door.preview()
    assert seen.real == [seen.table_of("Gus")]
    assert DoorDriver(door.club.night(*EIGHT, seats=4, rounds=1)).preview().real == []


@pytest.mark.slow
def test_the_choice_of_real_cards_lasts_and_every_table_means_latecomers_too():
    door = door_of(4, seats=2, rounds=3)
    door.cards(2)
    first = play(door)
    assert [first.real, door.preview().real] == [[2], [1]]
    assert "not the next one" in door.swap("Ann", "Ben", first).text
    door.cards("all")
    assert "Back to the draw" not in door.page("seating/")
    door.add("Yul", "Zoe")
    assert play(door).real == [1, 2, 3]
    door.cards("all", real="")
    assert len(door.preview().real) == 1


@pytest.mark.slow
def test_no_bot_plays_with_real_cards_and_people_take_turns_to_sit_out():
    door, rested = door_of(0, "Xia", "Yul", "Zoe", game="gin", seats=2, rounds=3), []
    for number in (1, 2, 3):
        [lone] = door.preview().tables[1]
        answer = door.post("start/")
        assert answer.status_code == 409
        assert f"Table 2 has only {lone}, and no bot" in text_of(answer.text)
        door.do("seating/sit-out/", round=number, member=door.ids()[lone], out="yes")
        assert lone in door.ticked() and lone not in play(door).seats
        rested.append(lone)
    assert sorted(rested) == ["Xia", "Yul", "Zoe"]


def test_whoever_is_sat_out_can_be_seated_again_by_an_organiser_or_by_themselves():
    door = door_of(4)
    ids = door.ids()
    for name in ("Ann", "Ben"):
        door.do("seating/sit-out/", round=1, member=ids[name], out="yes")
    assert sorted(door.preview().seats) == ["Cat", "Dev"]
    door.do("seating/sit-out/", round=1, member=ids["Ann"])
    door.night.post("Ben", "join/")
    assert len(door.preview().seats) == 4


def partner_of(name, seen):
    table = seen.tables[seen.table_of(name) - 1]
    return table[table.index(name) - 2]


@pytest.mark.slow
def test_fixed_partners_stay_together_all_night_and_move_as_one():
    door = door_of(8, "Zoe", game="canasta", rounds=3)
    assert [door.pair("Ann", "Zoe").status_code for _ in range(2)] == [302, 302]
    assert "Ann and Zoe are already" in text_of(door.pair("Ann", "Ben").text)
    assert door.pair("Ben", "Ben").status_code == 422
    seen = door.preview()
    assert "are fixed partners" in door.swap("Ann", seen.tables[1][0]).text
    opponent = next(name for name in seen.tables[0] if name not in ("Ann", "Zoe"))
    door.swap("Ann", opponent)
    assert door.preview().seats["Ann"][1] == seen.seats[opponent][1]
    for _ in range(2):
        seen = play(door)
        assert partner_of("Ann", seen) == "Zoe" and seen.table_of("Ann") in seen.real
    door.pair("Zoe", "Ann", part="yes")
    assert "Fixed partner " not in text_of(door.page("seating/"))


def test_a_night_without_partners_offers_none():
    door = door_of(4)
    assert "Fixed partners" not in door.page("seating/")
    assert door.pair("Ann", "Ben").status_code == 409


def test_start_does_not_ask_after_people_who_need_no_screen():
    door = door_of(1, "Xia", "Yul", "Zoe")
    assert door.post("start/?ask", round=1).status_code == 302

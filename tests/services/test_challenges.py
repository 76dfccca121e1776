"""Challenges, saying no, blocks, and the limits that stop any invitation from nagging."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from accounts.models import Notice, User
from accounts.signals import merging_guest
from games.engine.options import Length
from games.exceptions import Conflict, NotAllowed, Refusal
from games.family import GAMES
from games.models import Block, Match, Seat
from games.selectors.invitations import untold_refusals
from games.selectors.tables import get_table
from games.services import absence, challenges, invitations, seating
from games.services.rematch import play_again, rematch
from tests.harness.races import together
from tests.harness.tables import TableDriver, guest, person, subscriber, terms_of

pytestmark = pytest.mark.django_db

NOW = timezone.now().replace(hour=1)


def challenge(user="Ann", opponent="Ben", terms=None, **later):
    user, opponent = (person(each) if isinstance(each, str) else each for each in (user, opponent))
    now = NOW + timedelta(**later)
    return challenges.challenge(user=user, opponent=opponent, terms=terms or terms_of(), now=now)


def by(name, code):
    return {"code": code, "user_id": person(name).pk, "now": NOW}


def block(name, other):
    challenges.block(user=person(name), other=person(other), now=NOW)


def finished(people=2, **terms):
    return TableDriver(people, length=Length(deals=1), **terms).score()


@pytest.mark.parametrize("key", GAMES)
def test_a_challenge_keeps_one_seat_at_a_private_table_for_two(key):
    code = challenge(terms=terms_of(key, public=True))
    with pytest.raises(Conflict, match="kept for someone"):
        seating.join(code=code, user=person("Cat"), now=NOW)
    seating.join(code=code, user=person("Ben"), now=NOW)
    table = get_table(code)
    assert table.is_playing and table.names == ("Ann", "Ben") and not table.terms.public


@pytest.mark.parametrize("say_no", [invitations.decline, absence.leave])
def test_a_no_closes_the_table_tells_the_challenger_and_holds_for_a_day(say_no):
    say_no(**by("Ben", code := challenge()))
    assert get_table(code).status == "cancelled"
    assert [each.recipient.name for each in untold_refusals(person("Ann").pk)] == ["Ben"]
    with pytest.raises(Conflict, match="Ben has said no"):
        challenge(hours=23)
    assert challenge(hours=24) != code


def test_only_a_kept_seat_can_be_declined():
    with pytest.raises(Conflict, match="No seat is being kept"):
        invitations.decline(**by("Ann", challenge()))


def test_one_challenge_waits_between_two_people():
    assert challenge() == challenge(terms=terms_of("gin")) == challenge("Ben", "Ann")


def test_cancelling_and_asking_again_runs_out_whichever_way_one_asks():
    game = finished()
    ask_again = partial(rematch, code=game.code, user=person("Ann"), now=NOW)
    asks = (challenge, ask_again, partial(play_again, **ask_again.keywords))
    for ask in asks:
        seating.cancel(**by("Ann", ask()))
    for ask in asks:
        with pytest.raises(Conflict, match="not accepted your last 3"):
            ask()
    assert challenge("Ben", "Ann") and challenge("Ann", "Cat")


def test_invitations_that_are_accepted_meet_no_limit():
    for _ in range(4):
        seating.cancel(**by("Ann", challenge()))
        seating.join(code=challenge(), user=person("Ben"), now=NOW)
    assert Match.objects.filter(status="playing").count() == 4


def test_nobody_challenges_everybody():
    for number in range(10):
        challenge(opponent=f"Player {number}")
    with pytest.raises(Conflict, match="10 challenges of yours"):
        challenge()
    assert challenge(days=1)


def test_many_challengers_send_only_five_emails_in_a_day(outbox):
    for number in range(6):
        challenge(f"Player {number}", subscriber("Ben"), terms_of("gin"))
    assert Notice.objects.count() == 5
    assert Notice.objects.first().subject == "Player 0 challenges you to Gin"


def test_a_guest_challenges_only_those_they_have_played_so_a_new_one_gets_round_no_block():
    gus = guest("Gus")
    with pytest.raises(NotAllowed, match="whom they have played"):
        challenge(gus, "Ann")
    finished(users=[person("Ann"), gus])
    assert get_table(challenge(gus, "Ann")).names == ("Gus", "Ann")


def test_nobody_challenges_or_blocks_themselves_or_challenges_someone_banned():
    for attempt in (partial(challenge, "Ann", "Ann"), partial(block, "Ann", "Ann")):
        with pytest.raises(Refusal, match="yourself"):
            attempt()
    User.objects.filter(pk=person("Ben").pk).update(is_active=False)
    with pytest.raises(NotAllowed, match="not taking invitations"):
        challenge()


def test_a_block_closes_what_is_open_and_stops_every_invitation_until_it_is_undone():
    game, code = finished(), challenge()
    block("Ben", "Ann")
    assert get_table(code).status == "cancelled"
    later = {"code": game.code, "user": person("Ann"), "now": NOW + timedelta(days=2)}
    for ask in (
        partial(challenge, days=2),
        partial(rematch, **later),
        partial(play_again, **later),
    ):
        with pytest.raises(NotAllowed, match="Ben is not taking invitations from you"):
            ask()
    with pytest.raises(NotAllowed, match="You have blocked Ann"):
        challenge("Ben", "Ann")
    challenges.unblock(user_id=person("Ben").pk, other_id=person("Ann").pk)
    assert challenge(days=2)


def test_the_rest_of_a_group_are_invited_without_one_who_blocked_or_said_no():
    game = finished(4)
    block("Ben", "Ann")
    code = play_again(code=game.code, user=person("Ann"), now=NOW)
    invitations.decline(**by("Cat", code))
    table = get_table(code)
    assert table.is_waiting and table.names == ("Ann", "Dev")
    assert table.not_coming == (("unasked", "Ben"), ("declined", "Cat"))
    assert play_again(code=game.code, user=person("Cat"), now=NOW) == code
    assert get_table(code).not_coming == (("unasked", "Ben"),)


def test_a_no_to_playing_again_holds_for_an_hour():
    ask = partial(play_again, code=finished().code, user=person("Ann"))
    invitations.decline(**by("Ben", ask(now=NOW)))
    with pytest.raises(Conflict, match="an hour after"):
        ask(now=NOW + timedelta(minutes=59))
    assert ask(now=NOW + timedelta(hours=1))


def test_blocks_follow_a_guest_into_their_account_and_go_with_a_deleted_one():
    gus, ann, ben, eve = guest("Gus"), *map(person, ("Ann", "Ben", "Eve"))
    for user, other in ((ann, gus), (ann, eve), (gus, ben), (gus, eve)):
        challenges.block(user=user, other=other, now=NOW)
    merging_guest.send(User, guest=gus, user=eve)
    gus.delete()
    assert set(Block.objects.values_list("user", "blocked")) == {(ann.pk, eve.pk), (eve.pk, ben.pk)}
    code = challenge("Cat", eve)
    eve.delete()
    assert not Block.objects.exists() and get_table(code).status == "cancelled"


@pytest.mark.django_db(transaction=True)
def test_two_who_challenge_each_other_at_once_end_at_one_table():
    ann, ben = person("Ann"), person("Ben")
    assert len(set(together(partial(challenge, ann, ben), partial(challenge, ben, ann)))) == 1


@pytest.mark.django_db(transaction=True)
def test_no_challenge_slips_past_a_block_made_at_the_same_moment():
    ann, ben = person("Ann"), person("Ben")
    together(partial(challenge, ann, ben), partial(block, "Ben", "Ann"))
    assert not Seat.objects.filter(user=ben).exists()

"""A player's accuracy at the result and on their profile, and the offer of the next level."""

import pytest
from django.test import Client

from games.engine.options import Length
from games.engine.review import Review
from games.models import Deal, Seat
from games.selectors.players import recent_reviews
from games.services.users import erase, take_over_seats
from tests.harness.reviews import broken_runs_match, marks_in, reviewed
from tests.harness.tables import TableDriver, client_for, guest, person
from tests.harness.visitor import text_of

pytestmark = pytest.mark.django_db


def told(game, seat=0):
    return text_of(game.client(seat).get(f"{game.path}accuracy/").text)


def test_progress_is_shown_and_no_accuracy_until_every_deal_is_reviewed():
    game = broken_runs_match(deals=2).play_match()
    ann, worst = game.client(0), f"{game.path}replay/?worst=1"
    assert "Reviewing deal 2 of 2" in ann.post(f"{game.path}review/").text
    assert "Your accuracy" not in told(game) + ann.get(worst).text
    assert not Seat.objects.exclude(accuracy=None)

    reviewed(game)
    assert f"{Seat.objects.get(position=0).accuracy:.0f} Your accuracy" in told(game)
    mine = max(marks_in(game, 0), key=lambda shown: shown.mark.loss)
    assert ann.get(worst)["Location"] == mine.link


def test_no_marks_and_no_choice_each_have_their_words():
    game = broken_runs_match()
    Deal.objects.update(review=Review((), (3, 0), (300, 0)).to_json())
    assert "Every move was sound" in told(game, 0) and "no choice to make" in told(game, 1)
    assert game.client(0).get(f"{game.path}replay/?worst=1").status_code == 200


def test_a_profile_shows_its_owner_alone_their_figures_which_follow_their_seats():
    visitor, ann = guest("Gus"), person("Ann")
    game = reviewed(broken_runs_match(users=[visitor, person("Ben")]))
    reviewed(broken_runs_match())
    take_over_seats(guest=visitor, user=ann, now=game.now)

    page = text_of(client_for(ann).get("/players/ann/?game=gin").text)
    assert "latest 2 reviewed matches" in page and "Broke a meld × 4" in page
    assert "Commonest" not in client_for(ann).get("/players/ann/?game=rummy").text
    for other in (Client(), client_for(person("Ben"))):
        assert "accuracy" not in other.get("/players/ann/?game=gin").text
    erase(user=ann, now=game.now)
    assert recent_reviews(ann, "gin") == ([], {})


def against(level, points=(0, 9)):
    return TableDriver(1, bots=[level], length=Length(deals=1)).score(*points)


def test_three_wins_in_a_row_bring_the_offer_of_the_next_level():
    ann, offer = client_for(person("Ann")), "Play the medium level"
    games = [against("easy", (9, 0)), against("easy"), against("easy")]
    assert offer not in told(games[-1]) + ann.get("/").text

    assert offer in told(against("easy")) and offer in ann.get("/").text
    assert offer not in told(games[-1]) + ann.get("/?game=gin").text
    ann.post("/tables/computer/", {"game": "rummy", "level": "medium", "opponents": 1})
    assert offer not in ann.get("/").text


@pytest.mark.parametrize(("level", "is_offered"), [("medium", True), ("hard", False)])
def test_hard_is_the_last_level(level, is_offered):
    games = [against(level) for _ in range(3)]
    assert ("Play the hard level" in told(games[-1])) == is_offered

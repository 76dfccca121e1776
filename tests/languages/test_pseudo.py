"""Read in a pseudo-language, by people with Greek names, the site shows no Latin word."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.db import transaction
from django.test import override_settings
from django.utils import timezone, translation

from accounts.models import User
from accounts.text import UNNAMED
from clubs.services import night_news
from games.background.reminders import remind_of_turns
from games.engine.bots import LEVELS
from games.engine.options import Length
from games.family import GAMES
from games.models import Rating, Seat
from games.models.terms import DAY
from games.presenters.socket_events import whole_table
from games.selectors.history import whole_history
from tests.harness import pseudo_language
from tests.harness.clubs import ClubDriver
from tests.harness.door import DoorDriver
from tests.harness.mail import send_mail
from tests.harness.pads import PadDriver
from tests.harness.results import ResultsDriver
from tests.harness.reviews import broken_runs_match, marks_in, reviewed
from tests.harness.routes import WITHIN_A_NIGHT, path_of, site_routes
from tests.harness.tables import TableDriver, guest, person

pytestmark = [pytest.mark.django_db, pytest.mark.needs_programs]

ONE_DEAL = Length(deals=1)
NUMBERS_AT_A_NIGHT = "member one one_seat other other_seat round rounds sequence table"
NAMES = ("Άννα", "Βίων", "Γαία", "Δίων")
# Some answers are for programs, and the admin is for whoever runs the site.
IN_ENGLISH = ("/healthz", "/admin/", ".js")

every_game = pytest.mark.parametrize("kind", GAMES.values(), ids=GAMES)


@pytest.fixture(scope="module")
def catalogue(extracted, tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    pseudo_language.write_catalogue(extracted, folder)
    languages = [("en-gb", "English"), (pseudo_language.CODE, "Ελληνικά")]
    with override_settings(LOCALE_PATHS=[folder], LANGUAGES=languages):
        yield


@pytest.fixture
def proof(catalogue):
    return pseudo_language.Proofreader()


def people(count):
    return [person(name) for name in NAMES[:count]]


def read_push(proof, table, user_id):
    for name, html in whole_table(table, user_id, language=pseudo_language.CODE)["regions"].items():
        proof.read_html(f"the region {name}", html)


def read_table(proof, game):
    for user_id in (game.users[-1].pk, None):
        read_push(proof, game.table, user_id)
    assert proof.client(game.users[0]).get(game.path).status_code == 200


def try_routes(client, paths):
    """Opens each, and posts to it, and then undoes whatever that did."""
    for path in paths:
        if not any(part in path for part in IN_ENGLISH) and "logout" not in path:
            with transaction.atomic():
                client.get(path)
                numbers = {"version": 1, "seat": 0, "with": 0, "deal": 1}
                numbers |= dict.fromkeys(NUMBERS_AT_A_NIGHT.split(), 1)
                client.post(path, numbers, headers={"Accept": "*/*"})
                transaction.set_rollback(True)


def test_latin_words_are_noticed_wherever_they_are(proof):
    proof.read_html("", '<p title="tip">Ναι word <code>make</code> KTM 482 <rect x="0,5"/></p>')
    proof.read_html("", """<p data-answers='{"*":{"moves":["draw"],"label":"Draw"}}'>""")
    assert set(proof.faults) == {"tip", "Ναι word", 'a decimal comma in x="0,5"', "Draw"}


def test_every_page_and_refusal(proof):
    over = TableDriver(users=people(2), rated=True, clock=60, length=ONE_DEAL).score(0, 9)
    Rating.objects.update(provisional=False)
    users = [*people(1), guest(UNNAMED), guest(NAMES[2])]
    TableDriver(users=users, bots=LEVELS, length=ONE_DEAL).score(*range(6))
    TableDriver(users=users[:1], size=3, public=True, clock=30)
    waiting = TableDriver(users=users[:2], size=4)
    playing = TableDriver(users=users, clock=DAY).score(1, 2, 3).deal()
    users[2].delete()
    routes = [route for route in site_routes() if not route.startswith(("/c/", "/clubs/"))]
    at_a_table = [route for route in routes if route.startswith("/t/")]
    for user, game in ((None, playing), (users[0], over), (users[1], waiting)):
        paths = [path_of(route, game.table, name=NAMES[0]) for route in routes]
        try_routes(proof.client(user), [*paths, "/nowhere/", "/history/?since=0"])
    try_routes(proof.client(users[0]), [path_of(route, playing.table) for route in at_a_table])
    assert proof.faults == {}


@every_game
def test_a_games_rules_form_and_lesson(proof, kind):
    client = proof.client(guest(NAMES[0]))
    for path in (f"/rules/{kind.key}/", f"/tables/new/?game={kind.key}"):
        assert client.get(path).status_code == 200
    unusual = {each.name: str(list(each.values)[-1]).lower() for each in kind.rulebook.options}
    for path in ("/tables/new/", "/tables/lesson/"):
        assert client.post(path, {"game": kind.key, **unusual}, follow=True).redirect_chain
    assert proof.faults == {}


def ask_about_the_hand(proof, game):
    table = game.table
    client = proof.client(game.users[table.on_turn.position])
    hint = client.post(f"{game.path}hint/").json()
    page = client.get(f"{game.path}poll/").text
    for spot in sorted(set(re.findall(r'data-spot="([^"]+)"', page))):
        client.get(f"{game.path}offers/", {"cards": " ".join(hint["cards"]), "spot": spot})
    for move in ("discard ZZ", "meld 2C 9H KD", "χμ"):
        sent = {"move": move, "version": table.version}
        assert client.post(f"{game.path}move/", sent).status_code == 422


def watch_a_deal(proof, table):
    """Played out in memory, which is many times quicker."""
    while True:
        played = table.live
        move = table.game.bots.levels["easy"](table.view(played.state.turn), 0)
        table = table._replace(live=played.after(str(move)))
        if table.live.state.outcome:
            return
        read_push(proof, table, table.on_turn.user_id)


@every_game
def test_a_match_from_its_waiting_room_to_its_review(proof, kind):
    seats = kind.about.default_seats
    game = TableDriver(users=people(1), game=kind.key, size=seats, length=Length(deals=2))
    read_table(proof, game)
    game = TableDriver(
        users=people(2), bots=["easy"] * (seats - 2), game=kind.key, length=Length(deals=2)
    )
    read_table(proof, game)
    read_table(proof, game.lead(0))
    for _ in range(2):
        if game.table.on_turn.is_person:
            ask_about_the_hand(proof, game)
        game.step()
    watch_a_deal(proof, game.table)
    read_table(proof, game.score(*range(seats)))
    client = proof.client(game.users[0])
    client.get(f"{game.path}replay/")
    assert client.post(f"{game.path}review/").status_code == 204
    page = client.get(f"{game.path}replay/", {"move": 10**6, "seat": 0}).text
    for link in re.findall(r'href="(\?[^"]*better[^"]*)"', page)[:3]:
        assert client.get(f"{game.path}replay/{unescape(link)}").status_code == 200
    read_table(proof, game.score(*range(seats)))
    for path in (f"{game.path}result/1/", f"{game.path}replay/", f"/players/{NAMES[0]}/"):
        assert client.get(path).status_code == 200
    assert game.table.is_over and proof.faults == {}


def test_a_review_and_a_new_try(proof):
    game = broken_runs_match(users=people(2))
    client = proof.client(game.users[0])
    client.get(f"{reviewed(game).path}accuracy/")
    shown = marks_in(game)[0]
    for path in (shown.link, shown.attempt_link, f"/players/{NAMES[0]}/?game=gin"):
        assert client.get(path).status_code == 200
    for move in ("discard QD", "discard 9S"):
        assert client.post(f"{shown.attempt_link}move/", {"move": move}).status_code == 200
    assert proof.faults == {}


def test_a_quick_phrase_is_translated_and_typed_text_is_not(proof):
    game = TableDriver(users=[guest(UNNAMED), *people(1)])
    game.client(0).post(f"{game.path}chat/", {"text": "Hello!", "quick": "true"})
    assert "<bdi>Hello!</bdi>" in game.client(1).get(game.path).text
    read_table(proof, game)
    assert proof.faults == {}
    game.client(0).post(f"{game.path}chat/", {"text": "Nice!"})
    game.client(0).post(f"{game.path}chat/", {"text": "Rules", "quick": "true"})
    read_table(proof, game)
    assert set(proof.faults) == {"Nice!", "Rules"}


def test_only_the_names_that_the_site_gave_are_translated_and_never_in_a_record(proof):
    game = TableDriver(users=[*people(1), person("East")], bots=["easy"], length=ONE_DEAL).score(
        0, 1, 2
    )
    client, north = proof.client(game.users[0]), pseudo_language.pseudo_translate("North")
    title = pseudo_language.pseudo_translate("%(host)s’s table") % {"host": NAMES[0]}
    for sought in (
        north,
        pseudo_language.pseudo_translate("easy bot"),
        title,
        "East",
        pseudo_language.pseudo_translate("East"),
    ):
        found = client.get("/history/", {"opponent": sought}).context["matches"]
        assert len(found) == (sought != pseudo_language.pseudo_translate("East")), sought
    assert set(re.findall("[A-Za-z]+", " ".join(proof.faults))) == {"East"}
    assert client.get(f"{game.path}record.json").json()["players"][2]["name"] == "North"
    with translation.override(pseudo_language.CODE):
        [match] = whole_history(game.users[0].pk, "en")
    assert match.title == f"{NAMES[0]}’s table" and "North" in dict(match.seats).values()


def test_a_clubs_pages_before_during_and_after_a_night(proof):
    club = ClubDriver(*NAMES[1:], name="Λέσχη")
    User.objects.filter(username="Org").update(username=NAMES[0])
    clients = [proof.client(user) for user in (club.user("Org"), person(NAMES[1]), None)]
    routes = [route for route in site_routes() if route.startswith(("/c/", "/clubs/"))]

    def paths(number):
        values = dict.fromkeys(WITHIN_A_NIGHT, 1) | {"number": number, "token": "0"}
        return [route.format(code=club.row.code, **values) for route in routes]

    def read_the_night():
        for client in clients[:2]:
            for path in ("/", club.path, club.path + night.path):
                assert client.get(path).status_code == 200

    night = club.night(*NAMES[1:], seats=3, rounds=2)
    read_the_night()
    try_routes(clients[1], paths(1))
    clients[2].get(club.path)
    for _ in range(2):
        games = night.start()
        read_the_night()
        for game in games:
            game.play_match()
        read_table(proof, games[0])
        read_the_night()
    results = ResultsDriver(night)
    correction = results.form()
    correction.fields |= {"total_0": 999, "seat_0": "left", "seat_1": "absent"}
    correction.save(reason="Ώ")
    results.void(1, 1)
    results.void(2)
    results.take_out()
    results.undo(results.changes()[1])
    read_the_night()
    person(NAMES[3]).delete()
    about_a_member = [path for path in paths(club.member(NAMES[1]).pk) if "members" in path]
    try_routes(clients[0], [*paths(1), *about_a_member])
    assert proof.faults == {}


def test_a_repeating_night_that_is_changed(proof):
    club, first = ClubDriver(*NAMES[:2], name="Λέσχη"), timezone.now() + timedelta(days=3)
    User.objects.filter(username="Org").update(username=NAMES[2])
    organiser, member = proof.client(club.user("Org")), proof.client(person(NAMES[0]))
    organiser.post(f"{club.path}settings/", {"name": "Λέσχη", "notice": "Ώ", "description": "Ώ"})
    night = club.night(NAMES[0], starts=f"{first:%Y-%m-%d}T19:00", repeat="weekly", description="Ώ")
    club.post(NAMES[0], "nights/2/join/")
    for starts in ("?", "31.2.2030 19:00", "1.1.2030", f"{first:%Y-%m-%d}T20:00"):
        organiser.post(f"{club.path}{night.path}edit/", {"starts": starts}, follow=True)
    organiser.post(f"{club.path}nights/2/end/", follow=True)
    for path in ("/", club.path, f"{club.path}nights/"):
        assert [each.get(path).status_code for each in (organiser, member)] == [200, 200]
    assert proof.faults == {}


def test_the_door_the_seating_and_a_link_to_a_record(proof):
    club = ClubDriver(*NAMES[1:3], name="Λέσχη")
    User.objects.filter(username="Org").update(username=NAMES[0])
    door = DoorDriver(club.night(*NAMES[1:3], game="canasta", seats=4, rounds=1))
    door.add("Ζωή", "Ήρα")
    door.do("door/device/", member=door.ids()[NAMES[0]], no_device="yes")
    door.pair("Ζωή", "Ήρα")
    door.do("seating/sit-out/", round=1, member=door.ids()[NAMES[1]], out="yes")
    organiser, night = proof.client(club.user("Org")), club.path + door.night.path
    member = f"{club.path}members/{door.ids()['Ζωή']}/"
    link = re.search(r"/clubs/reclaim/[\w-]+/", organiser.post(f"{member}link/").text)[0]
    for path in (f"{night}door/", f"{night}seating/", f"{club.path}members/", f"{member}record/"):
        assert organiser.get(path).status_code == 200
    for user in (None, guest(NAMES[3]), person(NAMES[1])):
        assert proof.client(user).get(link).status_code == 200
    assert proof.faults == {}


@every_game
def test_a_score_pad_from_its_first_deal_to_its_last(proof, kind):
    client = proof.client(guest(NAMES[0]))
    client.get("/pads/new/", {"game": kind.key})
    pad = PadDriver.start(*NAMES[:2], client=client, game=kind.key).enter((1, 0))
    pad.send("χμ", "1.5")
    pad.send(2, 0, key=1)
    pad.change(1, 2, 0, was="")
    for points in ((1, 2), (kind.about.default_target, 0)):
        pad.enter(points).text()
        pad.by(proof.client()).text()
    try_routes(client, [f"{pad.path}edit/", "/pads/", "/history/", "/"])
    assert proof.faults == {}


def test_emails(proof, outbox):
    club = ClubDriver(*NAMES[:2], name="Λέσχη")
    User.objects.update(language=pseudo_language.CODE, wants_notices=True, email="me@example.org")
    game = TableDriver(users=people(2), clock=DAY).lead(0)
    starts = f"{game.now + timedelta(minutes=30):%Y-%m-%dT%H:%M}"
    club.night(NAMES[0], starts=starts, zone="UTC")
    Seat.objects.update(online=False)
    remind_of_turns(now=game.now)
    night_news.remind(now=game.now)
    send_mail(game.now)
    User.objects.exclude(username=NAMES[0]).update(email="")
    proof.client().post("/accounts/reset/", {"email": "me@example.org"}, follow=True)
    send_mail()
    for sent in outbox:
        proof.read("an email", sent.subject, *sent.body.splitlines())
    assert len({sent.subject for sent in outbox}) == 3 and proof.faults == {}


def test_the_admin_stays_in_english(proof):
    page = proof.client(User.objects.create_superuser(NAMES[0])).get("/admin/")
    assert page["Content-Language"] == "en-gb" and "Log out" in proof.faults

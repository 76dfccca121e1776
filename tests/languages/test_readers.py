"""Each person reads their own language, whoever else is at the table."""

import pytest
from django.core.exceptions import ValidationError
from django.test import Client

from accounts.models import User
from accounts.text import validate_name
from tests.harness.decks import WINNING_HAND
from tests.harness.tables import TableDriver, client_for, person
from tests.harness.visitor import Visitor, text_of

SPANISH, GERMAN = {"Accept-Language": "es-MX,es;q=0.9,en;q=0.5"}, {"Accept-Language": "de-AT"}


def language_of(client, **headers):
    return client.get("/", headers=headers)["Content-Language"]


def choose(client, language):
    return client.post("/accounts/language/", {"language": language, "next": "/rules/"})


@pytest.mark.django_db
def test_pages_follow_the_browser_until_a_choice_which_follows_the_account():
    stranger, tablet, laptop = Client(), client_for(person("Ann")), client_for(person("Ann"))
    assert language_of(stranger, **SPANISH) == language_of(tablet, **SPANISH) == "es"
    assert language_of(stranger, **{"Accept-Language": "ja"}) == "en-gb"
    for client in (stranger, tablet):
        assert choose(client, "de").url == "/rules/"
    assert {language_of(each, **SPANISH) for each in (stranger, tablet, laptop)} == {"de"}
    assert choose(tablet, "tlh").status_code == 400


@pytest.mark.django_db
def test_the_language_to_email_in_is_that_of_the_last_page_read():
    ann = client_for(person("Ann"))
    ann.get("/", headers=SPANISH | {"Accept": "text/html"})
    ann.get("/tables/", headers=GERMAN)
    assert User.objects.get().language == "es"


def test_one_move_reaches_each_socket_in_its_own_language(site):
    game = TableDriver(3).rig("AH 2H 3H", discard="KS")

    def socket(name, headers):
        visitor = Visitor(site.url).log_in(name) if name else Visitor(site.url)
        return visitor.socket(game.code, additional_headers=visitor.cookie_header | headers)

    with (
        socket("Ann", GERMAN) as ann,
        socket("Ben", SPANISH) as ben,
        socket("Ben", {}) as ben_again,
        socket("", GERMAN) as watcher,
    ):
        ann.send("discard AH")
        refusal = ann.until(lambda screen: "advice" in screen.regions).regions["advice"]
        assert text_of(refusal).startswith("Zieh")
        version = ann.screen.version
        ann.send("take")
        lines = [
            text_of(each.until(lambda screen: screen.version > version).regions["moves"])
            for each in (ann, ben, ben_again, watcher)
        ]
    assert lines == [
        "Du nimmst K♠ von der Ablage",
        "Ann tomó K♠ del pozo",
        "Ann took K♠ from the discards",
        "Ann nimmt K♠ von der Ablage",
    ]


@pytest.mark.django_db
def test_notation_and_records_stay_in_english():
    game = TableDriver(1, bots=["easy"]).rig(WINNING_HAND)
    ann = game.client(0)
    assert ann.post(f"{game.path}hint/", headers=GERMAN).json()["move"] in ("draw", "take")
    assert "Nord" in text_of(ann.get(game.path, headers=GERMAN).text).split()
    record = ann.get(f"{game.play_deal().path}record.json", headers=GERMAN).json()
    assert record["players"][1]["name"] == "North"


@pytest.mark.parametrize("name", ["you", "TÚ", "Du", "Deleted player"])
def test_nobody_can_be_called_what_a_table_calls_its_reader(name):
    with pytest.raises(ValidationError):
        validate_name(name)


@pytest.mark.django_db
def test_each_language_is_offered_under_its_own_name():
    assert "English Español Deutsch" in text_of(Client().get("/rules/", headers=GERMAN).text)

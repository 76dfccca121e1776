"""With sign-up closed, an outsider sees only a table whose link they have."""

import pytest
from django.test import Client

from tests.harness.tables import TableDriver, client_for, guest, person

pytestmark = pytest.mark.django_db

LISTS = ("/", "/tables/", "/tables/open/")
PAGES = ("/players/Ann/", "/players/Nobody/", "/leaderboard/?game=gin", "/tables/open/")


@pytest.fixture
def game(settings):
    settings.RUMMY_SIGNUP = False
    return TableDriver(1, size=3, public=True)


@pytest.mark.parametrize("is_guest", [False, True])
def test_an_outsider_sees_no_names_but_at_a_table_whose_link_they_have(game, is_guest):
    outsider = client_for(guest("Gus")) if is_guest else Client()
    for path in PAGES:
        assert "This site is for its members" in outsider.get(path, follow=True).text
    for path in LISTS:
        page = outsider.get(path, follow=True).text
        assert "Ann" not in page and game.code not in page and "Nobody is waiting" not in page
    assert "Ann’s table" in outsider.get(game.path).text


def test_a_member_sees_it_all(game):
    ben = client_for(person("Ben"))
    assert [ben.get(path).status_code for path in PAGES] == [200, 404, 200, 200]
    assert all(game.code in ben.get(path).text for path in LISTS)

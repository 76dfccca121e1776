"""Names are listed in the reader's alphabet."""

import unicodedata

import pytest
from django.utils.translation import override

from accounts.sorting import alphabetical
from games.engine.options import Length
from tests.harness.tables import TableDriver, client_for, person


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("en", "ann Berta Émile Eva Łukasz Ñandú Nuria Øystein Zeno"),
        ("es", "Ángel Berta Munuera Muñoz Muzo"),
        ("es", "Nuria Ñandú Óscar"),
        ("es", unicodedata.normalize("NFD", "Nuria ñandú Óscar")),
        ("de", "Ärmel Arnold Özlem Paul Strauß Straut Zeno"),
        ("en", "Zeno Άννα Βασίλης Ёлка Жанна Яна אבי 李"),
    ],
)
def test_names_are_in_alphabetical_order(language, names):
    backwards = names.split()[::-1]
    with override(language):
        assert sorted(backwards, key=alphabetical) == names.split()


@pytest.mark.django_db(transaction=True)
def test_my_games_suggests_opponents_in_the_readers_alphabet():
    for name in ("Zeno", "Ñandú", "Émile", "Nuria", "berta"):
        TableDriver(users=[person("Ann"), person(name)], length=Length(deals=1)).win_deal()
    page = client_for(person("Ann")).get("/history/", headers={"Accept-Language": "es"})
    assert page.context["opponents"][:5] == ["berta", "Émile", "Nuria", "Ñandú", "Zeno"]

"""Who gets what from every route of clubs, while Ann and Ben play the first round of a night."""

import pytest
from django.core import serializers
from django.db import transaction
from django.test import Client
from websockets.exceptions import ConnectionClosed

from accounts import throttle
from clubs import models
from games.consumers import DISMISSED
from tests.harness.clubs import ClubDriver
from tests.harness.routes import WITHIN_A_NIGHT, site_routes
from tests.harness.tables import client_for, person
from tests.harness.visitor import Visitor

ROUND = "/c/{code}/nights/{number}/rounds/{round_number}/"
# The method, and the answers for a stranger, another club's organiser, and Cat, a plain member.
ANSWERS = {
    "/c/{code}/": ("get", 200, 200, 200),
    "/c/{code}/calendar/renew/": ("post", 403, 403, 302),
    "/c/{code}/invite/": ("post", 403, 403, 404),
    "/c/{code}/join/": ("post", 422, 302, 302),
    "/c/{code}/leave/": ("post", 302, 302, 302),
    "/c/{code}/matches/": ("get", 403, 403, 200),
    "/c/{code}/members/": ("get", 403, 403, 200),
    "/c/{code}/members/add/": ("post", 403, 403, 403),
    "/c/{code}/members/{number}/cancel-link/": ("post", 403, 403, 403),
    "/c/{code}/members/{number}/link/": ("post", 403, 403, 403),
    "/c/{code}/members/{number}/record/": ("get", 403, 403, 403),
    "/c/{code}/members/{number}/rename/": ("post", 403, 403, 403),
    "/c/{code}/members/{number}/admit/": ("post", 403, 403, 403),
    "/c/{code}/members/{number}/let-back/": ("post", 403, 403, 403),
    "/c/{code}/members/{number}/promote/": ("post", 403, 403, 403),
    "/c/{code}/members/{number}/remove/": ("post", 403, 403, 403),
    "/c/{code}/news/": ("get", 403, 403, 200),
    "/c/{code}/nights/": ("get", 403, 403, 200),
    "/c/{code}/nights/new/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/": ("get", 403, 403, 200),
    "/c/{code}/nights/{number}/back-on/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/calendar.ics": ("get", 403, 403, 200),
    "/c/{code}/nights/{number}/edit/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/end/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/join/": ("post", 403, 403, 302),
    "/c/{code}/nights/{number}/last-deal/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/leave/": ("post", 403, 403, 302),
    "/c/{code}/nights/{number}/news/": ("get", 403, 403, 200),
    "/c/{code}/nights/{number}/read/": ("post", 403, 403, 400),
    "/c/{code}/nights/{number}/standings.csv": ("get", 403, 403, 200),
    "/c/{code}/nights/{number}/standings.xlsx": ("get", 403, 403, 200),
    "/c/{code}/nights/{number}/door/": ("get", 403, 403, 403),
    "/c/{code}/nights/{number}/door/add/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/door/device/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/door/leave-out/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/door/tick/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/seating/": ("get", 403, 403, 403),
    "/c/{code}/nights/{number}/seating/cards/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/seating/partners/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/seating/sit-out/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/seating/swap/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/seating/undo/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/start/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/add-round/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/changes/{amendment_id}/undo/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/hall/": ("get", 403, 403, 200),
    "/c/{code}/nights/{number}/hall/news/": ("get", 403, 403, 200),
    "/c/{code}/nights/{number}/print/": ("get", 403, 403, 200),
    "/c/{code}/nights/{number}/results/": ("get", 403, 403, 200),
    ROUND: ("get", 403, 403, 200),
    ROUND + "print/": ("get", 403, 403, 200),
    ROUND + "void/": ("post", 403, 403, 403),
    ROUND + "tables/{table_number}/correct/": ("post", 403, 403, 403),
    ROUND + "tables/{table_number}/void/": ("post", 403, 403, 403),
    "/c/{code}/nights/{number}/take-out/": ("post", 403, 403, 403),
    "/c/{code}/renew/": ("post", 403, 403, 403),
    "/c/{code}/season/": ("get", 403, 403, 200),
    "/c/{code}/season/name/": ("post", 403, 403, 403),
    "/c/{code}/seasons/new/": ("post", 403, 403, 403),
    "/c/{code}/seasons/{number}/": ("get", 403, 403, 200),
    "/c/{code}/seasons/{number}/changes/": ("get", 403, 403, 200),
    "/c/{code}/seasons/{number}/print/": ("get", 403, 403, 200),
    "/c/{code}/seasons/{number}/standings.csv": ("get", 403, 403, 200),
    "/c/{code}/seasons/{number}/standings.xlsx": ("get", 403, 403, 200),
    "/c/{code}/settings/": ("post", 403, 403, 403),
    "/c/{code}/tables/new/": ("get", 403, 403, 200),
    "/clubs/": ("get", 200, 200, 200),
    "/clubs/calendars/{token}/nights.ics": ("get", 404, 404, 404),
    "/clubs/invitations/{number}/accept/": ("post", 302, 404, 404),
    "/clubs/invitations/{number}/decline/": ("post", 302, 404, 404),
    "/clubs/new/": ("get", 302, 200, 200),
    "/clubs/nights/{number}/": ("get", 403, 403, 302),
    "/clubs/nights/{number}/my-table/": ("get", 286, 286, 204),
    "/clubs/reclaim/{token}/": ("post", 410, 410, 410),
    "/clubs/tables/{code}/invited/": ("get", 286, 286, 286),
    "/clubs/{number}/withdraw/": ("post", 302, 302, 302),
}
THEIRS_TO_DO = {
    "/c/{code}/calendar/renew/",
    "/c/{code}/join/",
    "/c/{code}/leave/",
    "/c/{code}/nights/{number}/join/",
}
KINDS = (
    models.Amendment,
    models.Club,
    models.Member,
    models.Season,
    models.Night,
    models.Attendance,
)


def stored():
    models.Member.objects.update(seen_at=None)
    models.Club.objects.update(revision=0)
    return [serializers.serialize("json", kind.objects.order_by("pk")) for kind in KINDS]


@pytest.fixture
def club(db):
    club = ClubDriver("Annabel", "Ben", "Cat")
    club.night("Annabel", "Ben", seats=2).start()
    return club


def path_in(club, route, number=None, inner=1):
    row, night = club.row, club.row.nights.get()
    code = night.tables.get().match.code if "/clubs/tables/" in route else row.code
    numbers = {"/members/": club.member("Ben").pk, "/clubs/nights/": night.pk}
    usual = next((pk for part, pk in numbers.items() if part in route), 1)
    within = dict.fromkeys(WITHIN_A_NIGHT, inner)
    return route.format(code=code, number=number or usual, token="none", **within)


def test_every_route_is_listed_here():
    routes = [route for route in site_routes() if route.startswith(("/c/", "/clubs/"))]
    assert sorted(routes) == sorted(ANSWERS)


def test_each_asker_gets_their_answer_and_no_more(club):
    outsider = client_for(person("Dev"))
    outsider.post("/clubs/new/", {"name": "Another"})
    before = stored()
    for route, (method, *statuses) in ANSWERS.items():
        fields = {"name": "Changed"} if "season" in route or "settings" in route else {}
        for client, status in zip((Client(), outsider, club["Cat"]), statuses, strict=True):
            with transaction.atomic():
                answer = getattr(client, method)(path_in(club, route), fields)
                assert answer.status_code == status, route
                assert client is club["Cat"] or "Annabel" not in answer.text, route
                assert route in THEIRS_TO_DO or stored() == before, route
                transaction.set_rollback(True)


def test_an_organisers_get_changes_nothing_and_no_number_is_too_large(club):
    before = stored()
    for route, (method, *_) in ANSWERS.items():
        club["Org"].get(path_in(club, route))
        if "{number}" in route:
            huge = path_in(club, route, 10**18 - 1)
            assert getattr(club["Org"], method)(huge).status_code < 500, route
        if any(f"{{{name}}}" in route for name in WITHIN_A_NIGHT):
            huge = path_in(club, route, inner=10**18 - 1)
            assert getattr(club["Org"], method)(huge).status_code == 404, route
    assert stored() == before


def test_guessing_codes_is_limited_but_members_still_get_in(club, monkeypatch):
    monkeypatch.setitem(
        throttle.LIMITS,
        "wrong club codes",
        throttle.LIMITS["wrong club codes"]._replace(times=2, seconds=10**10),
    )
    assert [Client().get("/c/AAAAAAAA/").status_code for _ in range(3)] == [404, 404, 429]
    assert [c.get(club.path).status_code for c in (Client(), club["Cat"])] == [429, 200]


def test_a_removed_member_loses_the_socket_of_their_nights_table(site):
    org, ann = Visitor(site.url).sign_up("Org"), Visitor(site.url)
    club = org.post("/clubs/new/", name="Ours").headers["Location"]
    ann.post(f"{club}join/", name="Ann")
    night = org.post(f"{club}nights/new/", seats=2).headers["Location"]
    for who, step in ((ann, "join"), (org, "join"), (org, "start")):
        who.post(f"{night}{step}/")
    with ann.socket(models.ClubTable.objects.get().match.code) as socket:
        org.post(f"{club}members/{models.Member.objects.get(guest_name='Ann').pk}/remove/")
        with pytest.raises(ConnectionClosed) as closed:
            socket.until(lambda screen: False)
    assert closed.value.rcvd.code == DISMISSED

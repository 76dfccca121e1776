"""A server that saw a share before it showed its seal could still choose the deck."""

import re

from games.models import Seat
from tests.harness.tables import TableDriver


def test_no_share_is_sent_until_the_seal_has_been_seen(visitor):
    game = TableDriver(3)

    def without_the_seal(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace("data-seal=", "data-later="))

    visitor(game.users[0]).visit(game.path).sees_phase("watch")
    ben = visitor(game.users[1])
    ben.page.route_web_socket(f"**/ws{game.path}*", lambda route: None)
    ben.page.route(re.compile(rf"{game.path}(poll/.*)?$"), without_the_seal)
    with ben.page.expect_response(f"**{game.path}ready/"):
        ben.visit(game.path)
    ben.page.unroute_all(behavior="ignoreErrors")
    shares = Seat.objects.filter(match__code=game.code, ready=True).values_list("share", flat=True)
    assert list(map(len, shares)) == [32, 0]

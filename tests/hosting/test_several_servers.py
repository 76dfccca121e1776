"""Servers that share a database and Redis, and what each does while a part is down."""

import signal
from concurrent.futures import ThreadPoolExecutor
from copy import copy

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from accounts.throttle import LIMITS
from tests.harness.browser import ChromiumVisitor, chromium
from tests.harness.live_matches import LiveMatch, LiveNight
from tests.harness.server import Server, wait_until
from tests.harness.two_servers import TwoServers
from tests.harness.visitor import Visitor

pytestmark = pytest.mark.needs_programs


@pytest.fixture(scope="module")
def hosts(tmp_path_factory):
    with TwoServers(tmp_path_factory.mktemp("servers")) as running:
        yield running
        for server in running.servers:
            assert server.stop() == 0
            assert "Traceback" not in server.log, server.log


@pytest.fixture
def pair(hosts):
    return LiveMatch(*(server.url for server in hosts.servers))


def health(server):
    answer = httpx.get(f"{server.url}/healthz", timeout=30)
    return answer.status_code, answer.text


def refusal_of(server):
    try:
        assert server.launch().process.wait(60) == 1
    finally:
        server.kill()
    assert "Traceback" not in server.log
    return server.log


def test_two_that_start_together_migrate_once(hosts):
    migrations = hosts.query("SELECT app, name FROM django_migrations")
    assert len(migrations) == len(set(migrations)) > 0


def test_a_night_outlives_a_crash_and_two_servers_seat_its_next_round_once(hosts):
    one, two = hosts.servers
    night = LiveNight(one.url, two.url)
    seated = night.tables()
    with hosts.without(one):
        night.go_to(two.url)
        assert night.tables() == seated
    night.go_to(one.url)
    night.finish_round()

    organiser = night.people[0]
    other_tab = copy(organiser)
    other_tab.url = two.url
    with ThreadPoolExecutor() as threads:
        taps = threads.map(
            lambda tab: tab.post(f"{night.path}start/", round=2), [organiser, other_tab]
        )
        assert [tap.status_code for tap in taps] == [302, 302]
    assert hosts.query("SELECT round FROM clubs_clubtable ORDER BY round") == [(1,), (2,)]
    assert hosts.query("SELECT played FROM clubs_standing") == [(1,), (1,)]


def test_two_can_share_a_new_sqlite_folder_through_redis(hosts, tmp_path):
    one, two = (Server(tmp_path / "data", REDIS_URL=hosts.redis.url).launch() for _ in range(2))
    try:
        for server in (one, two):
            wait_until(server.is_healthy, "both to start", 90)
        LiveMatch(one.url, two.url).step()
    finally:
        one.kill()
        two.kill()


def test_a_server_without_redis_is_refused(hosts):
    assert "same REDIS_URL" in refusal_of(hosts.server("three", REDIS_URL=""))


def test_a_server_with_another_secret_key_is_refused(hosts):
    assert "same RUMMY_SECRET_KEY" in refusal_of(hosts.server("three", RUMMY_SECRET_KEY=""))


def test_a_push_crosses_between_servers_through_redis(hosts, pair):
    with hosts.redis.client.pubsub(ignore_subscribe_messages=True) as listener:
        listener.psubscribe(f"*table.{pair.code}.*")
        with pair.people[0].socket(pair.code) as first, pair.people[1].socket(pair.code) as second:
            version = pair.step()
            for table in (first, second):
                table.until(lambda screen: screen.version == version)
            for table, person in zip((first, second), pair.people, strict=True):
                assert table.screen.hand == person.screen(pair.code).hand
        wait_until(listener.get_message, "the push to pass through Redis")


def test_a_takeback_and_a_break_cross_between_servers(pair):
    pair.step()
    asker, slip = pair.next_move()
    [other] = [person for person in pair.people if person is not asker]
    hand = asker.screen(pair.code).hand
    with other.socket(pair.code) as theirs:
        version = pair.step()
        asker.post(f"{pair.path}takeback/", version=version).raise_for_status()
        other.post(f"{pair.path}takeback/", answer="yes").raise_for_status()
        assert asker.screen(pair.code).hand == hand
        other.post(f"{pair.path}pause/").raise_for_status()
        again = slip | {"version": version + 1}
        assert asker.post(f"{pair.path}move/", **again).status_code == 422
        asker.post(f"{pair.path}resume/").raise_for_status()
        assert asker.post(f"{pair.path}move/", **again).status_code == 200
        shown = theirs.until(lambda screen: screen.version == version + 2)
        assert shown.phase == other.screen(pair.code).phase


def test_a_spectator_hears_every_move_from_either_server(hosts, pair):
    with Visitor(hosts.servers[1].url).socket(pair.code) as spectator:
        for _ in range(4):
            version = pair.step()
            spectator.until(lambda screen, version=version: screen.version == version)
        seated = pair.people[0].screen(pair.code)
        assert spectator.screen.regions["piles"] == seated.regions["piles"]


def test_sockets_and_health_checks_leave_no_subscription_behind(hosts, pair):
    with pair.people[0].socket(pair.code):
        assert hosts.redis.client.pubsub_channels()
        health(hosts.servers[0])
    wait_until(lambda: not hosts.redis.client.pubsub_channels(), "subscriptions to end")


def test_rate_limits_are_shared(hosts):
    limit = LIMITS["failed log-ins to one name"].times
    visitors = [Visitor(server.url) for server in hosts.servers]
    # Twice over, in case the limit's window turns meanwhile.
    for name in ("Nobody", "No one"):
        answers = [
            visitors[attempt % 2].post("/accounts/login/", username=name, password="x").status_code
            for attempt in range(limit + 1)
        ]
        if answers[-1] == 429:
            break
    assert answers == [200] * limit + [429]


def test_while_redis_is_down_play_goes_on(hosts, pair):
    with pair.people[0].socket(pair.code) as first, pair.people[1].socket(pair.code) as second:
        with hosts.without(hosts.redis):
            assert health(hosts.servers[0]) == (503, "failing: channel layer\n")
            with pytest.raises(InvalidStatus):
                pair.people[0].socket(pair.code)
            for _ in range(4):
                version = pair.step()
            for table in (first, second):
                table.until(lambda screen: screen.version == version)
        version = pair.step()
        for table in (first, second):
            table.until(lambda screen: screen.version == version)


def test_while_redis_hangs_moves_are_still_taken(hosts, pair):
    hosts.redis.process.send_signal(signal.SIGSTOP)
    try:
        for _ in range(3):
            pair.step()
    finally:
        hosts.redis.process.send_signal(signal.SIGCONT)
        hosts.wait_until_healthy()


def test_while_the_database_is_down_a_move_gets_try_again(hosts, pair):
    person, move = pair.next_move()
    with person.socket(pair.code) as table, ThreadPoolExecutor() as threads:
        with hosts.without(hosts.postgres):
            # Each waits five seconds for a connection, so they wait together.
            checked = threads.submit(health, hosts.servers[0])
            connected = threads.submit(person.socket, pair.code, open_timeout=30)
            started = threads.submit(refusal_of, hosts.server("three"))
            table.send(move["move"])
            answer = person.post(f"{pair.path}move/", **move)
            assert (answer.status_code, "Try again" in answer.text) == (503, True)
            table.until(lambda screen: screen.data("status", "advice") == "503")
            assert "Try again" in table.screen.regions["advice"]
            assert checked.result() == (503, "failing: database\n")
            assert connected.exception().response.status_code == 403
            assert "the database cannot be used" in started.result()
        assert pair.step() == move["version"] + 1
        table.until(lambda screen: screen.version == move["version"] + 1)
    listed = "SELECT pid FROM pg_locks WHERE locktype = 'advisory'"
    wait_until(lambda: len(hosts.query(listed)) == 2, "both servers to list themselves again")


def test_a_browser_plays_through_every_outage_without_a_reload(hosts, pair):
    one, two = hosts.servers
    with chromium() as browser:
        person = ChromiumVisitor(browser, one.url)
        for name, value in pair.people[0].http.cookies.items():
            person.context.add_cookies([{"name": name, "value": value, "url": one.url}])
        person.visit(pair.path).page.evaluate("window.neverReloaded = true")
        pair.go_to(two.url)

        with hosts.without(one):
            person.find("#offline").wait_for()
            version = pair.step()
        person.sees_version(version)
        person.find("#offline").wait_for(state="hidden")

        with hosts.without(hosts.redis):
            while pair.screens()[0].phase != "draw":
                version = pair.step()
            person.sees_version(version)
            person.play("draw")

        with hosts.without(hosts.postgres):
            pass
        person.sees_version(pair.step())
        assert person.page.evaluate("window.neverReloaded")

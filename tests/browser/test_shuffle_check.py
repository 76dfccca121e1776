"""Servers that cheat in one way each, and then give the proof of the deal that was sealed."""

import re

import pytest
from playwright.sync_api import expect

from games.engine.deal import DealHistory
from games.engine.options import Length
from games.engine.shuffle import Shuffle
from games.presenters.regions import regions_for
from games.services import dealing
from tests.harness.browser import phone
from tests.harness.server import wait_until
from tests.harness.tables import TableDriver, client_for, easy_move

PROOF = re.compile(r'<p class="proof".*?</p>')
UPCARD = 20


class BackwardsReshuffle(Shuffle):
    def order(self, cards, stock_ends):
        first, *rest = super().order(cards, stock_ends)
        return first, *reversed(rest)


class Dealer:
    """Takes the place of the socket, once the real server has sealed a deal and Ann has cut."""

    def __init__(self, ann, stock):
        game = TableDriver(length=Length(deals=1), rules={"stock": stock})
        self.ann, self.path, self.sockets = ann, game.path, []
        ann.page.route_web_socket(f"**/ws{game.path}*", lambda route: self.sockets.append(route))
        ann.visit(game.path).sees_phase("watch")
        wait_until(lambda: ann.state() and self.sockets, "the socket")
        ann.page.route(f"**{game.path}poll/*", lambda route: route.fulfill(status=204))
        dealing.ready(**game.by(1))
        self.table = game.table
        self.sealed = self.table.live.deal

    def index_of(self, seat, first):
        """The next index in the deck, from `first`, whose card goes to that seat."""
        return first + (seat - self.sealed.state.turn - first + (first > UPCARD)) % 2

    def play(self, swap=(0, 0), shuffle=Shuffle):
        sealed, deck = self.sealed, list(self.sealed.setup.deck)
        deck[swap[0]], deck[swap[1]] = deck[swap[1]], deck[swap[0]]
        setup = sealed.setup._replace(deck=tuple(deck), shuffle=shuffle(*sealed.setup.shuffle))
        *shown, end = self._pages(DealHistory.start(sealed.rulebook, setup))
        *_, honest_end = self._pages(sealed)
        for html in (*shown, PROOF.sub(lambda _: PROOF.search(honest_end)[0], end)):
            self.sockets[-1].send(html)
        return self.ann.find("#result .proof")

    def _pages(self, deal):
        """Everyone throws what they draw, until the deal is blocked."""
        table, played = self.table, self.table.live._replace(deal=deal)
        while played.state.outcome is None:
            table = table._replace(live=played, revision=table.revision + 1)
            if played.state.turn == 0 or not played.rows:
                yield "".join(regions_for(table, table.players[0]).values())
            drawn = played.state.picked
            played = played.after(f"discard {drawn}" if drawn else "draw")
        ended = {"live": None, "last": played, "outcomes": (played.state.outcome,), "seal": ""}
        table = table._replace(status="finished", **ended)
        yield "".join(regions_for(table, table.players[0]).values())


@pytest.mark.slow
def test_each_cheat_is_caught_and_is_the_first_thing_seen(visitor):
    ann = visitor(TableDriver(1, size=2).users[0], device=phone(360, 640))
    expect(Dealer(ann, "shuffle").play()).to_contain_text("Shuffle verified")
    for stock, cheat, reason in [
        ("block", lambda d: d.play(swap=(UPCARD, d.index_of(1, 0))), "turned up"),
        ("block", lambda d: d.play(swap=(d.index_of(0, 23), d.index_of(0, 41))), "other cards"),
        ("block", lambda d: d.play(swap=(d.index_of(1, 0), 51)), "Shuffle check failed"),
        ("shuffle", lambda d: d.play(shuffle=BackwardsReshuffle), "Shuffle check failed"),
    ]:
        proof = cheat(Dealer(ann, stock))
        expect(proof).to_have_attribute("data-verdict", "failed")
        expect(proof).to_contain_text(reason)
        expect(proof).to_be_in_viewport(ratio=1)
        assert proof.bounding_box()["y"] < ann.find("#result h2").first.bounding_box()["y"]


def tampered(spectator, cheat):
    """Opens the first deal's result again, as the cheat rewrites it, and returns the proof."""

    def rewritten(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=cheat(answer.text()))

    spectator.page.route("**/result/1/", rewritten)
    spectator.page.evaluate(
        "document.querySelector('#result [data-result]').removeAttribute('href')"
    )
    spectator.page.evaluate("document.querySelector('#result [data-result]').click()")
    return spectator.find(".proof")


def test_a_hand_shown_at_the_end_must_be_the_one_dealt(visitor):
    """The cheat touches no card that Ann saw during play, and the proof's moves are true."""
    game = TableDriver(length=Length(deals=1)).play_deal()
    loser = game.table.last.state.outcome.points.index(max(game.table.totals))
    held = game.table.last.state.hands[loser][0]

    spectator = visitor().visit(game.path)
    expect(spectator.find(".proof")).to_contain_text("matches its seal")
    proof = tampered(spectator, lambda html: html.replace(f'data-card="{held}"', 'data-card="XX"'))
    expect(proof).to_contain_text("A hand shown at the end")


@pytest.mark.parametrize("is_stacked", [False, True])
def test_two_players_in_one_browser_and_a_page_that_slept(visitor, site, is_stacked):
    game = TableDriver(length=Length(deals=2))
    browser = visitor(game.users[0]).visit(game.path).sees_phase("watch")
    browser.context.clear_cookies()
    cookies = client_for(game.users[1]).cookies.items()
    browser.context.add_cookies(
        [{"name": n, "value": c.value, "url": site.url} for n, c in cookies]
    )
    browser.page.add_init_script("crypto.getRandomValues = (bytes) => bytes.fill(9);")
    browser.visit(game.path).sees_version(1)
    browser.visit("/")
    (game.win_deal() if is_stacked else game.play_deal()).deal()

    browser.visit(game.path)
    verdict = "failed" if is_stacked else "verified"
    expect(browser.find(".proof")).to_have_attribute("data-verdict", verdict)
    expect(browser.find("#result-screen")).to_be_visible(visible=is_stacked)


def test_a_foot_must_be_the_one_dealt_and_be_picked_up_into_an_empty_hand(visitor):
    """Ann plays through to her foot. Ben lays nothing, so his is shown at the end."""
    game = TableDriver(game="hand_and_foot", length=Length(deals=1)).deal()
    while (table := game.table).live:
        seat = table.on_turn.position
        game.move(str(table.game.bots.fallback(table.view(seat))) if seat else easy_move(table))

    def another_card(html):
        return re.sub(r'(data-foot-of="1".*?data-card=")\w+', r"\1XX", html, count=1, flags=re.S)

    def too_soon(html):
        return html.replace(",1 draw 2", ",1 foot 11,1 draw 2", 1)

    for cheat, reason in ((another_card, "shown at the end"), (too_soon, "picked up too soon")):
        spectator = visitor().visit(game.path)
        expect(spectator.find(".proof")).to_contain_text("matches its seal")
        expect(tampered(spectator, cheat)).to_contain_text(reason)

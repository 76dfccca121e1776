import hashlib
import re

import pytest
from django.templatetags.static import static
from playwright.sync_api import expect

from games.engine.cards import PACK
from games.engine.options import Length
from games.models import Deal
from games.services.changes import refresh
from tests.harness.browser import HOME_NETWORK
from tests.harness.moves import board_of, game_of
from tests.harness.tables import TableDriver


def could_go_out(deal):
    seat = deal.state.turn
    while deal.state.turn == seat and deal.state.outcome is None:
        deal = deal.after_move(game_of(deal).bots.levels["medium"](deal.view(seat), 0))
    return deal.state.outcome is not None


def play_out_with_a_blunder(game):
    """Whoever first could go out throws a card instead. Returns their seat."""
    while not ((deal := game.table.live.deal).state.picked and could_go_out(deal)):
        game.step()
    kept = [card for card in board_of(deal, deal.state.turn).cards if card != deal.state.picked]
    game.move(f"discard {kept[0]}").play_match()
    return deal.state.turn


@pytest.mark.slow
def test_from_a_finished_match_through_replay_review_and_the_shuffle_check(visitor, site):
    game = TableDriver(length=Length(deals=1))
    home = site.url.replace("127.0.0.1", HOME_NETWORK)
    ann, ben = (visitor(user, url=home).visit(game.path) for user in game.users)
    ann.sees_version(1)
    ben.page.close()
    blunderer = play_out_with_a_blunder(game)
    ann.page.reload()
    ann.link("Replay").click()

    board, proof = ann.find("#board"), ann.find(".proof")
    expect(proof).to_contain_text("Shuffle verified")
    ann.button("Next").click()
    ann.page.keyboard.press("ArrowRight")
    expect(board).to_have_attribute("data-made", "2")
    ann.page.get_by_label("Move", exact=True).fill("4")
    ann.page.get_by_label("Whose cards").select_option("0")
    expect(ann.page).to_have_url(re.compile(r"\?deal=1&move=4&seat=0$"))
    ann.page.reload()
    expect(board.locator(".row").first.locator(".loose [data-card]")).to_have_count(0)
    ann.button("Play").click()
    expect(board).to_have_attribute("data-made", re.compile("^[6-9]"))

    ann.page.get_by_label("Whose cards").select_option(str(blunderer))
    ann.find("#key-moves .marked").get_by_text("Missed a way out").first.click()
    expect(board).to_contain_text("Before the move")
    ann.button("Play it through").click()
    expect(board).to_contain_text(re.compile(r"\b0 pts held"))

    expect(visitor().visit(f"{game.path}replay/").find(".proof")).to_contain_text(
        "matches its seal"
    )
    deal = Deal.objects.get()
    *played, last_but_one, last = deal.deck.split()
    Deal.objects.update(deck=" ".join([*played, last, last_but_one]))
    ann.page.reload()
    expect(proof).to_contain_text("Shuffle check failed")


# The test plays the bot's moves itself.
@pytest.mark.site(RUMMY_BOT_DELAY=60)
@pytest.mark.parametrize(
    ("cheat", "reason"),
    [
        ({"secret": "f" * 64}, "does not fit the seal"),
        ({"cut": "chosen."}, "Your share is missing"),
        ({"cut": "{share}.chosen"}, "A bot had a share"),
    ],
)
def test_a_server_that_chose_the_deck_is_caught(visitor, cheat, reason):
    game = TableDriver(1, bots=["easy"], length=Length(deals=1))
    ann = visitor(game.users[0]).visit(game.path)
    ann.sees_version(1)
    ann.page.wait_for_function("() => JSON.stringify(localStorage).includes('hand 0')")
    # The deal can be pushed before the answer that says that the share counted.
    ann.page.wait_for_function("() => JSON.stringify(localStorage).includes('share 0')")
    ann.visit("/")
    deal = Deal.objects.get()
    shuffle = game.table.live.deal.setup.shuffle._replace(
        **{part: text.format(share=deal.cut[:-1]) for part, text in cheat.items()}
    )
    Deal.objects.update(**shuffle._asdict(), deck=" ".join(shuffle.deck(PACK)))
    refresh(code=game.code, now=game.now)
    game.play_match()
    expect(ann.visit(game.path).find(".proof")).to_contain_text(reason)


def test_the_browsers_sha256_agrees_with_pythons(visitor):
    texts = ["é♥" * 9, *("x" * length for length in range(130))]
    digests = (
        visitor()
        .visit("/fair/")
        .page.evaluate(
            f"async (texts) => texts.map((await import('{static('js/sha256.js')}')).sha256)", texts
        )
    )
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]

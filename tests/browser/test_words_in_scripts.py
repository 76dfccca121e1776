"""What scripts write is in the page's language, whatever the browser's."""

import re
from datetime import UTC, datetime

from django.utils.translation import gettext, override, pgettext
from playwright.sync_api import expect

from accounts.models import User
from games.engine.options import Length
from games.models import Seat
from tests.harness.browser import DESKTOP
from tests.harness.tables import TableDriver


def test_a_phrase_the_tabs_title_a_date_and_the_replays_button(visitor):
    over, game = TableDriver(length=Length(deals=1)).win_deal(), TableDriver().rig()
    Seat.objects.exclude(finished_at=None).update(finished_at=datetime(2026, 3, 14, 12, tzinfo=UTC))
    User.objects.filter(username="Ann").update(language="de", chose_language=True)
    ann = visitor(game.users[0], device=DESKTOP | {"locale": "en-US"}).visit(game.path)
    ben = visitor(game.users[1], device=DESKTOP | {"locale": "es-MX"}).visit(game.path)
    with override("es"):
        ben.button(gettext("Good game")).click()
    with override("de"):
        phrase, my_turn = gettext("Good game"), gettext("Your turn")
        play, pause = pgettext("start the replay", "Play"), gettext("Pause")
    expect(ann.find("#chat-lines")).to_contain_text(phrase)
    expect(ann.page).to_have_title(re.compile(f"^{my_turn} · "))

    expect(ann.visit("/history/").find("time")).to_contain_text("14.03.2026")
    expect(ben.visit("/history/").find("time")).to_contain_text("14 mar 2026")

    ann.visit(f"{over.path}replay/").page.route(re.compile("move="), lambda route: None)
    expect(ann.find("#play span:visible")).to_have_text(play)
    ann.find("#play").click()
    expect(ann.find("#play span:visible")).to_have_text(pause)

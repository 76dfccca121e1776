"""What every browser test takes on trust from its visitor."""

import pytest

from tests.harness.browser import DESKTOP, phone
from tests.harness.tables import person


@pytest.mark.slow
@pytest.mark.parametrize("device", [DESKTOP, phone()], ids=["mouse", "finger"])
def test_a_press_returns_on_the_page_that_it_leads_to(visitor, device):
    ann = visitor(person("Ann"), device=device).visit("/clubs/")
    ann.press(ann.link("Start a club"))
    assert ann.page.url.endswith("/clubs/new/")
    ann.page.get_by_label("The club’s name").fill("Thursday Club")
    ann.press(ann.button("Start the club"))
    assert "/c/" in ann.page.url

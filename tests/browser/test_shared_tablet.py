"""One browser, several tabs, and more than one person."""

import pytest
from playwright.sync_api import expect

from tests.harness.tables import TableDriver, guest, person
from tests.harness.visitor import PASSWORD


def get_in(tab, way, answer):
    tab.goto(f"/accounts/{way}/")
    tab.get_by_label(answer).check()
    tab.locator("[name=username]").fill("Cleo")
    for field in tab.locator("[type=password]").all():
        field.fill(PASSWORD)
    tab.locator("main form button").click()
    expect(tab.locator(".account summary")).to_contain_text("Cleo")


@pytest.mark.slow
@pytest.mark.parametrize("way", ["login", "signup"])
def test_logging_in_in_one_tab_logs_in_the_others(visitor, way):
    if way == "login":
        person("Cleo")
    game = TableDriver(users=[guest("Dee"), person("Ben")]).rig()
    dee = visitor(game.users[0]).visit(game.path)
    dee.page.wait_for_selector("#hand.placed")
    form = dee.context.new_page()
    form.goto("/tables/new/")

    with dee.page.expect_event("load"):
        get_in(dee.context.new_page(), way, "Yes, that was me")
    expect(dee.find("#hand [data-card]")).to_have_count(10)
    form.get_by_role("button", name="Create table").click()
    expect(form).to_have_title("Cleo’s table · Rummy")


def test_no_leaves_the_guests_table_for_after_log_out(visitor):
    person("Cleo")
    game = TableDriver(users=[guest("Dee"), person("Ben")]).rig()
    dee = visitor(game.users[0]).visit(game.path)
    dee.page.wait_for_selector("#hand.placed")
    tab = dee.context.new_page()
    get_in(tab, "login", "No, someone else")
    expect(dee.find("#hand [data-card]")).to_have_count(0)

    tab.locator(".account summary").click()
    tab.get_by_role("button", name="Log out").click()
    expect(tab.locator(".account summary")).to_contain_text("Dee")
    expect(dee.visit(game.path).find("#hand [data-card]")).to_have_count(10)

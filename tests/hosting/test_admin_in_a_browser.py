from playwright.sync_api import expect

from accounts.models import User
from tests.harness.browser import ChromiumVisitor, chromium
from tests.harness.tables import TableDriver
from tests.harness.visitor import PASSWORD


def test_the_admin_works_under_the_content_security_policy(site):
    game = TableDriver().rig()
    User.objects.create_superuser("Owner", PASSWORD)
    with chromium() as browser:
        owner = ChromiumVisitor(browser, site.url).visit("/admin/games/match/")
        owner.find("[name=username]").fill("Owner")
        owner.find("[name=password]").fill(PASSWORD)
        owner.button("Log in").click()
        # Only the admin's own script can tick the rows for this box.
        owner.find("#action-toggle").check()
        owner.find("[name=action]").select_option("end")
        owner.find("[name=index]").click()
        expect(owner.find(".messagelist")).to_contain_text(game.code)
        for page in (
            "",
            f"games/match/{game.table.id}/change/",
            "accounts/user/add/",
            f"accounts/user/{game.users[0].pk}/change/",
            f"accounts/user/{game.users[0].pk}/password/",
        ):
            assert owner.page.goto(f"/admin/{page}").ok
        assert not [error for error in owner.errors if "Content Security Policy" in error]
    assert game.table.is_over

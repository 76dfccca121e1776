"""Shortcuts, as keyboards other than QWERTY send them."""

from playwright.sync_api import expect

from tests.harness.tables import TableDriver

# Says whether the table took the key for itself.
PRESS = """(key) => !document.body.dispatchEvent(
    new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
)"""


def test_a_shortcut_is_the_letter_typed_or_else_the_key_in_its_place(visitor):
    game = TableDriver().rig("5H 6H 7H")
    ann = visitor(game.users[0]).visit(game.path).sees_phase("draw")

    def takes(key, code, **held):
        return ann.page.evaluate(PRESS, {"key": key, "code": code, **held})

    with ann.moving():
        assert takes("в", "KeyD")  # Russian
    ann.select("5H 6H 7H")
    assert not takes(",", "KeyM")  # AZERTY
    assert not takes("µ", "KeyM", modifierAltGraph=True)  # German
    assert not takes("m", "KeyM", ctrlKey=True)
    with ann.moving():
        assert takes("m", "Semicolon")  # AZERTY
    with ann.moving():
        assert takes("θ", "KeyU")  # Greek
    assert game.table.view(0).melds == ()

    assert not takes("?", "Minus", ctrlKey=True)
    for held in ({"shiftKey": True}, {"ctrlKey": True, "altKey": True}):
        assert takes("?", "Minus", **held)
        expect(ann.find("#seal")).to_be_visible()
        ann.page.keyboard.press("Escape")

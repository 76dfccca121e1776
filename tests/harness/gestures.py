"""Touch gestures, sent as a browser receives them from a touch screen."""

from contextlib import contextmanager


def swipe(person, source, target, *, at=(20, 30)):
    source.click(trial=True)  # Waits for the card to stop moving.
    touch = person.context.new_cdp_session(person.page)
    start, end = source.bounding_box(), target.bounding_box()
    x0, y0, x1, y1 = start["x"] + 20, start["y"] + 30, end["x"] + at[0], end["y"] + at[1]
    for step in range(6):
        point = {"x": x0 + (x1 - x0) * step / 5, "y": y0 + (y1 - y0) * step / 5}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@contextmanager
def in_an_instant(person):
    """The page's clock stands still, so that taps are close however long the test takes."""
    person.page.evaluate("(now = performance.now()) && void (performance.now = () => now)")
    yield
    person.page.evaluate("delete performance.now")


def double_tap(person, target, between):
    target.click(trial=True)
    box = target.bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    with in_an_instant(person):
        person.page.touchscreen.tap(*spot)
        between()
        person.page.touchscreen.tap(*spot)

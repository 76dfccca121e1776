"""Records where a page's buttons are, to tell when one takes the place of another."""

from itertools import combinations

_BOXES = """(selector) => [...document.querySelectorAll(selector)]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }))
    .map((each) => {
        const { left, top, right, bottom } = each.getBoundingClientRect();
        return [each.id || each.textContent.trim(), left, top, right, bottom];
    })"""


class ButtonPositions:
    """Collects every position that each button has had, on each of several screens."""

    def __init__(self, viewer, selector, screens):
        self.viewer, self.selector = viewer, selector
        self.seen = {screen: set() for screen in screens}

    def note(self):
        for screen, boxes in self.seen.items():
            self.viewer.resize(*screen)
            boxes.update(map(tuple, self.viewer.page.evaluate(_BOXES, self.selector)))

    @property
    def names(self):
        return {box[0] for boxes in self.seen.values() for box in boxes}

    @property
    def shared(self):
        return sorted(
            {
                f"{width}×{height}: {one[0]} and {other[0]}"
                for (width, height), boxes in self.seen.items()
                for one, other in combinations(sorted(boxes), 2)
                if one[0] != other[0] and _overlap(one[1:], other[1:])
            }
        )


def _overlap(one, other):
    across = min(one[2], other[2]) - max(one[0], other[0])
    down = min(one[3], other[3]) - max(one[1], other[1])
    return across > 1 and down > 1

"""What a player can read from the table's HTML, and a simple way to play from it."""

import html
import json
import re

from games.engine.cards import RANKS

_REGION = re.compile(r'(?=<(?:div|span) id="[a-z0-9-]+")')


def cards_in(markup):
    return re.findall(r'data-card="(..)"', markup)


class Screen:
    """Keeps the latest of each region, as a page does."""

    def __init__(self, markup=""):
        self.regions = {}
        self.update(markup)

    def update(self, markup):
        for region in _REGION.split(markup)[1:]:
            self.regions[region.split('"', 2)[1]] = region

    def data(self, name, region="table"):
        found = re.search(f"""data-{name}=(["'])(.*?)\\1""", self.regions.get(region, ""))
        return html.unescape(found[2]) if found else None

    @property
    def phase(self):
        return self.data("phase")

    @property
    def version(self):
        return int(self.data("version"))

    @property
    def hand(self):
        return cards_in(self.regions["hand"])

    def next_move(self):
        return choose_move(json.loads(self.data("answers", "hand")), self.hand, self.version)


def choose_move(answers, hand, version):
    """Draws, lays or knocks if it can, and else throws the highest card that has no partner."""
    offers = [offer for answer in answers.values() for offer in answer["offers"]]
    moves = {offer["moves"][0]: offer["spots"] for offer in offers}
    if "*" in answers:
        return min(moves)  # A draw, or else a pass.
    if lays := [move for move, spots in moves.items() if "discard" not in spots]:
        return max(lays, key=lambda move: (move.startswith("meld"), len(move)))
    allowed = sorted(move[-2:] for move in moves)
    loners = [card for card in allowed if not any(_go_together(card, other) for other in hand)]
    if loners:
        return f"discard {max(loners, key=lambda card: RANKS.index(card[0]))}"
    return f"discard {allowed[version % len(allowed)]}"


def _go_together(card, other):
    apart = abs(RANKS.index(card[0]) - RANKS.index(other[0]))
    return card != other and (apart == 0 or (apart == 1 and card[1] == other[1]))

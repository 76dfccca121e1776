"""What a player can read from the table's HTML, and a simple way to play from it."""

import html
import json
import re

from games.rules.cards import RANKS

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
        found = re.search(f'data-{name}="([^"]*)"', self.regions.get(region, ""))
        return html.unescape(found[1]) if found else None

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
        """Draws, lays all it can, and throws the highest card that has no partner."""
        if self.phase == "draw":
            return "draw"
        plays, hand = json.loads(self.data("plays", "hand")), self.hand
        return choose_play(plays, hand, self.version)


def choose_play(plays, hand, version):
    if plays["melds"]:
        return "meld " + " ".join(max(plays["melds"], key=len))
    if plays["layoffs"]:
        number, cards = plays["layoffs"][0]
        return f"layoff {cards[0]} {number}"
    allowed = sorted(card for card in hand if card not in plays["barred"])
    loners = [card for card in allowed if not any(_go_together(card, other) for other in hand)]
    if loners:
        return f"discard {max(loners, key=lambda card: RANKS.index(card[0]))}"
    return f"discard {allowed[version % len(allowed)]}"


def _go_together(card, other):
    apart = abs(RANKS.index(card[0]) - RANKS.index(other[0]))
    return card != other and (apart == 0 or (apart == 1 and card[1] == other[1]))

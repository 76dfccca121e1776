"""In Rummy and 500 Rum, each fact in a reason is true, as the rules and the real hands show it."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.engine.assessment import Shortfall
from games.engine.cards import JOKER, unnamed
from games.engine.decisions import decisions
from games.engine.melds import is_set
from games.engine.moves import refusal
from games.engine.words import Words
from games.family.common.joker_melds import arrange, extended, swaps
from games.family.rum500 import scoring as rum500_scoring
from games.family.rum500.bots.melding import richest
from games.family.rum500.game import RUM500
from games.family.rum500.moves import meld
from games.family.rummy import scoring as rummy_scoring
from games.family.rummy.game import RUMMY
from tests.harness.samples import finished


class Case:
    """A reason, the position at its move, and where that move and the better ones led."""

    def __init__(self, game, decision, found):
        self.seat, self.rules = decision.seat, decision.before.setup.rules
        self.scoring = rummy_scoring if game is RUMMY else rum500_scoring
        self.before = decision.before.after_all(map(str, decision.moves[: found.at]))
        self.played = decision.before.after_all(map(str, decision.moves))
        self.better = self.before.after_all(step.move for step in found.better)
        self.said = {name: _plain(value) for name, value in found.reason.values}
        self.card, self.state = self.said.get("card", [None])[0], self.before.state

    def hand(self, deal):
        return deal.state.hands[self.seat]

    def points(self, cards):
        return self.scoring.hand_value(cards, self.rules)

    def events(self, deal, *kinds):
        new = deal.state.log[len(self.state.log) :]
        return [card for event in new if event.kind in kinds for card in event.cards]

    def laid(self, deal):
        return Counter(self.events(deal, "meld", "layoff", "swap"))

    def scored(self, deal):
        return (
            deal.view(None).laid_points[self.seat] - self.before.view(None).laid_points[self.seat]
        )

    def is_meld(self, *cards):
        return not refusal(arrange, cards, self.rules.ace)

    def melds(self, card, others):
        return any(self.is_meld(card, *two) for two in combinations(others, 2))

    def fits(self, card, deal):
        melds = deal.state.melds
        return any(not refusal(extended, each.cards, [card], self.rules.ace) for each in melds)

    def is_hidden(self, card):
        others = [hand for seat, hand in enumerate(self.state.hands) if seat != self.seat]
        return any(card in cards for cards in (self.state.stock, *others))

    def holds_meld(self, *more):
        cards, held = self.said["meld"], [*self.hand(self.before), *more]
        held += [JOKER] * len(self.events(self.played, "swap"))
        return self.is_meld(*cards) and not Counter(map(unnamed, cards)) - Counter(held)

    def broke(self, a_set):
        cards = self.said["meld"]
        is_thrown = self.card in cards and self.card not in self.hand(self.played)
        return self.holds_meld() and is_thrown and is_set(cards) == a_set

    def took(self):
        player, log = self.said["player"].seat, self.state.log
        took = {c for e in log if (e.seat, e.kind) == (player, "take") for c in e.cards}
        return set(self.said["taken"]) <= took & set(self.state.hands[player])

    def with_other_discard(self):
        kept = [*self.hand(self.played), self.card]
        kept.remove(*self.said["better_card"])
        return kept

    def outs_meld(self, hand):
        return all(self.is_hidden(out) and self.melds(out, hand) for out in self.said["outs"])

    def most_from_the_dig(self):
        lays = self.hand(self.better) and richest(self.better.view(self.seat).my_turn)
        return self.scored(self.better.after_move(meld(*lays)) if lays else self.better)


def _plain(value):
    return dict(value.values).get("count") if isinstance(value, Words) else value


# Some words of each reason, and what they claim.
CLAIMS = {
    "whole hand": lambda c: c.better.state.outcome.winner == c.seat,
    "The turn ended with": lambda c: c.said["count"] == c.points(c.hand(c.played)),
    "Taking %(card)s would": lambda c: c.events(c.better, "take")[0] == c.card,
    "Going out caught": lambda c: c.said["count"] == sum(map(len, c.played.state.hands)),
    "on top of the pile": lambda c: c.state.pile[-1] == c.card,
    "A joker": lambda c: c.card == JOKER,
    " a joker.": lambda c: any(
        c.card in swaps(each.cards) for each in c.state.melds + c.better.state.melds
    ),
    "would have completed": lambda c: c.holds_meld(c.card) and c.card in c.said["meld"],
    "could have been laid off": lambda c: c.fits(c.card, c.before),
    "With %(card)s in the hand": lambda c: c.outs_meld([*c.hand(c.before), c.card]),
    "counts less than": lambda c: (
        c.points([c.card]) < c.points(c.said["held_card"])
        and not c.melds(*c.said["held_card"], c.hand(c.before))
    ),
    "fitted the hand better": lambda c: c.events(c.better, "take") == [c.card],
    "made no meld": lambda c: not c.melds(c.card, c.hand(c.before)),
    "Drawing was better": lambda c: str(c.better.moves[-1]) == "draw",
    "better discard": lambda c: (
        (c.events(c.played, "discard"), c.events(c.better, "discard"))
        == ([c.card], list(c.said["better_card"]))
    ),
    "broke the set": lambda c: c.broke(a_set=True),
    "broke the run": lambda c: c.broke(a_set=False),
    "part of the meld": lambda c: c.holds_meld() and c.card in c.said["meld"],
    "fitted a meld on the table": lambda c: c.fits(c.card, c.played),
    "melds with them": lambda c: c.took() and c.is_meld(c.card, *c.said["taken"]),
    "could meld with it": lambda c: (
        c.took()
        and any(
            c.is_hidden(third) and c.is_meld(c.card, third, *c.said["taken"])
            for third in set(c.before.setup.deck) - {JOKER}
        )
    ),
    "held or could reach": lambda c: (
        c.is_meld(c.card, *c.said["cards"])
        and set(c.said["cards"]) <= {*c.state.pile, *c.state.hands[c.said["player"].seat]}
    ),
    "gave up a chance of a meld": lambda c: c.outs_meld(c.with_other_discard()),
    "This left": lambda c: (
        (c.said["points"], c.said["least"])
        == (c.points(c.hand(c.played)), c.points(c.with_other_discard()))
    ),
    "would have scored": lambda c: (
        (c.said["points"], Counter(c.said["cards"])) == (c.scored(c.better), c.laid(c.better))
    ),
    "and this scored": lambda c: c.said["scored"] == c.scored(c.played),
    "in hand, not": lambda c: (
        (c.said["points"], c.said["held"])
        == (c.points(c.hand(c.better)), c.points(c.hand(c.played)))
    ),
    "Laying %(cards)s was better": lambda c: Counter(c.said["cards"]) == c.laid(c.better),
    "better way to lay": lambda c: (
        c.said["cards"] and not Counter(c.said["cards"]) - c.laid(c.better)
    ),
    "too soon": lambda c: Counter(c.said["cards"]) == c.laid(c.played) - c.laid(c.better),
    "counts double": lambda c: (
        c.rules.rummy_doubles
        and c.seat in c.played.state.laid_earlier - c.better.state.laid_earlier
    ),
    "made room": lambda c: all(
        c.is_hidden(out) and c.fits(out, c.played) and not c.fits(out, c.better)
        for out in c.said["outs"]
    ),
    "be laid in this turn": lambda c: (
        (c.card, c.said["points"]) == (c.events(c.better, "take")[0], c.most_from_the_dig())
    ),
    ", worth %(points)s": lambda c: (
        (c.card, c.said["count"], c.said["points"])
        == ((taken := c.events(c.played, "take"))[0], len(taken), c.points(taken))
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("game", [RUMMY, RUM500], ids=["rummy", "rum500"])
def test_every_fact_in_a_reason_is_so(game):
    checked = set()
    made = [decision for deal in finished(game) for decision in decisions(deal)]
    for decision in Random(0).sample(made, 400):
        found = game.bots.reviewer.assess(decision.before.view(decision.seat), decision.moves)
        if isinstance(found, Shortfall):
            case = Case(game, decision, found)
            claims = [words for words in CLAIMS if words in found.reason.message]
            assert claims, str(found.reason)
            for words in claims:
                assert CLAIMS[words](case), (str(found.reason), case.before.view(case.seat))
            checked.update(claims)
    assert len(checked) >= 15

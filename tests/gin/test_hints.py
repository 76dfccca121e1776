"""Each kind of reason is checked against the position, without the bots' own arithmetic."""

import pytest

from games.engine.cards import PACK, face_value
from games.engine.melds import melds_in
from games.engine.offers import Selection
from games.family.gin.deadwood import best_arrangement
from games.family.gin.game import GIN
from tests.harness.moves import on_turn
from tests.harness.positions.gin import GIN_HAND, SEVEN, drawn, idle, played


class Position:
    def __init__(self, deal):
        self.deal, self.view = deal, on_turn(deal)
        self.hint = GIN.bots.hint(self.view, 0)
        self.values = dict(self.hint.reason.values)
        self.card = self.values.get("card", [None])[0]
        self.hand = set(self.view.hand)
        self.kept = self.hand - {self.card}
        self.public = {self.view.first_card, *(c for e in self.view.log for c in e.cards)}
        self.unseen = set(PACK) - self.public - self.hand

    def after_taking(self):
        return min(deadwood(self.hand - {out} | {self.card}) for out in self.hand)

    def ending(self):
        return self.deal.after(self.hint.move).state.outcome.ending

    def gin_outs(self):
        def gives_gin(card):
            return any(not deadwood((self.kept | {card}) - {out}) for out in (*self.kept, card))

        return set(filter(gives_gin, self.unseen))

    def could_be_theirs(self):
        return self.unseen | self.public & set(self.deal.state.hands[1 - self.view.seat])

    def partnerless(self):
        loose = set(best_arrangement(self.hand).deadwood)
        melds = (meld for card in self.unseen for meld in melds_in(loose | {card}, "low"))
        return loose.difference(*melds)


def deadwood(cards):
    return best_arrangement(cards).points


def melds_with(card, cards):
    return [meld for meld in melds_in({*cards, card}, "low") if card in meld]


TRUTHS = {
    "both passed": lambda p: [event.kind for event in p.view.log] == ["pass", "pass"],
    "it gives you gin": lambda p: (
        not p.after_taking() or (p.view.rules.big_gin and not deadwood(p.hand | {p.card}))
    ),
    "makes the meld": lambda p: p.values["meld"] in melds_with(p.card, p.hand),
    "bring your deadwood down": lambda p: (
        deadwood(p.hand) == p.values["before"] > p.values["after"] == p.after_taking()
    ),
    "would make a meld": lambda p: all(
        out in p.unseen and melds_with(out, p.hand | {p.card}) and not melds_with(out, p.hand)
        for out in p.values["outs"]
    ),
    "better than most": lambda p: not melds_with(p.card, p.hand),
    "makes no meld": lambda p: not melds_with(p.card, p.hand),
    "would not lower": lambda p: p.after_taking() >= deadwood(p.hand),
    "would take only": lambda p: deadwood(p.hand) - p.after_taking() == p.values["gain"] > 0,
    "which is big gin": lambda p: p.ending() == "big_gin",
    "you have gin": lambda p: p.ending() == "gin",
    "may be void": lambda p: p.view.stock_size <= 3 or p.view.discards >= 98,
    "to win the match": lambda p: p.view.standing.totals[p.view.seat] + p.values["count"] == 100,
    "can improve": lambda p: deadwood(p.kept) == p.values["deadwood"],
    "play for gin": lambda p: set(p.values["outs"]) == p.gin_outs(),
    "would undercut": lambda p: 0 < deadwood(p.kept) == p.values["deadwood"] <= p.view.limit,
    "cannot hold two": lambda p: not melds_with(p.card, p.could_be_theirs()),
    "no useful partner": lambda p: (
        p.card in p.partnerless() and face_value(p.card) == max(map(face_value, p.partnerless()))
    ),
    "the least deadwood": lambda p: (
        deadwood(p.kept)
        == p.values["deadwood"]
        == min(deadwood(p.hand - {card}) for card in p.view.throwable)
    ),
    "would meld with those you keep": lambda p: (
        p.values["count"] == sum(bool(melds_with(card, p.kept)) for card in p.unseen)
    ),
}


@pytest.mark.slow
def test_every_hint_is_hards_move_is_offered_and_gives_a_true_reason():
    deals = [*played(30, ("hard", "medium")), *played(8, ("easy", "easy"), slips=0.9)]
    staged = [
        drawn(GIN_HAND, stock="QH", big_gin=True),
        idle(drawn("6H 7H 8H 4D 5D 6D 2C 3C 4C AH", "KH KC JS TD 9C 8S QD 6S 3H AS"), 28),
        drawn(SEVEN, totals=(95, 0)),
    ]
    kinds = set()
    for deal in (*staged, *(each for whole in deals for each in whole.positions()[:-1])):
        position = Position(deal)
        move, reason, cards, spot, *_ = position.hint
        assert move == str(GIN.bots.levels["hard"](position.view, 0))
        assert GIN.display.offers(position.view, Selection(cards)).at(spot).moves == (move,)
        assert str(reason).lower().startswith(move.split()[0])
        assert position.card in (None, *(cards or [position.view.top_discard]))
        (kind,) = (kind for kind in TRUTHS if kind in reason.message)
        assert TRUTHS[kind](position), (str(reason), position.view.hand)
        kinds.add(kind)
    assert kinds >= set(TRUTHS) - {"better than most"}

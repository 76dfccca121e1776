"""Each sentence of a hint is checked against the deal itself, by the rules alone."""

from collections import Counter
from random import Random

import pytest

from games.engine.cards import JOKER, PACK, RANKS, unnamed
from games.engine.melds import melds_in
from games.engine.moves import refusal
from games.engine.words import Words
from games.family.common.joker_melds import arrange
from games.family.rummy.bots.hints import beginner_hint, hint
from games.family.rummy.moves import LAYING, TAKE
from games.family.rummy.scoring import hand_value, meld_value
from tests.harness.moves import on_turn
from tests.harness.positions.rummy import (
    after_turn,
    altered,
    choose_move,
    handed_over,
    legal_moves,
    mixed_positions,
    position,
)

TEN_OTHERS = "2C 3C 8C 8D JD 6H 9H QH 2S 6S"


def sentences(words):
    if words.message != "%(first)s %(rest)s":
        return [words]
    return [each for _, part in words.values for each in sentences(part)]


def groups(value):
    """The cards of a list of melds, with long runs written out."""
    if not isinstance(value, Words):
        return [value]
    values = dict(value.values)
    if "rest" in values:
        return groups(values["first"]) + groups(values["rest"])
    (first,), (last,), line = values["first_card"], values["last_card"], RANKS * 2
    start = line.index(first[0])
    return [tuple(rank + first[1] for rank in line[start : line.index(last[0], start) + 1])]


class Claim:
    """A sentence's values as attributes, and the facts of the deal to hold them against."""

    def __init__(self, deal, move, words):
        self.deal, self.move, self.state, self.rules = deal, move, deal.state, deal.state.rules
        self.hand = deal.state.hands[deal.state.turn]
        self.next = (deal.state.turn + 1) % deal.setup.players
        for name, value in words.values:
            setattr(self, name, value[0] if name.endswith("card") else value)

    def counts(self, cards):
        points = self.points if isinstance(self.points, int) else dict(self.points.values)["count"]
        return hand_value(map(unnamed, cards), self.rules) == points

    def completing(self, *pair):
        cards = [] if JOKER in pair else PACK
        return {card for card in cards if melds_in({*pair, card}, self.rules.ace)}

    def to_come(self, cards):
        others = (hand for seat, hand in enumerate(self.state.hands) if seat != self.state.turn)
        return sum(card in cards for card in sum(others, self.state.stock))

    def thirds(self):
        return {third for other in self.hand for third in self.completing(self.card, other)}

    def are_kept(self, listed):
        named = Counter(unnamed(card) for group in groups(listed) for card in group)
        return named + Counter(self.move.cards) <= Counter(self.hand)

    def are_melds(self, listed):
        melds = [group for group in groups(listed) if len(group) > 1]
        return not any(refusal(arrange, meld, self.rules.ace) for meld in melds)

    def holds_melds(self):
        return self.are_kept(self.melds) and self.are_melds(self.melds)

    def are_worth_points(self):
        return sum(meld_value(meld, self.rules) for meld in groups(self.melds)) == self.points

    def next_did(self, kind, card):
        return (self.next, kind, (card,)) in [event[:3] for event in self.state.log]

    def after(self):
        return self.deal.after_move(self.move)

    def goes_out(self):
        after = self.after()
        after = after if after.state.outcome else after_turn(after, "medium")
        return after.state.outcome.winner == self.state.turn

    def lays_no_more_with_top(self):
        """Too slow to try with jokers, and beside the point before one may lay off."""
        if not self.rules.are_classic or self.rules.meld_first or self.rules.final_discard:
            return True
        taken = self.deal.after_move(TAKE)
        return most_laid(taken) <= most_laid(altered(taken, hands=self.state.hands))


def lays(deal):
    return [move for move in legal_moves(on_turn(deal)) if move.kind in LAYING]


def most_laid(deal):
    return max(
        (len(move.cards) + most_laid(deal.after_move(move)) for move in lays(deal)), default=0
    )


def can_lay(deal, card):
    moves = lays(deal)
    return any(card in move.cards for move in moves) or any(
        can_lay(deal.after_move(move), card) for move in moves
    )


def unbound(deal):
    rules = deal.state.rules._replace(meld_first=False, opening="none", final_discard=False)
    return altered(deal, setup=deal.state.setup._replace(rules=rules))


# A part of each sentence, and what must hold.
CLAIMS = {
    "that empties your hand": lambda c: c.after().state.outcome.winner == c.state.turn,
    "you can go out this turn": Claim.goes_out,
    "would put no more cards in melds": Claim.lays_no_more_with_top,
    "fits, but a new card": lambda c: can_lay(unbound(c.deal.after_move(TAKE)), c.card),
    "Take the joker": lambda c: c.state.pile[-1] == JOKER,
    "you can swap it": lambda c: ("swap", (c.card,)) in [move[:2] for move in lays(c.after())],
    "it makes the meld": lambda c: (
        c.are_melds(c.meld) and {*map(unnamed, *groups(c.meld))} - {*c.hand, JOKER} <= {c.card}
    ),
    "you can add it to a meld": lambda c: can_lay(unbound(c.after()), c.card),
    "you can lay it off once": lambda c: (
        can_lay(unbound(c.after()), c.card) and not on_turn(c.deal).my_turn.may_lay_off
    ),
    "it is one card short": lambda c: c.held_card in c.hand and c.completing(c.card, c.held_card),
    "it counts less than": lambda c: (
        c.held_card in c.hand and hand_value([c.card], c.rules) < hand_value([c.held_card], c.rules)
    ),
    "Open with": lambda c: c.are_worth_points() and c.points >= c.opening == c.rules.opening_points,
    "for the joker": lambda c: JOKER in c.after().state.hands[c.state.turn],
    "it sheds": lambda c: (
        c.counts(c.move.cards) and dict(c.fewest.values)["count"] in map(len, c.state.hands)
    ),
    "out of your hand": lambda c: c.counts(c.move.cards),
    "the rest must be kept": lambda c: all(
        card in (JOKER, c.card, c.state.picked) or can_lay(unbound(c.deal), card) for card in c.hand
    ),
    "it could be laid": lambda c: can_lay(unbound(c.deal), c.card),
    "you hold two": lambda c: c.hand.count(c.card) == 2,
    "so may want your": lambda c: (
        c.next_did("take", c.taken_card)
        and c.held_card in c.hand
        and c.completing(c.taken_card, c.held_card)
    ),
    "so is unlikely to want it": lambda c: (
        c.next_did("discard", c.thrown_card)
        and (c.thrown_card == c.card or c.completing(c.thrown_card, c.card))
    ),
    "it pairs with nothing": lambda c: c.counts([c.card]) and not c.thirds(),
    "it pairs with no spare card": lambda c: (
        c.counts([c.card])
        and all(can_lay(unbound(c.deal), card) for card in c.hand if c.completing(c.card, card))
    ),
    "and only %(count)s card": lambda c: (
        c.counts([c.card]) and 0 < c.count <= c.to_come({*c.thirds(), JOKER})
    ),
    "is left to come": lambda c: any(
        thirds and not c.to_come({*thirds, JOKER})
        for thirds in (c.completing(c.card, other) for other in c.hand)
    ),
    "to open:": lambda c: c.holds_melds() and c.are_worth_points(),
    "counts double": lambda c: (
        c.holds_melds() and c.rules.rummy_doubles and c.state.turn not in c.state.laid_earlier
    ),
    "to give nothing away": lambda c: c.holds_melds() and lays(c.deal),
    "once you have melded:": lambda c: c.holds_melds() and not on_turn(c.deal).my_turn.may_lay_off,
    "Ready to lay": Claim.holds_melds,
    "One card short:": lambda c: (
        c.are_kept(c.pairs) and all(c.to_come(c.completing(*pair)) for pair in groups(c.pairs))
    ),
}


@pytest.mark.slow
def test_every_hint_is_a_bots_move_with_true_reasons():
    used = set()
    for number, deal in enumerate(Random(0).sample(mixed_positions(range(30)), 900)):
        level, advise = ("hard", hint) if number % 3 else ("medium", beginner_hint)
        given, move = advise(on_turn(deal), 5), choose_move(level, on_turn(deal), 5)
        assert given.move == str(move)
        for sentence in sentences(given.reason):
            (part,) = [part for part in CLAIMS if part in sentence.message]
            claim = Claim(deal, move, sentence)
            assert CLAIMS[part](claim), (str(given.reason), claim.hand)
            if hasattr(claim, "card"):
                assert claim.card == (move.cards or deal.state.pile)[-1]
            used.add(part)
    assert len(used) >= len(CLAIMS) - 3


def test_a_hint_that_holds_back_names_the_melds_the_pairs_and_the_reason_for_its_card():
    deal = position("AH 2H 3H 7C 7D 9S TS 4D 5D QC", draws="KD", other=TEN_OTHERS, moves=["draw"])
    advice, melds, pairs = map(str, sentences(hint(on_turn(deal), 0).reason))
    assert advice[:-2].endswith(": it pairs with nothing, and counts 1")
    assert melds == "Hold back A♥ 2♥ 3♥: going out at once counts double."
    assert pairs == "One card short: 7♣ 7♦, 4♦ 5♦."
    assert str(beginner_hint(on_turn(deal), 0).reason).startswith("Meld A♥ 2♥ 3♥")


def test_a_cheap_discard_is_explained_by_what_the_next_player_took():
    deal = position("KS 9H 2C 2D", top="7C", draws="2S", other="KC KD 4S", moves=["draw"])
    takes = handed_over("KC KD")
    deal = altered(deal, log=(*takes, *deal.state.log), pile=("7C",)).after("meld 2C 2D 2S")
    assert str(hint(on_turn(deal), 0).reason).startswith("Discard 9♥: Seat 1 took K♣, so may want")


@pytest.mark.parametrize(
    ("hand", "setup", "reason"),
    [
        ("8H 9H 2C 5D KS", {"top": "TH"}, "Take 10♥: it makes the meld 8♥ 9♥ 10♥."),
        (
            "7H 8H",
            {"draws": "QS", "table": ["7C 7D 7S", "4H 5H 6H"], "moves": ["draw"]},
            "Lay off 7♥ on the run: you can go out this turn.",
        ),
        (
            "4H 5H 6H 7H 8H 9H",
            {"draws": "TH", "moves": ["draw"]},
            "Meld 4♥ to 10♥: that empties your hand.",
        ),
        (
            "4C 4D 4S 5H 6H QS 9D",
            {"draws": "JK", "moves": ["draw"], "jokers": "two", "opening": "thirty"},
            "Open with 4♣ 4♦ 4♠, 5♥ 6♥ Joker (7♥): that counts 30, and you need 30.",
        ),
    ],
)
def test_a_hint_writes_cards_as_the_table_shows_them(hand, setup, reason):
    assert str(beginner_hint(on_turn(position(hand, **setup)), 0).reason) == reason

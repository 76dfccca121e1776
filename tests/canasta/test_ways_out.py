"""Ways out and first melds, against trying every move on the judge."""

from itertools import combinations
from random import Random

import pytest

from games.engine.moves import IllegalMove
from games.engine.offers import Selection
from games.family.canasta.game import CANASTA, SAMBA
from games.family.canasta.judge import is_legal, melds_after
from games.family.canasta.plans import take_to_go_out, takes, way_out
from games.family.common.canastas.cards import NATURALS
from games.family.common.canastas.memory import Memory
from games.family.common.canastas.moves import Move
from games.family.common.groups import Lay, without
from tests.harness.moves import board_of, game_of, played_by
from tests.harness.positions.canasta import CANASTA_OF_QUEENS, TWO_CANASTAS, position


def every_laying(view, kind):
    """One legal move for each table that can be reached, in steps of one card or of three."""
    top, seen, waiting = (view.top,) * (kind == "take"), set(), [()]
    while waiting:
        lays = waiting.pop()
        hand = without(view.hand, Move(kind, lays).cards)
        placed = () if lays else top
        melds = melds_after(view, with_top(lays, top))
        new = [Lay(cards) for cards in combinations(hand, 3 - len(placed))]
        sizes = (0, 2) if placed else (1,)
        added = [Lay(c, m.number) for m in melds for n in sizes for c in combinations(hand, n)]
        for lay in dict.fromkeys(new + added):
            try:
                after = melds_after(view, with_top((*lays, lay), top))
            except IllegalMove:
                continue
            move = Move(kind, (*lays, lay))
            if (key := (top and move.lays[0], *sorted(m.cards for m in after))) not in seen:
                seen.add(key)
                waiting.append(move.lays)
                if is_legal(view, move):
                    yield move


def with_top(lays, top):
    return [lay._replace(cards=top + lay.cards) for lay in lays[:1]] + list(lays[1:])


def can_go_out(deal):
    view = deal.view(0)
    if deal.state.outcome or (view.turn.phase == "discard" and len(view.hand) == 1):
        return True
    if view.turn.phase == "draw":
        return any(can_go_out(deal.after_move(move)) for move in every_laying(view, "take"))
    return any(len(move.cards) >= len(view.hand) - 1 for move in every_laying(view, "meld"))


def close_position(seed):
    """A few cards of neighbouring ranks, and melds that are nearly finished."""
    chance = Random(seed)
    game, low = chance.choice([CANASTA, SAMBA, SAMBA]), chance.randrange(5)
    ranks = NATURALS[low : low + 7]
    near = [rank + suit for rank in ranks[2:] for suit in "SSSH"]
    melds = [
        " ".join([rank + "D"] * chance.randint(3, 6) + ["2D"] * chance.randint(0, 2))
        for rank in chance.sample(ranks, chance.randint(0, 3))
    ]
    if game is SAMBA and chance.random() < 0.6:
        melds.append(" ".join(rank + "S" for rank in ranks[: chance.randint(3, 5)]))
    if chance.random() < 0.25:
        melds, near = [], near[:9] + [ranks[3] + "C"] * 8
    hand = chance.choices([*near, "2C", "2C", "JK", "3S"], k=chance.randint(2, 6) + (not melds))
    buried = chance.choices([*near, "2H"], k=chance.randint(0, 2))
    return position(
        " ".join(hand),
        ours=" / ".join(melds),
        pile=" ".join([*buried, chance.choice(near)]),
        drawn=chance.random() < 0.5,
        game=game,
        players=2,
        total=chance.choice([-5, 0, 1500]),
        canastas=chance.choice(["one", "one", "two"]),
        always_frozen=chance.random() < 0.2,
    )


def by_hints(deal):
    while deal.state.turn == 0 and not deal.state.outcome:
        deal = deal.after(game_of(deal).bots.hint(deal.view(0), 0).move)
    return deal


def at_the_last_turn(deal):
    """Hard then has no reason to stay in."""
    return deal._replace(state=deal.state._replace(stock=("8C",)))


def check_goes_out(deal):
    late = at_the_last_turn(deal)
    for end in (played_by(deal, "medium")[1], played_by(late, "hard")[1], by_hints(late)):
        assert end.state.outcome and end.state.outcome.winner == 0


@pytest.mark.slow
def test_the_search_agrees_with_trying_every_move(seeds=range(1000)):
    found = 0
    for seed in seeds:
        deal = close_position(seed)
        view = deal.view(0)
        if view.turn.phase == "draw":
            out = take_to_go_out(view, Memory(view).pile)
            assert bool(takes(view)) == any(every_laying(view, "take")), seed
        else:
            out = way_out(view)
        assert bool(out) == can_go_out(deal), seed
        if out:
            found += 1
            check_goes_out(deal)
    assert len(seeds) / 10 < found < len(seeds) / 2


@pytest.mark.parametrize(
    ("hand", "table"),
    [
        # A second set of queens is needed, to hold the wilds.
        ("QS QS 2C 2C 2D 2D JK JK 9C", {"ours": TWO_CANASTAS, "drawn": True}),
        # The samba takes the three lower cards, and leaves the upper ones a sequence.
        ("4S 5S 6S JS QS KS", {"ours": f"{'4C ' * 7} / 7S 8S 9S TS", "drawn": True}),
        # The top card goes on the sequence alone, and the hand follows it.
        ("9S TS", {"ours": f"{CANASTA_OF_QUEENS} / 4S 5S 6S 7S", "pile": "KC 8S"}),
        # The pair must leave the seven that the pile's cards need.
        ("7S 7H 7D", {"ours": TWO_CANASTAS, "pile": "8H 9H 4C 7C"}),
        # The first meld needs the aces, and must keep the king for the pile's samba.
        (
            "KS KH KD KC AH AH AD 5C 5D",
            {"pile": "7S 8S 9S TS JS QS 5H", "total": 1500, "canastas": "one"},
        ),
    ],
)
def test_unlikely_ways_out_of_samba(hand, table):
    check_goes_out(position(hand, game=SAMBA, players=2, **table))


def test_a_hint_goes_out_when_it_is_too_late_to_ask():
    deal = position("QS JS 5D", ours=TWO_CANASTAS, total=4500, drawn=True).after("meld QS on 1")
    check_goes_out(deal)


def test_a_hint_that_stays_in_says_that_there_is_a_way_out():
    theirs = "KC KC KD KD KH KH KS / 9C 9C 9D 9D 9H 9H 9S"
    deal = position("QS 5D", ours=CANASTA_OF_QUEENS, theirs=theirs, total=4500, drawn=True)
    assert str(CANASTA.bots.hint(deal.view(0), 0).reason).startswith("You could go out, but")


def test_the_bands_count_a_deal_once_it_is_over():
    deal = position("QS", ours=TWO_CANASTAS, total=1500, drawn=True)
    assert [side.total for side in board_of(deal, 0).sides] == [1500, 1500]
    end = deal.after("meld QS on 1")
    points = end.state.outcome.points[:2]
    assert [side.total for side in board_of(end, 0).sides] == [1500 + each for each in points]


@pytest.mark.parametrize("game", [CANASTA, SAMBA], ids=repr)
def test_asking_is_offered_only_with_a_way_out(game):
    can, cannot = (
        position(hand, ours=TWO_CANASTAS, drawn=True, game=game)
        for hand in ("5C 5D 2C 9S", "5C 5D 7C 9S")
    )
    assert game.display.offers(can.view(0), Selection()).at("ask").moves == ("ask",)
    assert not game.display.offers(cannot.view(0), Selection()).at("ask")
    assert "cannot go out" in str(game.display.why_not(cannot.view(0), Selection(), "ask"))
    assert cannot.after("ask").state.phase == "answer", "a record may still hold it"


@pytest.mark.parametrize(
    ("ours", "moves", "reason"),
    [(TWO_CANASTAS, ["ask", "no"], "partner said no"), ("9C 9D 9H", [], "short of going out")],
)
def test_a_whole_hand_that_may_not_go_out_is_told_why(ours, moves, reason):
    deal = position("5C 5D 5H KC KD KH", ours=ours, drawn=True).after_all(moves)
    view = deal.view(0)
    assert reason in str(CANASTA.display.why_not(view, Selection(view.hand), "meld"))
    assert reason in str(CANASTA.display.offers(view, Selection(view.hand)).advice)

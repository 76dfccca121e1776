import pytest

from games.engine.bots import LEVELS
from games.engine.options import Length
from games.engine.simulation import Entrant, play_match
from games.family.canasta.game import CANASTA, SAMBA
from games.family.canasta.plans import way_out
from games.family.common.canastas.cards import RANK, RED_THREES
from games.family.common.canastas.memory import Memory
from rummy_site.commands import simulate
from tests.harness.moves import played_by
from tests.harness.positions.canasta import (
    CANASTA_OF_QUEENS,
    TWO_CANASTAS,
    bot_positions,
    position,
)

every_level = pytest.mark.parametrize("level", LEVELS)
WINNING = {"ours": TWO_CANASTAS, "total": 4500, "drawn": True}


@every_level
def test_a_bot_asks_a_partner_with_a_large_hand_and_keeps_to_the_answer(level):
    moves, asked = played_by(position("QS 5D", **WINNING), level)
    assert moves == ["ask"]
    assert played_by(asked.after("yes"), level)[1].state.outcome.winner == 0
    moves, stayed = played_by(asked.after("no"), level)
    assert len(moves) == 1 and stayed.state.outcome is None
    assert CANASTA.bots.fallback(asked.after("no").view(0)).kind == "discard"
    assert CANASTA.bots.fallback(asked.after("yes").view(0)).kind == "meld"


@every_level
def test_a_bot_does_not_ask_a_partner_with_a_small_hand(level):
    moves, deal = played_by(position("QS 5D", others="4H 5H", **WINNING), level)
    assert "ask" not in moves and deal.state.outcome.winner == 0


@every_level
def test_only_easy_passes_up_a_take_that_goes_out_too_soon_to_ask(level):
    deal = position("5D 5H", ours=TWO_CANASTAS, pile="5S", total=4500)
    assert played_by(deal, level)[0][0] == ("draw" if level == "easy" else "take 5D 5H")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_says_yes_to_win_the_match_and_no_to_losing_it(level):
    assert played_by(position("QS 5D", **WINNING).after("ask"), level)[0] == ["yes"]
    theirs = "KC KC KD KD KH KH KS / 9C 9C 9D 9D 9H 9H 9S"
    losing = position("QS 5D", **WINNING | {"ours": CANASTA_OF_QUEENS, "theirs": theirs})
    assert played_by(losing.after("ask"), level)[0] == ["no"]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_bot_says_no_with_a_canasta_in_hand_unless_a_rival_is_nearly_out(level):
    theirs = "KC KC KD KD KH KH KS"
    table = {"ours": CANASTA_OF_QUEENS, "others": "AC AC AD AD AH AH AS 4C", "theirs": theirs}
    asked = position("QS 5D", drawn=True, **table).after("ask")
    assert played_by(asked, level)[0] == ["no"]
    mine, _, partners, last = asked.state.hands
    racing = asked._replace(state=asked.state._replace(hands=(mine, ("6C",), partners, last)))
    assert played_by(racing, level)[0] == ["yes"]


def test_hard_keeps_a_card_out_of_a_set_for_a_sequence_that_may_reach_it():
    ours = "4S 5S 6S 7S 8S / TC TD TH"
    deal = position("TS TH 5D 9C KH AD", ours=ours, pile="4C", drawn=True, game=SAMBA)
    assert "TS" in played_by(deal, "hard")[1].state.hands[0]


def test_medium_draws_rather_than_take_a_pile_of_one():
    table = {"ours": "9C 9D 9H", "pile": "9S"}
    assert played_by(position("4S 5S 6S", **table), "easy")[0][0] == "take on 1"
    assert played_by(position("4S 5S 6S", **table), "medium")[0][0] == "draw"


def test_easy_takes_and_melds_all_it_can_but_keeps_wilds_for_canastas():
    deal = position("KS KH 9S 7C 7D 7H 5C 5D 2C 4S", ours="9C 9D 9H", pile="KC")
    assert played_by(deal, "easy")[0] == ["take KH KS", "meld 9S on 1 / 7C 7D 7H", "discard 4S"]
    deal = position("9S 2C JK 4S 5S 6S", ours="9C 9C 9D 9H", drawn=True)
    assert played_by(deal, "easy")[0] == ["meld 9S JK 2C on 1", "discard 6S"]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_large_pile_is_not_handed_over(level):
    pile = "4C 5C 6D 7D TD JD 4D 5D 6C 7C TC JC"
    deal = position("9S KS KH AS AH", ours="8C 8D 8H", theirs="9C 9D 9H", pile=pile, drawn=True)
    assert played_by(deal, level)[0][-1] != "discard 9S"


def test_hard_freezes_a_pile_that_any_natural_would_give_away():
    theirs, pile = "9C 9D 9H / KC KD KH / AC AD AH", "4C 5C 6D 7D TD JD 4D 5D 6C 7C TC JC"
    deal = position("9S KS AS 2C", ours="8C 8D 8H", theirs=theirs, pile=pile, drawn=True)
    assert played_by(deal, "hard")[0] == ["discard 2C"]


@pytest.mark.parametrize(
    ("hand", "ours", "game", "found"),
    [
        ("5C 5D 2C 3S 3S 3C 9S", CANASTA_OF_QUEENS, CANASTA, True),
        ("5C 5D 2C 3S 3C", CANASTA_OF_QUEENS, CANASTA, False),
        ("5C 5D 2C JK", "9C 9D 9H 9S 9S 9C", CANASTA, True),
        ("5C 5D 2C", "9C 9D 9H 9S 9S 9C", CANASTA, False),
        ("4S 5S 6S 7S 7H 7D KC", TWO_CANASTAS, SAMBA, True),
        ("7S 8S 8H 8D KC", f"{TWO_CANASTAS} / 4S 5S 6S", SAMBA, True),
    ],
)
def test_ways_out_are_found(hand, ours, game, found):
    deal = position(hand, ours=ours, game=game, drawn=True)
    out = way_out(deal.view(0))
    assert (out is not None) == found
    assert not found or len(deal.after_move(out).state.hands[0]) <= 1


@pytest.mark.slow
def test_what_a_bot_remembers_is_true():
    for deal in bot_positions()[::7]:
        state = deal.state
        memory = Memory(deal.view(state.turn))
        assert tuple(memory.pile) == state.pile
        hidden = [card for card in state.stock if card not in RED_THREES]
        for seat, hand in enumerate(state.hands):
            if seat != state.turn:
                hidden += hand
                for card in memory.known[seat]:
                    hidden.remove(card)
        assert memory.hidden == len(hidden)
        assert all(memory.unseen(r) == sum(RANK[c] == r for c in hidden) for r in "*2AJ7")


def test_partners_stay_together_and_each_side_has_one_row(capsys):
    entrants, seen = [Entrant(level) for level in ("hard", "easy", "medium", "easy")], set()
    for number in range(4):
        rules = CANASTA.rulebook.rules_from({})
        record = play_match(CANASTA, entrants, rules, Length(deals=1), seed=0, number=number)
        names = [player.name for player in record.players]
        assert names[names.index("hard") + 2] == "medium"
        seen.add(names.index("hard"))
    assert seen == {0, 1}
    assert entrants[0].wins == entrants[2].wins == 4 - entrants[1].wins
    simulate.main(["--game", "samba", "--bots", "hard,easy,hard,easy", "--matches", "2"])
    rows = [line.split() for line in capsys.readouterr().out.splitlines()[2:]]
    assert [row[0] for row in rows] == ["hard+hard", "easy+easy"]
    assert sum(float(row[1]) for row in rows) == 2


@pytest.mark.parametrize("game", [CANASTA, SAMBA], ids=repr)
@pytest.mark.slow
def test_hard_partners_beat_easy_ones(game):
    entrants = [Entrant(level) for level in ("hard", "easy") * 2]
    for number in range(8):
        length = Length(target=game.about.default_target)
        play_match(game, entrants, game.rulebook.rules_from({}), length, seed=0, number=number)
    assert entrants[0].win_rate > 0.6

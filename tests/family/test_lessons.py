"""Every game's script, under its real judge and offers."""

from collections import Counter

import pytest

from games.engine import lesson_progress
from games.engine.lesson import LEARNER, TUTOR, Step, TutorTurn
from games.engine.melds import is_set
from games.engine.moves import IllegalMove
from games.engine.offers import Selection
from games.engine.scoring import places
from games.engine.words import SeatName
from games.family import GAMES
from tests.harness.moves import board_of, game_of

# So that a phone has room for them in a longer language, and in large print.
LONGEST_CUE, LONGEST_NEWS = 84, 42
_CANASTAS = {"draw", "aside", "meld", "wild", "take", "mixed", "discard"}
TAUGHT = {
    "rummy": {"draw", "take", "set", "run", "layoff", "discard"},
    "rum500": {"draw", "take", "dig", "set", "run", "discard"},
    "gin": {"pass", "draw", "take", "discard", "knock"},
    "canasta": _CANASTAS,
    "hand_and_foot": _CANASTAS - {"mixed"} | {"clean", "dirty", "foot"},
    "samba": _CANASTAS | {"run", "samba"},
    "conquian": {"use", "pass", "set", "run", "borrow", "forced", "discard"},
}

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def played(game):
    """Each step, with the deal before and after it."""
    deal = lesson_progress.first_position(game)
    for part in game.about.lesson.script:
        if isinstance(part, TutorTurn):
            for move in part.moves:
                assert (deal.state.turn, lesson_progress.coaching_for(game, deal).move) == (
                    TUTOR,
                    move,
                )
                deal = deal.after(move)
        else:
            assert deal.state.turn == LEARNER
            before, deal = deal, deal.after(part.move)
            yield part, before, deal


def before_step(key, number):
    return list(played(GAMES[key]))[number - 1][1]


@every_game
def test_the_script_is_a_whole_legal_deal_that_the_learner_wins(game):
    assert Counter(lesson_progress.deck_of(game)) == Counter(
        game.rulebook.pack(lesson_progress.rules_of(game), 2)
    )
    assert sorted(board_of(lesson_progress.first_position(game), LEARNER).cards) == sorted(
        game.about.lesson.hand.split()
    )
    *_, (_, _, end) = played(game)
    assert end.state.outcome.winner == LEARNER
    assert places(
        end.state.outcome.points, lowest_wins=game.rulebook.lowest_wins(end.setup.rules)
    ) == (1, 2)


@every_game
def test_each_steps_cards_and_spot_offer_its_move_without_a_question(game):
    for number, (step, before, after) in enumerate(played(game), 1):
        view, aside = before.view(LEARNER), ()
        for tap in (*step.aside, step):
            selection = Selection(tuple(tap.cards.split()), aside, step.depth)
            offer = game.display.offers(view, selection).at(tap.spot)
            assert offer and not (offer.caution or offer.question), tap
            aside = offer.aside
        assert [sorted(move.split()) for move in offer.moves] == [sorted(step.move.split())]
        coaching = lesson_progress.coaching_for(game, before)
        assert (coaching.number, coaching.cues[-1].spot) == (number, step.spot)
        lesson_progress.check_follows_script(game, before, after)


@every_game
def test_the_learner_makes_each_kind_of_move(game):
    made = set()
    for step, before, after in played(game):
        made |= {after.moves[-1].kind, *(tap.spot for tap in step.aside)}
        made |= {"foot"} if after.state.log[-1].kind == "foot" else set()
        offers = game.display.offers(before.view(LEARNER), Selection(tuple(step.cards.split())))
        made |= {"dig"} if step.depth > 1 else set()
        made |= {"borrow"} if offers.borrowed else set()
        made |= {"forced"} if step.move == "use" and not offers.at("pass") else set()
        for meld in (meld for meld in board_of(after, LEARNER).melds if meld.owner == LEARNER):
            wilds, finish = (meld.tile.wilds, meld.tile.finish) if meld.tile else (0, "")
            made |= {"wild" if wilds else "set" if is_set(meld.cards) else "run", finish}
    assert made >= TAUGHT[game.key]


@every_game
def test_the_words_are_short_and_tell_of_every_turn_of_the_tutors(game):
    turn = 0
    for _, before, after in played(game):
        coaching = lesson_progress.coaching_for(game, before)
        assert all(len(str(cue.words)) <= LONGEST_CUE for cue in coaching.cues), coaching.cues
        assert len(str(coaching.news)) <= LONGEST_NEWS, coaching.news
        if theirs := [event for event in before.state.log[turn:] if event.seat == TUTOR and turn]:
            values = dict(coaching.news.values)
            named = [event.cards for event in theirs if event.cards]
            assert "%(player)s" in coaching.news.message and values["player"] == SeatName(TUTOR)
            assert values.get("card") == (named[-1] if named else None)
        turn = len(after.state.log)


@every_game
def test_no_offered_move_leaves_the_learner_without_a_cue(game):
    declined = 0
    for _, before, _ in played(game):
        view = before.view(LEARNER)
        offers = (
            offer
            for cards in game.display.likely_selections(view)
            for offer in game.display.offers(view, Selection(cards)).offers
        )
        for after in (before.after_all(offer.moves) for offer in offers):
            try:
                lesson_progress.check_follows_script(game, before, after)
            except IllegalMove as illegal:
                assert "A fair move" in str(illegal)
                declined += 1
            else:
                assert (
                    lesson_progress.coaching_for(game, after)
                    or after.state.outcome.winner == LEARNER
                )
    assert declined > sum(isinstance(part, Step) for part in game.about.lesson.script)


def test_a_meld_may_be_laid_in_pieces():
    deal = before_step("samba", 9)
    for piece, rest in (("8H", ("9H", "TH")), ("9H", ("TH",))):
        deal = deal.after(f"meld {piece} on 2")
        coaching = lesson_progress.coaching_for(game_of(deal), deal)
        assert (coaching.number, tuple(sorted(coaching.cues[0].cards))) == (9, rest)
    assert lesson_progress.coaching_for(game_of(deal), deal.after(coaching.move)).number == 10


def test_the_arrow_follows_melds_that_were_laid_in_another_order():
    deal = before_step("canasta", 2).after("meld 9S 9H 9D / KS KH KD KC")
    while (coaching := lesson_progress.coaching_for(game_of(deal), deal)).number < 6:
        deal = deal.after(coaching.move)
    assert (coaching.move, coaching.cues[0].spot) == ("meld 2C on 2", "meld-2")


def test_a_deal_begun_under_another_script_says_so():
    deal = lesson_progress.first_position(GAMES["rummy"]).after("take")
    with pytest.raises(IllegalMove, match="This lesson has changed"):
        lesson_progress.check_follows_script(game_of(deal), deal, deal.after("discard KC"))

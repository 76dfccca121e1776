"""Gin, in its four parts."""

from games.engine.about import About
from games.engine.bots import Bots
from games.engine.cards import Cards
from games.engine.display import Display
from games.engine.game import Game
from games.engine.rulebook import Rulebook
from games.engine.state import Dealing
from games.engine.words import say
from games.family.gin import board, judge, moves, offers, options, result, score_sheet, state
from games.family.gin.bots import easy, hard, hints, medium, review
from games.family.gin.lesson import LESSON
from games.family.gin.options import HouseRules


def _dealing(rules: HouseRules, players: int) -> Dealing:
    return Dealing(state.HAND_SIZE, reshuffles=False)


def _hands(deal: state.State) -> tuple[Cards, ...]:
    return deal.hands


GIN = Game(
    rulebook=Rulebook(
        key="gin",
        seats=(2,),
        options=options.OPTIONS,
        rules_type=HouseRules,
        dealing=_dealing,
        parse_move=moves.parse_move,
        complete=judge.complete,
        start=state.start,
        play=state.play,
        hands=_hands,
        view=state.view_of,
        describe_outcome=score_sheet.describe_outcome,
    ),
    display=Display(
        board=board.board,
        offers=offers.offers,
        why_not=offers.why_not,
        likely_selections=offers.likely_selections,
        describe_event=board.describe_event,
        notable=frozenset({"take", "knock"}),
        calls={"gin": say("Gin!"), "big_gin": say("Big gin!"), "undercut": say("Undercut!")},
        result=result.result,
        mark=score_sheet.mark,
        settlement=score_sheet.settlement,
    ),
    bots=Bots(
        levels={"easy": easy.choose, "medium": medium.choose, "hard": hard.choose},
        fallback=easy.fallback,
        hint=hints.hint,
        reviewer=review.REVIEWER,
    ),
    about=About(
        name=say("Gin"),
        tagline=say("Knock to win"),
        clue=say("The one for two where you keep your cards hidden, and knock."),
        other_names=say("Also called Gin Rummy. Oklahoma Gin is a house rule."),
        summary=say(
            "Draw a card and discard one, building sets and runs in your hand. Cards in no meld "
            "are deadwood. Knock when yours is low enough, and score the difference if it is less "
            "than your opponent’s. No deadwood at all is gin, and earns a bonus."
        ),
        cover=("7S", "8S", "9S"),
        default_seats=2,
        targets=range(10, 1001),
        default_target=100,
        lesson=LESSON,
        counting=score_sheet.counting,
        figures=score_sheet.FIGURES,
        tally=score_sheet.tally,
    ),
)

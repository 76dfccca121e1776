"""500 Rum, in its four parts."""

from games.engine.about import About
from games.engine.bots import Bots
from games.engine.display import Display
from games.engine.game import Game
from games.engine.words import say
from games.family.rum500 import board, offers, refusals, result, score_sheet
from games.family.rum500.bots import easy, hard, hints, medium, review
from games.family.rum500.lesson import LESSON
from games.family.rum500.moves import Move
from games.family.rum500.options import PRESETS, HouseRules, rules_in_brief
from games.family.rum500.rulebook import RULEBOOK
from games.family.rum500.seat_view import SeatView
from games.family.rum500.state import State

RUM500: Game[HouseRules, State, SeatView, Move] = Game(
    rulebook=RULEBOOK,
    display=Display(
        board=board.board,
        shared_felt=True,
        offers=offers.offers,
        why_not=refusals.why_not,
        likely_selections=offers.likely_selections,
        describe_event=board.describe_event,
        notable=frozenset({"take", "meld"}),
        result=result.result,
        mark=score_sheet.mark,
    ),
    bots=Bots(
        levels={"easy": easy.choose, "medium": medium.choose, "hard": hard.choose},
        fallback=easy.fallback,
        hint=hints.hint,
        beginner_hint=hints.beginner_hint,
        reviewer=review.REVIEWER,
    ),
    about=About(
        name=say("500 Rum"),
        tagline=say("Pick up from the pile"),
        clue=say(
            "The one where you pick up from the pile, which is spread out, and score the cards "
            "that you lay down."
        ),
        other_names=say("Also called Rummy 500, 500 Rummy or Pinochle Rummy."),
        summary=say(
            "Score points by laying cards down in sets and runs, or on anyone’s melds. The "
            "discards are spread out, and you may take any of them with all that lie on it, if "
            "you lay it at once. Cards left in your hand count against you."
        ),
        cover=("5H", "TS", "AD"),
        default_seats=3,
        targets=range(50, 5001),
        default_target=500,
        presets=PRESETS,
        rules_in_brief=rules_in_brief,
        lesson=LESSON,
        counting=score_sheet.counting,
        figures=score_sheet.FIGURES,
        tally=score_sheet.tally,
    ),
)

"""Classic Rummy, in its four parts."""

from games.engine.about import About
from games.engine.bots import Bots
from games.engine.cards import Cards
from games.engine.display import Display
from games.engine.game import Game
from games.engine.rulebook import Rulebook
from games.engine.state import Dealing
from games.engine.words import say
from games.family.rummy import board, offers, refusals, result, score_sheet, state
from games.family.rummy.bots import easy, hard, hints, medium, review
from games.family.rummy.lesson import LESSON
from games.family.rummy.moves import LAYING, Move, parse_move
from games.family.rummy.options import (
    HAND_SIZES,
    OPTIONS,
    PRESETS,
    HouseRules,
    objection,
    rules_in_brief,
)
from games.family.rummy.scoring import lowest_wins
from games.family.rummy.seat_view import SeatView


def _dealing(rules: HouseRules, players: int) -> Dealing:
    return Dealing(rules.hand_size(players), reshuffles=rules.stock == "shuffle", pack=rules.pack)


def _hands(deal: state.State) -> tuple[Cards, ...]:
    return deal.hands


RUMMY: Game[HouseRules, state.State, SeatView, Move] = Game(
    rulebook=Rulebook(
        key="rummy",
        seats=tuple(HAND_SIZES),
        options=OPTIONS,
        rules_type=HouseRules,
        objection=objection,
        dealing=_dealing,
        lowest_wins=lowest_wins,
        parse_move=parse_move,
        start=state.start,
        play=state.play,
        undoable=LAYING,
        nothing_to_undo=say("Only this turn’s melds and lay-offs can be taken back."),
        hands=_hands,
        view=state.view_of,
        describe_outcome=score_sheet.describe_outcome,
    ),
    display=Display(
        board=board.board,
        offers=offers.offers,
        why_not=refusals.why_not,
        likely_selections=offers.likely_selections,
        describe_event=board.describe_event,
        notable=LAYING,
        calls=score_sheet.CALLS,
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
        name=say("Rummy"),
        tagline=say("Sets and runs"),
        clue=say(
            "The one where you lay cards down to get rid of them, and the first with none left "
            "wins."
        ),
        other_names=say("Also called Basic Rummy or Straight Rummy. Jokers are a house rule."),
        summary=say(
            "Be the first to get rid of your cards, by laying them down in groups called melds. "
            "Each turn, draw a card, lay what you can, and discard one. The cards still held when "
            "someone goes out decide the points."
        ),
        cover=("JH", "QH", "KH"),
        default_seats=4,
        targets=range(10, 1001),
        default_target=100,
        presets=PRESETS,
        rules_in_brief=rules_in_brief,
        lesson=LESSON,
        counting=score_sheet.counting,
        figures=score_sheet.FIGURES,
        tally=score_sheet.tally,
    ),
)

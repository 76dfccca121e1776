"""Hand and Foot, in its four parts."""

from dataclasses import replace

from games.engine.about import About
from games.engine.bots import Bots
from games.engine.display import Display
from games.engine.game import Game
from games.engine.words import say
from games.family.common.canastas.offers import likely_selections
from games.family.hand_and_foot import board, events, intended_move, offers, result, score_sheet
from games.family.hand_and_foot.bots import easy, hard, hints, medium, review
from games.family.hand_and_foot.lesson import LESSON
from games.family.hand_and_foot.options import PRESETS
from games.family.hand_and_foot.rulebook import RULEBOOK
from games.family.hand_and_foot.rules_in_brief import rules_in_brief

HAND_AND_FOOT = Game(
    rulebook=replace(RULEBOOK, complete=intended_move.complete),
    display=Display(
        melds_by_side=True,
        board=board.board,
        offers=offers.offers,
        why_not=offers.why_not,
        likely_selections=likely_selections,
        describe_event=events.describe_event,
        notable=frozenset({"take", "ask", "foot"}),
        in_brief=events.IN_BRIEF,
        moments=events.moments,
        result=result.result,
        mark=score_sheet.mark,
    ),
    bots=Bots(
        levels={"easy": easy.choose, "medium": medium.choose, "hard": hard.choose},
        fallback=easy.fallback,
        hint=hints.hint,
        reviewer=review.REVIEWER,
    ),
    about=About(
        name=say("Hand and Foot"),
        tagline=say("Two hands each"),
        clue=say("The one with many packs, where a second hand waits face down beside you."),
        other_names=say("Also called Hand and Foot Canasta."),
        summary=say(
            "Play through your hand, and then pick up your foot and play through that. Meld sets "
            "of one rank, with jokers and twos wild, and build them into books of seven: clean, or "
            "dirty with wilds. A side needs its books to go out. Four or six play as partners."
        ),
        cover=("AS", "AH", "2D"),
        default_seats=4,
        targets=range(1000, 30_001),
        default_target=10_000,
        default_deals=4,
        presets=PRESETS,
        rules_in_brief=rules_in_brief,
        lesson=LESSON,
        counting=score_sheet.counting,
        figures=score_sheet.FIGURES,
        tally=score_sheet.tally,
    ),
)

"""Conquian, in its four parts."""

from games.engine.about import About
from games.engine.bots import Bots
from games.engine.cards import Cards
from games.engine.display import Display
from games.engine.game import Game
from games.engine.rulebook import Rulebook
from games.engine.state import Dealing
from games.engine.words import say
from games.family.conquian import board, moves, offers, options, result, score_sheet, state
from games.family.conquian.bots import easy, hard, hints, medium, review
from games.family.conquian.cards import HAND_SIZE, PACK, cards_in
from games.family.conquian.lesson import LESSON
from games.family.conquian.options import HouseRules


def _dealing(rules: HouseRules, players: int) -> Dealing:
    return Dealing(HAND_SIZE, reshuffles=False, pack=PACK)


def _hands(deal: state.State) -> tuple[Cards, ...]:
    return tuple(map(cards_in, deal.hands))


CONQUIAN = Game(
    rulebook=Rulebook(
        key="conquian",
        seats=(2,),
        options=options.OPTIONS,
        rules_type=HouseRules,
        dealing=_dealing,
        parse_move=moves.parse_move,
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
        notable=frozenset({"take"}),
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
        name=say("Conquian"),
        tagline=say("The original"),
        clue=say("The one with 40 cards where you use the card on offer at once, or pass it on."),
        other_names=say("Also called Coon Can."),
        summary=say(
            "One card at a time is on offer, and it never enters a hand. Use it in a meld and "
            "discard, or pass. Your melds rearrange themselves as needed, and the first to meld "
            "eleven cards wins the deal. There are no eights, nines or tens: the jack follows the "
            "seven."
        ),
        cover=("6D", "7D", "JD"),
        default_seats=2,
        targets=range(1, 26),
        default_target=3,
        lesson=LESSON,
        counting=score_sheet.counting,
        figures=score_sheet.FIGURES,
        tally=score_sheet.tally,
    ),
)

"""Conquian, as the site knows it."""

from games.engine.cards import Card
from games.engine.game import Game
from games.engine.state import Dealing
from games.engine.words import say
from games.family.conquian import board, moves, offers, options, result, score_sheet, state
from games.family.conquian.bots import easy, hard, hints, medium, review
from games.family.conquian.cards import HAND_SIZE, PACK, cards_in
from games.family.conquian.lesson import LESSON
from games.family.conquian.options import HouseRules


def _pack(rules: HouseRules) -> tuple[Card, ...]:
    return PACK


def _dealing(rules: HouseRules, players: int) -> Dealing:
    return Dealing(HAND_SIZE, reshuffles=False, pack=PACK)


def _hands(deal: state.State) -> tuple[tuple[Card, ...], ...]:
    return tuple(map(cards_in, deal.hands))


CONQUIAN = Game(
    key="conquian",
    name=say("Conquian"),
    tagline=say("The original"),
    summary=say(
        "One card at a time is on offer, and it never enters a hand. Use it in a meld and discard, "
        "or pass. Your melds rearrange themselves as needed, and the first to meld eleven cards "
        "wins the deal. There are no eights, nines or tens: the jack follows the seven."
    ),
    cover=("6D", "7D", "JD"),
    seats=(2,),
    default_seats=2,
    targets=range(1, 26),
    default_target=3,
    options=options.OPTIONS,
    rules_type=HouseRules,
    lesson=LESSON,
    pack=_pack,
    dealing=_dealing,
    parse_move=moves.parse_move,
    start=state.start,
    play=state.play,
    hands=_hands,
    view=state.view_of,
    board=board.board,
    offers=offers.offers,
    why_not=offers.why_not,
    likely=offers.likely,
    describe=board.describe,
    notable=frozenset({"take"}),
    bots={"easy": easy.choose, "medium": medium.choose, "hard": hard.choose},
    fallback=easy.fallback,
    hint=hints.hint,
    review=review.review,
    result=result.result,
    mark=score_sheet.mark,
    tell=score_sheet.tell,
    figures=score_sheet.FIGURES,
    tally=score_sheet.tally,
)

"""Gin, as the site knows it."""

from games.engine.cards import PACK, Card
from games.engine.game import Game
from games.engine.state import Dealing
from games.engine.words import say
from games.family.gin import board, judge, moves, offers, options, result, score_sheet, state
from games.family.gin.bots import easy, hard, hints, medium, review
from games.family.gin.lesson import LESSON
from games.family.gin.options import HouseRules


def _pack(rules: HouseRules) -> tuple[Card, ...]:
    return PACK


def _dealing(rules: HouseRules, players: int) -> Dealing:
    return Dealing(state.HAND_SIZE, reshuffles=False)


def _hands(deal: state.State) -> tuple[tuple[Card, ...], ...]:
    return deal.hands


GIN = Game(
    key="gin",
    name=say("Gin"),
    tagline=say("Knock to win"),
    summary=say(
        "Draw a card and discard one, building sets and runs in your hand. Cards in no meld are "
        "deadwood. Knock when yours is low enough, and score the difference if it is less than "
        "your opponent’s. No deadwood at all is gin, and earns a bonus."
    ),
    cover=("7S", "8S", "9S"),
    seats=(2,),
    default_seats=2,
    targets=range(10, 1001),
    default_target=100,
    options=options.OPTIONS,
    rules_type=HouseRules,
    lesson=LESSON,
    pack=_pack,
    dealing=_dealing,
    parse_move=moves.parse_move,
    complete=judge.complete,
    start=state.start,
    play=state.play,
    hands=_hands,
    view=state.view_of,
    board=board.board,
    offers=offers.offers,
    why_not=offers.why_not,
    likely=offers.likely,
    describe=board.describe,
    notable=frozenset({"take", "knock"}),
    bots={"easy": easy.choose, "medium": medium.choose, "hard": hard.choose},
    fallback=easy.fallback,
    hint=hints.hint,
    review=review.review,
    result=result.result,
    mark=score_sheet.mark,
    tell=score_sheet.tell,
    settlement=score_sheet.settlement,
    figures=score_sheet.FIGURES,
    tally=score_sheet.tally,
)

"""Classic Rummy, as the site knows it."""

from games.engine.cards import Card
from games.engine.game import Game
from games.engine.state import Dealing
from games.engine.words import say
from games.family.rummy import board, offers, refusals, result, score_sheet, state
from games.family.rummy.bots import easy, hard, hints, medium, review
from games.family.rummy.lesson import LESSON
from games.family.rummy.moves import LAYING, Move, parse_move, stored_as
from games.family.rummy.options import HAND_SIZES, OPTIONS, PRESETS, HouseRules, objection
from games.family.rummy.scoring import lowest_wins
from games.family.rummy.seat_view import SeatView


def _pack(rules: HouseRules) -> tuple[Card, ...]:
    return rules.pack


def _dealing(rules: HouseRules, players: int) -> Dealing:
    return Dealing(rules.hand_size(players), reshuffles=rules.stock == "shuffle", pack=rules.pack)


def _hands(deal: state.State) -> tuple[tuple[Card, ...], ...]:
    return deal.hands


RUMMY: Game[HouseRules, state.State, SeatView, Move] = Game(
    key="rummy",
    name=say("Rummy"),
    tagline=say("Sets and runs"),
    summary=say(
        "Be the first to get rid of your cards, by laying them down in groups called melds. "
        "Each turn, draw a card, lay what you can, and discard one. "
        "The cards still held when someone goes out decide the points."
    ),
    cover=("JH", "QH", "KH"),
    seats=tuple(HAND_SIZES),
    default_seats=4,
    targets=range(10, 1001),
    default_target=100,
    options=OPTIONS,
    rules_type=HouseRules,
    presets=PRESETS,
    lesson=LESSON,
    objection=objection,
    pack=_pack,
    dealing=_dealing,
    lowest_wins=lowest_wins,
    parse_move=parse_move,
    stored_as=stored_as,
    start=state.start,
    play=state.play,
    undoable=LAYING,
    nothing_to_undo=say("Only this turn’s melds and lay-offs can be taken back."),
    hands=_hands,
    view=state.view_of,
    board=board.board,
    offers=offers.offers,
    why_not=refusals.why_not,
    offers_aside=offers.offers,
    why_not_aside=refusals.why_not,
    likely=offers.likely,
    describe=board.describe,
    notable=LAYING,
    bots={"easy": easy.choose, "medium": medium.choose, "hard": hard.choose},
    fallback=easy.fallback,
    hint=hints.hint,
    plain_hint=hints.plain_hint,
    review=review.review,
    result=result.result,
    mark=score_sheet.mark,
    tell=score_sheet.tell,
    figures=score_sheet.FIGURES,
    tally=score_sheet.tally,
)

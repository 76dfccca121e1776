"""Canasta and Samba, as the site knows them."""

from dataclasses import replace

from games.engine.cards import JOKER, Card
from games.engine.game import Game
from games.engine.state import Dealing
from games.engine.words import say
from games.family.canasta import board, events, moves, offers, result, score_sheet, state, taps
from games.family.canasta.bots import easy, hard, hints, medium, review
from games.family.canasta.cards import RED_THREES
from games.family.canasta.lesson import CANASTA_LESSON, SAMBA_LESSON
from games.family.canasta.options import HouseRules, SambaRules, options
from games.family.canasta.rules import CLASSIC, WITH_SAMBAS


def _pack(rules: HouseRules) -> tuple[Card, ...]:
    return rules.variant.pack


def _dealing(rules: HouseRules, players: int) -> Dealing:
    size = rules.variant.seating(players).hand_size
    return Dealing(size, reshuffles=False, pack=_pack(rules), upcards=0, never_held=RED_THREES)


def _hands(deal: state.State) -> tuple[tuple[Card, ...], ...]:
    return deal.hands


CANASTA = Game(
    key="canasta",
    name=say("Canasta"),
    tagline=say("Melds of seven"),
    summary=say(
        "Meld sets of one rank, with jokers and twos wild, and build them into canastas of seven "
        "cards. Meld the top discard, and the whole pile is yours. A side needs its canastas to go "
        "out, and loses what is left in its hands. Four play as partners."
    ),
    cover=("KH", "KS", JOKER),
    seats=CLASSIC.seats,
    default_seats=4,
    targets=range(500, 20_001),
    default_target=5000,
    options=options(
        say("Draw one card at four seats, and otherwise two"),
        say("Going out needs one canasta at four seats, and otherwise two"),
    ),
    rules_type=HouseRules,
    lesson=CANASTA_LESSON,
    pack=_pack,
    dealing=_dealing,
    sides=CLASSIC.sides,
    melds_by_side=True,
    parse_move=moves.parse_move,
    complete=taps.complete,
    start=state.start,
    play=state.play,
    undoable=frozenset({"meld"}),
    nothing_to_undo=say("Only a meld made in this turn can be taken back."),
    hands=_hands,
    view=state.view_of,
    board=board.board,
    offers=offers.offers,
    why_not=offers.why_not,
    offers_aside=offers.offers,
    why_not_aside=offers.why_not,
    likely=offers.likely,
    describe=events.describe,
    notable=frozenset({"take", "ask"}),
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

SAMBA = replace(
    CANASTA,
    key="samba",
    name=say("Samba"),
    tagline=say("Canasta with runs"),
    summary=say(
        "Canasta with three packs, in which sequences of one suit are melds too. Seven in a row "
        "are a samba, worth 1,500. The pile is harder to take, and a side needs two canastas or "
        "sambas to go out. Four or six play as partners."
    ),
    cover=("9D", "TD", "JD"),
    seats=WITH_SAMBAS.seats,
    targets=range(500, 30_001),
    default_target=10_000,
    options=options(say("Draw two cards"), say("Going out needs two canastas")),
    rules_type=SambaRules,
    lesson=SAMBA_LESSON,
    sides=WITH_SAMBAS.sides,
)

"""Canasta and Samba, each in its four parts."""

from dataclasses import replace

from games.engine.about import About
from games.engine.bots import Bots
from games.engine.cards import JOKER, Cards
from games.engine.display import Display
from games.engine.game import Game
from games.engine.rulebook import Rulebook
from games.engine.state import Dealing
from games.engine.words import say
from games.family.canasta import (
    board,
    events,
    intended_move,
    moments,
    moves,
    offers,
    result,
    score_sheet,
    state,
)
from games.family.canasta.bots import easy, hard, hints, medium, review
from games.family.canasta.lesson import CANASTA_LESSON, SAMBA_LESSON
from games.family.canasta.options import HouseRules, SambaRules, options
from games.family.canasta.variants import CLASSIC, WITH_SAMBAS
from games.family.common.canastas.cards import RED_THREES
from games.family.common.canastas.events import IN_BRIEF
from games.family.common.canastas.offers import likely_selections


def _dealing(rules: HouseRules, players: int) -> Dealing:
    size = rules.variant.seating(players).hand_size
    return Dealing(
        size, reshuffles=False, pack=rules.variant.pack, upcards=0, never_held=RED_THREES
    )


def _hands(deal: state.State) -> tuple[Cards, ...]:
    return deal.hands


CANASTA = Game(
    rulebook=Rulebook(
        key="canasta",
        seats=CLASSIC.seats,
        options=options(
            say("Draw one card at four seats, and otherwise two"),
            say("Going out needs one canasta at four seats, and otherwise two"),
        ),
        rules_type=HouseRules,
        dealing=_dealing,
        sides=CLASSIC.sides,
        parse_move=moves.parse_move,
        complete=intended_move.complete,
        start=state.start,
        play=state.play,
        undoable=frozenset({"meld"}),
        nothing_to_undo=say("Only a meld made in this turn can be taken back."),
        hands=_hands,
        view=state.view_of,
        describe_outcome=score_sheet.describe_outcome,
    ),
    display=Display(
        melds_by_side=True,
        board=board.board,
        offers=offers.offers,
        why_not=offers.why_not,
        likely_selections=likely_selections,
        describe_event=events.describe_event,
        notable=frozenset({"take", "ask"}),
        in_brief=IN_BRIEF,
        moments=moments.moments,
        calls={"concealed": say("Concealed!")},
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
        name=say("Canasta"),
        tagline=say("Melds of seven"),
        clue=say(
            "The one with two packs where you collect seven of a kind, and can win the whole pile."
        ),
        other_names=say("Also called Classic Canasta."),
        summary=say(
            "Meld sets of one rank, with jokers and twos wild, and build them into canastas of "
            "seven cards. Meld the top discard, and the whole pile is yours. A side needs its "
            "canastas to go out, and loses what is left in its hands. Four play as partners."
        ),
        cover=("KH", "KS", JOKER),
        default_seats=4,
        targets=range(500, 20_001),
        default_target=5000,
        lesson=CANASTA_LESSON,
        counting=score_sheet.counting,
        figures=score_sheet.FIGURES,
        tally=score_sheet.tally,
    ),
)

SAMBA = replace(
    CANASTA,
    rulebook=replace(
        CANASTA.rulebook,
        key="samba",
        seats=WITH_SAMBAS.seats,
        options=options(say("Draw two cards"), say("Going out needs two canastas")),
        rules_type=SambaRules,
        sides=WITH_SAMBAS.sides,
    ),
    about=replace(
        CANASTA.about,
        name=say("Samba"),
        tagline=say("Canasta with runs"),
        clue=say("The one like Canasta, with three packs, where seven in a row count too."),
        other_names=say("Also called Sequence Canasta."),
        summary=say(
            "Canasta with three packs, in which sequences of one suit are melds too. Seven in a "
            "row are a samba, worth 1,500. The pile is harder to take, and a side needs two "
            "canastas or sambas to go out. Four or six play as partners."
        ),
        cover=("9D", "TD", "JD"),
        targets=range(500, 30_001),
        default_target=10_000,
        lesson=SAMBA_LESSON,
    ),
)

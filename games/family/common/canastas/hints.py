"""What the games' hints share: how a plan is tapped out, and the reasons that read alike."""

from collections.abc import Callable

from games.engine.board import STOCK, Spot, meld_spot
from games.engine.cards import Cards
from games.engine.offers import Aside
from games.engine.words import Words, say, say_count
from games.family.common.canastas.moves import Move

NO_TAKE = say("Draw: your cards show no way to take the pile.")
MELD_AND_GO_OUT = say("Meld %(cards)s, and go out.")
MELD_TOWARDS_OUT = say("Meld %(cards)s: you can go out in this turn.")
MELD_TO_OPEN = say("Meld %(cards)s: that makes %(points)s, and you need %(minimum)s to open.")
MELD_FOR_POINTS = say("Meld %(cards)s: on the table, cards count for you and not against you.")
MELD_TOWARDS_SEVEN = say("Meld %(cards)s: that makes %(size)s of the seven cards for a bonus.")
DISCARD_AND_GO_OUT = say("Discard %(card)s, and go out.")
DISCARD_TO_BLOCK = say("Discard %(card)s: %(player)s cannot take the pile with it on top.")
DISCARD_THOUGH_IT_FITS = say(
    "Discard %(card)s. It fits a set of %(player)s’s, but the rest look dearer."
)
DISCARD_PAST_NO_PAIR = say(
    "Discard %(card)s: %(player)s cannot hold the pair needed to take the pile."
)
DISCARD_A_SINGLE = say("Discard %(card)s: you hold no other %(rank)s.")
DISCARD_A_SPARE = say("Discard %(card)s: it looks the easiest to spare.")
SAY_YES = say("Say yes: it looks a good time, though your hand costs %(points)s.")
SAY_NO = say("Say no: playing on looks better, and your hand would cost %(points)s.")


def taps_for(
    plan: Move, minimum: int, is_legal: Callable[[Move], bool]
) -> tuple[Cards, Spot, Aside]:
    """Returns the cards to select, the spot to tap and the groups to set aside, for a plan or its
    first step.
    """
    if plan.kind not in ("meld", "take"):
        return plan.cards, {"draw": STOCK, "discard": "throw"}.get(plan.kind, plan.kind), ()
    if minimum and len(plan.lays) > 1:
        return (), plan.kind, tuple(lay.cards for lay in plan.lays)
    # Laid melds are added to first, or the Meld button might join a new sequence on to one.
    in_order = sorted(plan.lays, key=lambda lay: not lay.on)
    for lay in in_order if plan.kind == "meld" else plan.lays[:1]:
        if is_legal(Move(plan.kind, (lay,))):
            return lay.cards, meld_spot(lay.on) if lay.on else plan.kind, ()
    return plan.cards, plan.kind, ()


def though_it_could_go_out(reason: Words) -> Words:
    first = say("You could go out, but playing on looks better.")
    return say("%(first)s %(rest)s", first=first, rest=reason)


def take_reason(gain: int) -> Words:
    if not gain:
        return say("Take the pile: its top card is melded at once.")
    return say_count(
        "Take the pile: you meld its top card, and gain %(count)s more.",
        "Take the pile: you meld its top card, and gain %(count)s more.",
        count=gain,
    )


def ask_reason(partner_size: int) -> Words:
    return say_count(
        "You can go out, but ask first: your partner holds %(count)s card.",
        "You can go out, but ask first: your partner holds %(count)s cards.",
        count=partner_size,
    )

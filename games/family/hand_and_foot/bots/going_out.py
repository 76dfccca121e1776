"""What it is worth to end the deal now."""

from math import tanh
from statistics import fmean

from games.engine.state import Outcome
from games.family.hand_and_foot.bots.outlook import Outlook
from games.family.hand_and_foot.bots.prospects import promise
from games.family.hand_and_foot.melds import WILD, Meld
from games.family.hand_and_foot.scoring import score

_MATCH = 3000  # The points that winning the match is worth, and that losing it costs.
# How far out a guess at the match's last margin may be: if the deal ends now, and if it goes on.
_DOUBT_NOW, _DOUBT_LATER = 300, 2000
_AVERAGE_CARD = 11
_RED_THREES_SHARE = 2 / 54


def ending_worth(outlook: Outlook, melds: tuple[Meld, ...]) -> float:
    """Returns what going out gains beyond the cards laid, given the side's melds by then.

    It is what the other sides then lose, and what becomes of the match.
    """
    view, w = outlook.view, outlook.w
    rivals = [side for side in range(len(view.sides)) if side != view.side]
    return w.out + fmean(_their_loss(outlook, side) for side in rivals) + _match(outlook, melds)


def _their_loss(outlook: Outlook, side: int) -> float:
    view, w, share = outlook.view, outlook.w, outlook.share_to_come(side)
    loss = 0.0
    for meld in view.sides[side].melds:
        if not meld.is_book and meld.rank != WILD:
            to_come = outlook.to_come(share, meld.rank)
            promised = promise(len(meld.cards) - meld.wilds, meld.wilds, to_come, outlook.prices)
            loss += w.out_their_sets * (promised - promise(0, 0, to_come, outlook.prices))
    for seat in outlook.teams[side]:
        loss += w.out_their_card * view.hand_sizes[seat]
        loss += w.out_their_foot * (not view.is_in_foot(seat))
    return loss


def _match(outlook: Outlook, melds: tuple[Meld, ...]) -> float:
    view, terms = outlook.view, outlook.view.terms
    foot_card = _AVERAGE_CARD + terms.red_three_cost * _RED_THREES_SHARE
    points = []
    for number, (side, seats) in enumerate(zip(view.sides, outlook.teams, strict=True)):
        is_ours = number == view.side
        laid = sum(score(side._replace(melds=melds) if is_ours else side, terms, (), (), is_ours))
        left = sum(
            _AVERAGE_CARD * view.hand_sizes[seat] + foot_card * view.foot_sizes[seat]
            for seat in seats
            if seat != view.turn.player
        )
        points.append(laid - round(left))
    after = view.standing.after(Outcome(tuple(points[side] for side in terms.sides), None, ""))
    if not after.is_final:
        return 0
    best = max(
        total for total, side in zip(after.totals, terms.sides, strict=True) if side != view.side
    )
    lead = after.totals[view.turn.player] - best
    return _MATCH * (tanh(lead / _DOUBT_NOW) - tanh(lead / _DOUBT_LATER))

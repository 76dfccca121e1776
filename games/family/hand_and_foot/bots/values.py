"""Puts a value, in points, on any move. Only the differences within one position mean anything."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.cards import Card
from games.family.common.canastas.cards import value_of
from games.family.common.canastas.moves import DRAW, NO, YES, Move, discard
from games.family.common.canastas.partners import STAYING_IN
from games.family.common.canastas.turns import after_laying, with_take_logged
from games.family.hand_and_foot.bots.asking_partner import (
    ask_or_go_out,
    asker_could_go_out,
    takes_before_asking,
)
from games.family.hand_and_foot.bots.going_out import ending_worth
from games.family.hand_and_foot.bots.outlook import Outlook
from games.family.hand_and_foot.bots.turn_search import best_plan, standing_worth
from games.family.hand_and_foot.bots.weights import TUNED, Weights
from games.family.hand_and_foot.judge import LayResult, laying
from games.family.hand_and_foot.melds import Meld, books_in
from games.family.hand_and_foot.move_draft import MoveDraft
from games.family.hand_and_foot.plans import opening, way_out
from games.family.hand_and_foot.seat_view import SeatView


class Choice(NamedTuple):
    value: float
    move: Move


class Values:
    """A move's value is that of the best end to the turn after it."""

    def __init__(self, view: SeatView, weights: Weights = TUNED) -> None:
        self.view, self.w = view, weights
        self.outlook = Outlook(view, weights)

    def best(self) -> Choice:
        """Returns the best move. It never goes out without asking a partner who must be asked."""
        view = self.view
        if view.turn.phase == "discard":
            return self._best_turn(view)
        moves = (YES, NO) if view.turn.phase == "answer" else (DRAW, *takes_before_asking(view))
        return max((Choice(self.of(move), move) for move in moves), key=_value)

    def of(self, move: Move) -> float:
        """Returns the value of a legal move."""
        view, w = self.view, self.w
        match move.kind:
            case "draw":
                return self._as_it_stands(view) + (w.draw_in_foot if view.in_foot else w.draw)
            case "meld" | "take":
                return self._after_laying(view, move)
            case "discard":
                return self._after_discarding(view, MoveDraft(view), move.cards[0])
            case "ask":
                return self._best_turn(view).value
            case "yes" if asker_could_go_out(view):
                return ending_worth(self.outlook, view.ours) - view.terms.cost_of(*view.hand)
        return self._as_it_stands(view) + w.answer_no - STAYING_IN * (move == YES)

    def of_line(self, moves: Sequence[Move]) -> float:
        """Returns the value of some melds and the move after them."""
        view = self.view
        if len(moves) == 1:
            return self.of(moves[0])
        for move in moves[:-1]:
            view = view_after(view, move, laying(view, move))
        gain, last = self._gain(self.view, view.ours), moves[-1]
        if last.kind == "meld":
            return gain + self._after_laying(view, last)
        return gain + self._after_discarding(view, MoveDraft(view), last.cards[0])

    def _best_turn(self, view: SeatView) -> Choice:
        out = way_out(view)
        if view.in_foot and len(view.hand) == 1:
            return Choice(self._gone_out(view, out), out) if out else self._best_discard(view)
        choices = []
        if out and (move := ask_or_go_out(view, out)):
            choices.append(Choice(self._gone_out(view, out), move))
            if view.turn.answer == "yes":
                return choices[0]
        draft = MoveDraft(view)
        if opening(draft) and (plan := best_plan(self.outlook, draft)):
            move = plan.draft.move if plan.draft.lays or not plan.discard else discard(plan.discard)
            choices.append(Choice(plan.worth - STAYING_IN * (view.turn.answer == "yes"), move))
        if view.minimum:
            choices.append(self._best_discard(view))
        return max(choices, key=_value)

    def _best_discard(self, view: SeatView) -> Choice:
        draft, cards = MoveDraft(view), dict.fromkeys(view.hand)
        choices = (Choice(self._after_discarding(view, draft, c), discard(c)) for c in cards)
        return max(choices, key=_value)

    def _after_discarding(self, view: SeatView, draft: MoveDraft, card: Card) -> float:
        if view.in_foot and len(view.hand) == 1:
            return self._ending(view.ours)
        return standing_worth(self.outlook, draft, card) - STAYING_IN * (view.turn.answer == "yes")

    def _as_it_stands(self, view: SeatView) -> float:
        """Returns the worth of the hand and the sets, before any more cards come."""
        draft = MoveDraft(view)
        plan = opening(draft) and best_plan(self.outlook, draft, before_drawing=True)
        worth = standing_worth(self.outlook, draft)
        return max(worth, plan.worth) if plan else worth

    def _after_laying(self, view: SeatView, move: Move) -> float:
        laid = laying(view, move)
        gain = self._gain(view, laid.melds)
        if view.in_foot and not laid.left:
            return gain + self._ending(laid.melds)
        after = view_after(view, move, laid)
        if laid.brings_up_foot:
            return gain + standing_worth(self.outlook, MoveDraft(after))
        return gain + self._best_turn(after).value

    def _gone_out(self, view: SeatView, out: Move) -> float:
        melds = laying(view, out).melds
        return self._gain(view, melds) + self._ending(melds)

    def _ending(self, melds: tuple[Meld, ...]) -> float:
        view = self.view
        partner = view.terms.partner(view.turn.player)
        held = 0 if partner is None else view.hand_sizes[partner]
        return ending_worth(self.outlook, melds) - self.w.out_partner_card * held

    def _gain(self, view: SeatView, melds: tuple[Meld, ...]) -> float:
        before, after = (sum(value_of(m.cards) for m in each) for each in (view.ours, melds))
        return after - before + self.outlook.books(books_in(melds).less(books_in(view.ours)))


def view_after(view: SeatView, move: Move, laid: LayResult) -> SeatView:
    """Returns the view after a meld or a take, before any foot is picked up."""
    if move.kind == "meld":
        return after_laying(view, move, laid.melds, laid.kept)
    after = after_laying(view, move, laid.melds, laid.kept + view.under_the_top)
    return with_take_logged(after, view.take_size)._replace(pile=view.pile[: -view.take_size])


def _value(choice: Choice) -> float:
    return choice.value

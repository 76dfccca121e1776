"""Views that tell a player what their selected cards can do, and give hints."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponse, JsonResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts import throttle
from accounts.request_queues import queued
from games.access import read_number
from games.background import processes
from games.engine.cards import Card, Cards
from games.engine.moves import IllegalMove, card_named, laid_card_named
from games.engine.offers import Selection
from games.exceptions import Conflict, Malformed, NotAllowed
from games.models.table import Table
from games.presenters.offers import answer_of
from games.services.changes import require_no_break, require_visible_hand
from games.translation import as_text
from games.views.decorators import TableRequest, table_view

_MOST_SELECTED = 400  # More than the largest pack.


def _my_view(visit: TableRequest) -> Any:
    view = visit.table.view(require_visible_hand(visit.table, visit.user_id).position)
    if view is None:
        raise Conflict(_("No deal is being played just now."))
    return view


def _cards(text: str, read: Callable[[str], Card] = card_named) -> Cards:
    try:
        return tuple(map(read, text.split(maxsplit=_MOST_SELECTED)))
    except IllegalMove as illegal:
        raise Malformed(as_text(illegal.words)) from None


@require_safe
@table_view
def offers(visit: TableRequest) -> HttpResponse:
    return offers_response(visit.table, _my_view(visit), visit.request.GET)


def offers_response(table: Table, view: Any, asked: QueryDict) -> HttpResponse:
    """Says what the `cards` can do and, if a `spot` is named that takes none, why not.

    `aside` has the groups that are set aside, with a slash between them. `depth` is the card
    touched in a spread pile.
    """
    cards = _cards(asked.get("cards", ""))
    groups = asked.get("aside", "").split("/", maxsplit=_MOST_SELECTED)
    aside = tuple(filter(None, (_cards(group, laid_card_named) for group in groups)))
    selection = Selection(cards, aside, read_number(asked.get("depth", "0"), "depth"))
    found = table.game.display.offers(view, selection)
    answer = answer_of(found, table.names) | {"version": table.version}
    if (spot := asked.get("spot")) and not found.at(spot):
        why = table.game.display.why_not(view, selection, spot)
        answer["refusal"] = as_text(why, table.names)
    return JsonResponse(answer)


@queued(post="hints")
@require_POST
@table_view
def hint(visit: TableRequest) -> HttpResponse:
    table, view = visit.table, _my_view(visit)
    if not table.terms.hints:
        raise NotAllowed(_("Hints are off at this table."))
    if table.on_turn != visit.me:
        raise Conflict(_("Ask for a hint when it is your turn."))
    require_no_break(table)
    throttle.spend("hints", visit.user_id)
    game, others = table.game, [player for player in table.players if player != visit.me]
    is_gentle = all(player.bot == "easy" for player in others)
    adviser = game.bots.beginner_hint if is_gentle and game.bots.beginner_hint else game.bots.hint
    coaching = table.coaching
    advice = coaching.hint if coaching else processes.for_moves.run(adviser, view, table.version)
    reason = as_text(advice.reason, table.names)
    return JsonResponse(advice._asdict() | {"reason": reason, "version": table.version})

"""Views that take a move back, and that call and end a break."""

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.exceptions import Malformed
from games.selectors.tables import get_table
from games.services import breaks, takebacks
from games.services.changes import require_seat
from games.views.decorators import TableRequest, table_view
from games.views.table import regions_response


@require_POST
@table_view
def takeback(visit: TableRequest) -> HttpResponse:
    require_seat(visit.table, visit.user_id)
    posted = visit.request.POST
    if "answer" not in posted:
        despite_bots = "despite_bots" in posted
        takebacks.ask(
            version=visit.number("version"), despite_bots=despite_bots, **visit.service_args
        )
    elif posted["answer"] in ("yes", "no"):
        version = visit.number("version") if "version" in posted else None
        takebacks.answer(yes=posted["answer"] == "yes", version=version, **visit.service_args)
    else:
        raise Malformed(_("The answer is yes or no."))
    return regions_response(get_table(visit.table.code), visit.user_id)


@require_POST
@table_view
def pause(visit: TableRequest) -> HttpResponse:
    breaks.pause(**visit.service_args)
    return HttpResponse(status=204)


@require_POST
@table_view
def resume(visit: TableRequest) -> HttpResponse:
    breaks.resume(**visit.service_args)
    return HttpResponse(status=204)

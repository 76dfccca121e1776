"""Responses that a browser saves as files."""

import logging
from collections.abc import AsyncIterator, Iterator

from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header

from games.background.threads import DatabaseThreads

logger = logging.getLogger(__name__)

_CUT_SHORT = b"The site failed here, so this download is incomplete. Try again.\r\n"

# All downloads share one thread, since each more would take processor time from play.
_thread = DatabaseThreads("downloads")


def download(content: str | bytes, content_type: str, name: str) -> HttpResponse:
    return HttpResponse(content, content_type, headers=_saved_as(name))


def streamed_download(
    pieces: Iterator[bytes], content_type: str, name: str
) -> StreamingHttpResponse:
    """Each piece is made only as it is wanted, so the work ends with the request."""
    return StreamingHttpResponse(_one_by_one(pieces), content_type, headers=_saved_as(name))


def _saved_as(name: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition_header(True, name) or ""}


async def _one_by_one(pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
    try:
        while (piece := await _make_next(pieces)) is not None:
            yield piece
    except Exception:
        # The status has been sent, and Daphne cannot break off an answer that has begun.
        logger.exception("A download failed part-way.")
        yield _CUT_SHORT


@_thread.sync_to_async
def _make_next(pieces: Iterator[bytes]) -> bytes | None:
    return next(pieces, None)

"""Sends mail apart from the request, which then takes as long whoever has an account."""

import logging
import queue
import threading
from functools import cache

from django.core.mail import EmailMessage

logger = logging.getLogger(__name__)

MOST_WAITING = 100

_waiting: queue.Queue[EmailMessage] = queue.Queue(MOST_WAITING)


def send_soon(message: EmailMessage) -> None:
    _start_sender()
    try:
        _waiting.put_nowait(message)
    except queue.Full:
        logger.warning("A mail was dropped, because %d are waiting to be sent.", MOST_WAITING)


def spare_room() -> int:
    """For mail that can wait its turn elsewhere. Half is always left for password resets."""
    return max(MOST_WAITING // 2 - _waiting.qsize(), 0)


@cache
def _start_sender() -> None:
    # A daemon, so that a silent mail server cannot keep the site from stopping.
    threading.Thread(target=_send_for_ever, name="mail", daemon=True).start()


def _send_for_ever() -> None:
    while True:
        message = _waiting.get()
        try:
            message.send()
        except Exception as error:
            logger.warning("A mail could not be sent: %s: %s", type(error).__name__, error)

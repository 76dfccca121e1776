"""Sends the site's email. Each is a `Notice` row, tried until it is accepted or out of date."""

import logging
from datetime import datetime, timedelta
from smtplib import SMTPRecipientsRefused

from django.core.mail import EmailMessage
from django.db.models import QuerySet

from accounts import notices, resets
from accounts.models import Notice

logger = logging.getLogger(__name__)

# Longer than one attempt can take, so that no two servers send the same email.
LEASE = timedelta(minutes=2)
_FIRST_RETRY, _LONGEST_RETRY = timedelta(seconds=10), timedelta(minutes=10)
_PERMANENT_FAILURE = 500


def send_next(*, now: datetime) -> bool:
    """Tries the email that has been due longest, and says whether there was one."""
    notice = notices.waiting().filter(send_at__lte=now).order_by("send_at", "pk").first()
    if notice is None:
        return False
    row = notices.waiting().filter(pk=notice.pk)
    if row.filter(send_at=notice.send_at).update(send_at=now + LEASE):
        _attempt(notice, row, now)
    return True


def _attempt(notice: Notice, row: QuerySet[Notice], now: datetime) -> None:
    try:
        if now >= notice.expires_at:
            logger.warning("A mail was given up, because it is out of date.")
        elif message := _message(notice):
            message.send()
    except (OSError, ValueError) as error:
        logger.warning("A mail could not be sent: %s: %s", type(error).__name__, error)
        if not _is_undeliverable(error):
            wait = min(max(now - notice.created_at, _FIRST_RETRY), _LONGEST_RETRY)
            row.update(send_at=now + wait)
            return
    notices.mark_done(row)


def _message(notice: Notice) -> EmailMessage | None:
    """Returns None if the user should no longer get this email."""
    return resets.message(notice) if resets.is_reset(notice) else notices.message(notice)


def _is_undeliverable(error: Exception) -> bool:
    """Only a bad address is final. Any other refusal may be a setting that can be mended."""
    if isinstance(error, SMTPRecipientsRefused):
        return all(code >= _PERMANENT_FAILURE for code, _ in error.recipients.values())
    return not isinstance(error, OSError)

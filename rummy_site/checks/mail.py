"""Logs in to the mail server, and sends nothing."""

import ssl
from smtplib import SMTPAuthenticationError
from typing import Any

from django.conf import settings
from django.core import checks, mail


def check_mail(**_: Any) -> list[checks.CheckMessage]:
    if not settings.RUMMY_SENDS_EMAIL:
        fact = "The site sends no email. It works without, but cannot remind anyone of anything."
        advice = (
            "Set EMAIL_URL, as docs/settings.md shows. Until then, `rummy resetlink NAME` helps "
            "someone who has forgotten their password."
        )
        return [checks.Info(fact, advice, "Mail", "rummy.I001")]
    server = f"{settings.EMAIL_HOST}, port {settings.EMAIL_PORT}"
    try:
        with mail.get_connection():
            return []
    except SMTPAuthenticationError:
        wrong = f"The mail server at {server}, refuses the user or the password."
        advice = (
            "Check both in EMAIL_URL, with any punctuation percent-encoded. Most mail services "
            "want an app password, not your own."
        )
        return [checks.Warning(wrong, advice, "Mail", "rummy.W021")]
    except OSError as error:
        wrong = f"The mail server at {server}, cannot be used: {error}"
        advice = (
            "Use the name on the server's certificate, with smtp+tls:// for port 587 or "
            "smtp+ssl:// for port 465."
            if isinstance(error, ssl.SSLError)
            else "Check the name and the port in EMAIL_URL: usually 587 with smtp+tls://, or 465 "
            "with smtp+ssl://. Some rented servers block mail ports until you ask."
        )
        return [checks.Warning(wrong, advice, "Mail", "rummy.W022")]

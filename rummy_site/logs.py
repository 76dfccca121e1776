"""Keeps the log free of what a player must not see, and short while something is down."""

import logging
import re
import time

# Django and Daphne quote paths, and errors quote values.
_PRIVATE = re.compile(
    r"""
      (?<=/t/) \w+                      # a table's code, which is its invitation
    | (?<=/c/) \w+                      # a club's
    | (?<=/pad/) \w+                    # a score pad's
    | (?<=/clubs/tables/) \w+
    | (?<=/clubs/calendars/) [\w.-]+    # a member's calendar
    | (?<=/reclaim/) [\w-]+             # one-use links
    | (?<=/accounts/reset/) [\w/-]+
    | (?<=/accounts/stop/) [\w:-]+
    | (?<=://) \S+ (?=@)                # the password in an address
    | (?<=DETAIL:\ \ ) .+               # PostgreSQL's copy of a row
    | \b [0-9a-f]{64} \b                # a shuffle's secret
    | \b [A2-9TJQK][CDHS] \b            # a card
    """,
    re.VERBOSE,
)

# They log an outage or a stranger's bad request with a traceback, which would help nobody.
_LONG_WINDED = ("channels_redis", "django.security")
_QUIET_SECONDS = 30


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _PRIVATE.sub("***", super().format(record))


class BriefAboutOutages(logging.Filter):
    """Lets each warning through twice a minute at most. A fault in the code always passes."""

    def __init__(self) -> None:
        super().__init__()
        self._logged_at: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        if getattr(record, "status_code", None) == 503:
            return False  # Its cause has a line of its own.
        if record.exc_info and record.name.startswith(_LONG_WINDED):
            cause = type(record.exc_info[1]).__name__
            record.msg, record.args = f"{record.getMessage()} ({cause})", ()
            record.exc_info = record.exc_text = None
        if record.exc_info or record.levelno < logging.WARNING:
            return True
        source, now = (record.name, record.lineno), time.monotonic()
        if now - self._logged_at.get(source, float("-inf")) < _QUIET_SECONDS:
            return False
        self._logged_at[source] = now
        return True

"""Rate limits. They are counted in Redis when there is one, so that servers share them."""

import logging
import time
from collections.abc import Callable
from hashlib import sha256
from typing import NamedTuple

from django.conf import settings
from django.core.cache import BaseCache, caches
from django.http import HttpRequest
from redis import RedisError

logger = logging.getLogger(__name__)

MINUTE, HOUR = 60, 3600
_REDIS_RETRY_SECONDS = 10


class Limit(NamedTuple):
    times: int
    seconds: int


LIMITS = {
    "failed log-ins to one name": Limit(10, 15 * MINUTE),
    "failed log-ins": Limit(200, 15 * MINUTE),
    "sign-ups": Limit(60, HOUR),
    "guests": Limit(120, HOUR),
    "password resets": Limit(30, HOUR),
    "new tables": Limit(60, HOUR),
    "wrong codes": Limit(100, 10 * MINUTE),
    "chat lines": Limit(40, MINUTE),
    "hints": Limit(60, MINUTE),
    "socket messages": Limit(600, MINUTE),
}

_redis_failed_at = float("-inf")


class TooMany(Exception):
    def __init__(self, what: str) -> None:
        window = LIMITS[what].seconds
        self.seconds = window - int(time.time()) % window
        minutes = -(-self.seconds // MINUTE)
        wait = "a minute" if minutes == 1 else f"{minutes} minutes"
        super().__init__(f"Too many {what}. Try again in {wait}.")


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def spend(what: str, who: object) -> None:
    """Counts one more, and raises TooMany if that passes the limit."""

    def count(cache: BaseCache, key: str) -> int:
        try:
            return cache.incr(key)
        except ValueError:
            return 1 if cache.add(key, 1, LIMITS[what].seconds) else cache.incr(key)

    if _counted(what, who, count) > LIMITS[what].times:
        raise TooMany(what)


def check(what: str, who: object) -> None:
    """Raises TooMany if the limit is used up, without counting."""
    if _counted(what, who, lambda cache, key: int(cache.get(key, 0))) >= LIMITS[what].times:
        raise TooMany(what)


def _counted(what: str, who: object, count: Callable[[BaseCache, str], int]) -> int:
    global _redis_failed_at
    if not settings.RUMMY_RATE_LIMITS:
        return 0
    window = int(time.time()) // LIMITS[what].seconds
    key = sha256(f"{what}:{who}:{window}".encode()).hexdigest()[:32]
    if settings.REDIS_URL and time.monotonic() - _redis_failed_at > _REDIS_RETRY_SECONDS:
        try:
            return count(caches["shared"], key)
        except RedisError:
            _redis_failed_at = time.monotonic()
            logger.warning("Redis is not answering; this server counts rate limits alone.")
    return count(caches["default"], key)

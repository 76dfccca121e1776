"""Rate limits. They are counted in Redis when there is one, so that servers share them."""

import logging
import time
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network
from math import ceil
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise
from limits import RateLimitItemPerSecond
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

logger = logging.getLogger(__name__)

MINUTE, HOUR = 60, 3600
_REDIS_RETRY_SECONDS = 10


class Limit(NamedTuple):
    times: int
    seconds: int
    refusal: StrOrPromise
    is_shared: bool = True


LIMITS = {
    "failed log-ins to one name": Limit(
        10, 15 * MINUTE, gettext_lazy("Too many failed log-ins to one name.")
    ),
    "failed log-ins": Limit(200, 15 * MINUTE, gettext_lazy("Too many failed log-ins.")),
    # A whole club may share one hall's address, so these three have room for the largest.
    "guests joining clubs": Limit(500, HOUR, gettext_lazy("Too many guests joining clubs.")),
    "wrong club codes": Limit(1000, 10 * MINUTE, gettext_lazy("Too many wrong club codes.")),
    "sign-ups": Limit(300, HOUR, gettext_lazy("Too many sign-ups.")),
    "guests": Limit(120, HOUR, gettext_lazy("Too many guests.")),
    "password resets": Limit(30, HOUR, gettext_lazy("Too many password resets.")),
    "new tables": Limit(60, HOUR, gettext_lazy("Too many new tables.")),
    "changes to clubs": Limit(60, HOUR, gettext_lazy("Too many changes to clubs.")),
    "wrong codes": Limit(100, 10 * MINUTE, gettext_lazy("Too many wrong codes.")),
    "chat lines": Limit(40, MINUTE, gettext_lazy("Too many chat lines.")),
    "hints": Limit(60, MINUTE, gettext_lazy("Too many hints.")),
    "tries": Limit(120, MINUTE, gettext_lazy("Too many tries.")),
    "downloads": Limit(20, HOUR, gettext_lazy("Too many downloads.")),
    # Each server counts these alone, so that the thread of moves never waits for Redis.
    "socket messages": Limit(600, MINUTE, gettext_lazy("Too many socket messages."), False),
}

in_memory = MemoryStorage()
_redis_failed_at = float("-inf")


class TooMany(Exception):
    def __init__(self, what: str, seconds: int) -> None:
        self.seconds = seconds
        minutes = ceil(seconds / MINUTE)
        wait = ngettext("Try again in a minute.", "Try again in %(count)s minutes.", minutes)
        super().__init__(f"{LIMITS[what].refusal} {wait % {'count': minutes}}")


def address_of(request: HttpRequest) -> str:
    return counted_address(str(request.META.get("REMOTE_ADDR", "")))


def counted_address(address: str) -> str:
    """Returns the address to count against. With IPv6, one connection has a whole /64."""
    if ":" not in address:
        return address
    parsed = IPv6Address(address)
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


def spend(what: str, who: object) -> None:
    """Counts one more, and raises TooMany if that passes the limit."""
    _enforce(FixedWindowRateLimiter.hit, what, who)


def check(what: str, who: object) -> None:
    """Raises TooMany if the limit is used up, without counting."""
    _enforce(FixedWindowRateLimiter.test, what, who)


def _enforce(allows: Callable[..., bool], what: str, who: object) -> None:
    global _redis_failed_at
    if not settings.RUMMY_RATE_LIMITS:
        return
    limit = LIMITS[what]
    rate = RateLimitItemPerSecond(limit.times, limit.seconds)
    # Hashed, so that Redis holds no name or address.
    key = sha256(f"{what}:{who}".encode()).hexdigest()[:32]
    redis_works = settings.REDIS_URL and time.monotonic() - _redis_failed_at > _REDIS_RETRY_SECONDS
    try:
        storage = _in_redis(settings.REDIS_URL) if limit.is_shared and redis_works else in_memory
        limiter = FixedWindowRateLimiter(storage)
        if not allows(limiter, rate, key):
            ends_at = limiter.get_window_stats(rate, key).reset_time
            raise TooMany(what, max(ceil(ends_at - time.time()), 1))
    except RedisError as error:
        # Play goes on without Redis, and so must the guard on passwords.
        _redis_failed_at = time.monotonic()
        logger.warning("This server counts rate limits alone, because Redis failed: %s", error)
        _enforce(allows, what, who)


@cache
def _in_redis(url: str) -> RedisStorage:
    return RedisStorage(url, key_prefix="rummy", **settings.REDIS_OPTIONS)

"""Rate limits. They are counted in Redis when there is one, so that servers share them."""

import logging
import time
from functools import lru_cache
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network
from typing import NamedTuple

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise
from redis import Redis, RedisError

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
    "sign-ups": Limit(60, HOUR, gettext_lazy("Too many sign-ups.")),
    "guests": Limit(120, HOUR, gettext_lazy("Too many guests.")),
    "password resets": Limit(30, HOUR, gettext_lazy("Too many password resets.")),
    "new tables": Limit(60, HOUR, gettext_lazy("Too many new tables.")),
    "changes to clubs": Limit(60, HOUR, gettext_lazy("Too many changes to clubs.")),
    "wrong codes": Limit(100, 10 * MINUTE, gettext_lazy("Too many wrong codes.")),
    "chat lines": Limit(40, MINUTE, gettext_lazy("Too many chat lines.")),
    "hints": Limit(60, MINUTE, gettext_lazy("Too many hints.")),
    "downloads": Limit(20, HOUR, gettext_lazy("Too many downloads.")),
    # Each server counts these alone, or every move would first wait for Redis.
    "socket messages": Limit(600, MINUTE, gettext_lazy("Too many socket messages."), False),
}

_redis_failed_at = float("-inf")


class TooMany(Exception):
    def __init__(self, what: str) -> None:
        window = LIMITS[what].seconds
        self.seconds = window - int(time.time()) % window
        minutes = -(-self.seconds // MINUTE)
        wait = ngettext("Try again in a minute.", "Try again in %(count)s minutes.", minutes)
        super().__init__(f"{LIMITS[what].refusal} {wait % {'count': minutes}}")


def address_of(request: HttpRequest) -> str:
    return household(str(request.META.get("REMOTE_ADDR", "")))


def household(address: str) -> str:
    """What an address counts as. With IPv6, one connection has a whole /64 to choose from."""
    if ":" not in address:
        return address
    parsed = IPv6Address(address)
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))


def spend(what: str, who: object) -> None:
    """Counts one more, and raises TooMany if that passes the limit."""
    if _count(what, who, 1) > LIMITS[what].times:
        raise TooMany(what)


def check(what: str, who: object) -> None:
    """Raises TooMany if the limit is used up, without counting."""
    if _count(what, who, 0) >= LIMITS[what].times:
        raise TooMany(what)


def _count(what: str, who: object, more: int) -> int:
    global _redis_failed_at
    if not settings.RUMMY_RATE_LIMITS:
        return 0
    seconds = LIMITS[what].seconds
    window = int(time.time()) // seconds
    key = "rummy:" + sha256(f"{what}:{who}:{window}".encode()).hexdigest()[:32]
    in_redis = settings.REDIS_URL and LIMITS[what].is_shared
    if in_redis and time.monotonic() - _redis_failed_at > _REDIS_RETRY_SECONDS:
        try:
            return _count_in_redis(key, more, seconds)
        except RedisError as error:
            _redis_failed_at = time.monotonic()
            logger.warning("This server counts rate limits alone, because Redis failed: %s", error)
    return _count_here(key, more, seconds)


def _count_in_redis(key: str, more: int, seconds: int) -> int:
    redis = _redis_client(settings.REDIS_URL)
    if not more:
        return int(redis.get(key) or 0)
    together = redis.pipeline()
    together.incrby(key, more)
    together.expire(key, seconds)
    return int(together.execute()[0])


def _count_here(key: str, more: int, seconds: int) -> int:
    if not more:
        return int(cache.get(key, 0))
    try:
        return cache.incr(key, more)
    except ValueError:
        return more if cache.add(key, more, seconds) else cache.incr(key, more)


@lru_cache(maxsize=1)
def _redis_client(url: str) -> Redis:
    """Under ASGI, Django's Redis cache would open a new connection for every request."""
    return Redis.from_url(url, **settings.REDIS_OPTIONS)

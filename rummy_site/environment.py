"""Reads the settings that can be mistyped, and says what is wrong with one that is."""

import os
import re
from contextlib import suppress
from email.utils import parseaddr
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import urlsplit

import environ
import idna
from django.core.exceptions import ImproperlyConfigured

_USUAL_PORTS = {"http": 80, "https": 443}
_SMTP_OVER_TLS = 465

ENCODE_PASSWORD = "with any punctuation in the password percent-encoded"


def switch(name: str, *, on: str, off: str) -> bool:
    """On unless set. A slip of the keyboard must not leave a private club open."""
    value = os.environ.get(name, "").lower() or on
    if value not in (on, off):
        raise ImproperlyConfigured(f"{name} must be {on} or {off}")
    return value == on


def seconds(name: str, default: float) -> float:
    try:
        if 0 <= (value := float(os.environ.get(name) or default)) <= 60:
            return value
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must be a number of seconds from 0 to 60")


def origin(name: str) -> str:
    """Spelled as a browser spells it in an Origin header."""
    text = os.environ.get(name, "").rstrip("/")
    if not text:
        return ""
    try:
        url = urlsplit(text)
        if url.hostname and url.scheme in _USUAL_PORTS and not (url.path or url.query):
            host = f"[{url.hostname}]" if ":" in url.hostname else url.hostname
            port = "" if url.port in (None, _USUAL_PORTS[url.scheme]) else f":{url.port}"
            # Python's own codec would turn ß into ss, which is another name.
            host = host if host.isascii() else idna.encode(host, uts46=True).decode()
            return f"{url.scheme}://{host}{port}"
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must look like https://rummy.example.org")


def networks(name: str, default: str) -> list[IPv4Network | IPv6Network]:
    try:
        listed = (os.environ.get(name) or default).replace(",", " ").split()
        return [ip_network(each, strict=False) for each in listed]
    except ValueError:
        raise ImproperlyConfigured(f"{name} must look like 127.0.0.1,10.0.0.0/8") from None


def has_stray_at(url: str) -> bool:
    """A raw /, ? or # in a password ends the host early, and errors would quote the password."""
    found = re.match(r"[^/]*//[^/?#]+(.*)", url)
    return found is not None and "@" in re.sub(r"[?&]\w+=[^&]*", "", found[1])


def redis_url(name: str) -> str:
    url = os.environ.get(name, "")
    if not url:
        return ""
    from redis import ConnectionPool, RedisError

    # The error would quote the password.
    with suppress(RedisError, TypeError, ValueError):
        ConnectionPool.from_url(url).make_connection()  # Which does not connect.
        if not has_stray_at(url):
            return url
    raise ImproperlyConfigured(f"{name} must look like redis://host:6379/0, {ENCODE_PASSWORD}")


def email_settings(name: str) -> dict[str, Any]:
    url, read = os.environ[name], None
    with suppress(ImproperlyConfigured, ValueError):
        settings: dict[str, Any] = environ.Env.email_url_config(url)
        scheme = urlsplit(url).scheme
        # django-environ reads smtps as STARTTLS, for which a server on this port never answers.
        if scheme == "smtps" and settings["EMAIL_PORT"] in (None, _SMTP_OVER_TLS):
            settings.update(EMAIL_PORT=_SMTP_OVER_TLS, EMAIL_USE_SSL=True, EMAIL_USE_TLS=False)
        if (settings["EMAIL_HOST"] or not scheme.startswith("smtp")) and not has_stray_at(url):
            read = settings
    if read is None:
        example = "smtp+tls://user:password@host:587"
        raise ImproperlyConfigured(f"{name} must look like {example}, {ENCODE_PASSWORD}")
    if not f"{read['EMAIL_HOST_USER']}{read['EMAIL_HOST_PASSWORD']}".isascii():
        raise ImproperlyConfigured(
            f"{name} must have a user and password with no accents or other letters beyond ASCII, "
            "which Python cannot log in with. Most mail services can make an app password."
        )
    return read


def sender(name: str, *, site: str, mail_user: str | None, mail_host: str | None) -> str:
    """The one that is set, or else one that the mail server can be expected to take."""
    from django.core.mail.message import sanitize_address

    if chosen := os.environ.get(name):
        with suppress(ValueError):
            if re.fullmatch(r".+@.+", parseaddr(sanitize_address(chosen, "utf-8"))[1]):
                return chosen
        raise ImproperlyConfigured(f"{name} must look like Rummy <rummy@example.org>")
    host = urlsplit(site).hostname or ""
    if re.fullmatch(r".+\.[a-z][\w-]+", host):
        return f"rummy@{host}"
    if mail_user and "@" in mail_user:
        return mail_user
    if mail_host in (None, "", "localhost", "127.0.0.1", "::1"):
        return "rummy@localhost"
    raise ImproperlyConfigured(
        f"{name} must be set to an address that the mail server sends for, such as "
        "Rummy <rummy@example.org>"
    )


def require_postgresql_driver() -> None:
    try:
        import psycopg  # noqa: F401
    except ImportError:
        raise ImproperlyConfigured(
            "DATABASE_URL names PostgreSQL, whose client library, libpq, was not found. Install "
            "it: on Debian or Raspberry Pi OS, with `apt install libpq5`."
        ) from None

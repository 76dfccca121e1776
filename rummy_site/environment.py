"""Reads the settings that can be mistyped, and says what is wrong with one that is."""

import os
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

_USUAL_PORTS = {"http": 80, "https": 443}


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
            return f"{url.scheme}://{host.encode('idna').decode()}{port}"
    except ValueError:
        pass
    raise ImproperlyConfigured(f"{name} must look like https://rummy.example.org")


def networks(name: str) -> list[IPv4Network | IPv6Network]:
    try:
        listed = os.environ.get(name, "").replace(",", " ").split()
        return [ip_network(each, strict=False) for each in listed]
    except ValueError:
        raise ImproperlyConfigured(f"{name} must look like 127.0.0.1,10.0.0.0/8") from None


def redis_url(name: str) -> str:
    url = os.environ.get(name, "")
    if url and not url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured(f"{name} must look like redis://host:6379/0")
    return url


def email_settings(name: str) -> dict[str, Any]:
    try:
        settings: dict[str, Any] = environ.Env.email_url_config(os.environ[name])
    except (ImproperlyConfigured, ValueError):
        example = "smtp+tls://user:password@host:587"
        raise ImproperlyConfigured(f"{name} must look like {example}") from None
    return settings

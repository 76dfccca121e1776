"""`rummy serve`: prepares the data folder and runs the site."""

import argparse
import logging
import os
import signal
import sys
from functools import partial

import django
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from accounts import site_url
from rummy_site.server.home_network import network_address

logger = logging.getLogger(__name__)

_EVERY_INTERFACE = ("0.0.0.0", "::")


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="rummy serve",
        description="Run the site, creating its data folder and database if they are missing.",
        epilog="example: rummy serve --host 0.0.0.0 --port 8000",
    )
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets your network in (default: this machine)"
    )
    parser.add_argument("--port", type=_port, default=8000, help="default: 8000")
    parser.add_argument("--data", metavar="DIR", help="default: RUMMY_DATA, or your data folder")
    options = parser.parse_args(argv)
    if options.data:
        os.environ["RUMMY_DATA"] = options.data
    # Until the server takes the signal over. A migration that is cut short rolls back.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))

    return serve(options.host, options.port)


def serve(host: str, port: int, *, handle_signals: bool = True) -> int:
    """Returns the exit status."""
    host = host.strip("[]") or "0.0.0.0"
    try:
        django.setup()

        from rummy_site.storage import migrating

        migrating.prepare_to_serve()

        from rummy_site.asgi import application
        from rummy_site.server.daphne_server import BoundedServer

        greet = partial(_greet, host)
        BoundedServer(application, host, port, greet, signal_handlers=handle_signals).run()
    except ImproperlyConfigured as error:
        print(f"Rummy cannot start: {error}", file=sys.stderr)
        return 1
    logger.info("Stopped.")
    return 0


def _greet(host: str, port: int) -> None:
    here = "127.0.0.1" if host in _EVERY_INTERFACE else host
    shared = network_address() if host in _EVERY_INTERFACE else host
    site_url.listening_at(_origin(shared or here, port))
    print(f"Rummy is at {settings.RUMMY_URL or _origin(here, port)}/")
    if settings.RUMMY_URL:
        print(f"This server listens at {_origin(host, port)}/")
    elif shared and shared != here:
        print(f"Others on your network can use {_origin(shared, port)}/")
    print(f"Data is kept in {settings.RUMMY_DATA}. Press Ctrl+C to stop.", flush=True)


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)

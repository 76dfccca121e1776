"""`rummy serve`: prepares the data folder and runs the site."""

import argparse
import os
import signal
import sys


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

    import django
    from django.core.exceptions import ImproperlyConfigured

    try:
        django.setup()

        from rummy_site.server.running import serve

        serve(options.host, options.port)
    except ImproperlyConfigured as error:
        print(f"Rummy cannot start: {error}", file=sys.stderr)
        return 1
    return 0


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)

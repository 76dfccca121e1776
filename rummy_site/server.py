"""Runs Daphne in this process, with the ticker on its event loop."""

import socket

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from accounts import address
from games import ticker
from rummy_site.asgi import application

MAX_SOCKET_FRAME = 4096
# This one also limits what the server sends, so it must hold the whole table of a long match.
MAX_SOCKET_MESSAGE = 512 * 1024
_EVERY_INTERFACE = ("0.0.0.0", "::")


def serve(host: str, port: int, *, handle_signals: bool = True) -> None:
    call_command("migrate", verbosity=0, interactive=False)

    def started() -> None:
        twisted_loop.create_task(ticker.run())
        _announce(host, server.listening_addresses[0][1])

    server = Server(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=port),
        signal_handlers=handle_signals,
        ready_callable=started,
        websocket_max_message_size=MAX_SOCKET_MESSAGE,
        websocket_max_frame_size=MAX_SOCKET_FRAME,
    )
    server.run()
    if server.abort_start:
        raise ImproperlyConfigured(f"it cannot listen on {host} port {port}; try another --port")


def _announce(host: str, port: int) -> None:
    here = "127.0.0.1" if host in _EVERY_INTERFACE else host
    shared = _network_address() if host in _EVERY_INTERFACE else host
    address.listening_at(_origin(shared or here, port))
    print(f"Rummy is at {settings.RUMMY_URL or _origin(here, port)}/")
    if shared and shared != here and not settings.RUMMY_URL:
        print(f"Others on your network can use {_origin(shared, port)}/")
    print(f"Data is kept in {settings.RUMMY_DATA}. Press Ctrl+C to stop.", flush=True)


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _network_address() -> str | None:
    """This machine's address on its default route."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            # Connecting a datagram socket only consults the routing table: nothing is sent.
            probe.connect(("192.0.2.1", 9))
        except OSError:
            return None
        return str(probe.getsockname()[0])

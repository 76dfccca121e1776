"""rummy_site/server leans on parts of its libraries that no release promises to keep."""

import ast
import hashlib
import inspect
import pkgutil
import socket
import subprocess
import sys
import tomllib
from importlib.metadata import version

import pytest
from packaging.requirements import Requirement
from packaging.version import Version
from twisted.internet.tcp import Connection
from twisted.internet.testing import MemoryReactor

from rummy_site.server.protocols import BoundedSocket
from tests.harness.server import ROOT

# The digest of each one's source, when rummy_site/server was last checked against it.
LEANT_ON = {
    "autobahn.websocket.protocol:WebSocketProtocol.sendData": "5dcca425",
    "channels_redis.pubsub:RedisPubSubChannelLayer": "53db4ff7",
    "channels_redis.pubsub:RedisPubSubLoopLayer": "eb21fee3",
    "channels_redis.pubsub:RedisSingleShardConnection": "2bae23cd",
    "daphne.http_protocol:HTTPFactory": "72966f5b",
    "daphne.http_protocol:WebRequest": "c8355aa7",
    "daphne.server:Server": "738aded8",
    "daphne.ws_protocol:WebSocketProtocol": "5a4cfd64",
    "django.core.handlers.asgi:ASGIHandler": "22f8000a",
    "twisted.internet.abstract:FileDescriptor": "c3247ba3",
    "twisted.internet.tcp:Port.doRead": "d240fc12",
}
DOCUMENTED_IN_CHANNELS = {
    "CookieMiddleware",
    "ProtocolTypeRouter",
    "URLRouter",
    "get_channel_layer",
}


def digests():
    found = {name: inspect.getsource(pkgutil.resolve_name(name)) for name in LEANT_ON}
    return {name: hashlib.sha256(source.encode()).hexdigest()[:8] for name, source in found.items()}


def test_no_private_part_has_changed():
    # Importing Daphne's server installs an event loop, which would outlast this test.
    asked = [sys.executable, "-m", __name__]
    found = ast.literal_eval(subprocess.check_output(asked, cwd=ROOT, text=True))
    assert found == LEANT_ON, "Check rummy_site/server against it, then note the new digest."


@pytest.mark.parametrize("name", ["channels-redis", "daphne", "django"])
def test_each_is_held_to_one_minor_version(name):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [allowed] = [r.specifier for r in map(Requirement, project["dependencies"]) if r.name == name]
    major, minor = Version(version(name)).release[:2]
    assert version(name) in allowed
    assert f"{major}.{minor + 1}" not in allowed and f"{major}.{minor - 1}.99" not in allowed


def test_the_rest_of_the_site_uses_only_what_channels_documents():
    packages = [ROOT / name for name in ("accounts", "clubs", "games", "rummy_site")]
    files = {file for package in packages for file in package.rglob("*.py")}
    used = {
        alias.name
        for file in files - set((ROOT / "rummy_site/server").iterdir())
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Import | ast.ImportFrom)
        for alias in node.names
        if (getattr(node, "module", None) or alias.name).startswith("channels")
    }
    assert used == DOCUMENTED_IN_CHANNELS


def test_what_a_full_socket_cannot_take_follows_in_order():
    near, far = socket.socketpair()
    with near, far:
        near.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        protocol = BoundedSocket()
        protocol.transport = Connection(near, protocol, MemoryReactor())
        protocol.transport.connected = True
        protocol.sendData(b"first")
        assert far.recv(100) == b"first"
        protocol.sendData(b"a" * 100_000)
        received = far.recv(200_000)
        protocol.sendData(b"last")
        while len(received) < 100_004:
            protocol.transport.doWrite()
            received += far.recv(200_000)
    assert received == b"a" * 100_000 + b"last"


if __name__ == "__main__":
    print(digests())

"""The application that `rummy_site.server.running` runs, once Django is set up."""

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.sessions import CookieMiddleware

from games.live.routing import socket_routes
from rummy_site.health import WithHealthCheck
from rummy_site.server.admission import FewAtATime
from rummy_site.server.proxies import BehindProxies
from rummy_site.server.socket_guard import SocketGuard

_pages = WithHealthCheck(FewAtATime())
_sockets = SocketGuard(CookieMiddleware(URLRouter(socket_routes)))

application = BehindProxies(ProtocolTypeRouter({"http": _pages, "websocket": _sockets}))

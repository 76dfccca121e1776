"""The whole site, bots and clocks included: `daphne rummy_site.asgi:application`."""

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummy_site.settings")
# This sets Django up, which the imports below need.
_django = get_asgi_application()

from channels.auth import AuthMiddlewareStack
from channels.routing import ProtocolTypeRouter, URLRouter

from rummy_site.routing import websocket_urlpatterns
from rummy_site.server import lifespan
from rummy_site.server.proxies import ProxyMiddleware
from rummy_site.server.request_queues import QueueMiddleware
from rummy_site.server.socket_guard import SocketGuardMiddleware
from rummy_site.server.static_files import with_static_files

application = ProxyMiddleware(
    ProtocolTypeRouter(
        {
            "http": with_static_files(QueueMiddleware(_django)),
            "websocket": SocketGuardMiddleware(
                AuthMiddlewareStack(URLRouter(websocket_urlpatterns))
            ),
        }
    )
)
lifespan.run_scheduler_with_daphne()

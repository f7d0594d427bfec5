"""HTTP on a small WSGI pool, which is about three times as quick as Django's ASGI handler; sockets on Channels."""

from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import path, re_path

from config.bodies import WholeBodies
from config.wsgi import application as django_application

# isort: split
# This needs the apps that the import above has loaded.
from campaigns.sockets import PageSocket


async def refuse_socket(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


sockets: list[Any] = [path("c/<slug:campaign_id>/live", PageSocket.as_asgi()), re_path("", refuse_socket)]  # type: ignore[arg-type]
application = ProtocolTypeRouter(
    {
        "http": WholeBodies(WSGIMiddleware(django_application, workers=4)),  # type: ignore[arg-type]
        "websocket": URLRouter(sockets),
    }
)

"""Reads a request's whole body before Django sees it.

On its own, a2wsgi hands a view a cut-off body, gives it an empty one when chunked, and lets a few stalled uploads
take every thread.
"""

import asyncio
import json
from typing import Any

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.errors import Refusal, TooFast, TooLarge, Unavailable

DEADLINE_SECONDS = 60
# Of all the large bodies that are in memory at once. Anyone can send one, before any token is looked at.
MOST_HELD = 128 * 2**20
SMALL_BODY = 64 * 2**10


class TooSlow(Refusal):
    status = 408
    code = "too_slow"


def _language(headers: dict[bytes, bytes]) -> str:
    """Django's middleware never sees a request that is refused here."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", b"").decode("latin-1")
    return translation.get_language_from_request(request)


def _too_large(upload: bool, most: int) -> TooLarge:
    message = _("An upload can be at most %(size)d MB.") if upload else _("A request can be at most %(size)d MB.")
    return TooLarge(message % {"size": most // 2**20})


class WholeBodies:
    def __init__(self, app: Any) -> None:
        self.app = app
        self.held = 0

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        body = bytearray()
        try:
            with translation.override(_language(dict(scope["headers"]))):
                whole = await self._read(scope, receive, body)
            if whole:
                await self._replay(scope, receive, send, bytes(body))
        except Refusal as refusal:
            headers = {"content-type": "application/json", "connection": "close"} | refusal.headers
            encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
            await send({"type": "http.response.start", "status": refusal.status, "headers": encoded})
            await send({"type": "http.response.body", "body": json.dumps(refusal.as_json()).encode()})
        finally:
            self.held -= len(body)

    async def _replay(self, scope: dict[str, Any], receive: Any, send: Any, body: bytes) -> None:
        headers = [header for header in scope["headers"] if header[0] not in (b"content-length", b"transfer-encoding")]
        headers.append((b"content-length", str(len(body)).encode()))
        unread = [{"type": "http.request", "body": body, "more_body": False}]

        async def replay() -> Any:
            return unread.pop() if unread else await receive()

        await self.app(scope | {"headers": headers}, replay, send)

    async def _read(self, scope: dict[str, Any], receive: Any, body: bytearray) -> bool:
        """Fill the body. False if the sender went away before it was whole."""
        headers = dict(scope["headers"])
        upload = headers.get(b"content-type", b"").lower().startswith(b"multipart/")
        most = settings.LARGEST_BODY if upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if int(headers.get(b"content-length", 0)) > most:
            raise _too_large(upload, most)
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                while (message := await receive())["type"] != "http.disconnect":
                    body += message.get("body", b"")
                    self.held += len(message.get("body", b""))
                    if len(body) > most:
                        raise _too_large(upload, most)
                    if len(body) > SMALL_BODY and self.held > MOST_HELD:
                        raise TooFast(_("The server is busy with other uploads. Try again in a moment."), seconds=5)
                    if not message.get("more_body"):
                        return True
        except TimeoutError:
            slow = ngettext(
                "The request took more than %(seconds)d second to arrive.",
                "The request took more than %(seconds)d seconds to arrive.",
                int(DEADLINE_SECONDS),
            )
            raise TooSlow(slow % {"seconds": DEADLINE_SECONDS}) from None
        except asyncio.CancelledError:
            raise Unavailable(_("The server stopped before the request had arrived. Try again.")) from None
        return False

"""Reads a request's whole body before Django sees it.

On its own, a2wsgi hands a view a cut-off body, gives it an empty one when chunked, and lets a few stalled uploads
take every thread.
"""

import asyncio
import json
from typing import Any

from django.conf import settings

from campaigns.errors import Refusal, TooFast, TooLarge, Unavailable

DEADLINE_SECONDS = 60
# Of all the large bodies that are in memory at once. Anyone can send one, before any token is looked at.
MOST_HELD = 128 * 2**20
SMALL_BODY = 64 * 2**10


class TooSlow(Refusal):
    status = 408
    code = "too_slow"


class WholeBodies:
    def __init__(self, app: Any) -> None:
        self.app = app
        self.held = 0

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        body = bytearray()
        try:
            if await self._read(scope, receive, body):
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
        too_large = TooLarge(f"{'An upload' if upload else 'A request'} can be at most {most // 2**20} MB.")
        if int(headers.get(b"content-length", 0)) > most:
            raise too_large
        try:
            async with asyncio.timeout(DEADLINE_SECONDS):
                while (message := await receive())["type"] != "http.disconnect":
                    body += message.get("body", b"")
                    self.held += len(message.get("body", b""))
                    if len(body) > most:
                        raise too_large
                    if len(body) > SMALL_BODY and self.held > MOST_HELD:
                        raise TooFast("The server is busy with other uploads. Try again in a moment.", seconds=5)
                    if not message.get("more_body"):
                        return True
        except TimeoutError:
            raise TooSlow(f"The request took more than {DEADLINE_SECONDS} seconds to arrive.") from None
        except asyncio.CancelledError:
            raise Unavailable("The server stopped before the request had arrived. Try again.") from None
        return False

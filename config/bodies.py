"""Reads a request's whole body before Django sees it.

On its own, a2wsgi hands a view a cut-off body, gives it an empty one when chunked, and lets a few stalled uploads
take every thread.
"""

import asyncio
import json
from typing import Any

from django.conf import settings

from campaigns.errors import Refusal, TooLarge

DEADLINE_SECONDS = 60


class TooSlow(Refusal):
    status = 408
    code = "too_slow"


class WholeBodies:
    def __init__(self, app: Any) -> None:
        self.app = app

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            body = await _read(scope, receive)
        except Refusal as refusal:
            headers = [(b"content-type", b"application/json"), (b"connection", b"close")]
            await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
            await send({"type": "http.response.body", "body": json.dumps(refusal.as_json()).encode()})
            return
        if body is None:
            return
        headers = [header for header in scope["headers"] if header[0] not in (b"content-length", b"transfer-encoding")]
        headers.append((b"content-length", str(len(body)).encode()))
        unread = [{"type": "http.request", "body": body, "more_body": False}]

        async def replay() -> Any:
            return unread.pop() if unread else await receive()

        await self.app(scope | {"headers": headers}, replay, send)


async def _read(scope: dict[str, Any], receive: Any) -> bytes | None:
    """The body, or None if the sender went away before it was whole."""
    headers = dict(scope["headers"])
    upload = headers.get(b"content-type", b"").lower().startswith(b"multipart/")
    most = settings.LARGEST_BODY if upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    too_large = TooLarge(f"{'An upload' if upload else 'A request'} can be at most {most // 2**20} MB.")
    if int(headers.get(b"content-length", 0)) > most:
        raise too_large
    body = bytearray()
    try:
        async with asyncio.timeout(DEADLINE_SECONDS):
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return None
                body += message.get("body", b"")
                if len(body) > most:
                    raise too_large
                if not message.get("more_body"):
                    return bytes(body)
    except TimeoutError:
        raise TooSlow(f"The request took more than {DEADLINE_SECONDS} seconds to arrive.") from None

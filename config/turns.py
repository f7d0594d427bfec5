"""Writes queue here, on the event loop, so that those that wait for one busy campaign hold one thread between them."""

import asyncio
import re
import time
from contextlib import AsyncExitStack, suppress
from typing import Any
from weakref import WeakValueDictionary

from campaigns.access import links
from campaigns.database import BUSY, QUEUE_SECONDS, seconds_queued
from campaigns.errors import Unavailable
from campaigns.live.sockets import in_thread
from campaigns.operations import OPERATIONS, slow_work
from config.bodies import SMALL_BODY, is_upload

# Of each kind, the writes that run at once, and how long one waits for its turn. An upload is slow outside the lock,
# so it stands in no roll's way, and a page waits longer for its answer.
PLAYS, UPLOADS = 3, 2
UPLOAD_QUEUE_SECONDS = slow_work.QUEUE_SECONDS
MOST_REMEMBERED = 5000
# What waits for another server queues with the uploads too.
WAITING = tuple(f"/{each.path}" for each in OPERATIONS if each.prepare_waits)
IN_A_CAMPAIGN = re.compile(r"/c/([^/]+)/")


class Turns:
    def __init__(self, reads: Any, writes: Any) -> None:
        """`writes` has a thread for each of `PLAYS` and `UPLOADS`."""
        self.reads, self.writes = reads, writes
        self._plays, self._uploads = asyncio.Semaphore(PLAYS), asyncio.Semaphore(UPLOADS)
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._campaigns: dict[str, str] = {}

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["method"] in ("GET", "HEAD", "OPTIONS"):
            await self.reads(scope, receive, send)
            return
        headers, arrived = dict(scope["headers"]), time.monotonic()
        upload = is_upload(headers) or int(headers[b"content-length"]) > SMALL_BODY or scope["path"].endswith(WAITING)
        async with AsyncExitStack() as turn:
            try:
                async with asyncio.timeout(UPLOAD_QUEUE_SECONDS if upload else QUEUE_SECONDS):
                    name = f"{upload} {await self._campaign(scope, headers)}"
                    await turn.enter_async_context(self._queues.setdefault(name, asyncio.Lock()))
                    await turn.enter_async_context(self._uploads if upload else self._plays)
            except TimeoutError:
                raise Unavailable(BUSY, code="database_locked") from None
            seconds_queued.set(0 if upload else time.monotonic() - arrived)
            await self.writes(scope, receive, send)

    async def _campaign(self, scope: dict[str, Any], headers: dict[bytes, bytes]) -> str:
        """Its id; for a caller who has no seat, their address."""
        if found := IN_A_CAMPAIGN.match(scope["path"]):
            return found[1]
        token = headers.get(b"authorization", b"").decode("latin-1").rpartition(" ")[2]
        if token and token not in self._campaigns:
            with suppress(Unavailable):
                if seat := await in_thread(links.seat_for, token):
                    if len(self._campaigns) >= MOST_REMEMBERED:
                        self._campaigns.clear()
                    self._campaigns[token] = seat.campaign_id
        return self._campaigns.get(token) or str((scope.get("client") or [""])[0])

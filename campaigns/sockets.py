"""The WebSocket that each open page holds. It only sends; writes are POSTs."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from copy import copy
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from asgiref.sync import sync_to_async
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import close_old_connections
from django.http import parse_cookie

from campaigns import hub, links
from campaigns.browser import SEAT_COOKIE, seat_in
from campaigns.errors import Refusal
from campaigns.models import Campaign
from campaigns.regions import PAGES, Layout, Shown
from campaigns.sight import Sight, Table

HEARTBEAT_SECONDS = 15
# A page this far behind is cut off; it catches up in one message when it reconnects.
MOST_UNSENT = 32
# Close codes that live.js knows: reload the page, since its seat or its subject is gone; or just reconnect.
GONE, RECONNECT = 4404, 4408

_readers = ThreadPoolExecutor(2, thread_name_prefix="live")


async def _in_thread(function: Any, *args: Any) -> Any:
    def run() -> Any:
        close_old_connections()
        return function(*args)

    return await sync_to_async(run, thread_sensitive=False, executor=_readers)()


class PageSocket(AsyncWebsocketConsumer):
    channel_layer_alias = "none"
    sender: asyncio.Task[None] | None = None
    shown: Shown | None = None
    seq = -1

    async def connect(self) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in self.scope["headers"]}
        query = dict(parse_qsl(self.scope["query_string"].decode("latin-1")))
        cookies = parse_cookie(headers.get("cookie", ""))
        self.campaign_id = self.scope["url_route"]["kwargs"]["campaign_id"]
        seat = await _in_thread(seat_in, cookies, self.campaign_id) if _same_site(headers) else None
        if seat is None or query.get("page") not in PAGES:
            await self.close()
            return
        self.seat_id, self.veiled, self.token = seat.id, seat.veiled, cookies[SEAT_COOKIE + self.campaign_id]
        self.page, self.subject = PAGES[query["page"]], query.get("subject", "")
        self.digest, self.address = query.get("digest", ""), links.address_for(headers["origin"])
        self.outbox: asyncio.Queue[str | int] = asyncio.Queue()
        await self.accept()
        self.sender = asyncio.create_task(self._send_forever())
        hub.enter(self.campaign_id, self, refresh)

    async def disconnect(self, code: int) -> None:
        if self.sender:
            self.sender.cancel()
            hub.leave(self.campaign_id, self)

    def post(self, message: str | int) -> None:
        """Queue a text or a close code. Each socket drains its own queue, so a slow one holds up no other."""
        if isinstance(message, str) and self.outbox.qsize() >= MOST_UNSENT:
            message = RECONNECT
        if isinstance(message, int):
            hub.leave(self.campaign_id, self)
            while not self.outbox.empty():
                self.outbox.get_nowait()
        self.outbox.put_nowait(message)

    async def _send_forever(self) -> None:
        while True:
            try:
                message = await asyncio.wait_for(self.outbox.get(), HEARTBEAT_SECONDS)
            except TimeoutError:
                message = await self._heartbeat()
            if isinstance(message, int):
                await self.close(message)
                return
            await self.send(message)

    async def _heartbeat(self) -> str:
        """It carries the stored sequence number, so that a page learns of an update that never reached it."""
        stored = Campaign.objects.filter(id=self.campaign_id).values_list("seq", flat=True)
        seq = await _in_thread(stored.first)
        if seq != self.seq and (room := hub.rooms.get(self.campaign_id)):
            room.wake()
        return json.dumps({"heartbeat": seq})

    def update(self, table: Table | None) -> str | int | None:
        """What this page needs to be told, if anything."""
        seat = table.seats.get(self.seat_id) if table else None
        if table is None or seat is None or not links.opens(self.token, seat):
            return GONE
        seat = copy(seat)
        seat.veiled, seat.address = self.veiled, self.address
        try:
            layout = Layout(self.page, Sight(table, seat), self.subject)
        except Refusal:
            return GONE
        # A page that has just connected says what it has, and is usually up to date.
        since = self.shown or (layout.shown if layout.shown.digest == self.digest else None)
        message = layout.message(since)
        unchanged = message == {"seq": self.seq}
        self.shown, self.seq = layout.shown, layout.seq
        return None if unchanged else json.dumps(message, ensure_ascii=False)


def _same_site(headers: dict[str, str]) -> bool:
    """Browsers send cookies on a socket that any site opens, so the page's origin must be ours."""
    origin = headers.get("origin", "")
    try:
        return bool(origin) and (urlsplit(origin).netloc == headers.get("host") or origin == settings.PUBLIC_URL)
    except ValueError:
        return False


def _updates(campaign_id: str, sockets: list[PageSocket]) -> list[str | int | None]:
    campaign = Campaign.objects.filter(id=campaign_id).first()
    table = Table(campaign) if campaign else None
    return [socket.update(table) for socket in sockets]


async def refresh(campaign_id: str, sockets: list[PageSocket]) -> None:
    for socket, message in zip(sockets, await _in_thread(_updates, campaign_id, sockets), strict=True):
        if message is not None:
            socket.post(message)

"""Joins the hubs of the processes that share a PostgreSQL database, by LISTEN and NOTIFY.

A message is its sender's name and then one of:

    changed CAMPAIGN         a write has committed
    seats CAMPAIGN SEAT...   all the seats that have a page open on the sender
    hello KEY                the sender starts afresh: forget its seats, and tell it yours
    alive                    it has had nothing else to say
    bye                      it is stopping

Who is online is kept in memory, so pages ask the database nothing about it, and a killed process leaves nothing behind.
"""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Any

import psycopg
from django.db import connection
from django.utils.crypto import salted_hmac

from campaigns import hub

logger = logging.getLogger(__name__)

ALIVE_SECONDS = 10
# A process that is silent for this long has died. So has our connection, if we don't hear ourselves.
SILENT_SECONDS = 30
RETRY_SECONDS = 1

Connection = psycopg.AsyncConnection[Any]


def _key_digest() -> str:
    return salted_hmac("lamplight.relay", "", algorithm="sha256").hexdigest()[:16]


class Relay:
    """The life of one pair of connections. What was said between two lives is lost, so each starts from nothing."""

    def __init__(self) -> None:
        self.outbox: asyncio.Queue[str] = asyncio.Queue()
        self.last_heard: dict[str, float] = {}

    def tell_seats(self, campaign_id: str) -> None:
        self.outbox.put_nowait(" ".join(["seats", campaign_id, *hub.here(campaign_id)]))

    def greet(self) -> None:
        self.outbox.put_nowait(f"hello {_key_digest()}")
        self._tell_all_seats()

    def _tell_all_seats(self) -> None:
        for campaign_id in hub.rooms:
            self.tell_seats(campaign_id)

    def hear(self, message: str, now: float) -> None:
        for process in [process for process, at in self.last_heard.items() if now - at > SILENT_SECONDS]:
            self._forget(process)
        match message.split():
            case [hub.PROCESS, *_]:
                pass
            case [process, "changed", campaign_id]:
                hub.wake(campaign_id)
            case [process, "seats", campaign_id, *seats]:
                self.last_heard[process] = now
                _seat(campaign_id, process, frozenset(seats))
            case [process, "hello", key]:
                if key != _key_digest():
                    logger.error("Another process has a different secret key. Give all one LAMPLIGHT_SECRET_KEY.")
                self._forget(process)
                self.last_heard[process] = now
                self._tell_all_seats()
                self.outbox.put_nowait("alive")
            case [process, "alive"]:
                if process not in self.last_heard:
                    # It may have been given up for dead, and its seats forgotten.
                    self.greet()
                self.last_heard[process] = now
            case [process, "bye"]:
                self._forget(process)

    def _forget(self, process: str) -> None:
        self.last_heard.pop(process, None)
        for campaign_id in list(hub.elsewhere):
            _seat(campaign_id, process, frozenset())

    async def run(self, ear: Connection, mouth: Connection) -> None:
        await ear.execute(f"LISTEN {hub.CHANNEL}")
        hub.elsewhere.clear()
        self.greet()
        for room in hub.rooms.values():
            room.wake()
        hub.doorbells.append(self.tell_seats)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._listen(ear))
                tasks.create_task(self._speak(mouth))
        except asyncio.CancelledError:
            with suppress(psycopg.Error, TimeoutError):
                await asyncio.wait_for(_say(mouth, "bye"), 1)
            raise
        finally:
            hub.doorbells.remove(self.tell_seats)

    async def _listen(self, ear: Connection) -> None:
        async with asyncio.timeout(SILENT_SECONDS) as silence:
            async for notice in ear.notifies():
                silence.reschedule(asyncio.get_running_loop().time() + SILENT_SECONDS)
                self.hear(notice.payload, time.monotonic())

    async def _speak(self, mouth: Connection) -> None:
        while True:
            try:
                async with asyncio.timeout(ALIVE_SECONDS):
                    message = await self.outbox.get()
            except TimeoutError:
                message = "alive"
            await _say(mouth, message)


def _seat(campaign_id: str, process: str, seats: frozenset[str]) -> None:
    before = hub.elsewhere.get(campaign_id, {})
    if before.get(process, frozenset()) == seats:
        return
    if after := {name: some for name, some in (before | {process: seats}).items() if some}:
        hub.elsewhere[campaign_id] = after
    else:
        del hub.elsewhere[campaign_id]
    hub.wake(campaign_id)


async def _say(mouth: Connection, message: str) -> None:
    await mouth.execute("SELECT pg_notify(%s, %s)", [hub.CHANNEL, f"{hub.PROCESS} {message}"])


async def _connect() -> Connection:
    # Django's own cursors and adapters are for blocking connections.
    options = {k: v for k, v in connection.get_connection_params().items() if k not in ("cursor_factory", "context")}
    return await psycopg.AsyncConnection.connect(autocommit=True, **options)


async def relay_forever() -> None:
    connected = True
    while True:
        try:
            async with await _connect() as ear, await _connect() as mouth:
                connected = True
                await Relay().run(ear, mouth)
        except* (psycopg.Error, OSError) as errors:
            if connected:
                logger.warning("Lost touch with PostgreSQL, and will keep trying: %r", errors.exceptions[0])
            connected = False
        await asyncio.sleep(RETRY_SECONDS)

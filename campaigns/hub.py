"""The open sockets, by campaign, and the loop that keeps each campaign's pages up to date.

A plain dictionary, because Channels' in-memory layer scans every channel on each send. Everything here runs on the
event loop, except `announce` and `online`.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Protocol

from django.db import transaction

logger = logging.getLogger(__name__)


class Watcher(Protocol):
    seat_id: str


Refresh = Callable[[str, list], Awaitable[None]]


class Room:
    def __init__(self, campaign_id: str, refresh: Refresh) -> None:
        self.campaign_id = campaign_id
        self.watchers: list[Watcher] = []
        self.loop = asyncio.get_running_loop()
        self._refresh = refresh
        self._stale = False
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        """One refresh runs at a time, so messages stay in order, and a burst of writes shares the next one."""
        self._stale = True
        if self._task is None or self._task.done():
            self._task = self.loop.create_task(self._run())

    async def _run(self) -> None:
        while self._stale and self.watchers:
            self._stale = False
            try:
                await self._refresh(self.campaign_id, list(self.watchers))
            except Exception:
                # The next heartbeat finds these pages behind, and tries again.
                logger.exception("A live update failed.")


rooms: dict[str, Room] = {}


def enter(campaign_id: str, watcher: Watcher, refresh: Refresh) -> None:
    if campaign_id not in rooms:
        rooms[campaign_id] = Room(campaign_id, refresh)
    rooms[campaign_id].watchers.append(watcher)
    rooms[campaign_id].wake()


def leave(campaign_id: str, watcher: Watcher) -> None:
    room = rooms.get(campaign_id)
    if room and watcher in room.watchers:
        room.watchers.remove(watcher)
        if room.watchers:
            room.wake()
        else:
            del rooms[campaign_id]


def online(campaign_id: str) -> frozenset[str]:
    room = rooms.get(campaign_id)
    return frozenset(watcher.seat_id for watcher in list(room.watchers)) if room else frozenset()


def announce(campaign_id: str) -> None:
    """Call inside a write: once it has committed, the campaign's open pages follow."""

    def wake() -> None:
        if room := rooms.get(campaign_id):
            room.loop.call_soon_threadsafe(room.wake)

    transaction.on_commit(wake)

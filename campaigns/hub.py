"""The open sockets, by campaign, and the loop that keeps each campaign's pages up to date.

A plain dictionary, because Channels' in-memory layer scans every channel on each send. Everything here runs on the
event loop, except where it says otherwise, and `announce` and `online`. `relay` joins the hubs of several processes.
"""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol

from django.db import connection, transaction

from campaigns.database import is_shared
from campaigns.errors import Unavailable

logger = logging.getLogger(__name__)

# PostgreSQL's channel between the processes, and this one's name on it.
CHANNEL = "lamplight"
PROCESS = secrets.token_hex(8)


class Watcher(Protocol):
    seat_id: str


class Write(NamedTuple):
    # The campaign's, once it was done.
    seq: int
    # The database tables that it wrote to.
    tables: set[str]


# The writes since the last refresh. None if there may have been others.
News = list[Write] | None
Refresh = Callable[[str, list, News], Awaitable[None]]


class Room:
    def __init__(self, campaign_id: str, refresh: Refresh) -> None:
        self.campaign_id = campaign_id
        self.watchers: list[Watcher] = []
        self.loop = asyncio.get_running_loop()
        self.stale = False
        # Writes that have committed, and that the event loop hasn't yet heard of.
        self._unheard: deque[Write | None] = deque()
        self._news: News = None
        self._refresh = refresh
        self._task: asyncio.Task[None] | None = None

    @property
    def settled(self) -> bool:
        """Its pages have followed every write. Any thread may ask."""
        return not (self._unheard or self.stale) and self._task is not None and self._task.done()

    def tell(self, write: Write | None) -> None:
        """From any thread."""
        self._unheard.append(write)
        self.loop.call_soon_threadsafe(self._hear)

    def _hear(self) -> None:
        self.wake(self._unheard[0])
        self._unheard.popleft()

    def wake(self, write: Write | None = None) -> None:
        """One refresh runs at a time, so messages stay in order, and a burst of writes shares the next one."""
        self.stale = True
        self._news = None if write is None or self._news is None else [*self._news, write]
        if self._task is None or self._task.done():
            self._task = self.loop.create_task(self._run())

    async def _run(self) -> None:
        while self.stale and self.watchers:
            self.stale, news, self._news = False, self._news, []
            try:
                await self._refresh(self.campaign_id, list(self.watchers), news)
            except Exception as error:
                if not isinstance(error, Unavailable):
                    logger.exception("A live update failed.")
                # The next write or heartbeat tries again.
                self.stale, self._news = True, None
                return


rooms: dict[str, Room] = {}
# The seats with a page open on other processes, by campaign and process.
elsewhere: dict[str, dict[str, frozenset[str]]] = {}
# Each is told a campaign's id when one of its pages opens or closes here.
doorbells: list[Callable[[str], None]] = []


def enter(campaign_id: str, watcher: Watcher, refresh: Refresh) -> None:
    if campaign_id not in rooms:
        rooms[campaign_id] = Room(campaign_id, refresh)
    rooms[campaign_id].watchers.append(watcher)
    _company_changed(campaign_id)


def leave(campaign_id: str, watcher: Watcher) -> None:
    room = rooms.get(campaign_id)
    if room and watcher in room.watchers:
        room.watchers.remove(watcher)
        if not room.watchers:
            del rooms[campaign_id]
        _company_changed(campaign_id)


def _company_changed(campaign_id: str) -> None:
    wake(campaign_id)
    for ring in doorbells:
        ring(campaign_id)


def wake(campaign_id: str) -> None:
    if room := rooms.get(campaign_id):
        room.wake()


def here(campaign_id: str) -> frozenset[str]:
    room = rooms.get(campaign_id)
    return frozenset(watcher.seat_id for watcher in list(room.watchers)) if room else frozenset()


def online(campaign_id: str) -> frozenset[str]:
    return here(campaign_id).union(*list(elsewhere.get(campaign_id, {}).values()))


def announce(campaign_id: str, write: Write | None = None) -> None:
    """Call inside a write: once it has committed, the campaign's open pages follow, on every process."""

    def wake_soon() -> None:
        if room := rooms.get(campaign_id):
            room.tell(write)

    transaction.on_commit(wake_soon)
    if is_shared():
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, f"{PROCESS} changed {campaign_id}"])

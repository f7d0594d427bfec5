"""What a server does unasked: the sockets' heartbeat, and clearing away what has expired."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Coroutine
from datetime import timedelta
from typing import Any, cast

from django.utils import timezone

from campaigns import hub
from campaigns.access import rates
from campaigns.bulk import discard
from campaigns.database import is_shared, writer
from campaigns.errors import Unavailable
from campaigns.live import shelf
from campaigns.live.sockets import PageSocket, in_thread
from campaigns.models import Campaign, Receipt

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15
SWEEP_SECONDS = 600
RECEIPT_LIFE = timedelta(hours=24)


def _stored_seqs(campaign_ids: list[str]) -> dict[str, int]:
    alive = Campaign.objects.filter(id__in=campaign_ids).exclude(expires_at__lte=timezone.now())
    return dict(alive.values_list("id", "seq"))


async def beat() -> None:
    """It carries the stored sequence number, so that a page learns of an update that never reached it."""
    shelf.forget_closed()
    rooms = list(hub.rooms.values())
    stored = await in_thread(_stored_seqs, [room.campaign_id for room in rooms])
    for room in rooms:
        seq, sockets = stored.get(room.campaign_id), cast(list[PageSocket], list(room.watchers))
        if room.stale or any(socket.seq != seq for socket in sockets):
            room.wake()
        for socket in sockets:
            socket.post(json.dumps({"heartbeat": seq}))
        # Room by room, so that a thousand sockets' beats never stand in front of an update.
        await asyncio.sleep(0)


def sweep() -> None:
    now = timezone.now()
    for campaign_id in list(Campaign.objects.filter(expires_at__lte=now).values_list("id", flat=True)):
        discard(campaign_id)
        with writer():
            hub.announce(campaign_id)
    with writer():
        Receipt.objects.filter(at__lte=now - RECEIPT_LIFE).delete()
    rates.forget_ended()


async def _every(seconds: int, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Unavailable:
            pass  # It is in the log already, and the next turn tries again.
        except Exception:
            logger.exception("A background job failed.")
        await asyncio.sleep(seconds)


def jobs() -> list[Coroutine[Any, Any, None]]:
    """Each runs for as long as the server does."""
    found = [_every(HEARTBEAT_SECONDS, beat), _every(SWEEP_SECONDS, lambda: in_thread(sweep))]
    if is_shared():
        # Only here, since the driver would cost a laptop's server 15 MB.
        from campaigns.live.relay import relay_forever

        found.append(relay_forever())
    return found

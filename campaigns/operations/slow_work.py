"""Parsing and decoding take turns, so that several uploads at once cost the memory of one."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _

from campaigns.errors import TooFast

_turn = threading.RLock()
# A page waits 70 seconds for the answer to an upload.
QUEUE_SECONDS = 45


@contextmanager
def slow_work(turn: "threading.RLock" = _turn) -> Iterator[None]:
    """Never enter this while holding the writer's lock: every table would wait with it."""
    if not turn.acquire(timeout=QUEUE_SECONDS):
        raise TooFast(_("The server is busy with other uploads. Try again in a moment."), seconds=5)
    try:
        yield
    finally:
        turn.release()

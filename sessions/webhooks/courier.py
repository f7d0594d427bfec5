"""Looks for webhooks that are behind, and gives each a thread, so that none waits for another or for a request."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from django.db import close_old_connections

from campaigns.database import plain_failures
from campaigns.errors import Unavailable
from sessions.webhooks.delivery import deliver, due

logger = logging.getLogger(__name__)

LOOK_SECONDS = 0.5
RETRY_SECONDS = 5
STOP_SECONDS = 2
MOST_AT_ONCE = 200


class Courier:
    def __init__(self) -> None:
        self._stopping = threading.Event()
        self._sending: dict[str, threading.Thread] = {}
        # All of them share one connection to the database, and so one place in the queue of writers.
        self._database = ThreadPoolExecutor(1, thread_name_prefix="webhooks")

    def start(self) -> None:
        self._begin(self._watch)

    def stop(self) -> None:
        """Messages that are on their way get a moment for their answers."""
        self._stopping.set()
        end = time.monotonic() + STOP_SECONDS
        for thread in list(self._sending.values()):
            thread.join(max(0, end - time.monotonic()))

    def _watch(self) -> None:
        while not self._stopping.wait(LOOK_SECONDS):
            self._guarded(self._send_what_is_due)

    def _send_what_is_due(self) -> None:
        self._sending = {key: thread for key, thread in self._sending.items() if thread.is_alive()}
        for key in self._clerk(lambda: list(due().values_list("id", flat=True))):
            if key not in self._sending and len(self._sending) < MOST_AT_ONCE and not self._stopping.is_set():
                self._sending[key] = self._begin(self._guarded, deliver, key, self._clerk)

    def _begin(self, job: Callable[..., None], *args: Any) -> threading.Thread:
        thread = threading.Thread(target=job, args=args, name="webhook", daemon=True)
        thread.start()
        return thread

    def _guarded(self, job: Callable[..., None], *args: Any) -> None:
        try:
            job(*args)
        except Exception:
            if not self._stopping.is_set():
                logger.exception("Sending to Discord failed.")
                self._stopping.wait(RETRY_SECONDS)

    def _clerk(self, function: Callable[..., Any], *args: Any) -> Any:
        """It waits out a failure of the database: to drop Discord's refusal would be to lose that message."""

        def run() -> Any:
            close_old_connections()
            with plain_failures():
                return function(*args)

        while True:
            try:
                return self._database.submit(run).result()
            except Unavailable:
                if self._stopping.wait(RETRY_SECONDS):
                    raise

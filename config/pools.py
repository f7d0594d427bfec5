"""Django on a few threads.

a2wsgi's own middleware has a request cross between its thread and the event loop five times, waiting each time. Here
the body is already whole, and an answer crosses once.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from contextvars import copy_context
from typing import Any

from a2wsgi.wsgi import build_environ

Message = dict[str, Any]


class Pool:
    """An ASGI application, for use behind `WholeBodies`."""

    def __init__(self, django: Any, threads: int) -> None:
        self._django, self._threads = django, ThreadPoolExecutor(threads, thread_name_prefix="django")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # It has no limit, or four slow downloads would take every thread.
        loop, outbox = asyncio.get_running_loop(), asyncio.Queue[list[Message]]()
        environ = build_environ(scope, scope["body"])

        def post(messages: list[Message]) -> None:
            loop.call_soon_threadsafe(outbox.put_nowait, messages)

        work = loop.run_in_executor(self._threads, copy_context().run, self._answer, environ, post)
        work.add_done_callback(lambda _work: outbox.put_nowait([]))
        while messages := await outbox.get():
            for message in messages:
                await send(message)
        for message in await work:
            await send(message)

    def _answer(self, environ: Any, post: Callable[[list[Message]], None]) -> list[Message]:
        """A download is posted piece by piece. It returns what is left to send."""
        unsent: list[Message] = []

        def start(status: str, headers: list[tuple[str, str]]) -> None:
            encoded = [(name.lower().encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
            unsent.append({"type": "http.response.start", "status": int(status[:3]), "headers": encoded})

        with closing(self._django(environ, start)) as response:
            for chunk in response if response.streaming else ():
                post([*unsent, {"type": "http.response.body", "body": chunk, "more_body": True}])
                unsent.clear()
            return [*unsent, {"type": "http.response.body", "body": b"" if response.streaming else response.content}]

"""Running the server."""

import gc
import socket
import sys
from contextlib import suppress

import uvicorn
from django.urls import get_resolver

OPEN_FILES = 10_240


def _allow_many_sockets() -> None:
    """A process usually starts with room for 1,024 open files, and each open page is one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def run(listener: socket.socket) -> None:
    _allow_many_sockets()
    config = uvicorn.Config(
        "config.asgi:application",
        lifespan="on",
        # Windows' own loop closes the port for good when a connection is reset before it is accepted (CPython issue
        # 93821), and psycopg refuses it.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=False,
        ws="websockets-sansio",
        # Pages send nothing over their sockets, and a compressor for each would cost more memory than all else.
        ws_max_size=1024,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    config.load()
    # All that is loaded by now lives as long as the process, and an update makes thousands of short-lived objects.
    # Without this, the collector would run in the middle of most updates, and now and then walk all of Django.
    get_resolver().url_patterns  # noqa: B018
    gc.freeze()
    gc.set_threshold(10_000)
    # While one thread parses a file, another waits this long for its turn after every query. Python's own is 5 ms.
    sys.setswitchinterval(0.0002)
    uvicorn.Server(config).run([listener])

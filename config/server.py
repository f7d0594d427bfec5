"""Running the server."""

import gc
import ipaddress
import socket
import sys
from contextlib import suppress

import ifaddr
import uvicorn
from django.urls import get_resolver

# Bridges that containers and virtual machines add; a phone can't reach them.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun", "bridge")
OPEN_FILES = 10_240
STALLED_SECONDS = 60


def network_address() -> str | None:
    """This machine's address on the local network, preferring the kind that a home router gives out."""
    found = [
        (adapter.nice_name.startswith(VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (address := ipaddress.ip_address(ip.ip)).is_loopback
        and not address.is_link_local
    ]
    return min(found)[2] if found else None


def listen(host: str, port: int) -> socket.socket:
    listener = socket.create_server(
        (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
    )
    # Accepted sockets inherit this. Without it, a small answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing waits for unsent data, so a peer that never reads would otherwise keep its socket for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    return listener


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
    uvicorn.Server(config).run([listener])

"""Running the server."""

import ipaddress
import socket

import ifaddr
import uvicorn

# Bridges that containers and virtual machines add; a phone can't reach them.
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "utun", "tun", "bridge")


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


def listen(port: int, *, share: bool) -> socket.socket:
    listener = socket.create_server(("0.0.0.0" if share else "127.0.0.1", port), backlog=2048)
    # Accepted sockets inherit this. Without it, a small answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(listener: socket.socket) -> None:
    config = uvicorn.Config(
        "config.asgi:application",
        lifespan="off",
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
    uvicorn.Server(config).run([listener])

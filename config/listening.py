"""The socket that the server listens on."""

import errno
import socket
import sys
from typing import Any
from weakref import WeakSet

STALLED_SECONDS = 60
# Windows' select() takes 512 sockets, and one more ends the event loop. The server needs a few of its own.
MOST_CONNECTIONS_ON_WINDOWS = 490


class BoundedListener(socket.socket):
    """Turns away a connection that there is no room for, or that was reset while it waited."""

    def __init__(self, listener: socket.socket, most: int) -> None:
        super().__init__(listener.family, listener.type, listener.proto, listener.detach())
        self.most = most
        self.accepted: WeakSet[socket.socket] = WeakSet()

    def accept(self) -> tuple[socket.socket, Any]:
        """asyncio passes over an aborted connection in silence."""
        try:
            connection, address = super().accept()
        except OSError as error:
            if error.errno in (errno.ECONNRESET, errno.ENOTCONN):
                raise ConnectionAbortedError from None
            raise
        if len(self.accepted) >= self.most:
            self.accepted = WeakSet(each for each in self.accepted if each.fileno() != -1)
        if len(self.accepted) >= self.most:
            connection.close()
            raise ConnectionAbortedError
        self.accepted.add(connection)
        return connection, address


def listen(host: str, port: int) -> socket.socket:
    if host == "0.0.0.0":
        # Windows and macOS would share the port with a program that has it on loopback, and give that one localhost.
        socket.create_server(("127.0.0.1", port)).close()
    listener = socket.create_server(
        (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=2048
    )
    # Accepted sockets inherit these. Without the first, a small answer can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    # A phone that leaves before it has asked for anything would otherwise keep its place for ever.
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing waits for unsent data, so a peer that never reads would otherwise keep its socket for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALLED_SECONDS * 1000)
    return BoundedListener(listener, MOST_CONNECTIONS_ON_WINDOWS) if sys.platform == "win32" else listener


def complaint(error: OSError, port: int) -> str:
    """In English, since the port is taken before Django starts."""
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is already in use, by another Lamplight or another program."
    if isinstance(error, PermissionError):
        return f"Port {port} is reserved by the system, or held by another program."
    return f"Can't listen on port {port}: {error.strerror}."

"""One request to Discord. `http.client` follows no redirect and logs nothing, and none of its errors leaves here."""

import json
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from typing import Literal
from urllib.parse import urlsplit

import certifi

CONNECT_SECONDS = 5
ANSWER_SECONDS = 15
LONGEST_WAIT = 24 * 3600
ANSWER_BYTES = 4096
SUPPRESS_EMBEDS = 1 << 2
# Discord blocks an agent of any other form.
HEADERS = {"Content-Type": "application/json", "User-Agent": "DiscordBot (Lamplight, 1)"}

# "unreachable" and "busy" posted nothing, and may work later. "unanswered" may or may not have been posted.
Outcome = Literal["posted", "unreachable", "busy", "unanswered", "refused", "deleted"]


@dataclass(frozen=True)
class Answer:
    outcome: Outcome
    # How many seconds Discord asks to be left alone.
    wait: float = 0


@cache
def _tls() -> ssl.SSLContext:
    """Python from python.org trusts nobody on macOS, until its owner runs a script."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def post(address: str, content: str, go_ahead: Callable[[], bool]) -> Answer | None:
    """`go_ahead` is asked once the line is open, and before a byte is sent. If it says no, there is no answer."""
    url = urlsplit(address)
    body = json.dumps({"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS})
    if url.scheme == "https":
        line: HTTPConnection = HTTPSConnection(url.netloc, timeout=CONNECT_SECONDS, context=_tls())
    else:
        line = HTTPConnection(url.netloc, timeout=CONNECT_SECONDS)
    with closing(line):
        try:
            line.connect()
        except OSError:
            return Answer("unreachable")
        if not go_ahead():
            return None
        line.sock.settimeout(ANSWER_SECONDS)
        # A socket's timeout starts again with each byte that trickles in.
        deadline = threading.Timer(ANSWER_SECONDS, _hang_up, [line.sock])
        deadline.daemon = True
        deadline.start()
        try:
            line.request("POST", f"{url.path}?{url.query}", body, HEADERS)
            with line.getresponse() as response:
                return Answer(_outcome(response.status), _wait(response))
        except (OSError, HTTPException):
            return Answer("unanswered")
        finally:
            deadline.cancel()


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)


def _outcome(status: int) -> Outcome:
    if 200 <= status < 300:
        return "posted"
    known: dict[int, Outcome] = {400: "refused", 413: "refused", 401: "deleted", 404: "deleted", 429: "busy"}
    return known.get(status, "unreachable")


def _wait(response: HTTPResponse) -> float:
    asked = [response.getheader("Retry-After")]
    if response.getheader("X-RateLimit-Remaining") == "0":
        asked.append(response.getheader("X-RateLimit-Reset-After"))
    if response.status == 429:
        # Cloudflare's own refusals are not JSON.
        with suppress(OSError, HTTPException, ValueError, LookupError, TypeError):
            asked.append(json.loads(response.read(ANSWER_BYTES))["retry_after"])
    seconds = 0.0
    for each in filter(None, asked):
        with suppress(ValueError, TypeError):
            seconds = max(seconds, float(each))
    return min(seconds, LONGEST_WAIT)

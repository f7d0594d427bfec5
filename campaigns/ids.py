"""Opaque ids that sort in the order they were made, so that a row brought back by undo returns to its place."""

import secrets
import threading
import time

ID_LENGTH = 18
ID_PATTERN = f"[0-9a-f]{{{ID_LENGTH}}}"

_lock = threading.Lock()
_last_tick = 0


def new_id() -> str:
    global _last_tick
    with _lock:
        _last_tick = tick = max(_last_tick + 1, time.time_ns() // 1000)
    # The random tail keeps two server processes apart within one microsecond.
    return f"{tick:013x}{secrets.randbits(20):05x}"


def seconds_since(row_id: str) -> float:
    """How long ago an id was made."""
    return time.time() - int(row_id[:13], 16) / 1_000_000


def new_nonce() -> str:
    return secrets.token_hex(16)

"""One process at a time may write to a SQLite database; any number may read.

SQLite before 3.51.3 can corrupt its WAL when two connections write at once, and a second server's changes would not
reach the first one's pages. A process claims the file at its first write, and keeps it until it ends.
"""

import re
import sqlite3
import threading
from collections.abc import Callable
from typing import Any

from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS
from django.utils.translation import gettext as _

# Long enough for a server that has been told to stop.
PATIENCE_SECONDS = 3
WRITE = re.compile(r"\s*(BEGIN IMMEDIATE|INSERT|UPDATE|DELETE|REPLACE|CREATE|ALTER|DROP|VACUUM)", re.IGNORECASE)

_claims: dict[str, sqlite3.Connection] = {}
_claims_lock = threading.Lock()


def claim(database: Any) -> None:
    """The lock is an empty database's, because that works on every system, and ends when its process is killed."""
    path = str(database.settings_dict["NAME"])
    with _claims_lock:
        if path in _claims:
            return
        try:
            lock = sqlite3.connect(f"{path}.lock", timeout=PATIENCE_SECONDS, check_same_thread=False)
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                values = {"file": path, "reason": error}
                raise CommandError(_("Can't write beside %(file)s: %(reason)s.") % values) from None
            message = _(
                "Another Lamplight process is writing to %(file)s. Stop it first, or name another folder with --data. "
                "Only PostgreSQL can serve several at once."
            )
            raise CommandError(message % {"file": path}) from None
        _claims[path] = lock


def _claim_before_writing(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: Any) -> Any:
    if WRITE.match(sql):
        claim(context["connection"])
    return execute(sql, params, many, context)


def guard(connection: Any, **signal: Any) -> None:
    """Watch a new connection, so that the rule holds for `migrate` and the shell too."""
    if connection.vendor != "sqlite" or connection.alias != DEFAULT_DB_ALIAS:
        return
    if (
        str(connection.settings_dict["NAME"]) not in _claims
        and _claim_before_writing not in connection.execute_wrappers
    ):
        # At the front, since Django's own `execute_wrapper` removes the last one when it ends.
        connection.execute_wrappers.insert(0, _claim_before_writing)

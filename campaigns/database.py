"""What reads and writes both need of the database: one moment to look at, a turn to write, and plain failures."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DatabaseError, InterfaceError, OperationalError, connection, transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import DiskFull, Unavailable

logger = logging.getLogger(__name__)

BUSY = gettext_lazy("The database is locked by other work, so nothing was saved. Try again in a moment.")
# By how SQLite's error name or PostgreSQL's SQLSTATE begins.
FULL_CODES = ("SQLITE_FULL", "SQLITE_IOERR", "53100")
BUSY_CODES = ("SQLITE_BUSY", "SQLITE_LOCKED", "55P03", "40P01")

# SQLite before 3.51.3 can corrupt its WAL when connections write at once. Queueing here avoids that, and is
# quicker than SQLite's own waiting, which sleeps. `config.sole_writer` keeps other processes out.
_sqlite_writer = threading.RLock()
# A page waits 15 seconds for its answer, and SQLite itself may take 5.
QUEUE_SECONDS = 9


def is_shared() -> bool:
    """Whether other server processes may be using this database. SQLite has one at a time."""
    return connection.vendor == "postgresql"


def refusal_for(error: Exception) -> Unavailable | None:
    """A failure of the database itself, which is no fault of the request's or of ours."""
    if not isinstance(error, OperationalError | InterfaceError):
        return None
    code = getattr(error.__cause__, "sqlite_errorname", None) or getattr(error.__cause__, "sqlstate", None) or ""
    if code == "SQLITE_ERROR":
        return None
    logger.error("The database failed: %s", error)
    if code.startswith(FULL_CODES):
        return DiskFull(_("The server's disk is full or failing, so nothing was saved. Tell the host, then try again."))
    if code.startswith(BUSY_CODES):
        return Unavailable(BUSY, code="database_locked")
    return Unavailable(
        _("The server can't use its database just now, so this may not be saved. Try again in a moment.")
    )


@contextmanager
def plain_failures() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, InterfaceError) as error:
        if refusal := refusal_for(error):
            raise refusal from error
        raise


@contextmanager
def snapshot() -> Iterator[None]:
    """Queries in here see one moment, so never half of a write that lands between two of them. It blocks nobody."""
    if connection.in_atomic_block:
        yield
    elif is_shared():
        with transaction.atomic():
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
            yield
    else:
        # Connecting sets the mode, and the mode in the settings would take the write lock.
        sqlite: Any = connection
        sqlite.ensure_connection()
        mode, sqlite.transaction_mode = sqlite.transaction_mode, None
        try:
            with transaction.atomic():
                yield
        finally:
            sqlite.transaction_mode = mode


@contextmanager
def writer() -> Iterator[None]:
    """A write transaction. Every write, logged or not, goes through here."""
    queued = not is_shared()
    if queued and not _sqlite_writer.acquire(timeout=QUEUE_SECONDS):
        raise Unavailable(BUSY, code="database_locked")
    try:
        with plain_failures(), transaction.atomic():
            yield
    finally:
        if queued:
            _sqlite_writer.release()

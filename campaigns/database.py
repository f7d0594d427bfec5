"""What reads and writes both need of the database: one moment to look at, a turn to write, and plain failures."""

import logging
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from typing import Any

from django.apps import apps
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
# How much of that this request has spent already, waiting for a thread.
seconds_queued = ContextVar[float]("seconds_queued", default=0)
_written = ContextVar[set[str] | None]("written", default=None)
_began = ContextVar[float]("began", default=0)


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
    before = _began.set(_began.get() or time.monotonic())
    try:
        with _one_moment():
            yield
    finally:
        _began.reset(before)


def snapshot_began() -> float:
    """The open snapshot sees all that was committed by then. It is 0 within a write, which may yet be rolled back."""
    return _began.get() if _written.get() is None else 0


@contextmanager
def _one_moment() -> Iterator[None]:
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


@cache
def _every_table() -> frozenset[str]:
    return frozenset(model._meta.db_table for model in apps.get_models())


@lru_cache(maxsize=512)
def _tables_in(sql: str) -> frozenset[str]:
    return _every_table().intersection(re.findall(r"\w+", sql))


def tables_in(sql: str) -> frozenset[str]:
    """The database tables that a statement names. One with thousands of rows in it isn't worth remembering."""
    return _tables_in(sql) if len(sql) < 4000 else _tables_in.__wrapped__(sql)


def altered(table: str) -> str:
    """Is noted beside a table's name when a write did more than add rows to it."""
    return f"{table} altered"


@contextmanager
def _noting_writes() -> Iterator[set[str]]:
    if (outer := _written.get()) is not None:
        yield outer
        return
    written: set[str] = set()

    def note(execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        if not sql.startswith("SELECT"):
            written.update(tables := tables_in(sql))
            if not sql.startswith("INSERT") or "ON CONFLICT" in sql:
                written.update(map(altered, tables))
        return execute(sql, *more)

    before = _written.set(written)
    try:
        with connection.execute_wrapper(note):
            yield written
    finally:
        _written.reset(before)


@contextmanager
def writer() -> Iterator[set[str]]:
    """A write transaction. Every write, logged or not, goes through here.

    It gives a set that fills with the tables that the whole transaction writes, by whatever means.
    """
    queued, patience = not is_shared(), max(QUEUE_SECONDS - seconds_queued.get(), 0.1)
    if queued and not _sqlite_writer.acquire(timeout=patience):
        raise Unavailable(BUSY, code="database_locked")
    try:
        with plain_failures(), transaction.atomic(), _noting_writes() as written:
            if not queued and seconds_queued.get() > 1:
                with connection.cursor() as cursor:
                    cursor.execute("SELECT set_config('lock_timeout', %s, true)", [f"{patience * 1000:.0f}ms"])
            yield written
    finally:
        if queued:
            _sqlite_writer.release()

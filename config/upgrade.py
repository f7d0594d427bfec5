"""Bringing the database up to this version, before anything else writes to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import connection

from campaigns.database import is_shared
from config import backups, schema, sole_writer

# Any number would do, so long as every process uses the same.
MIGRATION_LOCK = 0x6C616D70


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
    try:
        yield
    finally:
        # The lock and the setting both end with the connection.
        connection.close()


def bring_up_to_date() -> Path | None:
    """Returns the backup, if one was called for."""
    if is_shared():
        with _one_process_at_a_time():
            schema.migrate(connection)
        return None
    sole_writer.claim(connection)
    upgrading = not schema.is_new(connection) and schema.is_behind(connection)
    saved = backups.save(reason="before-upgrade") if upgrading else None
    schema.migrate(connection)
    return saved

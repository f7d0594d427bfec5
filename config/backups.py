"""A backup is a zip of a SQLite database, uploads included, and the secret key.

PostgreSQL is saved in the same form, so any backup can be restored into either.
"""

import os
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import OperationalError, connection, connections, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.database import is_shared, snapshot
from config import schema
from config.environment import sqlite

DATABASE, KEY = "lamplight.sqlite3", "secret_key"
ROWS_AT_ONCE = 200


@contextmanager
def opened(path: Path) -> Iterator[Any]:
    """A SQLite file as a second database, with none of the waiting for the disk that the real one needs."""
    configured = connections.configure_settings({"default": sqlite(path) | {"OPTIONS": {}}})
    connections.settings["backup"] = configured["default"]
    try:
        yield connections["backup"]
    finally:
        connections["backup"].close()
        del connections["backup"], connections.settings["backup"]


def copy_rows(source: Any, target: Any) -> None:
    """Make the target hold just what the source does, or leave it as it was."""
    models = list(apps.get_models(include_auto_created=True))
    with transaction.atomic(target.alias), target.cursor() as cursor:
        for sql in target.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(sql)
        # In any order, since foreign keys are checked at the commit.
        for model in models:
            rows = model._base_manager.using(source.alias).iterator(ROWS_AT_ONCE)
            while some := list(islice(rows, ROWS_AT_ONCE)):
                model._base_manager.using(target.alias).bulk_create(some)
        for sql in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(sql)


def _copy_database(path: Path) -> None:
    if not is_shared():
        connection.ensure_connection()
        with closing(sqlite3.connect(path)) as copy:
            connection.connection.backup(copy)
        return
    if schema.is_behind(connection):
        raise CommandError(_("The database is from an older Lamplight. Back it up with that version, or with pg_dump."))
    with opened(path) as copy:
        schema.migrate(copy)
        with snapshot():
            copy_rows(connection, copy)


def save(
    place: Path | None = None, *, reason: str = "lamplight", comment: bytes = b"", scratch_prefix: str = ".unfinished-"
) -> Path:
    """The file appears whole or not at all, and never replaces another."""
    if schema.is_new(connection):
        if is_shared():
            raise CommandError(_("There is nothing to back up in that PostgreSQL database."))
        message = _("There is nothing to back up in %(folder)s. Name another folder with --data.")
        raise CommandError(message % {"folder": settings.DATA_DIR})
    try:
        if place is None:
            place = settings.DATA_DIR / "backups"
            place.mkdir(mode=0o700, exist_ok=True)
        if place.is_dir():
            place /= f"{reason}-{timezone.now():%Y-%m-%d-%H%M%S-%f}"[:-3] + ".zip"
        if place.exists():
            raise CommandError(_("%(file)s already exists. Name a new file, or a folder.") % {"file": place})
        with tempfile.TemporaryDirectory(prefix=scratch_prefix, dir=place.parent) as scratch:
            _write(Path(scratch), comment).replace(place)
    except (OSError, sqlite3.Error, OperationalError) as error:
        values = {"place": place, "reason": getattr(error, "strerror", error)}
        raise CommandError(_("Can't write a backup to %(place)s: %(reason)s.") % values) from None
    return place


def _write(scratch: Path, comment: bytes) -> Path:
    _copy_database(scratch / DATABASE)
    path = scratch / "backup.zip"
    path.touch(mode=0o600)
    with path.open("wb") as file:
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.comment = comment
            archive.write(scratch / DATABASE, DATABASE)
            archive.writestr(KEY, settings.SECRET_KEY)
        file.flush()
        os.fsync(file.fileno())
    return path

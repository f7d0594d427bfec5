"""Bringing back a backup of the whole server."""

import os
import tempfile
import zipfile
import zlib
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError, connection
from django.utils.translation import gettext as _

from config import backups, schema
from config.data_folder import replace_secret_key


def _unpack(file: Path, folder: Path) -> str:
    """Returns the key."""
    try:
        with zipfile.ZipFile(file) as archive:
            archive.extract(backups.DATABASE, folder)
            key = archive.read(backups.KEY).decode("utf-8-sig")
    except OSError as error:
        values = {"file": file, "reason": error.strerror or error}
        raise CommandError(_("Can't unpack %(file)s: %(reason)s.") % values) from None
    except RuntimeError:
        message = _(
            "%(file)s has a password, or a kind of compression that can't be read here. Unpack it, and zip it plainly."
        )
        raise CommandError(message % {"file": file}) from None
    except (zipfile.BadZipFile, zlib.error, KeyError, EOFError, UnicodeError):
        message = _(
            "%(file)s is damaged, or wasn't made by `lamplight backup`. The home page restores one campaign's file."
        )
        raise CommandError(message % {"file": file}) from None
    if not key.strip():
        message = _("The key in %(file)s is empty, so no link would work. Nothing was changed.")
        raise CommandError(message % {"file": file})
    return key


def _is_sound(database: Any) -> bool:
    try:
        with database.cursor() as cursor:
            whole = cursor.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            return whole and not cursor.execute("PRAGMA foreign_key_check").fetchone() and not schema.is_new(database)
    except DatabaseError:
        return False


def restore(file: Path, *, replace: bool) -> tuple[int, Path | None]:
    """Returns how many campaigns there are now, and the backup of any that were replaced."""
    campaigns = apps.get_model("campaigns.Campaign").objects
    if campaigns.exists() and not replace:
        raise CommandError(_("There are campaigns here already. Add --replace to back them up and then replace them."))
    with tempfile.TemporaryDirectory(prefix=".unfinished-", dir=settings.DATA_DIR) as scratch:
        key = _unpack(file, Path(scratch))
        if (os.environ.get("LAMPLIGHT_SECRET_KEY") or key) != key:
            message = _(
                "LAMPLIGHT_SECRET_KEY isn't the backup's key, so no link would work. "
                "Unset it, or set it to what `%(name)s` in the backup holds."
            )
            raise CommandError(message % {"name": backups.KEY})
        with backups.opened(Path(scratch) / backups.DATABASE) as source:
            if not _is_sound(source):
                raise CommandError(_("The database in %(file)s is damaged. Nothing was changed.") % {"file": file})
            schema.migrate(source)
            saved = backups.save(reason="before-restore") if campaigns.exists() else None
            backups.copy_rows(source, connection)
    replace_secret_key(settings.DATA_DIR, key)
    return campaigns.count(), saved

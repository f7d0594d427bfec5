"""A server on SQLite saves a backup on each day that it finds something new, and keeps the latest few.

Each has a comment in its zip: its own name, and a digest of what it holds. Only a file whose comment names it is ever
deleted, so one that a person made, copied or renamed is safe whatever it is called.
"""

import hashlib
import logging
import shutil
import threading
import zipfile
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.models import Campaign
from config import backups

logger = logging.getLogger(__name__)

CHECK_SECONDS = 600
# What must stay free, so that a backup is never what fills the disk under a game.
SPARE_BYTES = 100 * 2**20
SCRATCH = ".unfinished-daily-"


def folder() -> Path:
    return settings.DATA_DIR / "daily-backups"


def _ours() -> dict[Path, bytes]:
    """Each one's digest, newest first."""
    found = {}
    for path in sorted(folder().glob("daily-*.zip"), reverse=True):
        try:
            with zipfile.ZipFile(path) as archive:
                name, _space, digest = archive.comment.partition(b" ")
        except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
            continue
        if name == path.name.encode():
            found[path] = digest
    return found


def _check_before_saving() -> None:
    # The copy and its zip lie side by side for a moment.
    needed = 2 * Path(connection.settings_dict["NAME"]).stat().st_size + SPARE_BYTES
    if shutil.disk_usage(folder()).free < needed:
        raise CommandError(_("The disk is nearly full."))
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA quick_check(1)")
        if cursor.fetchone() != ("ok",):
            raise CommandError(_("The database is damaged, and a copy of it would push a sound backup out."))


def save_if_due() -> None:
    today = folder() / f"daily-{timezone.now():%Y-%m-%d}.zip"
    if today.exists():
        return
    held = list(Campaign.objects.filter(expires_at=None).order_by("id").values_list("id", "seq"))
    digest = hashlib.sha256(repr((held, settings.SECRET_KEY)).encode()).hexdigest().encode()
    earlier = _ours()
    if not held or digest == next(iter(earlier.values()), None):
        return
    folder().mkdir(mode=0o700, exist_ok=True)
    # Left by a server that was stopped in the middle.
    for scratch in folder().glob(f"{SCRATCH}*"):
        shutil.rmtree(scratch, ignore_errors=True)
    _check_before_saving()
    backups.save(today, comment=today.name.encode() + b" " + digest, scratch_prefix=SCRATCH)
    for path in list(earlier)[settings.DAILY_BACKUPS - 1 :]:
        path.unlink(missing_ok=True)


def _keep_saving(stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            save_if_due()
        except CommandError as error:
            logger.warning(_("Today's backup is not made yet. %(reason)s"), {"reason": error})
        except Exception:
            logger.exception(_("Today's backup failed."))
        finally:
            connection.close()
        stop.wait(CHECK_SECONDS)


def start(stop: threading.Event) -> None:
    """On a thread of its own, and as a reader, so that no write or update waits for it. Nor does stopping."""
    if settings.DAILY_BACKUPS:
        threading.Thread(target=_keep_saving, args=(stop,), name="daily-backups", daemon=True).start()

import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage


def _version(name: str) -> str:
    found = finders.find(name)
    return hashlib.sha256(Path(found).read_bytes()).hexdigest()[:8] if isinstance(found, str) else ""


_known_version = cache(_version)


class VersionedStorage(StaticFilesStorage):
    """Puts a file's digest in its address, so that browsers can keep it and still see an upgrade."""

    def url(self, name: str | None) -> str:
        version = name and (_version if settings.DEBUG else _known_version)(name)
        return super().url(name) + (f"?v={version}" if version else "")

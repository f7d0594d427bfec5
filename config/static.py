import hashlib
from functools import cache
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.storage import StaticFilesStorage
from django.http import HttpRequest, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from whitenoise.middleware import WhiteNoiseMiddleware


def _address(storage: StaticFilesStorage, name: str | None) -> str:
    found = name and finders.find(name)
    version = hashlib.sha256(Path(found).read_bytes()).hexdigest()[:8] if found and isinstance(found, str) else ""
    return StaticFilesStorage.url(storage, name) + (f"?v={version}" if version else "")


_known_address = cache(_address)


class VersionedStorage(StaticFilesStorage):
    """Puts a file's digest in its address, so that browsers can keep it and still see an upgrade."""

    def url(self, name: str | None) -> str:
        return (_address if settings.DEBUG else _known_address)(self, name)


class _Unpadded(GZipMiddleware):
    # Django pads each answer, so that its size gives no secret away. These files hold none, and a page needs forty.
    max_random_bytes = 0


class CompressedFiles(WhiteNoiseMiddleware):
    def serve(self, static_file: object, request: HttpRequest) -> HttpResponseBase:
        return _Unpadded(self.get_response).process_response(request, super().serve(static_file, request))

"""Reads a request's whole body before Django sees it, and hands it on as a file in the scope's `body`.

A view could otherwise be given a cut-off body, or an empty one when it came in chunks, and a few stalled uploads would
take every thread.
"""

import asyncio
import json
from contextlib import nullcontext, suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from django.conf import settings
from django.http import HttpRequest, parse_cookie
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaigns.errors import DiskFull, Refusal, TooFast, TooLarge, Unavailable

DEADLINE_SECONDS = 60
# A whole campaign comes with all of its pictures, and so may be larger and take longer.
RESTORES, RESTORE_SECONDS = ("/restore", "/api/v1/restore"), 180
# Of all the large bodies that are held at once. Anyone can send one, before any token is looked at.
MOST_HELD = 128 * 2**20
SMALL_BODY = 64 * 2**10
# Uploads are decoded one at a time. The rest wait here, where they hold none of the server's few threads.
UPLOADS_AT_ONCE = 2


class TooSlow(Refusal):
    status = 408
    code = "too_slow"


def _in_their_language(headers: dict[bytes, bytes]) -> translation.override:
    """Django's middleware never sees a request that is refused here."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", b"").decode("latin-1")
    return translation.override(translation.get_language_from_request(request))


def is_upload(headers: dict[bytes, bytes]) -> bool:
    return headers.get(b"content-type", b"").lower().startswith(b"multipart/")


def _too_large(headers: dict[bytes, bytes], most: int) -> TooLarge:
    with _in_their_language(headers):
        upload = is_upload(headers)
        message = _("An upload can be at most %(size)d MB.") if upload else _("A request can be at most %(size)d MB.")
        return TooLarge(message % {"size": most // 2**20})


class WholeBodies:
    def __init__(self, app: Any) -> None:
        self.app = app
        self._uploads = asyncio.Semaphore(UPLOADS_AT_ONCE)
        self._sizes: dict[IO[bytes], int] = {}

    @property
    def held(self) -> int:
        return sum(self._sizes.values())

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        body = SpooledTemporaryFile(settings.FILE_UPLOAD_MAX_MEMORY_SIZE)  # noqa: SIM115
        try:
            if await self._read(scope, receive, body):
                async with self._uploads if is_upload(dict(scope["headers"])) else nullcontext():
                    await self._hand_on(scope, receive, send, body)
        except Refusal as refusal:
            headers = {"content-type": "application/json", "connection": "close"} | refusal.headers
            encoded = [(name.encode(), value.encode()) for name, value in headers.items()]
            await send({"type": "http.response.start", "status": refusal.status, "headers": encoded})
            await send({"type": "http.response.body", "body": json.dumps(refusal.as_json()).encode()})
        finally:
            self._sizes.pop(body, 0)
            with suppress(OSError):
                body.close()

    async def _hand_on(self, scope: dict[str, Any], receive: Any, send: Any, body: IO[bytes]) -> None:
        headers = [header for header in scope["headers"] if header[0] not in (b"content-length", b"transfer-encoding")]
        headers.append((b"content-length", str(body.tell()).encode()))
        body.seek(0)
        await self.app(scope | {"headers": headers, "body": body}, receive, send)

    async def _read(self, scope: dict[str, Any], receive: Any, body: IO[bytes]) -> bool:
        """Fill the body. False if the sender went away before it was whole."""
        headers = dict(scope["headers"])
        upload = is_upload(headers)
        most, seconds = settings.LARGEST_BODY if upload else settings.DATA_UPLOAD_MAX_MEMORY_SIZE, DEADLINE_SECONDS
        if upload and scope.get("path") in RESTORES:
            most, seconds = settings.LARGEST_RESTORE, RESTORE_SECONDS
        if int(headers.get(b"content-length", 0)) > most:
            raise _too_large(headers, most)
        try:
            async with asyncio.timeout(seconds):
                while (message := await receive())["type"] != "http.disconnect":
                    body.write(message.get("body", b""))
                    self._sizes[body] = body.tell()
                    if body.tell() > most:
                        raise _too_large(headers, most)
                    if body.tell() > SMALL_BODY and self.held > MOST_HELD:
                        with _in_their_language(headers):
                            raise TooFast(_("The server is busy with other uploads. Try again in a moment."), seconds=5)
                    if not message.get("more_body"):
                        body.flush()
                        return True
        except TimeoutError:
            with _in_their_language(headers):
                slow = ngettext(
                    "The request took more than %(seconds)d second to arrive.",
                    "The request took more than %(seconds)d seconds to arrive.",
                    int(seconds),
                )
            raise TooSlow(slow % {"seconds": seconds}) from None
        except OSError as error:
            with _in_their_language(headers):
                raise DiskFull(_("The server has no room for this upload. Tell the host, then try again.")) from error
        except asyncio.CancelledError:
            with _in_their_language(headers):
                raise Unavailable(_("The server stopped before the request had arrived. Try again.")) from None
        return False

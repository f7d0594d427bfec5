"""What all of our files share: a format's name, a version, and the way they are sent and unpacked."""

import gzip
import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaigns import games
from campaigns.errors import BadInput
from sessions.files.parsers import OwnFile, ReadError
from sessions.files.parsers.errors import quoted

VERSION = 1
CAMPAIGN, SHEET = "lamplight-campaign", "lamplight-sheet"
WRONG_DOOR = {
    CAMPAIGN: "it is a whole campaign. Bring it back with “Restore one from a file”, on the home page.",
    SHEET: "it is one sheet, not a whole campaign. Open a campaign and choose Import from its menu.",
    "lamplight-playbook": "it is a playbook. Load it on the playbook's page, where it can replace or add to yours.",
}
MOST_UNPACKED = 64_000_000
# Room for the rest of the form that will carry the file back.
FORM_BYTES = 10_000


@contextmanager
def refusing(field: str) -> Iterator[None]:
    """Turns a fault in a file into a refusal of the input that held it."""
    try:
        yield
    except ReadError as error:
        raise BadInput(str(error), code="bad_file", fields={field: [str(error)]}) from error


def sealed(format_name: str, game: str, content: dict[str, Any]) -> dict[str, Any]:
    return {"format": format_name, "version": VERSION, "game": game, **content}


def opened(file: OwnFile, expected: str, parts: str) -> dict[str, Any]:
    """The content of a file of this format, from this version or an older one, with no parts but these."""
    content, version = file.content, file.content.get("version")
    if file.format not in WRONG_DOOR:
        raise ReadError(
            "The file", f"its format, {quoted(file.format)}, is unknown here. A newer Lamplight may read it."
        )
    if type(version) is not int or version < 1:
        raise ReadError("version", "it must be a whole number, from 1 up.")
    if version > VERSION:
        cause = f"it is version {version} of {file.format}, from a newer Lamplight. This one reads version {VERSION}."
        raise ReadError("The file", f"{cause} Upgrade it, and try again.")
    if file.format != expected:
        raise ReadError("The file", WRONG_DOOR[file.format])
    if not isinstance(content.get("game"), str) or content["game"] not in games.GAMES:
        raise ReadError("game", f"it must be one of: {', '.join(games.GAMES)}.")
    if unknown := content.keys() - {"format", "version", "game", *parts.split()}:
        raise ReadError("The file", f"it has a part, {quoted(min(unknown))}, that this Lamplight doesn't know.")
    if missing := [part for part in parts.split() if part not in content]:
        raise ReadError("The file", f"its part “{missing[0]}” is missing.")
    return content


def download(content: dict[str, Any], name: str, *, indent: int | None = None) -> HttpResponse:
    """Plain ASCII, which survives any editor's idea of an encoding. A file too large to upload again is compressed."""
    body = json.dumps(content, indent=indent, separators=None if indent else (",", ":")).encode()
    filename, kind = f"{slugify(name, allow_unicode=True)[:60] or 'export'}.lamplight.json", "application/json"
    if len(body) > settings.LARGEST_BODY - FORM_BYTES:
        body, filename, kind = gzip.compress(body, mtime=0), f"{filename}.gz", "application/gzip"
    headers = {"Content-Disposition": content_disposition_header(True, filename), "Cache-Control": "no-store"}
    return HttpResponse(body, content_type=kind, headers=headers)


def unpacked(raw: bytes) -> bytes:
    if not raw.startswith(b"\x1f\x8b"):
        return raw
    stream = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    try:
        plain = stream.decompress(raw, MOST_UNPACKED + 1)
    except zlib.error:
        raise ReadError("The file", "it is compressed, and damaged. Export it again.") from None
    if len(plain) > MOST_UNPACKED:
        raise ReadError("The file", f"it unpacks to more than the limit of {MOST_UNPACKED:,} bytes.")
    if not stream.eof:
        raise ReadError("The file", "it stops short, so it may have been cut off. Export it again.")
    return plain

"""Sending a file for a browser to save."""

import json
from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from typing import Any, cast

from django.conf import settings
from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import compress_sequence, slugify

# Room for the rest of the form that will carry the file back.
FORM_BYTES = 10_000


def in_pieces(value: Any) -> Iterator[str]:
    """Compact JSON, in which an iterator is a list that is written record by record."""
    encode = json.JSONEncoder(separators=(",", ":")).encode
    if isinstance(value, Iterator):
        yield "["
        yield from ("," * bool(number) + encode(record) for number, record in enumerate(value))
        yield "]"
    elif isinstance(value, dict) and value:
        for number, (key, part) in enumerate(value.items()):
            yield f"{',' if number else '{'}{encode(key)}:"
            yield from in_pieces(part)
        yield "}"
    else:
        yield encode(value)


def download(pieces: Iterator[str], name: str) -> HttpResponse:
    """Plain ASCII, which survives any editor's idea of an encoding. A file too large to upload again is compressed."""
    filename, start = f"{_stem(name)}.lamplight.json", BytesIO()
    for piece in pieces:
        start.write(piece.encode())
        if start.tell() > settings.LARGEST_BODY - FORM_BYTES:
            packed = compress_sequence(chain([start.getvalue()], map(str.encode, pieces)))
            streamed = StreamingHttpResponse(packed, content_type="application/gzip", headers=_saving(f"{filename}.gz"))
            return cast(HttpResponse, streamed)
    return HttpResponse(start.getvalue(), content_type="application/json", headers=_saving(filename))


def text_download(text: str, name: str, ending: str, kind: str) -> HttpResponse:
    return HttpResponse(text, content_type=f"{kind}; charset=utf-8", headers=_saving(f"{_stem(name)}.{ending}"))


def _stem(name: str) -> str:
    return slugify(name, allow_unicode=True)[:60] or "export"


def _saving(filename: str) -> dict[str, Any]:
    return {"Content-Disposition": content_disposition_header(True, filename), "Cache-Control": "no-store"}

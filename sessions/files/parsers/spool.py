"""A campaign's file can be larger than the server's memory for it, so its lists are read and kept in pieces."""

import json
import pickle
import re
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from typing import Any

from sessions.files.parsers.errors import ReadError, cut_off, file_error, not_json
from sessions.files.parsers.words import gettext as _

PIECE_BYTES = 200_000
# In characters. Parsed, this much can take 80 MB.
LONGEST_RECORD = 4_000_000
MOST_KEYS = 200
SPACE = re.compile(r"[\s\0\x1a]*")


class Spool:
    """A list that keeps its items compressed, and gives out copies of them."""

    def __init__(self, items: Iterable[Any] = ()) -> None:
        self._pieces: list[bytes] = []
        # Where each piece begins, and the last one ends.
        self._starts = [0]
        self._opened: tuple[int, list[bytes]] = (-1, [])
        piece, size = [], 0
        for item in items:
            piece.append(pickle.dumps(item))
            if (size := size + len(piece[-1])) > PIECE_BYTES:
                self._keep(piece)
                piece, size = [], 0
        self._keep(piece)

    def _keep(self, piece: list[bytes]) -> None:
        self._pieces.append(zlib.compress(pickle.dumps(piece), 1))
        self._starts.append(len(self) + len(piece))

    def __len__(self) -> int:
        return self._starts[-1]

    def __getitem__(self, index: int) -> Any:
        number = bisect_right(self._starts, index) - 1
        if self._opened[0] != number:
            self._opened = (number, pickle.loads(zlib.decompress(self._pieces[number])))
        return pickle.loads(self._opened[1][index - self._starts[number]])

    def __iter__(self) -> Iterator[Any]:
        return (self[index] for index in range(len(self)))


class Scanner:
    """Reads a JSON object and those directly in it, with a `Spool` for each of their lists."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks, self._text, self._at, self._ended = chunks, "", 0, False
        # Mail and chat apps wrap long lines, which puts line breaks inside strings.
        self._decode = json.JSONDecoder(strict=False).raw_decode

    def document(self) -> dict[str, Any]:
        content = self._fields("")
        if self._peek():
            raise file_error(_("it holds a Lamplight export and more besides. Import one at a time."))
        return content

    def _peek(self) -> str:
        while True:
            self._at = SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._ended or len(self._text) - self._at > LONGEST_RECORD:
                return self._text[self._at : self._at + 1]
            chunk = next(self._chunks, "")
            self._text, self._at, self._ended = self._text[self._at :] + chunk, 0, not chunk

    def _take(self, marks: str, place: str) -> str:
        if not (mark := self._peek()) or mark not in marks:
            raise ReadError(place or _("The file"), not_json(self._text, self._at) if mark else cut_off())
        self._at += 1
        return mark

    def _members(self, brackets: str, place: str) -> Iterator[int]:
        """Stops before each member, for the caller to read it."""
        self._take(brackets[0], place)
        count = 0
        while count or self._peek() != brackets[1]:
            yield count
            count += 1
            if self._take("," + brackets[1], place) != ",":
                return
        self._at += 1

    def _fields(self, place: str) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for count in self._members("{}", place):
            key = str(self._value(place or _("The file")))[:100]
            self._take(":", inner := f"{place}.{key}".lstrip("."))
            if key in fields or count > MOST_KEYS:
                raise ReadError(inner, _("this field is given twice, or is one too many."))
            if self._peek() == "[":
                fields[key] = Spool(self._value(f"{inner}[{index}]") for index in self._members("[]", inner))
            else:
                fields[key] = self._fields(inner) if inner == "rows" and self._peek() == "{" else self._value(inner)
        return fields

    def _value(self, place: str) -> Any:
        self._peek()
        try:
            value, self._at = self._decode(self._text, self._at)
        except json.JSONDecodeError as error:
            cause = not_json(self._text, error.pos)
            if error.msg.startswith("Unterminated") or len(self._text) - error.pos < 6:
                long = _("it is longer than the limit of {most:,} characters.", most=LONGEST_RECORD)
                cause = cut_off() if self._ended else long
            raise ReadError(place, cause) from None
        except (ValueError, RecursionError):
            raise ReadError(place, _("it is nested too deeply, or holds a number that is too long.")) from None
        return value

"""The one place where bytes become text."""

import codecs
import re

from sessions.files.parsers.errors import ReadError
from sessions.files.parsers.found import ReadWarning
from sessions.files.parsers.limits import Limits

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
NOT_TEXT = {
    b"%PDF-": "is a PDF. Copy the stat blocks out of it and paste them.",
    b"PK\x03\x04": "is a zip archive or an office document. Unpack it, or save the sheet as CSV.",
    b"\xd0\xcf\x11\xe0": "is an office document. Save the sheet as CSV, or paste the text.",
    b"{\\rtf": "is rich text. Save it as plain text, or paste the text.",
    b"\x1f\x8b": "is compressed. Unpack it first.",
    b"\x89PNG": "is a picture, not text.",
    b"\xff\xd8\xff": "is a picture, not text.",
}
# A terminal's colour code goes whole, or its "[32m" would stay behind.
CONTROLS = re.compile("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
LINE_ENDS = re.compile("\r\r?\n|[\r\v\f\x85\u2028\u2029]")


def decode(source: bytes | str, limits: Limits, warnings: list[ReadWarning]) -> str:
    """The text of a file or a paste, with plain line ends and nothing that a database would refuse."""
    if len(source) > limits.file_bytes:
        raise ReadError("The file", f"it is larger than the limit of {limits.file_bytes:,} bytes.")
    text = source if isinstance(source, str) else _from_bytes(source)
    # Files joined end to end carry a mark each, and DOS ends a file with Ctrl-Z.
    text = plain_line_ends(text.replace("\ufeff", "").rstrip("\x1a\x00"))
    if first := CONTROLS.search(text):
        place = f"Line {text.count(chr(10), 0, first.start()) + 1}"
        head = text[first.start() :][:4000]
        if len(CONTROLS.findall(head)) > max(8, len(head) // 20):
            raise ReadError(place, "this isn't text. Bring a JSON, .db, CSV or text file.")
        warnings.append(ReadWarning(place, "characters that can't be shown were removed, from here on."))
        text = CONTROLS.sub("", text)
    return text


def plain_line_ends(text: str) -> str:
    return LINE_ENDS.sub("\n", text)


def _from_bytes(raw: bytes) -> str:
    for start, cause in NOT_TEXT.items():
        if raw.startswith(start):
            raise ReadError("The file", f"it {cause}")
    for mark, encoding in MARKS:
        if raw.startswith(mark):
            return _strictly(raw[len(mark) :], encoding)
    if wide := _unmarked_utf16(raw):
        return _strictly(raw, wide)
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        # Read as Windows-1252, a UTF-8 file with a few bad bytes would have all of its accents garbled.
        lenient = raw.decode("utf-8", "replace")
        bad = lenient.count("\ufffd")
        good = len(lenient) - len(lenient.encode("ascii", "ignore")) - bad
        return _strictly(raw, "utf-8" if good >= bad else "windows-1252")


def _unmarked_utf16(raw: bytes) -> str | None:
    """Spaces, digits and Latin letters give UTF-16 away: each has a zero byte, always on the same side."""
    head = raw[:4000]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) < max(2, len(head) // 20) or min(even, odd) * 4 > max(even, odd):
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _strictly(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        line = plain_line_ends(raw[: error.start].decode(encoding, "replace")).count("\n") + 1
        cause = f"the text isn't valid {encoding.upper()} here. Save the file again as UTF-8."
        raise ReadError(f"Line {line}", cause) from None

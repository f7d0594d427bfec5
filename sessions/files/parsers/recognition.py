"""Works out what a file or a paste is, and hands it to its reader."""

import re
from importlib import import_module
from pkgutil import walk_packages

from sessions.files.parsers import formats
from sessions.files.parsers.decoding import decode
from sessions.files.parsers.errors import NotRecognised, ReadError, file_error, quoted
from sessions.files.parsers.excerpts import Corrections, Excerpt, ExcerptLine
from sessions.files.parsers.formats.foundry.pack import read_foundry
from sessions.files.parsers.found import Found, FoundOutline, OwnFile, ReadWarning
from sessions.files.parsers.json_documents import read_documents
from sessions.files.parsers.ladders import ladder_delimiter, read_ladders
from sessions.files.parsers.limits import Limits
from sessions.files.parsers.outline.tree import has_outline_labels
from sessions.files.parsers.reading import DATA_FORMATS, TEXT_FORMATS, Reading
from sessions.files.parsers.stat_blocks import read_stat_blocks
from sessions.files.parsers.unreadable import why_unreadable
from sessions.files.parsers.words import gettext as _
from sessions.files.parsers.yaml_and_toml import as_json

# A stat block may begin with a bracket too, as in "[Boss] The Collector", "[[A link]]" or a wiki's "{|".
JSON_START = re.compile(r"\s*+(?:\{(?![{|])|\[(?!\[?\s*+[^\W\d_]))")
# JSON under a comment or a caption must be refused as JSON, not misread as a stat block.
JSON_FIELD = re.compile(r'"(?:name|type|format)" ?: ?"')
# A stat block may have a Markdown heading too, but none of these.
HEADING = re.compile(r"^[ \t\xa0]*+#", re.MULTILINE)
DEFAULT_LIMITS = Limits()
MOST_SHOWN = 200

for module in walk_packages(formats.__path__, f"{formats.__name__}."):
    import_module(module.name)


def read(
    source: bytes | str,
    limits: Limits = DEFAULT_LIMITS,
    *,
    game: str = "",
    corrections: Corrections | None = None,
    title: str = "",
) -> Found | OwnFile | FoundOutline:
    """Reads an uploaded file or pasted text. Whatever it is given, it raises nothing but `ReadError`.

    `title` is the file's name, for a note that has its own name nowhere else.
    """
    reading = Reading(limits, game, corrections or {})
    warnings = reading.warnings
    if isinstance(source, bytes) and (cause := why_unreadable("", source)):
        raise file_error(cause)
    text = _unfenced(decode(source, limits, warnings))
    if not text.strip():
        raise file_error(_("it is empty."))
    if JSON_START.match(text):
        return _read_data(text, reading)
    if (rewritten := as_json(text, limits)) is not None:
        return _with_its_text(_read_data(rewritten, reading), text)
    if JSON_FIELD.search(text):
        return _read_data(text, reading)
    _require_short(text, limits)
    if HEADING.search(text) and has_outline_labels(text):
        return FoundOutline(text=text, warnings=warnings)
    if found := next(filter(None, (each(text, reading) for each in TEXT_FORMATS)), None):
        return found
    if delimiter := ladder_delimiter(text):
        return read_ladders(text, delimiter, reading)
    if found := read_stat_blocks(text, reading, title):
        return found
    raise NotRecognised(
        _("The text that begins {text}", text=quoted(text.lstrip())),
        _(
            "it isn't a Lamplight export, a case's outline, another tool's file, a table of status ladders, a "
            "character (a name, then themes with their power tags), or a stat block (a name, then spectrums such "
            "as “CATCH 3 / FOOL 2”, or moves with bullets)."
        ),
    )


def _require_short(text: str, limits: Limits) -> None:
    if len(text) > limits.plain_characters:
        raise ReadError(
            _("The text"), _("it is longer than the limit of {most:,} characters.", most=limits.plain_characters)
        )
    if text.count("\n") > limits.plain_lines:
        raise ReadError(_("The text"), _("it has more than the limit of {most:,} lines.", most=limits.plain_lines))


def found_outline(typed: str, case_id: str, limits: Limits = DEFAULT_LIMITS) -> FoundOutline:
    """For a door that takes only outlines."""
    warnings: list[ReadWarning] = []
    text = _unfenced(decode(typed, limits, warnings))
    _require_short(text, limits)
    return FoundOutline(text=text, case_id=case_id, warnings=warnings)


def read_own(source: bytes, limits: Limits = DEFAULT_LIMITS) -> OwnFile | None:
    """For a door that takes only our own files. The faults of any other kind would mislead, so it gives None."""
    try:
        found = read(source, limits)
    except ReadError:
        # The NULs are UTF-16's.
        if not source.strip() or b"lamplight-" in source.replace(b"\0", b""):
            raise
        return None
    return found if isinstance(found, OwnFile) else None


def _unfenced(text: str) -> str:
    """What is copied from a chat often keeps its code fence. Its line is left blank, so places stay right."""
    bare = text.strip()
    if bare.startswith("```") and bare.endswith("\n```"):
        return bare[bare.index("\n") : -3]
    return text


def _read_data(text: str, reading: Reading) -> Found | OwnFile:
    documents = read_documents(text, reading.limits, reading.warnings)
    for document in documents:
        name = document.get("format") if isinstance(document, dict) else None
        if isinstance(name, str) and name.startswith("lamplight"):
            if len(documents) > 1:
                raise file_error(_("it holds a Lamplight export and more besides. Import one at a time."))
            return OwnFile(format=name, content=document, warnings=reading.warnings)
    found = next(filter(None, (each(documents, reading) for each in DATA_FORMATS)), None)
    return found or read_foundry(documents, reading)


def _with_its_text(found: Found | OwnFile, text: str) -> Found | OwnFile:
    """A short file that people write by hand is worth showing beside its one sheet."""
    if isinstance(found, Found) and len(found.sheets) == 1 and len(lines := text.rstrip().split("\n")) <= MOST_SHOWN:
        shown = tuple(ExcerptLine(number, line, "field") for number, line in enumerate(lines, 1))
        found.sheets[0].excerpt = Excerpt(shown, ())
    return found

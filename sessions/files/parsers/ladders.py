"""Status ladders from CSV: a category, a name, and a word for each of six tiers."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass

from sessions.files.parsers.errors import ReadError, file_error, line_place, quoted
from sessions.files.parsers.found import Found, FoundLadder
from sessions.files.parsers.reading import Reading
from sessions.files.parsers.words import gettext as _
from sheets.notation import split_status

TIERS = range(1, 7)
DELIMITERS = ",;\t|"
TIER_HEADING = re.compile(r"(?:tier|level|t)?([1-6])")
NAME_HEADINGS = ("name", "statustype", "status", "statusname", "type", "ladder")


@dataclass(frozen=True)
class Columns:
    category: int | None
    name: int | None
    tiers: tuple[int | None, ...]


def ladder_delimiter(text: str) -> str | None:
    """What parts the cells, if this text is a table of ladders at all."""
    lines = [line[:2000] for line in text.split("\n") if line.strip(DELIMITERS + ' "')][:50]
    for test in (_has_header, _has_numbered_words, _has_eight_columns):
        for delimiter in DELIMITERS:
            if test([_cells(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))) for line in lines]):
                return delimiter
    return None


def _has_header(rows: list[list[str]]) -> bool:
    return any(map(_header, rows))


def _has_numbered_words(rows: list[list[str]]) -> bool:
    ladders = sum(len(row) > 2 and sum(_numbered(cell)[1] is not None for cell in row) > 1 for row in rows)
    return ladders > 0 and ladders * 2 >= len(rows) and not any("•" in row[0] or "★" in row[0] for row in rows)


def _has_eight_columns(rows: list[list[str]]) -> bool:
    return sum(len(row) == 8 and all(len(cell.split()) < 5 for cell in row) for row in rows) * 2 > len(rows)


def read_ladders(text: str, delimiter: str, reading: Reading) -> Found:
    rows = _rows(text, delimiter)
    start, columns = next(((line, header) for line, row in rows if (header := _header(row))), (0, None))
    columns = columns or _usual_columns([row for _place, row in rows])
    found = Found(source="ladders", warnings=reading.warnings)
    for line, row in rows:
        place = line_place(line)
        if header := _header(row):
            columns = header
        elif (line > start or _has_numbered_words([row])) and any(_cell(row, index) for index in columns.tiers):
            found.ladders.append(_ladder(row, columns, place, reading))
        elif row[0].lower() not in ("sep=", f"sep={delimiter}"):
            reading.warn(place, _("{text} isn't a ladder, so it was left out.", text=quoted(" ".join(row))))
        if len(found.ladders) > (most := reading.limits.ladders):
            raise ReadError(place, _("the file holds more than the limit of {most:,} ladders.", most=most))
    if columns.name is None:
        reading.warn(_("The file"), _("it has no column of names, so each ladder is called by its first word."))
    if not found.ladders:
        raise file_error(_("it holds no ladders. Each row needs a category, a name and a word for each tier."))
    return found


def _cells(row: list[str]) -> list[str]:
    return [" ".join(cell.replace("\u200b", "").split()) for cell in row]


def _numbered(cell: str) -> tuple[str, int | None]:
    return split_status(cell, spaced=False)


def _cell(row: list[str], index: int | None) -> str:
    return row[index] if index is not None and index < len(row) else ""


def _rows(text: str, delimiter: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for row in reader:
            # A quote that is never closed swallows the rows after it into one cell.
            if any("\n" in cell and cell.count(delimiter) > 1 for cell in row):
                raise ReadError(line_place(line), _("a quotation mark is opened here and not closed."))
            if any(cells := _cells(row)):
                rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise ReadError(line_place(line), _("a cell is far too long; a quotation mark may be left open.")) from None
    return rows


def _header(row: list[str]) -> Columns | None:
    headings = [re.sub(r"[\W_]", "", cell).lower() for cell in row]
    tiers = {int(match[1]): index for index, each in enumerate(headings) if (match := TIER_HEADING.fullmatch(each))}
    if not {1, 2, 3} <= tiers.keys():
        return None
    category = headings.index("category") if "category" in headings else None
    # Headings in another language are told by their order.
    others = [index for index in range(min(tiers.values())) if index != category and headings[index]]
    name = next((headings.index(each) for each in NAME_HEADINGS if each in headings), others[-1] if others else None)
    if category is None and name is not None and name - 1 in others:
        category = name - 1
    return Columns(category, name, tuple(tiers.get(tier) for tier in TIERS))


def _usual_columns(rows: list[list[str]]) -> Columns:
    """Without a header, the words that end in -1 show where the tiers begin."""
    firsts = Counter(index for row in rows for index, cell in enumerate(row) if _numbered(cell)[1] == 1)
    first = firsts.most_common(1)[0][0] if firsts else 2
    category, name = (index if index >= 0 else None for index in (first - 2, first - 1))
    return Columns(category, name, tuple(range(first, first + len(TIERS))))


def _ladder(row: list[str], columns: Columns, place: str, reading: Reading) -> FoundLadder:
    ladder = FoundLadder(category=_cell(row, columns.category), name=_cell(row, columns.name), tiers=[])
    for tier, index in zip(TIERS, columns.tiers, strict=True):
        word, said = _numbered(cell := _cell(row, index))
        if said not in (None, tier):
            reading.warn(
                place, _("{text} is in the column of tier {tier}, and stays there.", text=quoted(cell), tier=tier)
            )
        ladder.tiers.append(word if word.strip("-–—") else None)
    if not ladder.name:
        ladder.name = next(filter(None, ladder.tiers), _("Unnamed ladder"))
        if columns.name is not None:
            reading.warn(place, _("this ladder has no name, so it is called {name}.", name=quoted(ladder.name)))
    for text in filter(None, (ladder.category, ladder.name, *ladder.tiers)):
        if len(text) > (most := reading.limits.name_length):
            raise ReadError(
                place, _("{text} is longer than the limit of {most} characters.", text=quoted(text), most=most)
            )
    used = {columns.category, columns.name, *columns.tiers}
    if spare := [cell for index, cell in enumerate(row) if cell and index not in used]:
        reading.warn(place, _("a ladder has no place for {text}; it was left out.", text=quoted(", ".join(spare))))
    return ladder

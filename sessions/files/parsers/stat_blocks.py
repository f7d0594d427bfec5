"""Dangers and characters pasted from a book, a wiki or a note."""

from sessions.files.parsers.errors import ReadError, line_place, quoted
from sessions.files.parsers.found import Found
from sessions.files.parsers.pasted.blocks import Block, split_blocks
from sessions.files.parsers.pasted.bylines import Byline, split_byline
from sessions.files.parsers.pasted.characters import fill_character
from sessions.files.parsers.pasted.dangers import fill_danger
from sessions.files.parsers.pasted.games import CITY_KINDS, LATER_GAMES, Kinds
from sessions.files.parsers.pasted.guesses import Guesses
from sessions.files.parsers.pasted.layout import split_lines
from sessions.files.parsers.pasted.lines import BOLD, Line, is_title, joined, opened
from sessions.files.parsers.pasted.pieces import Field, pieces_of
from sessions.files.parsers.pasted.ratings import POWER_SET, STARS, split_rating
from sessions.files.parsers.pasted.reading import SheetReading
from sessions.files.parsers.reading import Reading
from sessions.files.parsers.words import gettext as _


def read_stat_blocks(text: str, file: Reading, title: str = "") -> Found | None:
    """None if nothing in the text looks like a sheet. `title` names a note that has its name only on its file."""
    rows, guesses, limits = text.split("\n"), Guesses(file.corrections), file.limits
    kinds = LATER_GAMES.get(file.game, CITY_KINDS)
    blocks = split_blocks(pieces_of(split_lines(rows, limits, guesses, kinds)), named=bool(title))
    wanted = _with_strays(blocks)
    if len(wanted) > limits.sheets:
        cause = _("it holds {count:,} sheets, and the limit is {most:,}.", count=len(wanted), most=limits.sheets)
        raise ReadError(_("The text"), cause)
    starts = [min(line.number for line in (*block.lines, *strays)) for block, strays in wanted]
    sheets = []
    for index, (block, strays) in enumerate(wanted):
        reading = _begin(block, title, file, guesses, kinds)
        reading.leave(strays)
        (fill_character if block.is_character else fill_danger)(block, reading)
        end = starts[index + 1] if index + 1 < len(wanted) else len(rows) + 1
        sheets.append(reading.finish(rows, _shown(rows, starts[index] if index else 1, end, block)))
    return Found(source="stat-blocks", sheets=sheets, warnings=file.warnings) if sheets else None


def _with_strays(blocks: list[Block]) -> list[tuple[Block, list[Line]]]:
    """The blocks that are sheets. The rest, such as a page's title, go with the sheet before, or else the first."""
    any_certain = any(block.is_certain for block in blocks)
    wanted: list[tuple[Block, list[Line]]] = []
    before: list[Line] = []
    for block in blocks:
        possible = block.filled or "maybe" in block.seen
        if block.is_certain or (possible and not (any_certain and (0 < block.level < BOLD or not block.heading))):
            wanted.append((block, [] if wanted else before))
        else:
            (wanted[-1][1] if wanted else before).extend(block.lines)
    return wanted


def _shown(rows: list[str], start: int, end: int, block: Block) -> range:
    last = max(line.number for line in block.lines)
    while end - 1 > last and not rows[end - 2].strip():
        end -= 1
    return range(start, max(end, last + 1))


def _begin(block: Block, title: str, file: Reading, guesses: Guesses, kinds: Kinds) -> SheetReading:
    """A sheet with only its name."""
    heading = block.heading or [each for each in block.body if isinstance(each, Field) and each.topic == "name"][:1]
    first = heading[0].line.number if heading else block.lines[0].number
    written = joined([piece.rest if isinstance(piece, Field) else piece.line._replace(bullet="") for piece in heading])
    name, rating = split_rating(written or title)
    name, pronouns, mythos = split_byline(name) if block.is_character else Byline(name)
    name, called_a_set = POWER_SET.subn("", name)
    if not name.strip():
        cause = _("a stat block begins with the danger's name, and this one has none.")
        nameless = _("a character begins with their name, and this one has none.")
        raise ReadError(line_place(first), nameless if block.is_character else cause)
    marked = len(heading) == 1 and (isinstance(heading[0], Field) or bool(rating or block.level) or is_title(name))
    marked = marked and set(name).isdisjoint(STARS) and not opened(name)
    name = guesses.name(first, written, " ".join(name.split()), sure=marked and (not rating or rating.sure))
    draft = file.draft("character" if block.is_character else "danger", f"{line_place(first)}, {quoted(name)}")
    draft.sheet.name = draft.fit_name(name, _("the name"))
    draft.sheet.pronouns, draft.sheet.mythos = pronouns, mythos
    draft.sheet.is_template = bool(called_a_set) and not block.is_character
    reading = SheetReading(draft, guesses, written, kinds)
    reading.use((piece.line for piece in heading), "name")
    return reading

"""Puts a danger's passages on its sheet."""

import re

from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import FoundSpectrum
from sessions.files.parsers.pasted.blocks import Block
from sessions.files.parsers.pasted.lines import is_ended, joined
from sessions.files.parsers.pasted.moves import Moves
from sessions.files.parsers.pasted.passages import MOVES, Passage, passages_of
from sessions.files.parsers.pasted.pieces import Field, Spectrums
from sessions.files.parsers.pasted.ratings import Rating, rating_in
from sessions.files.parsers.pasted.reading import SheetReading
from sessions.files.parsers.pasted.tags import add_holdings, items_in
from sessions.files.parsers.words import gettext as _

GIVES_STATUS = re.compile(r"[a-z]{3}-[1-6][)\]]")
ONLY_SIZE = re.compile(r"\(?(?:size(?: factor)?:? )?([0-9]{1,3})[.)]?", re.IGNORECASE)
SIZE = re.compile(r"\bsize(?: factor)?(?: of| is|:)?[ -]([0-9]{1,3})\b|^([0-9]) ?[(,–—]", re.IGNORECASE)


def fill_danger(block: Block, reading: SheetReading) -> None:
    sheet, draft = reading.sheet, reading.draft
    if block.rating:
        _rate(block.rating, reading)
    paragraphs: list[str] = []
    moves = Moves(reading)
    for passage in passages_of(block.body):
        text = joined(passage.lines)
        if passage.topic == "description" and sheet.spectrums and _is_moves_in_prose(passage, text):
            moves.add_all(passage, text)
        elif passage.topic == "description":
            paragraphs.append(text)
            reading.use(passage.whole, "description")
        elif passage.topic in MOVES:
            moves.add_all(passage, text)
        elif passage.topic == "collective":
            _read_collective(passage, text, moves)
        elif passage.topic == "immune" and isinstance(passage.opener, Field):
            _read_immunities(passage, passage.opener.label, text, moves)
        elif isinstance(passage.opener, Spectrums):
            _add_spectrums(passage.opener, reading)
        elif _fill_field(passage, text, reading):
            reading.use(passage.whole, "heading" if passage.topic == "heading" else "field")
        else:
            reading.leave(passage.whole)
    description = "\n\n".join(filter(None, paragraphs))
    sheet.description = draft.fit(description, reading.limits.text_length, _("the description"))
    if not sheet.spectrums and not sheet.is_template:
        draft.warn(_("no spectrums were found. They are written like “CATCH 3 / FOOL 2 / CHARM -”."))


def _is_moves_in_prose(passage: Passage, text: str) -> bool:
    """Under the spectrums, a paragraph with no label that gives a status in brackets describes nothing."""
    return not isinstance(passage.opener, Field) and bool(GIVES_STATUS.search(text))


def _rate(rating: Rating, reading: SheetReading) -> None:
    reading.sheet.rating = reading.draft.clamp(rating.stars, 0, reading.limits.rating, _("rating"))
    reading.sheet.is_template |= rating.added
    if rating.extra:
        why = _("a rating has no place for {label}")
        reading.draft.set_aside(_("stars that can be added"), f"+{'★' * rating.extra}{rating.condition}", why)


def _fill_field(passage: Passage, text: str, reading: SheetReading) -> bool:
    """False if it has no place."""
    sheet, topic = reading.sheet, passage.topic
    label = passage.opener.label if isinstance(passage.opener, Field) else ""
    match topic:
        case "heading":
            return True
        case "name":
            return text in ("", sheet.name, reading.written_name)
        case "rating" if (rating := rating_in(text)) and sheet.rating in (0, rating.stars):
            _rate(rating, reading)
        case "mythos" | "logos" | "alias" | "pronouns" if not getattr(sheet, topic):
            reading.set_field(topic, text)
        case "tags" | "statuses":
            items = [text] if passage.opener.line.bullet and not label else items_in(text)
            return add_holdings(items, reading, statuses=topic == "statuses")
        case "notes" | "secrets":
            reading.note(joined(passage.whole) if label.lower() not in ("note", "notes") else text)
        case _:
            return False
    return True


def _read_collective(passage: Passage, text: str, moves: Moves) -> None:
    reading, label = moves.reading, passage.opener.label if isinstance(passage.opener, Field) else ""
    draft, only_size = reading.draft, ONLY_SIZE.fullmatch(text)
    if size := only_size or SIZE.search(text):
        number = int(size[size.lastindex or 1])
        reading.sheet.collective_size = draft.clamp(number, 0, draft.limits.collective_size, _("the collective's size"))
    elif label.lower().startswith("collective"):
        reading.sheet.collective_size = 1
        draft.warn(_("{text} gives the collective no size, so it came in as size 1.", text=quoted(text)))
    if not only_size:
        moves.add(passage, "custom", label, text)
    reading.use(passage.whole, "field")


def _read_immunities(passage: Passage, label: str, text: str, moves: Moves) -> None:
    """A list of short names is of spectrums, and anything longer is a rule."""
    reading, names = moves.reading, [name for item in items_in(text) for name in item.split(" and ")]
    if not names or is_ended(text) or any(len(name.split()) > 3 for name in names):
        moves.add(passage, None, label, text)
        return
    reading.use(passage.whole, "spectrums")
    for name in names:
        reading.sheet.spectrums.append(
            FoundSpectrum(name=reading.draft.fit_name(name, _("a spectrum's name")), limit=None)
        )


def _add_spectrums(piece: Spectrums, reading: SheetReading) -> None:
    sheet, draft = reading.sheet, reading.draft
    reading.use(piece.lines, "spectrums")
    if sheet.spectrums and sheet.moves and len(sheet.spectrums) <= reading.limits.spectrums:
        message = _("line {number} has more spectrums. If a danger begins there, give its name stars.")
        draft.warn(message.format(number=piece.line.number))
    for written, limit, remark in piece.run.spectrums:
        name = draft.fit_name(written.capitalize() if written.isupper() else written, _("a spectrum's name"))
        if limit is not None:
            limit = draft.clamp(limit, 1, draft.limits.spectrum_limit, _("the limit of {name}", name=quoted(name)))
        if remark:
            draft.set_aside(quoted(name), remark, _("the remark on {label} has no place"))
        # A note may have them both in its front matter and in its text.
        if (spectrum := FoundSpectrum(name=name, limit=limit)) not in sheet.spectrums[: reading.limits.spectrums]:
            sheet.spectrums.append(spectrum)

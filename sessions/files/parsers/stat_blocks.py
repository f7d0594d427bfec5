"""Dangers pasted from a book or a note."""

import re
from dataclasses import dataclass

from sessions.files.parsers.draft import Draft
from sessions.files.parsers.errors import ReadError, line_place, quoted
from sessions.files.parsers.found import MOVE_KINDS, Found, FoundMove, FoundSheet, FoundSpectrum, MoveKind, ReadWarning
from sessions.files.parsers.limits import Limits
from sessions.files.parsers.stat_block_layout import (
    BULLET,
    RATING,
    SMALL_WORDS,
    STARS,
    Block,
    Line,
    Spectrums,
    is_title,
    spectrums_at,
    split_blocks,
    split_lines,
)
from sessions.files.parsers.words import gettext as _

LABEL = re.compile(r"([^\W\d_][^:.,;(){}\[\]]{0,80}+):(?: |$)")
STATUS = re.compile(r"[^\W\d_](?<!\b[Tt]ier)[-‐‑–][1-6](?![\w-])")
NAMED_STATUS = r"(?![Tt]ier-)[^\W\d_][\w'’-]{0,100}-[1-6]"
# What is in square brackets already is matched only to be passed over.
PLAIN_STATUS = re.compile(rf"\[[^\[\]]{{0,200}}\]|\(({NAMED_STATUS})\)|(?<![\w'’-])({NAMED_STATUS})(?![\w-])")
SIZE = re.compile(r"^([0-9]{1,3})\.?$|\bsize(?: factor)?(?: of|:)? ([0-9]{1,3})\b", re.IGNORECASE)
FIELDS = ("mythos", "logos", "alias", "collective")


@dataclass
class Entry:
    """A bullet, or a `Name: text`, with the lines that continue it."""

    name: str
    lines: list[Line]
    open_brackets: int = 0

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self.open_brackets += sum(map(line.text.count, "([{")) - sum(map(line.text.count, ")]}"))


def read_stat_blocks(text: str, limits: Limits, warnings: list[ReadWarning]) -> Found | None:
    """None if nothing in the text looks like a danger."""
    blocks = split_blocks(split_lines(text, limits))
    if len(blocks) > limits.sheets:
        raise ReadError(
            _("The text"),
            _("it holds {count:,} dangers, and the limit is {most:,}.", count=len(blocks), most=limits.sheets),
        )
    sheets = [_read_block(block, limits, warnings) for block in blocks if _has_marks(block) or len(blocks) > 1]
    return Found(source="stat-blocks", sheets=sheets, warnings=warnings) if sheets else None


def _has_marks(block: Block) -> bool:
    return bool(RATING.search(block.heading[-1].text)) or any(
        BULLET.match(line.text) or spectrums_at(block.body, index) for index, line in enumerate(block.body)
    )


def _read_block(block: Block, limits: Limits, warnings: list[ReadWarning]) -> FoundSheet:
    heading, place = _joined(block.heading), line_place(block.heading[0].number)
    stars = RATING.search(heading)
    name = heading[: stars.start()].strip() if stars else heading
    if not name or BULLET.match(name) or ("/" in name and spectrums_at(block.heading, 0)):
        raise ReadError(place, _("a stat block begins with the danger's name, and this one has none."))
    draft = Draft("danger", f"{place}, {quoted(name)}", limits, warnings)
    draft.sheet.name = draft.fit_name(name, _("the name"))
    draft.sheet.rating = draft.clamp(
        sum(map(stars[0].count, STARS + "*")) if stars else 0, 0, limits.rating, _("rating")
    )
    description, entries = _sort_lines(block.body, draft)
    draft.sheet.description = draft.fit(_joined(description), limits.text_length, _("the description"))
    _read_entries(entries, draft)
    if not draft.sheet.spectrums:
        draft.warn(_("no spectrums were found. They are written like “CATCH 3 / FOOL 2 / CHARM -”."))
    return draft.finish()


def _sort_lines(lines: list[Line], draft: Draft) -> tuple[list[Line], list[Entry]]:
    runs = {index: run for index in range(len(lines)) if (run := spectrums_at(lines, index))}
    first = next((index for index, run in runs.items() if run.certain), next(iter(runs), -1))
    description: list[Line] = []
    entries: list[Entry] = []
    entry, skip = None, 0
    for index, line in enumerate(lines):
        if index < skip:
            continue
        if index in runs and (index == first or runs[index].certain) and not (entry and entry.open_brackets > 0):
            if draft.sheet.spectrums and entries:
                draft.warn(
                    _(
                        "line {number} has more spectrums. If a danger begins there, give its name stars.",
                        number=line.number,
                    )
                )
            _read_spectrums(runs[index], draft)
            entry, skip = None, index + runs[index].lines
        elif (bullet := BULLET.match(line.text)) and not (entry and entry.open_brackets > 0 and bullet[0][0] in "-–—"):
            entries.append(entry := Entry("", []))
            entry.add(line._replace(text=line.text[bullet.end() :]))
        elif (label := _label(line, entry)) and (index > first or entry or label[1].lower() in FIELDS):
            before = entry.lines if entry else description
            name = (
                label[1].strip() if label[1].lower() in FIELDS else _whole_name(label[1].strip(), line, before, entry)
            )
            entries.append(entry := Entry(name, []))
            entry.add(line._replace(text=line.text[label.end() :]))
        elif entry:
            entry.add(line)
        else:
            description.append(line._replace(after_gap=line.after_gap or index == skip))
    return description, entries


def _label(line: Line, entry: Entry | None) -> re.Match[str] | None:
    """The `Name:` that begins this line, unless the colon belongs to a sentence that runs on from above."""
    label = LABEL.match(line.text)
    if not label or line.text[0].islower() or len(label[1].split()) > 8:
        return None
    if not entry or line.after_gap:
        return label
    above = entry.lines[-1].text
    if entry.open_brackets > 0 or not above or above.endswith(","):
        return None
    if SMALL_WORDS.fullmatch(above.split()[-1]) and not (is_title(above) and len(entry.lines) > 1):
        return None
    return label


def _whole_name(name: str, line: Line, before: list[Line], entry: Entry | None) -> str:
    """Takes back the first words of a move's name, where they were left on the lines above."""
    for _line in range(4):
        if line.after_gap or len(before) <= bool(entry) or not is_title(before[-1].text):
            break
        line = before.pop()
        name = f"{line.text} {name}"
    return name


def _read_spectrums(run: Spectrums, draft: Draft) -> None:
    for written, number in run.entries:
        name = draft.fit_name(written.capitalize() if written.isupper() else written, _("a spectrum's name"))
        limit = None
        if number.isdigit() and number != "999":
            limit = draft.clamp(
                int(number), 1, draft.limits.spectrum_limit, _("the limit of {name}", name=quoted(name))
            )
        draft.sheet.spectrums.append(FoundSpectrum(name=name, limit=limit))


def _read_entries(entries: list[Entry], draft: Draft) -> None:
    sheet, limits = draft.sheet, draft.limits
    section: MoveKind | None = None
    for entry in entries:
        key, text = entry.name.lower(), _joined(entry.lines)
        named_kind = MOVE_KINDS.get(key.removesuffix("s").removesuffix(" move"))
        if key in ("mythos", "logos", "alias") and not getattr(sheet, key):
            length = limits.name_length if key == "alias" else limits.line_length
            setattr(sheet, key, draft.fit(" ".join(text.split()), length, quoted(entry.name)))
        elif named_kind and not text:
            section = named_kind
        elif text or key:
            if key == "collective":
                _read_size(text, draft)
                if text.rstrip(".").isdecimal():
                    continue
            kind = named_kind or ("custom" if key else section or ("hard" if STATUS.search(text) else "soft"))
            name = "" if named_kind else draft.fit_name(entry.name, _("a move's name"))
            text = draft.fit(_with_buttons(text), limits.text_length, _("a move"))
            sheet.moves.append(FoundMove(kind=kind, name=name, text=text))


def _with_buttons(text: str) -> str:
    """A status becomes a button in square brackets: “(bruised-2)” and “give soaked-3” alike."""
    text = re.sub(r"(?<=\w)[‐‑–](?=[1-6]\b)", "-", text) if STATUS.search(text) else text
    return PLAIN_STATUS.sub(lambda found: f"[{found[1] or found[2]}]" if found[1] or found[2] else found[0], text)


def _read_size(text: str, draft: Draft) -> None:
    if size := SIZE.search(text):
        number = int(size[1] or size[2])
        draft.sheet.collective_size = draft.clamp(number, 0, draft.limits.collective_size, _("the collective's size"))
    else:
        draft.sheet.collective_size = 1
        draft.warn(_("{text} gives the collective no size, so it came in as size 1.", text=quoted(text)))


def _joined(lines: list[Line]) -> str:
    """A hyphen at a break is kept: it can't be told from the one in “soaked-2” or “well-armed”."""
    pieces: list[str] = []
    for line in lines:
        if pieces and line.text:
            hyphenated = re.fullmatch(r"\w[-‐‑]", pieces[-1][-2:]) or re.match(r"-[1-6]\b", line.text)
            pieces.append("" if hyphenated else "\n\n" if line.after_gap else " ")
        if line.text:
            pieces.append(line.text)
    return "".join(pieces)

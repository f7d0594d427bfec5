"""Finds where pasted stat blocks begin, and their spectrums, although a PDF breaks lines anywhere."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

from sessions.files.parsers.errors import ReadError, line_place
from sessions.files.parsers.limits import Limits
from sessions.files.parsers.words import gettext as _

STARS = "★⭐✭✮✯"
RATING = re.compile(rf"(?<![{STARS}☆*])(?:[{STARS}☆][{STARS}☆ ]{{0,40}}+|(?<= )\*++)$")
# U+F0B7 is the bullet of Word's symbol font.
BULLET = re.compile(r"[•●▪■◦‣►▸·\uf0b7] ?|[-–—*] |[0-9]{1,2}[.)] (?=[A-Z])")
SPECTRUM = re.compile(
    r"(?P<name>[^\W\d_](?:[^\W\d_]|[ \n'’&]|[-/](?=[^\W\d_])){0,119}?)(?:\s?:\s?|\s)"
    r"(?P<limit>[0-9]{1,3}|[-–—−∞]|(?i:immune))(?![^\s/|,])(?P<parting>\s?[/|,])?\s?"
)
SMALL_WORDS = re.compile("a|an|and|as|at|by|for|from|in|into|of|on|or|the|to|with|&")


class Line(NamedTuple):
    number: int
    text: str
    after_gap: bool


class Spectrums(NamedTuple):
    entries: list[tuple[str, str]]
    lines: int
    # Capitals, or several in a row: not just a line that happens to end in a number.
    certain: bool


@dataclass
class Block:
    heading: list[Line]
    body: list[Line] = field(default_factory=list)


def is_title(text: str) -> bool:
    words = text.split()
    if not 0 < len(words) <= 8 or not text[0].isupper() or text[-1] in ".,;:)]}" or ":" in text:
        return False
    return all(not word[0].islower() or SMALL_WORDS.fullmatch(word) for word in words)


def split_lines(text: str, limits: Limits) -> list[Line]:
    text = re.sub("[\ufb00-\ufb06]", lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    lines: list[Line] = []
    gap = True
    for number, raw in enumerate(re.sub("[\u200b\ufe0f]", "", text).split("\n"), 1):
        raw = " ".join(raw.split())
        # Copying can also lose a line break, before a bullet or after the stars.
        for piece in re.split(rf" (?=•)|(?<=[{STARS}]) (?=[A-Z])", raw) if raw else ():
            if lines and (piece[0] == ":" or lines[-1].text.endswith("\xad")) and len(lines[-1].text) < 1000:
                lines[-1] = lines[-1]._replace(text=lines[-1].text.rstrip("\xad") + piece)
            else:
                lines.append(Line(number, piece, gap))
            gap = False
        gap = gap or not raw
        if len(lines) > limits.plain_lines:
            raise ReadError(
                line_place(number), _("the text has more than the limit of {most:,} lines.", most=limits.plain_lines)
            )
    return [line._replace(text=kept) for line in lines if (kept := line.text.replace("\xad", "").strip())]


def spectrums_at(lines: list[Line], start: int) -> Spectrums | None:
    """The spectrums that begin with this line and end with the end of this or a later one."""
    text = "\n".join(line.text[:2000] for line in lines[start : start + 30]) + "\n"
    entries: list[tuple[str, str]] = []
    best, at, parted = None, 0, False
    while (match := SPECTRUM.match(text, at)) and _is_spectrum_name(match["name"], parted or "/" in match[0]):
        entries.append((" ".join(match["name"].split()), match["limit"]))
        at, parted = match.end(), bool(match["parting"])
        if text[at - 1] == "\n":
            best = Spectrums(entries.copy(), text.count("\n", 0, at), len(entries) > 1 or match["name"].isupper())
    whole = best and all(len(line.text) <= 2000 for line in lines[start : start + best.lines])
    return best if whole else None


def _is_spectrum_name(name: str, in_a_row: bool) -> bool:
    if name.lower().split()[0] in ("collective", "size", "rating"):
        return False
    if name.isupper():
        return True
    # Otherwise the end of a description would pass for the start of the name.
    if re.search(r"(?<!\bor)\n(?!or\b)", name):
        return False
    return is_title(name) or (in_a_row and len(name.split()) <= 3)


def split_blocks(lines: list[Line]) -> list[Block]:
    spectrum_next = _spectrum_next(lines)
    blocks: list[Block] = []
    filled = False
    for index, line in enumerate(lines):
        rated = bool(RATING.search(f" {line.text}")) and not BULLET.match(line.text)
        if not blocks:
            blocks.append(Block([line]))
        elif rated and not filled and _continues_heading(blocks[-1], line):
            blocks[-1].heading += [*blocks[-1].body, line]
            blocks[-1].body = []
        elif rated and (line.after_gap or spectrum_next[index + 1] or RATING.fullmatch(line.text)):
            blocks.append(Block([*_take_start_of_name(blocks[-1].body, line), line]))
            filled = False
        elif filled and line.after_gap and is_title(line.text) and spectrum_next[index + 1] and not _run(lines, index):
            blocks.append(Block([line]))
            filled = False
        else:
            blocks[-1].body.append(line)
            filled = filled or bool(BULLET.match(line.text) or _run(lines, index))
    return blocks


def _run(lines: list[Line], index: int) -> bool:
    """Whether spectrums surely begin here, and this isn't a name in capitals above them."""
    found = spectrums_at(lines, index)
    return bool(
        found and found.certain and not (lines[index].after_gap and lines[index].text.replace(" ", "").isalpha())
    )


def _spectrum_next(lines: list[Line]) -> list[bool]:
    """For each line, whether spectrums come before the next bullet."""
    ahead = [False] * (len(lines) + 1)
    for index in reversed(range(len(lines))):
        ahead[index] = not BULLET.match(lines[index].text) and (ahead[index + 1] or _run(lines, index))
    return ahead


def _continues_heading(block: Block, line: Line) -> bool:
    if RATING.search(f" {block.heading[-1].text}"):
        return not block.body and bool(RATING.fullmatch(line.text))
    parts = [*block.body[:5], line]
    return len(block.body) < 5 and not any(part.after_gap for part in parts if not RATING.fullmatch(part.text))


def _take_start_of_name(body: list[Line], rated: Line) -> list[Line]:
    """The lines at the end of one block that are really the first words of the next one's name."""
    taken = [body.pop()] if body and RATING.fullmatch(rated.text) else []
    while body and len(taken) < 4 and not (taken or [rated])[0].after_gap and is_title(body[-1].text):
        if body[-1].text[-1] in "0123456789-–—" or (len(body) > 1 and SMALL_WORDS.fullmatch(body[-2].text.split()[-1])):
            break
        taken.insert(0, body.pop())
    return taken

"""An outline's lines as a tree: headings, their `Key: value` items, and the items indented under those."""

import re
import textwrap
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from sessions.files.parsers.errors import quoted
from sessions.files.parsers.outline.values import Problem
from sessions.files.parsers.words import gettext as _

MOVES = {f"{kind} move": kind for kind in ("soft", "hard", "custom", "intrusion", "entrance", "downtime")}
THINGS = ("person", "clue", "handout", "danger", "clock", "tags", "tag", "status")
DETAILS = (
    *("hook", "truth", "description", "description shown", "notes", "private notes", "alias", "mythos", "logos"),
    *("rating", "size", "spectrums", "spectrum", "title", "text", "leads to", "hidden", "lasts", *MOVES),
)
SYNONYMS = {"npc": "person", "note": "notes", "move": "soft move", "soft": "soft move", "hard": "hard move"}
KEYS = {*THINGS, *DETAILS, *SYNONYMS}
# An unindented line right after one of these goes on with it, as in Markdown.
RUNNING_ON = ("hook", "truth", "clue", "handout")
TITLE, PLACE = "#", "##"

HEADING = re.compile(r"(##?)(?!#)(?:\s+|$|(?<=##))(.*)")
BULLET = r"(?:[-*+•◦–—]|[0-9]{1,2}[.)])\s+"
KEYED = re.compile(
    rf"({BULLET})?[*_]{{0,2}}([^\W\d_][\w ]{{0,19}}?)[*_]{{0,2}}\s?[:：](?:[*_]{{1,2}}(?=\s|$))?(?!//)(.*)"
)
UNKEYED = re.compile(rf"{BULLET}({'|'.join(THINGS[:5])})\b", re.IGNORECASE)
ARROW = re.compile(r"\\?[-–—=]\\?>|[→➔⇒]")


class Line(NamedTuple):
    number: int
    text: str
    # It began with a backslash, so nothing in it is a mark.
    literal: bool = False


@dataclass
class Node:
    key: str
    line: int
    indent: int
    # The first is what follows the colon.
    lines: list[Line]
    children: list["Node"] = field(default_factory=list)

    @property
    def head(self) -> str:
        return " ".join(self.lines[0].text.split())

    @property
    def text(self) -> str:
        return joined(self.lines)


def joined(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines).strip()


@lru_cache(maxsize=256)
def _nearest(key: str) -> str:
    return next(iter(get_close_matches(key, sorted(KEYS), n=1, cutoff=0.74)), "")


def is_marked(line: str) -> bool:
    """Whether it could be read as anything but text, and so needs a backslash."""
    bare = line.strip()
    keyed = KEYED.match(bare)
    is_item = keyed and (keyed[1] or keyed[2].lower() in KEYS or _nearest(keyed[2].lower()))
    return bool(is_item or HEADING.match(bare) or UNKEYED.match(bare) or bare.startswith(("\\", "```")))


class _Builder:
    def __init__(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.sections = [Node("", 1, -1, [Line(1, "")])]
        # The items that a more indented line would belong to, outermost first.
        self.open: list[Node] = []
        # Where unindented text goes. None: a heading's own lines.
        self.prose: Node | None = None
        self.blanks = 0

    def read(self, number: int, line: str) -> None:
        if not (bare := line.strip()):
            self.blanks += 1
            return
        indent = len(line) - len(line.lstrip())
        last = self.open[-1] if self.open else None
        self.open = [node for node in self.open if node.indent < indent]
        if (heading := HEADING.match(bare)) and not self.open:
            self.sections.append(Node(heading[1], number, -1, [Line(number, heading[2])]))
            self.prose = None
        elif not self.item(number, indent, bare):
            if last and not self.open and not self.blanks and self.runs_on(last, bare):
                self.open = [last]
            self.text(number, line, indent)
        self.blanks = 0

    @staticmethod
    def runs_on(last: Node, bare: str) -> bool:
        return last.key in RUNNING_ON and not ARROW.search(last.lines[-1].text) and not re.match(BULLET, bare)

    def item(self, number: int, indent: int, bare: str) -> bool:
        keyed = KEYED.match(bare)
        key = keyed[2].lower().strip() if keyed else ""
        if not keyed or key not in KEYS:
            self.doubt(number, bare, keyed)
            return False
        node = Node(SYNONYMS.get(key, key), number, indent, [Line(number, keyed[3].strip())])
        (self.open[-1] if self.open else self.sections[-1]).children.append(node)
        if not self.open and not keyed[1] and node.key in ("notes", "private notes", "description"):
            self.prose = node
        else:
            self.open.append(node)
        return True

    def doubt(self, number: int, bare: str, keyed: re.Match[str] | None) -> None:
        """A mistyped item would otherwise become text, which players may read."""
        holder = self.open[-1] if self.open else self.prose
        in_notes = holder and holder.key in ("notes", "private notes", "clock")
        if keyed and (meant := _nearest(keyed[2].lower())) and (keyed[1] or not in_notes):
            cause = _("{key} isn't known. Is it “{meant}:”?", key=quoted(keyed[2]), meant=meant.capitalize())
        elif unkeyed := UNKEYED.match(bare):
            cause = _("“{key}” needs a colon after it.", key=unkeyed[1])
        elif keyed and keyed[1] and not in_notes:
            cause = _(
                "{key} isn't known. A place holds a Person, Clue, Handout, Danger, Clock, Tags or Notes.",
                key=quoted(keyed[2]),
            )
        else:
            return
        hint = _("{cause} To keep the line as text, begin it with a backslash.", cause=cause)
        self.problems.append(Problem(number, hint))

    def text(self, number: int, line: str, indent: int) -> None:
        section = self.sections[-1]
        if self.open:
            node = self.open[-1]
            line = line[min(indent, node.indent + 2) :]
        else:
            if self.prose is None and section.children:
                # What comes after the items is the MC's: a stray remark must not be read out.
                self.prose = Node("notes", number, 0, [])
                section.children.append(self.prose)
            node = self.prose or section
        literal = line.lstrip().startswith("\\")
        node.lines += [Line(number, "")] * self.blanks
        node.lines.append(Line(number, line.replace("\\", "", 1) if literal else line, literal))


def sections_of(text: str, problems: list[Problem]) -> list[Node]:
    """The first is whatever comes before any heading."""
    builder = _Builder(problems)
    lines = [_indented(line.rstrip()) for line in text.split("\n")]
    for number, line in enumerate(textwrap.dedent("\n".join(lines)).split("\n"), 1):
        builder.read(number, line)
    return builder.sections


def _indented(line: str) -> str:
    """With spaces, whether it came with tabs or from a word processor."""
    bare = line.lstrip()
    return " " * len(line[: len(line) - len(bare)].expandtabs(4)) + bare

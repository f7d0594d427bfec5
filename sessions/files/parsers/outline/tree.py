"""An outline's lines as a tree: headings, their `Key: value` items, and the items indented under those."""

import re
import textwrap
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import MOVE_KINDS
from sessions.files.parsers.outline.values import Problem
from sessions.files.parsers.typed_labels import in_active_language, in_english
from sessions.files.parsers.words import gettext as _

# Kinds of move that go by a name of their own.
FEATURES = {"threat": "threat", "consequence": "consequence", "special feature": "special", "mighty aspect": "aspect"}
MOVES = {f"{kind} move": kind for kind in MOVE_KINDS} | FEATURES
# A move of whichever kind is the game's usual one.
ANY_MOVE = "move"
THINGS = ("person", "clue", "handout", "danger", "clock", "tags", "tag", "status")
DETAILS = (
    *("hook", "truth", "description", "description shown", "notes", "private notes", "alias", "mythos", "logos"),
    *("rating", "size", "spectrums", "spectrum", "title", "text", "leads to", "hidden", "lasts", ANY_MOVE, *MOVES),
)
OWN_WORDS = {"challenge": "danger", "limits": "spectrums", "limit": "spectrum"}
SYNONYMS = {"npc": "person", "note": "notes", "soft": "soft move", "hard": "hard move", **OWN_WORDS}
KEYS = {*THINGS, *DETAILS, *SYNONYMS}
# All that earlier releases knew. Their exports have any other label as plain text, with no backslash.
FIRST_KEYS = KEYS - {*OWN_WORDS, *FEATURES}
# An unindented line right after one of these goes on with it, as in Markdown.
RUNNING_ON = ("hook", "truth", "clue", "handout")
TITLE, PLACE = "#", "##"

HEADING = re.compile(r"(##?)(?!#)(?:\s+|$|(?<=##))(.*)")
BULLET = r"(?:[-*+•◦–—]|[0-9]{1,2}[.)])\s+"
KEYED = re.compile(
    rf"({BULLET})?[*_]{{0,2}}([^\W\d_][\w '’\u0300-\u036f-]{{0,39}}?)[*_]{{0,2}}\s?[:：]"
    r"(?:[*_]{1,2}(?=\s|$))?(?!//)(.*)"
)
# Anything longer that isn't a key is the start of a sentence.
LIKE_A_KEY = re.compile(r"[\w ]{1,20}")
DEPTH = re.compile(r"[(\[]\s?((?>(?:[^\W\d_]|[\u0300-\u036f]){1,20}))(?!\w)\s?:?([^()\[\]]{0,20})[)\]]$")
IN_ENGLISH = re.compile(
    r"^[ \t\xa0]*+(?:##[^\n]*\(depth|[-*+• \t\xa0]*+(?:hook|truth|clue|person)\*{0,2}:)", re.IGNORECASE | re.MULTILINE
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
    # Its key as it was typed.
    label: str = ""

    @property
    def head(self) -> str:
        return " ".join(self.lines[0].text.split())

    @property
    def text(self) -> str:
        return joined(self.lines)

    @property
    def words(self) -> str:
        """Its text on one line."""
        return " ".join(self.text.split())


def joined(lines: list[Line]) -> str:
    return "\n".join(line.text for line in lines).strip()


@lru_cache(maxsize=256)
def _nearest(key: str, known: frozenset[str] = frozenset(FIRST_KEYS)) -> str:
    return next(iter(get_close_matches(key, sorted(known), n=1, cutoff=0.74)), "")


def _keyed(bare: str) -> tuple[re.Match[str] | None, str]:
    """A line that looks like an item, and its key in English if it has one that is known."""
    keyed = KEYED.match(bare)
    key = in_english(keyed[2], KEYS) if keyed else ""
    return keyed if keyed and (key or LIKE_A_KEY.fullmatch(keyed[2])) else None, key


def split_depth(head: str) -> tuple[str, str | None]:
    """A place's name, and what stands for its depth."""
    found = DEPTH.search(head)
    if found and in_english(found[1], {"depth"}):
        return head[: found.start()].strip(), found[2].strip()
    return head, None


def has_outline_labels(text: str) -> bool:
    """Whether it has what only an outline has, in any language. Lines are looked at only as far as a label can go."""
    for line in map(str.strip, text.split("\n")):
        if line.startswith(PLACE) and split_depth(line[-60:])[1] is not None:
            return True
        # Not a person, since an English note on a character may have a "Persona:".
        if _keyed(line[:60])[1] in ("hook", "truth", "clue"):
            return True
    return bool(IN_ENGLISH.search(text))


def _is_as_first_exported(lines: list[str]) -> bool:
    """Each place has its depth in English, and each bullet that has a key has one of the first."""
    places = [line for line in lines if line.startswith(f"{PLACE} ")]
    keyed = (_keyed(line.strip()) for line in lines)
    return (
        bool(places)
        and lines[0].startswith(f"{TITLE} ")
        and all(re.search(r" \(depth [0-9]\)$", line) for line in places)
        and all(found[2].lower() in FIRST_KEYS for found, key in keyed if found and found[1] and key)
    )


def is_marked(line: str) -> bool:
    """Whether it could be read as anything but text, and so needs a backslash."""
    bare = line.strip()
    keyed, key = _keyed(bare)
    is_item = keyed and (keyed[1] or key or _nearest(keyed[2].lower()))
    return bool(is_item or HEADING.match(bare) or UNKEYED.match(bare) or bare.startswith(("\\", "```")))


class _Builder:
    def __init__(self, problems: list[Problem], first_keys_only: bool) -> None:
        self.problems, self.first_keys_only = problems, first_keys_only
        self.familiar = frozenset({*KEYS, *in_active_language(KEYS)})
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
        keyed, key = _keyed(bare)
        if not keyed or not key or (self.first_keys_only and keyed[2].lower().strip() not in FIRST_KEYS):
            self.doubt(number, bare, keyed)
            return False
        node = Node(SYNONYMS.get(key, key), number, indent, [Line(number, keyed[3].strip())], label=keyed[2].strip())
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
        # An export must read back in any language, and only near misses of the first keys have a backslash in it.
        meant = keyed and (_nearest(keyed[2].lower(), self.familiar) if keyed[1] else _nearest(keyed[2].lower()))
        if keyed and meant and (keyed[1] or not in_notes):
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
                self.prose = Node("notes", number, 0, [], label="notes")
                section.children.append(self.prose)
            node = self.prose or section
        literal = line.lstrip().startswith("\\")
        node.lines += [Line(number, "")] * self.blanks
        node.lines.append(Line(number, line.replace("\\", "", 1) if literal else line, literal))


def sections_of(text: str, problems: list[Problem]) -> list[Node]:
    """The first is whatever comes before any heading."""
    lines = [_indented(line.rstrip()) for line in text.split("\n")]
    builder = _Builder(problems, _is_as_first_exported(lines))
    for number, line in enumerate(textwrap.dedent("\n".join(lines)).split("\n"), 1):
        builder.read(number, line)
    return builder.sections


def _indented(line: str) -> str:
    """With spaces, whether it came with tabs or from a word processor."""
    bare = line.lstrip()
    return " " * len(line[: len(line) - len(bare)].expandtabs(4)) + bare

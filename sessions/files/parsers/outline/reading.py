"""Reads an outline. Whatever it can't read is a problem with a line, and the rest is still read."""

import re
from collections.abc import Callable
from typing import Any

from sessions.files.parsers.errors import quoted
from sessions.files.parsers.limits import Limits
from sessions.files.parsers.outline import shorthand
from sessions.files.parsers.outline.escaping import as_typed
from sessions.files.parsers.outline.shorthand import ending
from sessions.files.parsers.outline.tree import (
    ANY_MOVE,
    MOVES,
    PLACE,
    TITLE,
    Line,
    Node,
    joined,
    sections_of,
    split_depth,
)
from sessions.files.parsers.outline.values import Clock, Clue, Effect, Extra, Move, Outline, Place, Problem, Spectrum
from sessions.files.parsers.typed_labels import in_english, shown
from sessions.files.parsers.words import gettext as _
from sheets.notation import split_spectrum, split_status

USUAL_SEGMENTS = 4
DURATIONS = ("temporary", "ongoing", "permanent")
ANSWERS = {"yes": True, "true": True, "no": False, "false": False}
MOVE_KEYS = (ANY_MOVE, *MOVES)
SHEET_KEYS = ("description", "description shown", "notes", "private notes", "tags", "tag", "status")
EXTRA_KEYS = (*SHEET_KEYS, "alias", "mythos", "logos", "rating", "size", "spectrums", "spectrum", "hidden", *MOVE_KEYS)
# What may lie under each thing.
HOLDS = {
    "": (),
    TITLE: ("hook", "truth", "notes", "person", "clock"),
    PLACE: (*SHEET_KEYS, "person", "danger", "clue", "handout", "clock"),
    "person": (*EXTRA_KEYS, "clock"),
    "danger": EXTRA_KEYS,
    **dict.fromkeys(("clue", "handout"), ("title", "text", "leads to")),
    **dict.fromkeys(("tag", "status"), ("hidden", "lasts", "notes")),
    **dict.fromkeys(MOVE_KEYS, ("title",)),
    "clock": ("hidden",),
}
COLUMNS = {
    "private notes": "mc_notes",
    "description shown": "description_shown",
    "size": "collective_size",
    "title": "name",
}
NEED_TAGS = ("danger", "tags", "tag", "status", "spectrums", "spectrum", *MOVE_KEYS)


class _Reader:
    def __init__(self, limits: Limits, has_tags: bool, usual_move: str) -> None:
        self.limits, self.has_tags, self.usual_move = limits, has_tags, usual_move
        self.outline = Outline()

    def fault(self, line: int, cause: str) -> None:
        self.outline.problems.append(Problem(line, cause))

    def fitted(self, text: str, most: int, line: int) -> str:
        if len(text) > most:
            self.fault(
                line, _("this holds at most {most:,} characters, and has {count:,}.", most=most, count=len(text))
            )
        return text[:most]

    def name(self, name: str, line: int) -> str:
        if not name:
            self.fault(line, _("it needs a name."))
        return self.fitted(name, self.limits.name_length, line)

    def number(self, text: str, least: int, most: int, line: int) -> int:
        if re.fullmatch("[0-9]{1,4}", text) and least <= int(text) <= most:
            return int(text)
        self.fault(
            line, _("{text} must be a number from {least} to {most}.", text=quoted(text), least=least, most=most)
        )
        return least

    def write(self, part: Any, column: str, text: str, line: int) -> None:
        text = "\n\n".join(filter(None, (getattr(part, column), text)))
        setattr(part, column, self.fitted(text, self.limits.text_length, line))

    def fill(self, part: Any, node: Node) -> Any:
        """Gives a thing whatever lies under it."""
        for child in node.children:
            key = child.label.capitalize()
            if child.key not in HOLDS.get(node.key, ()):
                self.fault(child.line, self.misplaced(child, node))
            elif child.key in NEED_TAGS and not self.has_tags:
                self.fault(
                    child.line, _("this game has no “{key}:”. Make it a Person, or put it in the notes.", key=key)
                )
            else:
                self.give(part, child)
                if child.key not in HOLDS:
                    self.fill(None, child)
        return part

    @staticmethod
    def misplaced(child: Node, parent: Node) -> str:
        key = child.label.capitalize()
        if child.key in HOLDS[PLACE] and parent.key in ("", TITLE):
            return _("“{key}:” belongs to a place. Put a heading such as “## The docks” above it.", key=key)
        if child.key in ("hook", "truth"):
            return _("“{key}:” belongs under the title, such as “# Last Ferry”, before the first place.", key=key)
        if parent.key in ("", TITLE, PLACE):
            return _("“{key}:” belongs to an item. Indent it under that item's line.", key=key)
        cause = _("“{key}:” can't be indented under “{parent}:”. To keep it as text, begin it with a backslash.")
        return cause.format(key=key, parent=parent.label.capitalize())

    def give(self, part: Any, node: Node) -> None:
        column, words, line = COLUMNS.get(node.key, node.key), node.words, node.line
        lists: dict[str, tuple[str, Callable[[Node], list[Any]]]] = {
            "person": ("people", self.extra),
            "danger": ("dangers", self.extra),
            "clock": ("clocks", self.clock),
            "tags": ("effects", self.tags),
            "leads to": ("leads", lambda node: [shorthand.reference(words, line)]),
            **dict.fromkeys(("clue", "handout"), ("clues", self.clue)),
            **dict.fromkeys(("tag", "status"), ("effects", self.effect)),
            **dict.fromkeys(("spectrum", "spectrums"), ("spectrums", self.spectrums)),
            **dict.fromkeys(MOVE_KEYS, ("moves", self.move)),
        }
        if node.key in lists:
            column, read = lists[node.key]
            getattr(part, column).extend(read(node))
        elif column in ("hidden", "description_shown"):
            if not (answer := in_english(words, ANSWERS)):
                self.fault(line, _("the answer must be “yes” or “no”."))
            setattr(part, column, ANSWERS.get(answer, True))
        elif column == "lasts":
            if not (duration := in_english(words, DURATIONS)):
                self.fault(line, _("it must be one of: {choices}.", choices=", ".join(map(shown, DURATIONS))))
            part.duration = duration or "ongoing"
        elif column in ("rating", "collective_size"):
            setattr(part, column, self.number(words, 0, getattr(self.limits, column), line))
        elif column in ("name", "alias"):
            setattr(part, column, self.fitted(words, self.limits.name_length, line))
        elif column in ("mythos", "logos") or isinstance(part, Effect):
            setattr(part, "note" if column == "notes" else column, self.fitted(words, self.limits.line_length, line))
        elif column == "description":
            self.describe(part, node.lines)
        else:
            self.write(part, column, node.text, line)

    def describe(self, sheet: Place | Extra, lines: list[Line]) -> None:
        kept, depth = [], 0
        for line in lines:
            # In a secret of several lines, a tag stays text.
            plain = line.literal or not self.has_tags or depth > 0
            depth = max(0, depth + line.text.count("{") - line.text.count("}"))
            text, effects = (line.text, []) if plain else shorthand.split_effects(line.text, line.number)
            sheet.effects += map(self.checked, effects)
            if text or not effects:
                kept.append(line._replace(text=text))
        if kept:
            self.write(sheet, "description", joined(kept), kept[0].number)

    def checked(self, effect: Effect) -> Effect:
        effect.name = self.name(effect.name, effect.line)
        if effect.tier is not None:
            effect.tier = self.number(str(effect.tier), 1, self.limits.tier, effect.line)
        return effect

    def tags(self, node: Node) -> list[Effect]:
        words = node.words
        rest, effects = shorthand.split_effects(words, node.line)
        listed = [shorthand.effect(each, node.line) for each in re.split("[,;]", rest) if each.strip()]
        return list(map(self.checked, [*listed, *effects]))

    def effect(self, node: Node) -> list[Effect]:
        words = node.words
        name, tier = split_status(words) if node.key == "status" else (words, None)
        if node.key == "status" and tier is None:
            self.fault(node.line, _("a status needs a tier, as in “wet-2”."))
        return [self.fill(self.checked(Effect(name=name, tier=tier, line=node.line)), node)]

    def spectrums(self, node: Node) -> list[Spectrum]:
        words, found = node.words, []
        for part in filter(None, map(str.strip, re.split("[,;/]", words) if node.key == "spectrums" else [words])):
            if read := split_spectrum(part[: self.limits.line_length]):
                found.append(Spectrum(name=self.name(read[0], node.line), limit=read[1], line=node.line))
            else:
                self.fault(
                    node.line, _("{text} needs a limit, like “hurt 3”, or a dash for immune.", text=quoted(part))
                )
        return found

    def move(self, node: Node) -> list[Move]:
        return self.worded(Move(kind=MOVES.get(node.key, self.usual_move), line=node.line), node.text, node)

    def clue(self, node: Node) -> list[Clue]:
        clue, lines = Clue(kind=node.key, line=node.line), []
        for line in node.lines:
            text, leads = (line.text, []) if line.literal else shorthand.split_leads(line.text)
            clue.leads += [shorthand.reference(each, line.number) for each in leads]
            lines.append(line._replace(text=text))
        return self.worded(clue, joined(lines), node)

    def worded(self, part: Any, text: str, node: Node) -> list[Any]:
        self.write(part, "text", text, node.line)
        if not (self.fill(part, node).text or part.name):
            self.fault(node.line, _("it needs some text."))
        return [part]

    def clock(self, node: Node) -> list[Clock]:
        name, size = ending(shorthand.SIZE, node.head)
        most = self.number(size, 1, self.limits.segments, node.line) if size else self.limits.segments
        texts: list[str] = []
        for line in (line for line in node.lines[1:] if line.text):
            found = shorthand.SEGMENT.match(" ".join(line.text.split()))
            assert found
            place = self.number(found[1] or str(len(texts) + 1), min(len(texts) + 1, most), most, line.number)
            if place <= len(texts):
                self.fault(line.number, _("the clock has no more segments."))
                break
            texts += [""] * (place - len(texts) - 1) + [self.fitted(found[2], self.limits.line_length, line.number)]
        segments = (texts + [""] * most)[: most if size else len(texts) or USUAL_SEGMENTS]
        return [self.fill(Clock(name=self.name(name, node.line), segments=segments, line=node.line), node)]

    def extra(self, node: Node) -> list[Extra]:
        danger = node.key == "danger"
        name, number = ending(shorthand.COUNT if danger else shorthand.NAMESAKE, node.head)
        extra = Extra(name=self.name(name, node.line), hidden=danger, description_shown=not danger, line=node.line)
        extra.number = self.number(number or "1", 1, self.limits.copies if danger else self.limits.sheets, node.line)
        self.describe(extra, node.lines[1:])
        return [self.fill(extra, node)]

    def place(self, node: Node) -> None:
        places = self.outline.places
        name, depth = split_depth(node.head)
        place = Place(name=self.name(name, node.line), line=node.line, depth=places[-1].depth if places else 1)
        if depth is not None:
            place.depth = self.number(depth, 1, self.limits.depth, node.line)
        self.describe(place, node.lines[1:])
        places.append(self.fill(place, node))

    def section(self, node: Node) -> None:
        outline, stray = self.outline, next((line for line in node.lines[1:] if line.text), None)
        if node.key == PLACE:
            self.place(node)
        elif node.key != TITLE:
            if stray:
                self.fault(
                    stray.number, _("begin with a title, such as “# Last Ferry”, or a place, such as “## The docks”.")
                )
            self.fill(None, node)
        elif outline.line or outline.places:
            self.fault(node.line, _("an outline has one title, at its top. A place begins with “##”."))
        else:
            outline.name, outline.line = self.name(node.head, node.line), node.line
            self.write(outline, "notes", joined(node.lines[1:]), node.line)
            self.fill(outline, node)


def read_outline(text: str, limits: Limits, *, has_tags: bool, usual_move: str = "soft") -> Outline:
    """Without `has_tags`, brackets are text, and there are no dangers."""
    reader = _Reader(limits, has_tags, usual_move)
    for section in sections_of(as_typed(text), reader.outline.problems):
        reader.section(section)
    reader.outline.problems.sort(key=lambda problem: problem.line)
    return reader.outline

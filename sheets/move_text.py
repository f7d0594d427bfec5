"""The marks in what the MC prepares: {braces}, `$name`, and [effects] with their prefixes."""

import re
from collections.abc import Iterator
from typing import NamedTuple, NotRequired, TypedDict

from sheets.notation import split_status

BRACKETS = re.compile(r"\[([^\[\]\n]{1,120})\]")
PREFIX = re.compile(r"\s*([asitp](?:\s*,\s*[asitp])*)\s*:", re.IGNORECASE)


class Written(NamedTuple):
    """A status, or with no tier a story tag, as in `a,t: wet-2`."""

    name: str
    tier: int | None
    # "self", "scene", or empty where the MC picks the targets.
    on: str
    duration: str
    ignore_size: bool

    @property
    def label(self) -> str:
        return f"{self.name}-{self.tier}" if self.tier else self.name


class Piece(TypedDict):
    text: str
    secret: bool
    # An effect has these too: what stood between its brackets, whether it is a status, and `Written.on`.
    effect: NotRequired[str]
    status: NotRequired[bool]
    on: NotRequired[str]


def read_effect(text: str) -> Written:
    prefix = PREFIX.match(text)
    flags = prefix[1].lower() if prefix else ""
    words = " ".join(text[prefix.end() if prefix else 0 :].split())
    name, tier = split_status(words)
    if not tier:
        name, tier = words, None
    on = "self" if "a" in flags else "scene" if "s" in flags else ""
    duration = "permanent" if "p" in flags else "temporary" if "t" in flags else "ongoing"
    return Written(name, tier, on, duration, ignore_size="i" in flags)


def _runs(text: str) -> Iterator[tuple[str, bool]]:
    """Each run, and whether it is in braces. A brace left open hides the rest: a slip must not give a secret away."""
    depth, start = 0, 0
    for brace in re.finditer("[{}]", text):
        if brace[0] == "{":
            if depth == 0:
                yield text[start : brace.start()], False
                start = brace.start()
            depth += 1
        elif depth:
            depth -= 1
            if depth == 0:
                yield text[start : brace.end()], True
                start = brace.end()
    yield text[start:], depth > 0


def without_braces(text: str) -> str:
    return "".join(run for run, secret in _runs(text) if not secret).strip()


def effect_piece(text: str, secret: bool) -> Piece:
    written = read_effect(text)
    return Piece(text=written.label, secret=secret, effect=text, status=bool(written.tier), on=written.on)


def pieces(text: str, name: str) -> list[Piece]:
    """The text, cut up for a line of a stat block. `name` stands in for `$name`."""
    found: list[Piece] = []
    for run, secret in _runs(text):
        for place, part in enumerate(BRACKETS.split(run)):
            part = part.replace("$name", name)
            if place % 2 and read_effect(part).name:
                found.append(effect_piece(part, secret))
            elif part:
                found.append(Piece(text=f"[{part}]" if place % 2 else part, secret=secret))
    return found

"""Reading a line by a form such as `{who} +{text}`. It knows nothing of the table.

A form is words: a literal (`clue|clues` for either), or a slot, which may have a sign glued before it.

    {who}     a name, or several with commas        {thing}   a name, which may be left out to list them all
    {text}    anything                              {status}  a name and a tier, as in bruised-2
    {count}   a number                              {amount}  a number, with or without its sign
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from sessions.command_line.names import words_of
from sheets.notation import DASHES, split_status

# What keyboards, and phones that correct what is typed, make of each sign.
SIGNS = {"-": DASHES, "x": "xX×*", "+": "+"}
MOST_WORDS_OF_A_NAME = 12
NUMBER = "[0-9]{1,4}"
TAKES: dict[str, Callable[[str], object]] = {
    "who": bool,
    "text": bool,
    "thing": lambda text: True,
    "status": lambda text: split_status(text)[1] is not None and text[0] not in f"+{DASHES}",
    "count": re.compile(NUMBER).fullmatch,
    "amount": re.compile(f"[+{re.escape(DASHES)}]?{NUMBER}").fullmatch,
}


class Part(NamedTuple):
    # The spellings of a literal, or the sign before a slot.
    written: str
    slot: str = ""

    @property
    def spellings(self) -> list[str]:
        return self.written.split("|")


@lru_cache(maxsize=512)
def parts_of(form: str) -> tuple[Part, ...]:
    slots = ((word, re.fullmatch(r"(.?)\{(\w+)\}", word)) for word in form.split())
    return tuple(Part(slot[1], slot[2]) if slot else Part(word) for word, slot in slots)


def literals(form: str) -> int:
    """The more of a line that a form spells out, the likelier it is the one that was meant. A word beats a sign."""
    return sum(1 if part.slot else 2 for part in parts_of(form) if part.written)


def readings(form: str, line: str) -> list[dict[str, str]]:
    """Every way to fill the form's slots with the whole line, the shortest first slot first."""
    return list(_read(parts_of(form), line.split()))


def _read(parts: tuple[Part, ...], words: list[str]) -> Iterator[dict[str, str]]:
    if not parts:
        yield from [] if words else [{}]
        return
    part, rest = parts[0], parts[1:]
    if not part.slot:
        if words and words_of(words[0]) in map(words_of, part.spellings):
            yield from _read(rest, words[1:])
        return
    if part.written:
        if not words or words[0][0] not in SIGNS.get(part.written, part.written):
            return
        words = [*filter(None, [words[0][1:]]), *words[1:]]
    for length in range(1, min(len(words), MOST_WORDS_OF_A_NAME) + 1) if rest else [len(words)]:
        if TAKES[part.slot](text := " ".join(words[:length])):
            yield from ({part.slot: text} | more for more in _read(rest, words[length:]))


def number(amount: str) -> int:
    return int(re.sub(f"[{DASHES}]", "-", amount))


def written_out(form: str, values: Mapping[str, str]) -> str:
    """The form with these values in it, as far as the first slot that has none."""
    line = ""
    for part in parts_of(form):
        if part.slot and part.slot not in values:
            return line + part.written
        line += f"{part.spellings[0]}{values.get(part.slot, '')} "
    return line.rstrip()

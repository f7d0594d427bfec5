"""How a link is written: `[[Lower deck]]`, or `[[Lower deck|the stairs]]` to read as other words."""

import re
import unicodedata

LINK = re.compile(r"\[\[([^\[\]{}|\n]{1,240})(?:\|([^\[\]{}\n]{1,240}))?\]\]")
# What players read in place of a link to something that they don't know of.
WITHHELD = "…"
# A name can hold these, and a link can't. A player who renamed themselves “}” would otherwise open the MC's braces.
UNWRITABLE = re.compile(r"[\[\]{}|\\]")


def written_name(name: str) -> str:
    return " ".join(UNWRITABLE.sub(" ", name).split())


def key_of(name: str) -> str:
    """Names that differ only in case, spacing or the shape of an apostrophe are one."""
    return unicodedata.normalize("NFKC", written_name(name)).replace("’", "'").casefold()


def keys_in(text: str) -> list[str]:
    return list(dict.fromkeys(key_of(link[1]) for link in LINK.finditer(text)))


def renamed(link: re.Match[str], name: str) -> str:
    """The same link, to this name. In a table, the bar before its words has a backslash."""
    bar = "\\|" if link[1].endswith("\\") else "|"
    return f"[[{written_name(name) or WITHHELD}{bar + link[2] if link[2] else ''}]]"


def as_words(text: str) -> str:
    """For where no link can be followed, such as the log."""
    return LINK.sub(lambda link: link[2] or link[1], text)


def without_names(text: str) -> str:
    """What holds for every reader at any time, whatever the links lead to."""
    return LINK.sub(lambda link: link[2] or WITHHELD, text)

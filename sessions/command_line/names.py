"""Finding things by a name that is half typed, in any case, and with or without its accents."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from campaigns.letters import folded

T = TypeVar("T")

# Nobody types them in a hurry.
APOSTROPHES = re.compile("['’]")
BETWEEN_WORDS = re.compile(r"[\s.,:;()\"“”]+|(?<=\w)-(?=\w)")
BEGUN, WORDS, WHOLE = 1, 2, 3
# A shorter start of a word may as well be the first word of whatever follows the name.
TELLING_LETTERS = 3


class Fit(NamedTuple):
    # Whether the whole name was typed, whole words of it, or their beginnings.
    closeness: int = 0
    # How many of the typed words surely belong to the name.
    words: int = 0

    def plus(self, other: "Fit") -> "Fit":
        return Fit(self.closeness + other.closeness, self.words + other.words)


@lru_cache(maxsize=16_384)
def words_of(name: str) -> tuple[str, ...]:
    return tuple(filter(None, BETWEEN_WORDS.split(APOSTROPHES.sub("", folded(name)))))


def fit(typed: str, name: str) -> Fit | None:
    """Each typed word must begin a different word of the name, in any order. Nothing typed fits every name."""
    wanted, left = words_of(typed), list(words_of(name))
    if list(wanted) == left:
        return Fit(WHOLE, len(wanted))
    closeness, telling = WORDS, 0
    for word in sorted(wanted, key=len, reverse=True):
        found = word if word in left else next((each for each in left if each.startswith(word)), None)
        if found is None:
            return None
        left.remove(found)
        closeness = closeness if found == word else BEGUN
        telling += found == word or len(word) >= TELLING_LETTERS
    return Fit(closeness, telling) if wanted or not typed else None


def matches(typed: str, things: Iterable[T], names: Callable[[T], Iterable[object]]) -> list[tuple[Fit, T]]:
    """The things that go by that name, the closest first."""
    found = []
    for thing in things:
        if fits := [each for name in names(thing) if name and (each := fit(typed, str(name)))]:
            found.append((max(fits), thing))
    return sorted(found, key=lambda each: -each[0].closeness)

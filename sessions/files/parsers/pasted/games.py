"""What differs in a paste for Legend in the Mist or :Otherscape: the kinds of theme and move, and how they are said."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sessions.files.parsers.found import MOVE_KINDS, MoveKind, ThemeKind
from sessions.files.parsers.pasted.lines import Line
from sessions.files.parsers.pasted.ratings import split_rating
from sessions.files.parsers.reading import LEGEND, OTHERSCAPE


class Kinds(NamedTuple):
    # The first is the likeliest.
    themes: tuple[ThemeKind, ...]
    moves: tuple[MoveKind, ...]
    # A word such as "Mystery" or "Crack" belongs to one kind of theme.
    by_word: dict[str, ThemeKind]

    @property
    def has_threats(self) -> bool:
        return "threat" in self.moves


CITY_KINDS = Kinds(
    ("logos", "mythos", "mist", "extra"),
    MOVE_KINDS,
    {"mystery": "mythos", "fade": "mythos", "identity": "logos", "crack": "logos"}
    | {"directive": "mist", "strike": "mist"},
)
LATER_GAMES = {
    LEGEND: Kinds(
        ("origin", "adventure", "greatness"),
        ("threat", "consequence", "special", "aspect"),
        # These show that it is for another game, so that it can be refused by that game's name.
        CITY_KINDS.by_word,
    ),
    OTHERSCAPE: Kinds(
        ("self", "mythos", "noise"),
        ("threat", "consequence", "special"),
        {"identity": "self", "ritual": "mythos", "itch": "noise"},
    ),
}
LATER_THEMES = tuple(kind for game in LATER_GAMES.values() for kind in game.themes if kind not in CITY_KINDS.themes)
# A word that is set off from the rest of its line, as in "Tracker (Origin)" or "Might: Origin".
SET_OFF = re.compile(r"(^|[:(\[|·/] ?| [-–—] |, (?=[A-Z]))(?:(?i:might): )?([^\W\d_]++)(?=$| ?[:()\[\]|·/,]| [-–—] )")
CAPITALS_FIRST = re.compile(r"[A-Z][A-Z'’-]{2,20}+(?>(?: [A-Z'’-]{2,20}+){0,3})(?= [A-Z][a-z ])")
BRACED_STATUS = re.compile(r"\{([^{}\s]{1,100}-[1-6])\}")


def with_arrows(rows: list[str]) -> Iterator[str]:
    """Straight under a line of words, ">" leads to a Consequence, and quotes nothing."""
    listing = False
    for row in rows:
        if not row.lstrip().startswith("> "):
            listing = bool(row.strip()) and row.lstrip()[0] not in "#>" and not split_rating(row.strip())[1]
        elif listing:
            row = row.replace(">", "»", 1)
        yield row


def in_plain_terms(line: Line, kinds: Kinds) -> Line:
    """Only in these games is "Origin" or "Noise" a kind of theme, and a Threat named by its capitals alone."""
    if line.aside:
        return line
    text = BRACED_STATUS.sub(r"\1", line.text)
    kind = next((each for each in SET_OFF.finditer(text) if each[2].lower() in kinds.themes), None)
    if kind and not text.lower().startswith(("power", "weak", "tag")) and not (line.bullet and kind[0] == text):
        start = "" if text.lower().startswith("might: ") else text[: kind.start()] + kind[1]
        text = f"{start}{kind[2]} theme{text[kind.end() :]}"
    elif line.number > 1 and not line.level and (capitals := CAPITALS_FIRST.match(text)):
        text = f"{capitals[0]}:{text[capitals.end() :]}"
    return line._replace(text=text)

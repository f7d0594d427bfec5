"""What an outline says. Two are equal if they make the same case, whichever lines they were on."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Problem(NamedTuple):
    line: int
    cause: str


@dataclass(kw_only=True)
class Part:
    line: int = field(default=0, compare=False)
    name: str = ""


@dataclass(kw_only=True)
class Effect(Part):
    # A story tag has none.
    tier: int | None = None
    duration: str = "ongoing"
    hidden: bool = False
    note: str = ""


@dataclass(kw_only=True)
class Reference(Part):
    # Which of several namesakes, from 1. With 0 there must be only one.
    number: int = 0


@dataclass(kw_only=True)
class Clue(Part):
    kind: str = "clue"
    text: str = ""
    leads: list[Reference] = field(default_factory=list)


@dataclass(kw_only=True)
class Move(Part):
    kind: str = "soft"
    text: str = ""


@dataclass(kw_only=True)
class Spectrum(Part):
    limit: int | None = None


@dataclass(kw_only=True)
class Clock(Part):
    segments: list[str] = field(default_factory=list)
    hidden: bool = True


@dataclass(kw_only=True)
class Sheet(Part):
    description: str = ""
    description_shown: bool = True
    notes: str = ""
    mc_notes: str = ""
    effects: list[Effect] = field(default_factory=list)
    clocks: list[Clock] = field(default_factory=list)


@dataclass(kw_only=True)
class Extra(Sheet):
    """A person or a danger, as one mention has them."""

    alias: str = ""
    mythos: str = ""
    logos: str = ""
    rating: int = 0
    collective_size: int = 0
    spectrums: list[Spectrum] = field(default_factory=list)
    moves: list[Move] = field(default_factory=list)
    # In this place.
    hidden: bool = False
    # Of a danger, how many there are. Of a person, which of several namesakes it is.
    number: int = 1

    @property
    def is_bare(self) -> bool:
        """It gives no more than a name."""
        mention = {"name", "line", "hidden", "number", "description_shown"}
        return not any(value for name, value in vars(self).items() if name not in mention)


@dataclass(kw_only=True)
class Place(Sheet):
    depth: int = 1
    people: list[Extra] = field(default_factory=list)
    dangers: list[Extra] = field(default_factory=list)
    clues: list[Clue] = field(default_factory=list)


@dataclass(kw_only=True)
class Outline(Part):
    """With no name, it is only places."""

    hook: str = ""
    truth: str = ""
    notes: str = ""
    people: list[Extra] = field(default_factory=list)
    clocks: list[Clock] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list, compare=False)

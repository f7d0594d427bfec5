"""What a reader found. Fields are named as on the models, and every value already fits its column.

Kinds of theme and of move are as the file's game has them. `sessions.files.fitting` fits them to the campaign's.
"""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from sessions.files.parsers.excerpts import Excerpt

SheetKind: TypeAlias = Literal["character", "crew", "danger", "person", "scene"]
ThemeKind: TypeAlias = str
TagKind: TypeAlias = Literal["power", "weakness", "story"]
MoveKind: TypeAlias = str
Duration: TypeAlias = Literal["temporary", "ongoing", "permanent"]

MOVE_KINDS: tuple[MoveKind, ...] = ("soft", "hard", "custom", "intrusion", "entrance", "downtime")


@dataclass(frozen=True)
class ReadWarning:
    """Something that didn't come in as it was. It may name secrets: show it to the importer alone."""

    place: str
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


@dataclass(kw_only=True)
class FoundTag:
    name: str
    kind: TagKind = "story"
    note: str = ""
    burnt: bool = False
    burns_on_use: bool = False
    duration: Duration = "ongoing"
    hidden: bool = False
    stowed: bool = False
    # The crewmate that it is about, if it stands for a relationship.
    toward_name: str = ""


@dataclass(kw_only=True)
class FoundImprovement:
    name: str
    text: str = ""
    uses_per_session: int = 0
    used: int = 0
    dynamite_move: str = ""


@dataclass(kw_only=True)
class FoundTheme:
    kind: ThemeKind
    title: str = ""
    themebook: str = ""
    motivation: str = ""
    attention: int = 0
    decay: int = 0
    milestone: int = 0
    nascent: bool = False
    improvements_due: int = 0
    tags: list[FoundTag] = field(default_factory=list)
    improvements: list[FoundImprovement] = field(default_factory=list)
    # The file doesn't say its kind.
    guessed: bool = field(default=False, compare=False)


@dataclass(kw_only=True)
class FoundStatus:
    name: str
    tier: int
    pips: int = 0
    # The marked boxes, from a tool that keeps statuses so.
    boxes: list[int] = field(default_factory=list)
    duration: Duration = "ongoing"
    hidden: bool = False


@dataclass(kw_only=True)
class FoundBatch:
    kind: Literal["clue", "juice"]
    amount: int
    method: str = ""
    source: str = ""


@dataclass(kw_only=True)
class FoundBond:
    """Help and Hurt toward one crewmate, who may be in this file, in the campaign already, or in neither."""

    toward_origin: str = ""
    toward_name: str = ""
    help: int = 0
    hurt: int = 0


@dataclass(kw_only=True)
class FoundSpectrum:
    name: str
    # None means immune.
    limit: int | None
    hidden: bool = True
    progress: bool = False
    on_max: str = ""


@dataclass(kw_only=True)
class FoundMove:
    kind: MoveKind
    name: str = ""
    text: str = ""
    hidden: bool = True


@dataclass(kw_only=True)
class FoundFinding:
    question: str
    answer: str


@dataclass(kw_only=True)
class FoundSheet:
    kind: SheetKind
    name: str = ""
    # The key of the game that it is for, if the file says.
    game: str = ""
    origin: str = ""
    hidden: bool = False
    notes: str = ""
    mc_notes: str = ""
    mythos: str = ""
    logos: str = ""
    pronouns: str = ""
    nemeses: str = ""
    build_up: int = 0
    evolutions_due: int = 0
    flashback_used: bool = False
    description: str = ""
    alias: str = ""
    name_shown: bool = False
    rating: int = 0
    collective_size: int = 0
    is_template: bool = False
    # The origins of the templates that a danger takes on.
    templates: list[str] = field(default_factory=list)
    themes: list[FoundTheme] = field(default_factory=list)
    # Power and weakness tags are on their themes.
    story_tags: list[FoundTag] = field(default_factory=list)
    statuses: list[FoundStatus] = field(default_factory=list)
    batches: list[FoundBatch] = field(default_factory=list)
    bonds: list[FoundBond] = field(default_factory=list)
    spectrums: list[FoundSpectrum] = field(default_factory=list)
    moves: list[FoundMove] = field(default_factory=list)
    findings: list[FoundFinding] = field(default_factory=list)
    # Named abilities that belong to no theme.
    abilities: list[FoundImprovement] = field(default_factory=list)
    excerpt: Excerpt | None = field(default=None, compare=False)
    # The name of its file, if there were several.
    file: str = field(default="", compare=False)
    # A picture's file, unchecked.
    picture: bytes = field(default=b"", repr=False)


@dataclass(kw_only=True)
class FoundRole:
    """One of the file's sheets, in a place."""

    sheet: FoundSheet
    hidden: bool = False
    # What players call it there, if that isn't its usual alias.
    alias: str = ""


@dataclass(kw_only=True)
class FoundPlace:
    sheet: FoundSheet
    depth: int = 1
    cast: list[FoundRole] = field(default_factory=list)


@dataclass(kw_only=True)
class FoundNote:
    """Markdown of any length, for the MC."""

    title: str
    text: str


@dataclass(kw_only=True)
class FoundCase:
    name: str
    game: str = ""
    hook: str = ""
    notes: str = ""
    places: list[FoundPlace] = field(default_factory=list)
    # These, like its cast, are among the file's sheets.
    people: list[FoundSheet] = field(default_factory=list)


@dataclass(kw_only=True)
class FoundQuestion:
    text: str
    example: str = ""


@dataclass(kw_only=True)
class FoundThemebook:
    name: str
    kind: ThemeKind
    game: str = ""
    description: str = ""
    title_example: str = ""
    power_questions: list[FoundQuestion] = field(default_factory=list)
    weakness_questions: list[FoundQuestion] = field(default_factory=list)
    motivation_questions: list[FoundQuestion] = field(default_factory=list)
    improvements: list[FoundImprovement] = field(default_factory=list)


@dataclass(kw_only=True)
class FoundLadder:
    category: str
    name: str
    # Six words without their numbers, or None where the ladder has no word.
    tiers: list[str | None]


@dataclass(kw_only=True)
class Found:
    # The format's name.
    source: str
    sheets: list[FoundSheet] = field(default_factory=list)
    cases: list[FoundCase] = field(default_factory=list)
    themebooks: list[FoundThemebook] = field(default_factory=list)
    ladders: list[FoundLadder] = field(default_factory=list)
    # What belongs to no sheet and no case.
    notes: list[FoundNote] = field(default_factory=list)
    warnings: list[ReadWarning] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.sheets or self.cases or self.themebooks or self.ladders or self.notes)


@dataclass(kw_only=True)
class OwnFile:
    """One of Lamplight's own exports: parsed and within the limits on JSON, but otherwise unchecked."""

    format: str
    content: dict[str, Any]
    warnings: list[ReadWarning] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class FoundOutline:
    """It is read as it is planned, since what it means depends on the campaign."""

    text: str
    # The case that takes its places, if it has no title.
    case_id: str = ""
    warnings: list[ReadWarning] = field(default_factory=list)

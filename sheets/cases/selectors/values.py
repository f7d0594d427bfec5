"""Every field of a case that can leave the server."""

from typing import Literal, NotRequired, TypedDict

PlaceState = Literal["here", "visited", "known", "hidden"]


class PlaceView(TypedDict):
    id: str
    name: str
    depth: int
    # Its scene is open; it has been; the players know its name; or they don't.
    state: PlaceState
    # None where this seat knows its name alone.
    url: str | None


class ClueView(TypedDict):
    id: str
    place: str
    kind: str
    name: str
    text: str
    hidden: bool
    leads_to: list[str]


class PersonView(TypedDict):
    id: str
    url: str
    name: str
    portrait: str | None
    met: bool


class ClockView(TypedDict):
    id: str
    name: str
    case: str | None
    holder: str | None
    size: int
    filled: int
    full: bool
    # Each segment's text. Players get those that have been reached.
    segments: list[str]
    hidden: bool


class Gap(TypedDict):
    place: str
    kind: Literal["unreachable", "single-lead"]


class CaseSummary(TypedDict):
    id: str
    url: str
    name: str
    state: str
    hook: str


class CaseView(CaseSummary):
    truth: str
    truth_shown: bool
    notes: str
    places: list[PlaceView]
    clues: list[ClueView]
    people: list[PersonView]
    clocks: list[ClockView]
    gaps: NotRequired[list[Gap]]

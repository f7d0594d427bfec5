"""What a roller declares, and what the table adds to it."""

from typing import Annotated, NotRequired, TypedDict

from campaigns.operations.inputs import Id, Name, OptionalName, between
from moves.tags.inputs import Tier

Modifier = Annotated[int, between(-20, 20)]


class Incoming(TypedDict):
    name: OptionalName
    tier: NotRequired[Tier]


class Weights(TypedDict, total=False):
    # Power and story tags count +1 and weaknesses -1; inverted tags count the other way.
    tags: list[Id]
    inverted: list[Id]
    helpful: list[Id]
    detrimental: list[Id]


class Strike(Weights, total=False):
    burn: Id | None
    modifier: Modifier


class Picks(Strike, total=False):
    move: Name
    dynamite: bool
    target: Id | None
    # A target that has no sheet yet.
    target_name: OptionalName
    incoming: Incoming | None
    # The waiting status that Face Danger is rolled against.
    facing: Id | None


class Ruling(TypedDict, total=False):
    struck: list[str]
    added: list[str]
    modifier: int
    dynamite: bool
    # Points offered, by the id of the crewmate's sheet: positive for Help, negative for Hurt.
    help: dict[str, int]

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Annotated, Any

from campaigns.ids import ID_LENGTH
from campaigns.models import Audience
from campaigns.operations.inputs import OptionalName, Words, between
from campaigns.status_track import TOP_TIER
from campaigns.wording import worded
from sheets.models import Status


@dataclass(frozen=True)
class Blow:
    """A status on its way to a sheet."""

    name: OptionalName
    tier: Annotated[int, between(1, 9999)]
    duration: Annotated[str, Status.Duration] = "ongoing"
    helpful: bool = False
    hidden: bool = False
    readers: Sequence[str] = ()
    maker: Annotated[str, Words(ID_LENGTH)] = ""
    # It doesn't add to a status that it meets: the higher of the two holds.
    apart: bool = False
    # The status that it joins, if not the one of its own name.
    stack_with: str = ""

    def __post_init__(self) -> None:
        # A move's own word for it becomes the table's, like any that they typed.
        object.__setattr__(self, "name", worded(self.name))

    @property
    def capped(self) -> int:
        """The tier that it lands with."""
        return min(self.tier, TOP_TIER)

    @property
    def label(self) -> str:
        return f"{self.name}-{self.capped}"

    @property
    def audience(self) -> Audience:
        return frozenset(self.readers) if self.hidden else None

    def stored(self) -> dict[str, Any]:
        return asdict(self) | {"readers": list(self.readers)}

"""The one way to read: a `Table` is a campaign at one moment, and a `Sight` is one seat's view of it.

Readers turn rows into plain values, naming each field that may pass. Pages, live updates and the API get only those.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, TypeVar

from django.db.models import Model

from campaigns import hub
from campaigns.models import Campaign, HouseRules, Row, Seat
from campaigns.queries import fetch

R = TypeVar("R", bound=Row)
M = TypeVar("M", bound=Model)
T = TypeVar("T")


class Table:
    """Loads each thing once, however many seats then look at it."""

    def __init__(self, campaign: Campaign) -> None:
        self.campaign = campaign
        self._loaded: dict[Hashable, Any] = {}

    def once(self, key: Hashable, load: Callable[[], T]) -> T:
        if key not in self._loaded:
            self._loaded[key] = load()
        loaded: T = self._loaded[key]
        return loaded

    def rows(self, model: type[M], **where: Any) -> list[M]:
        """The campaign's rows of one model, secret ones too. The arguments are those of `fetch`."""
        return self.once((model, *where.items()), lambda: fetch(model, campaign_id=self.campaign.id, **where))

    @cached_property
    def seats(self) -> dict[str, Seat]:
        seats = {seat.id: seat for seat in self.rows(Seat)}
        for seat in seats.values():
            seat.campaign = self.campaign
        return seats

    @cached_property
    def online(self) -> frozenset[str]:
        """The ids of the seats that have a page open."""
        return hub.online(self.campaign.id)

    @cached_property
    def house_rules(self) -> dict[str, Any]:
        return HouseRules.of(self.campaign.id)


@dataclass(frozen=True)
class Sight:
    table: Table
    seat: Seat

    @classmethod
    def of(cls, seat: Seat) -> "Sight":
        return cls(Table(seat.campaign), seat)

    @property
    def campaign(self) -> Campaign:
        return self.table.campaign

    def rows(self, model: type[R], **where: Hashable) -> list[R]:
        """The rows that this seat may see."""
        return [row for row in self.table.rows(model, **where) if self.seat.may_see(row.audience())]


def once_for_each_seat(read: Callable[[Sight], T]) -> Callable[[Sight], T]:
    @wraps(read)
    def cached(sight: Sight) -> T:
        return sight.table.once((read, sight.seat.id, sight.seat.veiled), lambda: read(sight))

    return cached

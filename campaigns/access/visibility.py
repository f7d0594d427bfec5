"""The one way to read: a `Table` is a campaign at one moment, and a `Sight` is one seat's view of it.

Readers turn rows into plain values, naming each field that may pass. Pages, live updates and the API get only those.
Rows and values are shared between readers, so never change one.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import partial, wraps
from inspect import isgeneratorfunction
from types import FunctionType
from typing import Any, ParamSpec, TypeVar

from django.db.models import Model, Q
from django.db.models.base import ModelBase

from campaigns import hub
from campaigns.errors import NotFound
from campaigns.models import Campaign, HouseRules, Row, Seat
from campaigns.phrases import Wording
from campaigns.queries import fetch
from campaigns.wordless import language_asked

R = TypeVar("R", bound=Row)
M = TypeVar("M", bound=Model)
T = TypeVar("T")
P = ParamSpec("P")

# Any other argument is known by its identity: Django calls two versions of one row equal.
KNOWN_BY_VALUE = {str, int, bool, type(None), FunctionType, ModelBase}


def kept(read: Callable[P, T]) -> Callable[P, T]:
    """For a function of a `Table` or a `Sight`, and other arguments. It runs once for each set of them.

    While the campaign has a page open, its result outlives a write, unless that changed something that it read.
    """
    assert not isgeneratorfunction(read), "A generator can be read only once."

    @wraps(read)
    def recall(source: Any, /, *args: Any, **options: Any) -> Any:
        key = call = (read, source, *args)
        if options:
            call, args = (partial(read, **options), source, *args), (*args, *options, *options.values())
        if options or not KNOWN_BY_VALUE.issuperset(map(type, args)):
            key = (read, source, *[each if type(each) in KNOWN_BY_VALUE else id(each) for each in args])
        return (source.table if type(source) is Sight else source).result(key, call)

    return recall  # type: ignore[return-value]


class Memo:
    def __init__(self) -> None:
        self._loaded: dict[Hashable, Any] = {}

    def result(self, key: Hashable, call: tuple[Any, ...]) -> Any:
        """`call` is a function and then its arguments."""
        found = self._loaded.get(key)
        if found is None:
            asked = language_asked.times
            # With the call, which holds whatever the key knows by its identity.
            found = self._loaded[key] = call[0](*call[1:]), call, language_asked.times != asked
        elif found[2]:
            # Whoever reads a value with words in it has gone by the language too.
            language_asked.times += 1
        return found[0]

    def keep(self, key: Hashable, load: Callable[..., T], *args: Any) -> T:
        """Like `kept`, for a key of one's own. Every `load` that comes with it must give the same, now and later."""
        loaded: T = self.result(key, (load, *args))
        return loaded

    def once(self, key: Hashable, load: Callable[[], T]) -> T:
        """Shares work within one moment. Every `load` that comes with this key must give the same."""
        return self.keep(key, load)

    def close(self) -> None:
        """What was loaded refers back to this, so it would otherwise wait for the collector."""
        self._loaded.clear()


class Table(Memo):
    """Loads each thing once, however many seats then look at it."""

    def __init__(self, campaign: Campaign) -> None:
        super().__init__()
        self.campaign = campaign
        self.seats = Seats(self)

    def follow_language(self) -> None:
        """Its values may hold words, so it must be told when another language is made active."""
        self._loaded = {key: found for key, found in self._loaded.items() if not found[2]}

    def rows(self, model: type[M], *conditions: Q, **where: Any) -> list[M]:
        """The campaign's rows of one model, secret ones too. The arguments are those of `fetch`."""
        load = partial(fetch, model, *conditions, campaign_id=self.campaign.id, **where)
        return self.keep((model, *conditions, *where.items()), load)

    @property
    def online(self) -> frozenset[str]:
        """The ids of the seats that have a page open."""
        return self.once("online", partial(hub.online, self.campaign.id))

    @property
    def house_rules(self) -> dict[str, Any]:
        return self.keep("house rules", HouseRules.of, self.campaign.id)


class Seats(Mapping[str, Seat]):
    """By id. One that has been removed can be looked up, but isn't listed, or even loaded."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def __getitem__(self, seat_id: str) -> Seat:
        if seat := _seat(self._table, seat_id):
            return seat
        raise KeyError(seat_id)

    def __iter__(self) -> Iterator[str]:
        return iter(_seats(self._table))

    def __len__(self) -> int:
        return len(_seats(self._table))


@kept
def _seats(table: Table, **where: Any) -> dict[str, Seat]:
    seats = {seat.id: seat for seat in table.rows(Seat, **(where or {"removed": False}))}
    for seat in seats.values():
        seat.campaign = table.campaign
    return seats


@kept
def _seat(table: Table, seat_id: str) -> Seat | None:
    return (_seats(table).get(seat_id) or _seats(table, id=seat_id).get(seat_id)) if seat_id else None


@dataclass(frozen=True, eq=False)
class Sight:
    table: Table
    seat: Seat

    @classmethod
    def of(cls, seat: Seat) -> "Sight":
        return cls(Table(seat.campaign), seat)

    @property
    def campaign(self) -> Campaign:
        return self.table.campaign

    @property
    def impersonal(self) -> "Sight":
        """The sight of all who see the secrets, or of all who don't, for what they can share. It is nobody's."""
        return _stand_in(self.table, "mc" if self.seat.sees_secrets else "spectator")

    @property
    def public(self) -> "Sight":
        """A spectator's, whoever asks."""
        return _stand_in(self.table, "spectator")

    def rows(self, model: type[R], *conditions: Q, **where: Hashable) -> list[R]:
        """The rows that this seat may see."""
        return [row for row in self.table.rows(model, *conditions, **where) if self.seat.may_see(row.audience())]

    def find(self, model: type[R], gone: Wording, **where: Hashable) -> R:
        """The first of `rows`. `gone` is the refusal if there is none, or it is secret."""
        for row in self.rows(model, **where):
            return row
        raise NotFound(gone)


@kept
def _stand_in(table: Table, role: str) -> Sight:
    return Sight(table, Seat(id="", campaign=table.campaign, role=role))


@kept
def sight_at(table: Table, seat: Seat, veiled: bool, address: str) -> Sight:
    """Of one of `table.seats`, in one browser."""
    seat = copy(seat)
    seat.campaign, seat.veiled, seat.address = table.campaign, veiled, address
    return Sight(table, seat)

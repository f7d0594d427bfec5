"""Quick reads for the paths that every write runs.

Building a query's SQL costs Django several times what running it costs the database, and these paths run the same
few queries for ever. So the ORM writes each shape of query once, and its SQL is used again with other ids.

Only this module leans on what Django doesn't document: a query's compiler, and an instance's cache of related rows.
`tests/campaigns/test_loading.py` fails if either changes.
"""

import threading
from collections.abc import Hashable, Sequence
from functools import cache, lru_cache
from typing import Any, Generic, Protocol, TypeVar

import orjson
from django.core.exceptions import FieldDoesNotExist
from django.db import connections
from django.db.models import CharField, JSONField, Model, Q, QuerySet, Value
from django.db.models.base import ModelState
from django.db.models.functions import Trim
from django.db.models.lookups import Exact

M = TypeVar("M", bound=Model)
# A row as the database gave it.
Stored = tuple[Any, ...]


def marker(place: int) -> str:
    """Stands in a query for the text at this place among those that it will be run with."""
    return f"\1{place}"


def _place_of(parameter: object) -> int | None:
    return int(parameter[1:]) if isinstance(parameter, str) and parameter.startswith("\1") else None


@cache
def number_marker(place: int) -> Value:
    """The same for a number, since a field of numbers would refuse the text."""
    return Value(marker(place))


def _from_json(text: Any, column: Any, database: Any) -> Any:
    """orjson is quicker than Django's reader, and its dictionaries share their keys."""
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        return column.output_field.from_db_value(text, column, database)


class Statement:
    """A `values_list` query, compiled once."""

    def __init__(self, query: QuerySet[Any, Any]) -> None:
        compiler = query.query.get_compiler("default")
        self.sql, parameters = compiler.as_sql()
        self._parameters = [(each, _place_of(each)) for each in parameters]
        found = compiler.get_converters([selected[0] for selected in compiler.select])
        self._converters = [
            (place, _from_json if isinstance(column.output_field, JSONField) else each, column)
            for place, (chain, column) in found.items()
            for each in chain
        ]

    def stored(self, *texts: str | int) -> list[Stored]:
        parameters = [each if place is None else texts[place] for each, place in self._parameters]
        with connections["default"].cursor() as cursor:
            cursor.execute(self.sql, parameters)
            return list(cursor.fetchall())

    def converted(self, stored: list[Stored]) -> list[list[Any]]:
        rows = list(map(list, stored))
        if rows and self._converters:
            database = connections["default"]
            for place, convert, column in self._converters:
                for row in rows:
                    row[place] = convert(row[place], column, database)
        return rows

    def run(self, *texts: str | int) -> list[list[Any]]:
        return self.converted(self.stored(*texts))


def _columns(model: type[Model], without: Sequence[str] = ()) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields if field.name not in without]


def instance(model: type[M], columns: list[str], row: list[Any], parents: dict[str, Any]) -> M:
    """Not `Model.from_db`, whose `__init__` takes longer than all the rest of a fetch."""
    made = model.__new__(model)
    # Filled rather than replaced, so that a model's instances share their keys.
    vars(made).update(zip(columns, row, strict=False))
    made._state = state = ModelState()
    state.adding, state.db, state.fields_cache = False, "default", parents
    return made


def parents_of(row: Model) -> dict[str, Any]:
    """Where Django looks for the row that a foreign key names. Assigning to the key costs as much as loading a row."""
    return row._state.fields_cache


def _is_key(model: Any, lookup: str) -> bool:
    """Whether a lookup such as `sheet__case_id` ends at a primary or a foreign key, which has an index."""
    for name in lookup.removesuffix("__in").split("__"):
        try:
            field = model._meta.get_field(name)
        except FieldDoesNotExist:
            return False
        model = field.related_model or model
    return bool(field.concrete and (field.primary_key or field.is_relation))


def _matching(model: type[M], where: dict[str, Any]) -> QuerySet[M]:
    """Left to itself, SQLite goes through all of a campaign's rows to find a few whose ids it has been given."""
    rows, options = model._default_manager.all(), model._meta
    narrower = any(name != "campaign_id" and value and _is_key(model, name) for name, value in where.items())
    # An index of the campaign and something else may be narrower still.
    joint = any(
        getattr(each, "fields", ())[:1] in (["campaign"], ("campaign",))
        for each in (*options.indexes, *options.constraints)
    )
    if "campaign_id" in where and narrower and not joint:
        # No index has what a function gives, so the campaign is only checked.
        rows = rows.filter(Exact(Trim("campaign_id", output_field=CharField()), where.pop("campaign_id")))
    return rows.filter(**where)


class Query(Generic[M]):
    """One shape of `fetch`."""

    def __init__(
        self,
        model: type[M],
        conditions: tuple[Q, ...],
        where: tuple[Any, ...],
        order: str,
        limit: int | None,
        without: tuple[str, ...],
        related: str,
        closed: bool,
    ) -> None:
        self.closed = closed
        self.model, self.without, self.related, self.columns = model, without, related, _columns(model, without)
        self._parent: Any = model._meta.get_field(related).related_model if related else None
        self._more = _columns(self._parent) if self._parent else []
        rows = _matching(model, dict(where)).filter(*conditions).order_by(order)
        names = [*self.columns, *(f"{related}__{name}" for name in self._more)]
        self.statement = Statement(rows.values_list(*names)[:limit])

    def load(self, *texts: str | int) -> list[M]:
        model, columns, related, rows = self.model, self.columns, self.related, self.statement.run(*texts)
        if not related:
            return [instance(model, columns, row, {}) for row in rows]
        parents = (instance(self._parent, self._more, row[len(columns) :], {}) for row in rows)
        return [instance(model, columns, row, {related: parent}) for row, parent in zip(rows, parents, strict=True)]


_query = lru_cache(maxsize=1024)(Query)


class Keeper(Protocol):
    def fetched(self, query: Query[M], *texts: str | int) -> list[M]: ...


class _ThisThread(threading.local):
    # While live pages are being worked out, it answers every `fetch`.
    keeper: Keeper | None = None


this_thread = _ThisThread()


def fetch(
    model: type[M],
    /,
    *conditions: Q,
    order: str = "id",
    limit: int | None = None,
    without: tuple[str, ...] = (),
    related: str = "",
    closed: bool = False,
    **where: Hashable,
) -> list[M]:
    """Like `filter(*conditions, **where).select_related(related).defer(*without).order_by(order)[:limit]`.

    `conditions` are constants. `where` takes texts, numbers and tuples of them, and `related` a foreign key that can't
    be null. `closed` promises that no row which is added later can match.
    """
    texts: list[str | int] = []

    def blank(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(blank, value))
        if isinstance(value, str):
            texts.append(str(value))
            return marker(len(texts) - 1)
        if type(value) is int:
            texts.append(value)
            return number_marker(len(texts) - 1)
        return value

    if () in where.values():
        return []
    shape = tuple((name, blank(value)) for name, value in where.items())
    query: Query[Any] = _query(model, conditions, shape, order, limit, without, related, closed)
    return keeper.fetched(query, *texts) if (keeper := this_thread.keeper) else query.load(*texts)


def fetch_one(model: type[M], /, **where: Any) -> M | None:
    return next(iter(fetch(model, limit=1, **where)), None)

"""Quick reads for the paths that every write runs.

Building a query's SQL costs Django several times what running it costs the database, and these paths run the same
few queries for ever. So the ORM writes each shape of query once, and its SQL is used again with other ids.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)


def marker(place: int) -> str:
    """Stands in a query for the text at this place among those that it will be run with."""
    return f"\1{place}"


class Statement:
    """A `values_list` query, compiled once."""

    def __init__(self, query: QuerySet[Any, Any]) -> None:
        compiler = query.query.get_compiler("default")
        self._sql, self._parameters = compiler.as_sql()
        found = compiler.get_converters([selected[0] for selected in compiler.select])
        self._converters = [(place, each, column) for place, (chain, column) in found.items() for each in chain]

    def run(self, *texts: str) -> list[list[Any]]:
        filled = {marker(place): text for place, text in enumerate(texts)}
        with connection.cursor() as cursor:
            cursor.execute(self._sql, [filled.get(each, each) for each in self._parameters])
            rows, database = list(map(list, cursor.fetchall())), cursor.db
        for place, convert, column in self._converters:
            for row in rows:
                row[place] = convert(row[place], column, database)
        return rows


def _columns(model: type[Model], without: Sequence[str] = ()) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields if field.name not in without]


def _instance(model: type[M], columns: list[str], row: list[Any]) -> M:
    """Not `Model.from_db`, whose `__init__` takes longer than all the rest of a fetch."""
    instance = model.__new__(model)
    instance.__dict__ = dict(zip(columns, row, strict=False))
    instance._state = state = ModelState()
    state.adding, state.db = False, "default"
    return instance


@lru_cache(maxsize=1024)
def _loader(
    model: type[M], where: tuple[Any, ...], order: str, limit: int | None, without: tuple[str, ...], related: str
) -> Callable[..., list[M]]:
    columns = _columns(model, without)
    parent: Any = model._meta.get_field(related).related_model if related else None
    more = _columns(parent) if parent else []
    rows = model._default_manager.filter(**dict(where)).order_by(order)
    statement = Statement(rows.values_list(*columns, *(f"{related}__{name}" for name in more))[:limit])

    def load(*texts: str) -> list[M]:
        found = statement.run(*texts)
        instances = [_instance(model, columns, row) for row in found]
        for instance, row in zip(instances, found, strict=True) if parent else ():
            instance._state.fields_cache = {related: _instance(parent, more, row[len(columns) :])}
        return instances

    return load


def fetch(
    model: type[M],
    /,
    *,
    order: str = "id",
    limit: int | None = None,
    without: tuple[str, ...] = (),
    related: str = "",
    **where: Hashable,
) -> list[M]:
    """Like `filter(**where).select_related(related).defer(*without).order_by(order)[:limit]`.

    `where` takes exact matches and tuples of ids, and `related` a foreign key that can't be null.
    """
    texts: list[str] = []

    def blank(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(blank, value))
        if not isinstance(value, str):
            return value
        texts.append(str(value))
        return marker(len(texts) - 1)

    if () in where.values():
        return []
    shape = tuple((name, blank(value)) for name, value in where.items())
    return _loader(model, shape, order, limit, without, related)(*texts)


def fetch_one(model: type[M], /, **where: Any) -> M | None:
    return next(iter(fetch(model, limit=1, **where)), None)

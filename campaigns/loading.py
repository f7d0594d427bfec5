"""Quick reads for the paths that run after every write.

Building a query's SQL costs Django several times what running it costs the database, and these paths run the same
few queries for ever. So the ORM writes each shape of query once, and its SQL is used again with other ids.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from django.db import connection
from django.db.models import Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)


class _Statement(NamedTuple):
    sql: str
    parameters: tuple[Any, ...]
    columns: list[str]
    converters: list[tuple[str, Callable[..., Any], Any]]


@lru_cache(maxsize=1024)
def _statement(
    model: type[Model], where: tuple[tuple[str, Any], ...], order: str, limit: int | None, without: tuple[str, ...]
) -> _Statement:
    columns = [field.attname for field in model._meta.concrete_fields if field.name not in without]
    rows = model._default_manager.filter(**dict(where)).order_by(order).values_list(*columns)[:limit]
    compiler = rows.query.get_compiler("default")
    sql, parameters = compiler.as_sql()
    found = compiler.get_converters([selected[0] for selected in compiler.select])
    converters = [(columns[place], each, expression) for place, (chain, expression) in found.items() for each in chain]
    return _Statement(sql, tuple(parameters), columns, converters)


def fetch(
    model: type[M], /, *, order: str = "id", limit: int | None = None, without: tuple[str, ...] = (), **where: Hashable
) -> list[M]:
    """Like `filter(**where).order_by(order).defer(*without)[:limit]`, for exact matches and tuples of ids."""
    texts: dict[str, str] = {}

    def blank(value: Any) -> Any:
        if isinstance(value, tuple):
            return tuple(map(blank, value))
        if not isinstance(value, str):
            return value
        texts[marker := f"\1{len(texts)}"] = str(value)
        return marker

    if () in where.values():
        return []
    statement = _statement(model, tuple((name, blank(value)) for name, value in where.items()), order, limit, without)
    with connection.cursor() as cursor:
        cursor.execute(statement.sql, [texts.get(each, each) for each in statement.parameters])
        rows = cursor.fetchall()

    database, instances = cursor.db, []
    for row in rows:
        values = dict(zip(statement.columns, row, strict=True))
        for column, convert, expression in statement.converters:
            values[column] = convert(values[column], expression, database)
        # Not `Model.from_db`, whose `__init__` takes longer than all the rest of this.
        values["_state"] = state = ModelState()
        state.adding, state.db = False, "default"
        instance = model.__new__(model)
        instance.__dict__ = values
        instances.append(instance)
    return instances


def fetch_one(model: type[M], /, **where: Any) -> M | None:
    return next(iter(fetch(model, limit=1, **where)), None)

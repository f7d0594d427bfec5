"""The record that undo works from: each row's fields before and after, as JSON."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from datetime import date
from typing import Any, TypedDict

from django.apps import apps
from django.db.models.deletion import Collector

from campaigns.models import Row

Fields = dict[str, Any]
RowKey = tuple[type[Row], str]


class Change(TypedDict):
    model: str
    id: str
    # None before: the row was made. None after: it was deleted.
    before: Fields | None
    after: Fields | None


def model_of(change: Change) -> type[Row]:
    return apps.get_model(change["model"])


def fields_of(row: Row, names: list[str] | None = None) -> Fields:
    """The named fields, or all but the row's identity, in the form that JSON gives back."""
    if names is None:
        names = [field.attname for field in row._meta.concrete_fields if field.name not in ("id", "campaign")]
    values = {name: getattr(row, name) for name in names}
    return {name: value.isoformat() if isinstance(value, date) else deepcopy(value) for name, value in values.items()}


def _ids_by_model(keys: Iterable[RowKey]) -> dict[type[Row], list[str]]:
    ids: dict[type[Row], list[str]] = {}
    for model, row_id in dict.fromkeys(keys):
        ids.setdefault(model, []).append(row_id)
    return ids


def rows_by_id(keys: Iterable[RowKey]) -> dict[str, Row]:
    """Those of these rows that exist. An import's thousands take a few queries."""
    found = (model._default_manager.in_bulk(ids) for model, ids in _ids_by_model(keys).items())
    return {row_id: row for rows in found for row_id, row in rows.items()}


def _collected(rows: Sequence[Row]) -> Collector:
    collector = Collector(using="default")
    for model in dict.fromkeys(map(type, rows)):
        collector.collect([row for row in rows if type(row) is model])
    return collector


def with_dependants(*rows: Row) -> list[Row]:
    """These rows, and every row that would be deleted with them."""
    collector = _collected(rows)
    found = [row for some in (*collector.data.values(), *collector.fast_deletes) for row in some]
    # The collector loads only the fields that it needs itself.
    return list(rows_by_id((type(row), row.id) for row in found if isinstance(row, Row)).values())


def erase(changes: "Changes", rows: Sequence[Row]) -> None:
    """Delete rows and all that hangs from them, on the record. The caller's objects keep their ids."""
    doomed = with_dependants(*rows)
    for row in doomed:
        changes.record(row, fields_of(row), None)
    _collected(doomed).delete()


class Changes:
    """One change for each row, however often an act touches it."""

    def __init__(self) -> None:
        self._by_id: dict[str, Change] = {}

    def record(self, row: Row, before: Fields | None, after: Fields | None) -> None:
        if earlier := self._by_id.get(row.id):
            before = None if earlier["before"] is None else (before or {}) | earlier["before"]
            if after is not None:
                after = (earlier["after"] or {}) | after
        self._by_id[row.id] = Change(model=row._meta.label_lower, id=row.id, before=before, after=after)

    def as_list(self) -> list[Change]:
        return [
            change for change in self._by_id.values() if change["before"] is not None or change["after"] is not None
        ]

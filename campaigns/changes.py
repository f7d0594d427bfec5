"""The record that undo works from: each row's fields before and after, as JSON."""

from copy import deepcopy
from datetime import date
from typing import Any, TypedDict

from django.apps import apps
from django.db.models.deletion import Collector

from campaigns.models import Row

Fields = dict[str, Any]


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


def with_dependants(row: Row) -> list[Row]:
    """The row, and every row that would be deleted with it."""
    collector = Collector(using="default")
    collector.collect([row])
    found = [other for rows in collector.data.values() for other in rows]
    found += [other for query in collector.fast_deletes for other in query]
    # The collector loads only the fields that it needs itself.
    ids: dict[type[Row], set[str]] = {}
    for other in found:
        if isinstance(other, Row):
            ids.setdefault(type(other), set()).add(other.id)
    return [other for model, some in ids.items() for other in model._default_manager.in_bulk(some).values()]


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

"""Ids change on the way out and on the way in, wherever they lie, and keep their order.

A file numbers them from 1, so that equal campaigns give equal files and a file says nothing about the server's own
ids. Coming in, every one is replaced, even those of rows long deleted, so that none can point into another campaign.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeAlias

from django.db.models import ForeignKey, JSONField, Model

from campaigns.ids import ID_LENGTH, ID_PATTERN, new_id
from campaigns.models import Entry

Record: TypeAlias = dict[str, Any]
Records: TypeAlias = dict[type[Model], list[Record]]

ID = re.compile(f"(?<![0-9A-Za-z]){ID_PATTERN}(?![0-9A-Za-z])")


def numbered(records: Records) -> dict[str, str]:
    return {old: f"{number:0{ID_LENGTH}x}" for number, old in enumerate(ids_in(records), 1)}


def fresh(ids: list[str]) -> dict[str, str]:
    return {old: new_id() for old in ids}


def ids_in(records: Records) -> list[str]:
    found: set[str] = set()

    def note(match: re.Match[str]) -> str:
        found.add(match[0])
        return ""

    _rewritten(records, note)
    return sorted(found)


def renamed(records: Records, ids: dict[str, str]) -> Records:
    return _rewritten(records, lambda match: ids[match[0]])


@cache
def _id_columns(model: type[Model]) -> Iterable[str]:
    return [
        field.attname
        for field in model._meta.concrete_fields
        if isinstance(field, ForeignKey | JSONField) or field.max_length == ID_LENGTH
    ]


def _rewritten(records: Records, replace: Callable[[re.Match[str]], str]) -> Records:
    def walk(value: Any) -> Any:
        if isinstance(value, str):
            # An id stands alone, or in a path. What has spaces is someone's words.
            return value if len(value) < ID_LENGTH or " " in value else ID.sub(replace, value)
        if isinstance(value, dict):
            return {walk(key): walk(part) for key, part in value.items()}
        return [walk(part) for part in value] if isinstance(value, list) else value

    def rewrite(model: type[Model], record: Record) -> Record:
        changed = {name: walk(record[name]) for name in _id_columns(model) if name in record}
        if model is Entry:
            changed["readers"] = ID.sub(replace, record["readers"])
        return record | changed

    return {model: [rewrite(model, record) for record in some] for model, some in records.items()}

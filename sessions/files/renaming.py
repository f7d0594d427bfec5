"""Ids change on the way out and on the way in, wherever they lie, and keep their order.

A file numbers them from 1, so that equal campaigns give equal files and a file says nothing about the server's own
ids. Coming in, every one is replaced, even those of rows long deleted, so that none can point into another campaign.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, TypeAlias

import orjson
from django.db.models import ForeignKey, JSONField, Model
from django.utils.translation import gettext as _

from campaigns.ids import ID_LENGTH, ID_PATTERN, new_id
from campaigns.models import Entry
from sessions.files.parsers.errors import file_error
from sessions.files.parsers.spool import Spool

Record: TypeAlias = dict[str, Any]
Records: TypeAlias = dict[type[Model], Spool]

ID = re.compile(f"(?<![0-9A-Za-z]){ID_PATTERN}(?![0-9A-Za-z])")
# Within JSON. An id stands alone, or in a path: what has spaces is someone's words.
BARE_STRING = re.compile(rf'(?<!\\)"(?![:,\]}}])([^"\\ ]{{{ID_LENGTH},}}+)(?=")')
# A restore keeps about 300 bytes for each.
MOST_IDS = 500_000


def numbered(records: Records) -> dict[str, str]:
    return {old: f"{number:0{ID_LENGTH}x}" for number, old in enumerate(ids_in(records, float("inf")), 1)}


def fresh(ids: list[str]) -> dict[str, str]:
    return {old: new_id() for old in ids}


def ids_in(records: Records, most: float = MOST_IDS) -> list[str]:
    # Not a set: a dictionary keeps them nearly in order, and so sorting them holds the other threads up less.
    found: dict[str, None] = {}
    for model, some in records.items():
        for record in some:
            found |= dict.fromkeys(ID.findall(" ".join(BARE_STRING.findall(_holding_ids(model, record)))))
            if len(found) > most:
                raise file_error(_("it names more than the limit of {most:,} things.").format(most=most))
    return sorted(found)


def renamed(model: type[Model], some: Iterable[Record], ids: dict[str, str]) -> Iterator[Record]:
    def replace(string: re.Match[str]) -> str:
        return '"' + (ids.get(string[1]) or ID.sub(lambda found: ids[found[0]], string[1]))

    for record in some:
        changed = orjson.loads(BARE_STRING.sub(replace, _holding_ids(model, record)))
        yield record | changed | ({"readers": " ".join(changed["readers"])} if model is Entry else {})


def all_renamed(records: Records, ids: dict[str, str]) -> dict[Any, list[Record]]:
    return {model: list(renamed(model, some, ids)) for model, some in records.items()}


@cache
def _id_columns(model: type[Model]) -> list[str]:
    fields = model._meta.concrete_fields
    return [each.attname for each in fields if isinstance(each, ForeignKey | JSONField) or each.max_length == ID_LENGTH]


def _holding_ids(model: type[Model], record: Record) -> str:
    values = {name: record[name] for name in _id_columns(model) if name in record}
    return orjson.dumps(values | ({"readers": record["readers"].split()} if model is Entry else {})).decode()

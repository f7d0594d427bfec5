"""A `Table` that lasts from one write to the next, so that a write costs the open pages only what it changed.

A query is run again when a write has named one of its database tables, or when nobody knows what was written. A row
that comes back as it was is the same object as before, so nothing that was worked out from it is worked out again.
"""

import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from django.apps import apps
from django.db import connection
from django.db.models import Model
from django.db.models.query_utils import DeferredAttribute
from django.utils.translation import get_language

from campaigns import hub
from campaigns.access.visibility import Table
from campaigns.database import altered, tables_in
from campaigns.live.tracking import Tracker
from campaigns.models import Campaign
from campaigns.queries import Query, Stored, fetch_one, instance, parents_of, this_thread

M = TypeVar("M", bound=Model)

# For estimating a table's size, beside its texts.
ROW_BYTES, NODE_BYTES = 700, 1140
# The mark of what may differ at any moment.
ALWAYS = ""


class _Parents(dict[str, Any]):
    """Follows a kept row's foreign keys. It holds no parent, so each reader gets today's, and is seen to ask."""

    __slots__ = ("query", "seen", "size", "stored", "table")

    def __init__(self, table: "KeptTable", query: Query[Any], stored: Stored) -> None:
        self.table, self.query, self.stored, self.seen = table, query, stored, table.now
        self.size = ROW_BYTES + 2 * sum([sys.getsizeof(each) for each in stored if type(each) is str])

    def __missing__(self, name: str) -> Model | None:
        model, column = _foreign_key(self.query, name)
        parent_id = self.stored[self.query.columns.index(column)]
        return None if parent_id is None else self.table.parent(model, parent_id)

    def __setitem__(self, name: str, value: Any) -> None:
        pass


@lru_cache(maxsize=1024)
def _foreign_key(query: Query[Any], name: str) -> tuple[type[Model], str]:
    field: Any = query.model._meta.get_field(name)
    return field.related_model, field.attname


@cache
def _with_parents(tables: frozenset[str]) -> frozenset[str]:
    """The ORM's own instances hold their parents once they have been asked for, unseen by the next to ask."""
    models = (model for model in apps.get_models() if model._meta.db_table in tables)
    parents = {field.related_model for model in models for field in model._meta.concrete_fields if field.is_relation}
    more = {parent._meta.db_table for parent in parents - {Campaign}}  # type: ignore[union-attr]
    return tables if more <= tables else _with_parents(tables | more)


class _Seq(DeferredAttribute):
    """The one field of a campaign that changes without all that is kept being dropped. So its readers are noted."""

    def __get__(self, campaign: Any, cls: Any = None) -> Any:
        if isinstance(table := this_thread.keeper, KeptTable):
            table.depend_on([ALWAYS])
        return super().__get__(campaign, cls)

    def __set__(self, campaign: Campaign, seq: int) -> None:
        vars(campaign)["seq"] = seq


Campaign.seq = _Seq(Campaign._meta.get_field("seq"))  # type: ignore[assignment]

_settings = attrgetter(*(field.attname for field in Campaign._meta.concrete_fields if field.name != "seq"))


class KeptTable(Tracker, Table):
    def __init__(self, campaign: Campaign) -> None:
        Table.__init__(self, campaign)
        Tracker.__init__(self)
        self.lock = threading.Lock()
        self.size, self.used_at = 0, 0.0
        # A page's request has moved it to a moment of its own, from which the hub's news doesn't follow.
        self.adrift = False
        # By model and the columns left out, and then by id.
        self._rows: dict[Hashable, WeakValueDictionary[Any, Any]] = defaultdict(WeakValueDictionary)
        # Of each query's rows.
        self._sizes: dict[Hashable, int] = {}
        self._fetching = False

    @property
    def online(self) -> frozenset[str]:
        return self.keep("online", self._online)

    def _online(self) -> frozenset[str]:
        self.depend_on([ALWAYS])
        return hub.online(self.campaign.id)

    def follow_language(self) -> None:
        self.enter(get_language() or "")

    def fetched(self, query: Query[M], *texts: str | int) -> list[M]:
        rows: list[M] = self.result((query, texts), (self._fetch, query, texts))
        return rows

    def _fetch(self, query: Query[M], texts: tuple[str | int, ...]) -> list[M]:
        tables = tables_in(query.statement.sql)
        self.depend_on(map(altered, tables) if query.closed else tables)
        self._fetching = True
        try:
            found = query.statement.stored(*texts)
        finally:
            self._fetching = False
        known, place = self._rows[query.model, query.without], query.columns.index(query.model._meta.pk.attname)
        # Rows repeat their parents' ids and a few words, and the database makes each anew.
        shared: dict[str, str] = {}
        rows, size = [], 0
        for stored in found:
            row = known.get(stored[place])
            parents: Any = None if row is None else parents_of(row)
            if row is None or parents.stored != stored:
                stored = tuple([shared.setdefault(each, each) if type(each) is str else each for each in stored])
                parents = _Parents(self, query, stored)
                values = query.statement.converted([stored])[0]
                row = known[stored[place]] = instance(query.model, query.columns, values, parents)
            parents.seen, size = self.now, size + parents.size
            rows.append(row)
        self._sizes[query, texts] = size
        return rows

    def sweep(self, time: float) -> None:
        super().sweep(time)
        self._sizes = {key: size for key, size in self._sizes.items() if key in self.wordless}

    def forget(self) -> None:
        super().forget()
        self._sizes = {}

    def parent(self, model: type[Model], row_id: str) -> Model | None:
        return self.campaign if model is Campaign else self.keep((model, row_id), self._parent, model, row_id)

    def _parent(self, model: type[Model], row_id: str) -> Model | None:
        """Usually another query has just read it."""
        self.depend_on([model._meta.db_table])
        row: Model | None = self._rows[model, ()].get(row_id)
        if row is not None and parents_of(row).seen >= self.mark(model._meta.db_table).changed:  # type: ignore[attr-defined]
            return row
        return fetch_one(model, pk=row_id)

    def _watch(self, execute: Callable[..., Any], sql: str, *more: Any) -> Any:
        """Whoever runs a query of their own runs it again after any write to its tables."""
        if not self._fetching:
            self.depend_on(_with_parents(tables_in(sql)) or [ALWAYS])
        return execute(sql, *more)

    @contextmanager
    def at(self, campaign: Campaign, written: Iterable[str] | None) -> Iterator[None]:
        """Use it at the moment of the open snapshot, by which these database tables were written. None is any."""
        if _settings(campaign) == _settings(self.campaign):
            self.campaign.seq = campaign.seq
        else:
            self.campaign = copy(campaign)
            self.forget()
        self.move_on(None if written is None else [ALWAYS, *written])
        self.follow_language()
        this_thread.keeper = self
        try:
            with connection.execute_wrapper(self._watch):
                yield
        finally:
            this_thread.keeper = None
            self.size = NODE_BYTES * sum(map(len, self.scopes.values())) + sum(self._sizes.values())
            self.used_at = time.monotonic()

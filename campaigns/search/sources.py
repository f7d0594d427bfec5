"""What can be found. The apps above say how each of their rows reads, to each audience."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from django.db.models import QuerySet

from campaigns.models import Audience, Row
from campaigns.phrases import Wording

R = TypeVar("R", bound=Row)


@dataclass(frozen=True)
class Kind:
    key: str
    label: Wording
    # Lower comes first.
    rank: int


@dataclass(frozen=True)
class Document:
    """One reading of a row. It holds nothing, its address included, that any of its audience may not know."""

    audience: Audience
    kind: Kind
    title: str
    text: str
    url: str
    # The name of what it is on. It is shown, but not searched.
    within: str = ""


@dataclass(frozen=True)
class Source:
    model: type[Row]
    read: Callable[[Any], Iterable[Document]]
    related: tuple[str, ...]
    lists: tuple[Any, ...]

    def rows(self, campaign_id: str) -> QuerySet[Any]:
        rows = self.model._default_manager.filter(campaign_id=campaign_id).prefetch_related(*self.lists)
        return rows.select_related(*self.related) if self.related else rows


# By the model's label.
SOURCES: dict[str, Source] = {}
# A row is read again when it changes, or anything that it hangs from. These also bear on the row that a field names.
BEARS_ON: dict[type[Row], str] = {}


def findable(model: type[R], related: str = "", *lists: Any) -> Callable[[Callable[[R], Iterable[Document]]], None]:
    """For a function that gives a row's documents, the fullest last.

    `related` are the foreign keys that it follows, and `lists` are for `prefetch_related`.
    """

    def register(read: Callable[[R], Iterable[Document]]) -> None:
        SOURCES[model._meta.label_lower] = Source(model, read, tuple(related.split()), lists)

    return register


def joined(*texts: str) -> str:
    return " · ".join(filter(None, texts))

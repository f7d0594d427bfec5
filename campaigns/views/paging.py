"""Long lists, a page at a time. A live page's subject is its query, so that its socket follows the same page."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict, TypeVar
from urllib.parse import parse_qsl, urlencode

from django.core.paginator import Paginator
from django.http import HttpRequest

from campaigns.letters import folded
from campaigns.models import NAME_LENGTH

T = TypeVar("T")


class Pager(TypedDict):
    """For `campaigns/pager.html`."""

    number: int
    pages: int
    # Queries; empty where there is no such page.
    before: str
    after: str


class Asked(NamedTuple):
    page: str = ""
    search: str = ""

    @classmethod
    def by(cls, request: HttpRequest) -> "Asked":
        return cls(*(request.GET.get(name, "").strip()[:NAME_LENGTH] for name in cls._fields))

    @classmethod
    def in_subject(cls, subject: str) -> "Asked":
        query = dict(parse_qsl(subject))
        return cls(*(query.get(name, "")[:NAME_LENGTH] for name in cls._fields))

    @property
    def subject(self) -> str:
        return urlencode({name: value for name, value in self._asdict().items() if value})

    def finds(self, *texts: str) -> bool:
        """Whether each word that is searched for is somewhere in these."""
        words = folded(self.search).split()
        text = folded(" ".join(texts)) if words else ""
        return all(word in text for word in words)

    def of(self, things: Sequence[T], size: int) -> tuple[list[T], Pager]:
        """A page past the end is the last, since a list can shrink while it is being read."""
        page = Paginator(things, size).get_page(self.page)
        before = self._replace(page=str(page.number - 1)).subject if page.has_previous() else ""
        after = self._replace(page=str(page.number + 1)).subject if page.has_next() else ""
        return list(page), Pager(number=page.number, pages=page.paginator.num_pages, before=before, after=after)

"""The search in the API."""

from typing import Annotated, TypedDict

from campaigns.access.visibility import Sight
from campaigns.operations import reading
from campaigns.operations.inputs import Line, between
from campaigns.search.finding import Result, search
from campaigns.search.index import catch_up

ON_A_PAGE, LAST_PAGE = 30, 100


class Found(TypedDict):
    results: list[Result]
    # The `page` that goes on from here, or null.
    next_page: int | None


@reading("search", first=catch_up)
def read_search(sight: Sight, *, q: Line = "", page: Annotated[int, between(1, LAST_PAGE)] = 1) -> Found:
    """Search all that this seat may see, 30 results a page: names first, then texts, then the log's newest.

    `q` has up to 10 words, and each must be the start of a word in the result. Case and accents don't count.
    """
    results = search(sight, q, most=ON_A_PAGE + 1, skip=(page - 1) * ON_A_PAGE)
    more = len(results) > ON_A_PAGE and page < LAST_PAGE
    return Found(results=results[:ON_A_PAGE], next_page=page + 1 if more else None)

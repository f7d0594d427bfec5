"""The answers on the case board, as the API and a search read them."""

from collections.abc import Iterator
from typing import TypedDict
from urllib.parse import urlencode

from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.letters import folded
from campaigns.models import NAME_LENGTH
from campaigns.operations import presents, reading
from campaigns.operations.inputs import Line
from campaigns.routes import route
from campaigns.search.sources import Document, Kind, findable
from moves.city_of_mist import GAME
from sheets.models import Finding

ANSWER = Kind("finding", gettext_lazy("answer"), 32)


class FindingView(TypedDict):
    id: str
    asker: str
    answerer: str
    method: str
    source: str
    question: str
    answer: str
    aloud: bool
    private: bool


class CaseBoard(TypedDict):
    findings: list[FindingView]


@presents(Finding)
def finding_view(sight: Sight, finding: Finding) -> FindingView:
    return FindingView(
        id=finding.id,
        asker=finding.asker,
        answerer=finding.answerer,
        method=finding.method,
        source=finding.source,
        question=finding.question,
        answer=finding.answer,
        aloud=finding.aloud,
        private=finding.private,
    )


@reading("findings", game=GAME)
def read_case_board(sight: Sight, *, search: Line = "") -> CaseBoard:
    """The questions and answers that were written down, newest first."""
    views = [finding_view(sight, each) for each in reversed(sight.rows(Finding)) if each.question or each.answer]
    words = folded(search).split()

    def matches(view: FindingView) -> bool:
        text = folded(" ".join(value for name, value in view.items() if isinstance(value, str) and name != "id"))
        return all(word in text for word in words)

    return CaseBoard(findings=list(filter(matches, views)))


@findable(Finding)
def _finding(finding: Finding) -> Iterator[Document]:
    # The board has pages, and its own filter finds the right one.
    query = urlencode({"search": (finding.question or finding.answer)[:NAME_LENGTH]})
    url = f"{route('case_board', finding.campaign_id)}?{query}#at-{finding.id}"
    yield Document(finding.audience(), ANSWER, finding.question, finding.answer, url, finding.asker)

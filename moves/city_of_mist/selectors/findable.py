"""How the answers on the case board read to a search."""

from collections.abc import Iterator
from urllib.parse import urlencode

from django.utils.translation import gettext_lazy

from campaigns.models import NAME_LENGTH
from campaigns.routes import route
from campaigns.search.sources import Document, Kind, findable
from sheets.models import Finding

ANSWER = Kind("finding", gettext_lazy("answer"), 32)


@findable(Finding)
def _finding(finding: Finding) -> Iterator[Document]:
    # The board has pages, and its own filter finds the right one.
    query = urlencode({"search": (finding.question or finding.answer)[:NAME_LENGTH]})
    url = f"{route('case_board', finding.campaign_id)}?{query}#at-{finding.id}"
    yield Document(finding.audience(), ANSWER, finding.question, finding.answer, url, finding.asker)

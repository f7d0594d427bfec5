"""How a session's recap reads to a search."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.search.sources import Document, Kind, findable, joined
from sessions.models import Session

RECAP = Kind("recap", gettext_lazy("recap"), 50)


@findable(Session)
def _session(session: Session) -> Iterator[Document]:
    called = _("Session {number}").format(number=session.number)
    yield Document(None, RECAP, joined(called, session.title), session.summary, session.url)

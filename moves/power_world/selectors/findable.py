"""How the Narrator's notes read to a search."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.routes import route
from campaigns.search.sources import Document, Kind, findable
from moves.models import NarratorNotes

NOTES = Kind("notes", gettext_lazy("notes"), 38)


@findable(NarratorNotes)
def _notes(notes: NarratorNotes) -> Iterator[Document]:
    if notes.text:
        url = f"{route('main', notes.campaign_id)}#at-{notes.id}"
        yield Document(notes.audience(), NOTES, _("Private notes"), notes.text, url)

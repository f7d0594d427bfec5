"""The Narrator's private notes."""

from typing import Any, TypedDict

from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.history.events import event
from campaigns.models import MC_ONLY
from campaigns.operations import operation, reading
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, real_changes
from moves.models import NarratorNotes
from moves.power_world.selectors.playbook import GAME

REWRITTEN = event("narrator-notes-rewritten", gettext_lazy("The Narrator's notes are rewritten."))


class NotesView(TypedDict):
    id: str
    text: str


class Notebook(TypedDict):
    notes: list[NotesView]


@reading("narrator-notes", mc_only=True, game=GAME)
def read_narrator_notes(sight: Sight) -> Notebook:
    """The Narrator's private notes."""
    return Notebook(notes=[NotesView(id=row.id, text=row.text) for row in sight.rows(NarratorNotes)])


@operation(
    "PATCH narrator-notes/{notes}", kind="edit", mc_only=True, game=GAME, more_fields=editable(NarratorNotes, "text")
)
def edit_narrator_notes(act: Act, *, notes: NarratorNotes, **given: Any) -> None:
    """Save the Narrator's private notes."""
    if changes := real_changes(notes, given):
        act.update(notes, **changes)
        act.say(REWRITTEN(), audience=MC_ONLY)

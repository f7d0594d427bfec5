"""Preparing a case, opening it, and closing it."""

from typing import Any

from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import NotAllowed
from campaigns.history.events import event
from campaigns.models import MC_ONLY
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, field_changed, real_changes, require_unveiled
from campaigns.operations.inputs import Name, Text
from sheets.cases.selectors.cases import told_truth
from sheets.labels import FIELD_LABELS
from sheets.models import Case
from sheets.notes.links import as_words
from sheets.selectors.links import said_aloud
from sheets.services.prepared import LOGGED_LENGTH

PREPARED = event("case-prepared", gettext_lazy("“{name}” is being prepared."))
OPENED = event("case-opened", gettext_lazy("“{name}” begins. {hook}"), recap="scenes")
REOPENED = event("case-reopened", gettext_lazy("“{name}” is taken up again."), recap="scenes")
CLOSED = event("case-closed", gettext_lazy("“{name}” is over."), recap="scenes", momentous=True)
TRUTH_SHOWN = event(
    "truth-shown", gettext_lazy("The truth of “{name}” comes out. {text}"), recap="answers", momentous=True
)
DELETED = event("case-deleted", gettext_lazy("“{name}” is deleted."))


@operation("POST cases", kind="case", created=True, mc_only=True)
def create_case(act: Act, *, name: Name, hook: Text = "", truth: Text = "", notes: Text = "") -> Case:
    """A prepared case, which is secret. Once it is open the table reads its name and `hook`, less any {braces}."""
    case = act.create(Case, name=name, hook=hook, truth=truth, notes=notes)
    act.say(PREPARED(name=name), case)
    return case


def _tell_truth(act: Act, case: Case) -> None:
    act.kind = "case"
    truth = as_words(told_truth(Table(act.campaign), case))
    act.say(TRUTH_SHOWN(name=case.name, text=Truncator(truth).chars(LOGGED_LENGTH)), case)


@operation(
    "PATCH cases/{case}", kind="edit", mc_only=True, more_fields=editable(Case, "name hook truth truth_shown notes")
)
def edit_case(act: Act, *, case: Case, **given: Any) -> Case:
    """Change a case. `truth_shown: true` lets the table read the truth."""
    require_unveiled(act)
    called, changes = case.name, real_changes(case, given)
    act.update(case, **changes)
    for name, value in changes.items():
        if name == "truth_shown" and value:
            _tell_truth(act, case)
        else:
            told = field_changed(called, FIELD_LABELS[name], value)
            act.say(told, case, audience=None if name == "name" else MC_ONLY)
    return case


@operation("POST cases/{case}/open", kind="case", mc_only=True)
def open_case(act: Act, *, case: Case) -> Case:
    """Open a prepared case, or take up a closed one again. Several may be open."""
    if case.state == "open":
        raise NotAllowed(_("{name} is already open.").format(name=case.name))
    first = case.state == "prepared"
    act.update(case, state="open")
    hook = Truncator(said_aloud(Table(act.campaign), case.hook, case_id=case.id)).chars(LOGGED_LENGTH)
    act.say(OPENED(name=case.name, hook=hook) if first else REOPENED(name=case.name), case)
    return case


@operation("POST cases/{case}/close", kind="case", mc_only=True)
def close_case(act: Act, *, case: Case, show_truth: bool = False) -> Case:
    """Close an open case. The table keeps what it found out. Open scenes stay open."""
    if case.state != "open":
        raise NotAllowed(_("That isn't open, so it can't be closed."))
    act.update(case, state="closed")
    act.say(CLOSED(name=case.name), case)
    if show_truth and not case.truth_shown:
        act.update(case, truth_shown=True)
        _tell_truth(act, case)
    return case


@operation("DELETE cases/{case}", kind="case", mc_only=True)
def delete_case(act: Act, *, case: Case) -> None:
    """Delete a case, with its places that were never opened. Its other scenes, its people and its findings stay."""
    act.say(DELETED(name=case.name), case)
    for place in case.places.filter(hidden=False):
        act.update(place, case=None, depth=0)
    for finding in case.findings.all():
        act.update(finding, case=None)
    act.delete(case)

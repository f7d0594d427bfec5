"""Writing, changing and removing themebooks."""

from collections.abc import Mapping
from typing import Annotated, Any, NotRequired, TypedDict, Unpack

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import BadInput
from campaigns.history.events import event
from campaigns.models import LINE_LENGTH
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id, Line, Name, OptionalName, Text, Words, between, fields_of_dict, validate
from sheets.models import Themebook
from sheets.models.themebooks import MOST_ENTRIES
from sheets.services.themes import ThemeKind, require_theme_kind
from sheets.themebooks.pasted import read_pasted
from sheets.themebooks.shelf import ThemebookView, themebook_by_id

MOST_CHARACTERS = 50_000
MOST_FORMER_NAMES = 20
# Each list of a themebook, and what an entry of it has where nothing is given.
LISTS: dict[str, dict[str, Any]] = {
    "power_questions": {"example": ""},
    "weakness_questions": {"example": ""},
    "motivation_questions": {"example": ""},
    "improvements": {"text": "", "uses_per_session": 0, "dynamite_move": ""},
}

ADDED = event("themebook-added", gettext_lazy("There is a new themebook: {name}."))
CHANGED = event("themebook-changed", gettext_lazy("The themebook {name} is rewritten."))
REMOVED = event("themebook-removed", gettext_lazy("The themebook {name} is removed."))
RESTORED = event("themebooks-restored", gettext_lazy("The starter themebooks that were removed are back."))


Pasted = Annotated[str, Words(MOST_CHARACTERS, lines=True)]


class NewQuestion(TypedDict):
    text: Annotated[str, Words(LINE_LENGTH)]
    example: NotRequired[Line]


class NewOffer(TypedDict):
    name: Name
    text: NotRequired[Text]
    uses_per_session: NotRequired[Annotated[int, between(0, 99)]]
    dynamite_move: NotRequired[OptionalName]


class Contents(TypedDict, total=False):
    description: Text
    title_example: OptionalName
    power_questions: list[NewQuestion]
    weakness_questions: list[NewQuestion]
    motivation_questions: list[NewQuestion]
    improvements: list[NewOffer]


class NewThemebook(Contents):
    name: Name
    kind: ThemeKind


class ThemebookChanges(Contents, total=False):
    name: Name
    kind: ThemeKind


def themebook_columns(act: Act, given: Mapping[str, Any]) -> dict[str, Any]:
    columns = validate(fields_of_dict(NewThemebook), given)
    require_theme_kind(act, columns["kind"])
    size = len(columns.get("description", ""))
    for name, blank in LISTS.items():
        entries = columns[name] = [blank | entry for entry in columns.get(name, ())]
        if len(entries) > MOST_ENTRIES:
            message = _("A themebook holds at most {most} questions of each kind, and as many improvements.")
            raise BadInput.on(name, message.format(most=MOST_ENTRIES))
        size += sum(len(str(value)) for entry in entries for value in entry.values())
    if size > MOST_CHARACTERS:
        message = _("A themebook holds at most {most:,} characters, and this has {count:,}.")
        raise BadInput(message.format(most=MOST_CHARACTERS, count=size))
    return columns


def _add(act: Act, given: Mapping[str, Any]) -> Themebook:
    book = act.create(Themebook, **themebook_columns(act, given))
    act.say(ADDED(name=book.name), book)
    return book


@operation(
    "POST themebooks", kind="edit", created=True, mc_only=True, feature="tags", more_fields=fields_of_dict(NewThemebook)
)
def add_themebook(act: Act, **new: Unpack[NewThemebook]) -> Themebook:
    """Write a themebook. `kind` is one of the game's kinds of theme."""
    return _add(act, new)


@operation("POST themebooks/paste", kind="edit", created=True, mc_only=True, feature="tags")
def paste_themebook(act: Act, *, text: Pasted, kind: ThemeKind | None = None) -> Themebook:
    """Read a themebook from plain text: its name, and then headings such as “Power tag questions” and “Improvements”.

    `kind` is needed only if its first lines don't name one.
    """
    book = read_pasted(text, act.campaign.game)
    if not any(map(book.get, LISTS)):
        message = _(
            "No questions were found. Put the name on the first line, and then the headings “Questions for power "
            "tags”, “Questions for weakness tags” and “Improvements”, each on a line of its own."
        )
        raise BadInput.on("text", message)
    if not (kind := kind or book["kind"]):
        raise BadInput.on("kind", _("The text doesn't say what kind of theme it is for. Pick one."))
    return _add(act, {**book, "kind": kind})


def _row_of(act: Act, book: ThemebookView) -> Themebook:
    """A starter gets its row when it is first touched."""
    if book["starter"]:
        return act.create(
            Themebook, starter=book["id"], former_names=book["former_names"], **themebook_columns(act, book)
        )
    return next(row for row in Table(act.campaign).rows(Themebook) if book["id"] in (row.id, row.starter))


@operation(
    "PATCH themebooks/{themebook}",
    kind="edit",
    mc_only=True,
    feature="tags",
    more_fields=fields_of_dict(ThemebookChanges),
)
def edit_themebook(act: Act, *, themebook: Id, **given: Unpack[ThemebookChanges]) -> Themebook:
    """Change a themebook. A list that is given replaces the old one. No character changes."""
    book = themebook_by_id(Table(act.campaign), themebook)
    columns = themebook_columns(act, {**book, **given})
    row = _row_of(act, book)
    if columns["name"] != row.name:
        columns["former_names"] = list(dict.fromkeys([row.name, *row.former_names]))[:MOST_FORMER_NAMES]
    act.update(row, **columns)
    act.say(CHANGED(name=row.name), row)
    return row


@operation("DELETE themebooks/{themebook}", kind="edit", mc_only=True, feature="tags")
def remove_themebook(act: Act, *, themebook: Id) -> None:
    """Remove a themebook. Themes that were made from it keep all that they have."""
    row = _row_of(act, themebook_by_id(Table(act.campaign), themebook))
    act.say(REMOVED(name=row.name), row)
    if row.starter:
        act.update(row, removed=True)
    else:
        act.delete(row)


@operation("POST themebooks/restore", kind="edit", mc_only=True, feature="tags")
def restore_starters(act: Act) -> None:
    """Bring back the starter themebooks that were removed, in their first wording."""
    if rows := Table(act.campaign).rows(Themebook, removed=True):
        act.delete(*rows)
        act.say(RESTORED())

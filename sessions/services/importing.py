"""Bringing sheets and status ladders into a campaign, as one step that can be undone."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, TypedDict

from django.apps import apps
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from rest_framework.serializers import CharField

from campaigns.access.visibility import Sight
from campaigns.errors import BadInput, NotAllowed, NotYours
from campaigns.operations import operation, presents
from campaigns.operations.act import Act
from campaigns.operations.inputs import Name
from sessions.files.applying import Arrival, bring_ladders, bring_sheets
from sessions.files.envelope import refusing
from sessions.files.parsers import Found, OwnFile, read
from sessions.files.parsers.errors import quoted
from sessions.files.sheet_file import Parcel, bring_parcel, read_parcel
from sheets.models import Sheet
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import views_in
from sheets.selectors.values import SheetView

# Every other write to the server may be waiting for this one, and later for its undo.
MOST_ROWS = 5000
NAMED_IN_THE_LOG = 5
# Where the table's word isn't the model's.
NOUNS = {
    "batch": ("batch of Clues or Juice", "batches of Clues or Juice"),
    "perseverance": ("PP counter", "PP counters"),
    "dangermove": ("move", "moves"),
    "bond": ("crewmate to Help or Hurt", "crewmates to Help or Hurt"),
    "finding": ("answer for the case board", "answers for the case board"),
}

# As it came: the readers need its blank lines and tabs, and state their own limits.
Pasted = Annotated[str, CharField(allow_blank=True, trim_whitespace=False)]


class Imported(TypedDict):
    sheets: list[SheetView]
    # How many were read.
    status_ladders: int
    warnings: list[str]


class Summary(TypedDict):
    kind: str
    name: str
    # Such as "4 themes".
    holds: list[str]
    # Whether `leave_out` can drop it, and it alone.
    optional: bool


class Preview(TypedDict):
    sheets: list[Summary]
    status_ladders: int
    warnings: list[str]


@operation("POST import", kind="import", created=True)
def import_file(
    act: Act, *, file: UploadedFile | None = None, text: Pasted = "", leave_out: list[Name] | None = None
) -> Arrival:
    """Import a multipart `file`, or `text`: Foundry actors, stat blocks, status ladders or a sheet of our own.

    A player may import only their own characters. Dangers go, hidden, into the library. `leave_out` names sheets
    of a pack that aren't wanted.
    """
    if bool(file) == bool(text.strip()):
        raise BadInput.on("file", "Choose a file or paste some text" + (", but not both." if file else "."))
    with refusing("file" if file else "text"):
        found = read(file.read() if file else text)
        if leave_out and isinstance(found, Found):
            found = _without(found, leave_out)
        arrival = Arrival(act, pack=isinstance(found, Found), warnings=[str(warning) for warning in found.warnings])
        if isinstance(found, OwnFile):
            bring_parcel(arrival, _allowed_parcel(act, read_parcel(found, act.campaign.game)))
        else:
            found = _allowed(arrival, found)
            bring_sheets(arrival, found.sheets)
            bring_ladders(arrival, found.ladders)
    if act.seat.is_player:
        _own_up_to_secrets(arrival)
    _tell(arrival)
    return arrival


@presents(Arrival)
def arrival_view(sight: Sight, arrival: Arrival) -> Imported:
    sheets = views_in(sight, Folder(arrival.sheets))
    return Imported(sheets=sheets, status_ladders=arrival.ladders, warnings=arrival.warnings)


@operation("POST import/preview")
def preview_import(act: Act, *, file: UploadedFile | None = None, text: Pasted = "") -> Preview:
    """What `POST /import` would make of this, and its warnings. Nothing changes."""
    trial = Act(act.seat)
    with transaction.atomic():
        arrival = import_file(trial, file=file, text=text)
        transaction.set_rollback(True)
    made: dict[str, Counter[tuple[str, str]]] = {sheet.id: Counter() for sheet in arrival.sheets}
    for change in trial.changes.as_list():
        after = change["after"] or {}
        if (holder := after.get("sheet_id") or after.get("asker_id")) in made:
            made[holder][_nouns(change["model"])] += 1
    names = Counter(sheet.name for sheet in arrival.sheets)
    sheets = [
        Summary(
            kind="template" if sheet.is_template else sheet.kind,
            name=sheet.name,
            holds=[f"{count} {nouns[count > 1]}" for nouns, count in made[sheet.id].items()],
            optional=arrival.pack and len(names) > 1 and names[sheet.name] == 1 and sheet.kind != "crew",
        )
        for sheet in arrival.sheets
    ]
    return Preview(sheets=sheets, status_ladders=arrival.ladders, warnings=arrival.warnings)


def _nouns(label: str) -> tuple[str, str]:
    meta = apps.get_model(label)._meta
    return NOUNS.get(meta.model_name, (str(meta.verbose_name), str(meta.verbose_name_plural)))


def _without(found: Found, names: list[str]) -> Found:
    kept = [sheet for sheet in found.sheets if sheet.name not in names]
    if found.sheets and not kept:
        raise BadInput.on("leave_out", "Every sheet is left out. Keep at least one.")
    places = tuple(map(quoted, names))
    return replace(found, sheets=kept, warnings=[each for each in found.warnings if not each.place.endswith(places)])


def _not_for_players(act: Act) -> NotYours:
    game = act.campaign.game
    return NotYours(f"A player can import only a {game.character}. Send this to the {game.mc}.")


def _allowed(arrival: Arrival, found: Found) -> Found:
    act = arrival.act
    if not act.campaign.game.has_tags:
        game = act.campaign.game
        raise NotAllowed(f"That is for another game. {game.name} takes a {game.character} exported from Lamplight.")
    _require_few(_rows_in(found.sheets))
    if act.seat.is_mc:
        return found
    mine = [sheet for sheet in found.sheets if sheet.kind == "character"]
    if not mine:
        raise _not_for_players(act)
    for sheet in found.sheets:
        if sheet.kind != "character":
            cause = f"only the {act.campaign.game.mc} can import a {sheet.kind}, so it was left out."
            arrival.warnings.append(f"{quoted(sheet.name)}: {cause}")
    return replace(found, sheets=mine)


def _allowed_parcel(act: Act, parcel: Parcel) -> Parcel:
    if not act.seat.is_mc and parcel.records[Sheet][0]["kind"] not in Sheet.PLAYABLE:
        raise _not_for_players(act)
    _require_few(sum(map(len, parcel.records.values())))
    return parcel


def _rows_in(found: Sequence[object]) -> int:
    inner = (value for each in found for value in getattr(each, "__dict__", {}).values() if isinstance(value, list))
    return len(found) + sum(map(_rows_in, inner))


def _require_few(rows: int) -> None:
    if rows > MOST_ROWS:
        cause = f"This holds {rows:,} sheets and things on them, and one import takes at most {MOST_ROWS:,}."
        raise NotAllowed(f"{cause} Split the file.", code="limit")


def _own_up_to_secrets(arrival: Arrival) -> None:
    """They stay secret, which to a player would look as if they had been lost."""
    mc = arrival.act.campaign.game.mc
    made = [change["after"] or {} for change in arrival.act.changes.as_list()]
    hidden = Counter(row["sheet_id"] for row in made if row.get("hidden") and "sheet_id" in row)
    for sheet in arrival.sheets:
        if sheet.mc_notes:
            arrival.warn(sheet, f"its private notes are kept, but only the {mc} can read them here.")
        if hidden[sheet.id]:
            arrival.warn(
                sheet, f"what is hidden on it ({hidden[sheet.id]}) is kept, but only the {mc} can see it here."
            )


def _tell(arrival: Arrival) -> None:
    act = arrival.act
    # Apart, so that the table's line gives away neither the name nor the number of what is secret.
    for secret in (False, True):
        if sheets := [sheet for sheet in arrival.sheets if (sheet.audience() is not None) == secret]:
            names = ", ".join(sheet.name for sheet in sheets[:NAMED_IN_THE_LOG])
            more = f" and {len(sheets) - NAMED_IN_THE_LOG:,} more" if len(sheets) > NAMED_IN_THE_LOG else ""
            act.say(f"Imported{' into the library' if secret else ''}: {names}{more}.", *sheets)
    if arrival.ladders:
        act.say(f"Imported {arrival.ladders:,} status ladder{'s' * (arrival.ladders > 1)}.")

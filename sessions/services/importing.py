"""Bringing sheets and status ladders into a campaign, as one step that can be undone."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Annotated, Any, NamedTuple, TypedDict

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy
from rest_framework.serializers import CharField

from campaigns.access.visibility import Sight
from campaigns.database import snapshot
from campaigns.errors import BadInput, NotAllowed, NotYours
from campaigns.history.changes import NewRows
from campaigns.history.events import event
from campaigns.models import Campaign, Seat
from campaigns.operations import operation, presents
from campaigns.operations.act import Act, require_room
from campaigns.operations.editing import require_unveiled
from campaigns.operations.inputs import Name
from sessions.files.case_file import CaseParcel, plan_case, read_case_file
from sessions.files.envelope import CASE, refusing
from sessions.files.outline_plan import OutlinePlanner
from sessions.files.parsers import Found, FoundOutline, Limits, OwnFile, ReadError, read
from sessions.files.parsers.errors import line_place, quoted
from sessions.files.parsers.outline.reading import read_outline
from sessions.files.planning import Plan, plan_ladders, plan_sheets, require_few
from sessions.files.sheet_file import Parcel, plan_parcel, read_parcel
from sheets.cases.selectors.cases import case_view
from sheets.cases.selectors.values import CaseView
from sheets.cases.services.cases import PREPARED
from sheets.models import Case, Sheet
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import views_in
from sheets.selectors.values import SheetView

NAMED_IN_THE_LOG = 5
COUNTS = {
    "theme": ngettext_lazy("{count} theme", "{count} themes", "count"),
    "tag": ngettext_lazy("{count} tag", "{count} tags", "count"),
    "improvement": ngettext_lazy("{count} improvement", "{count} improvements", "count"),
    "status": ngettext_lazy("{count} status", "{count} statuses", "count"),
    "batch": ngettext_lazy("{count} batch of Clues or Juice", "{count} batches of Clues or Juice", "count"),
    "bond": ngettext_lazy("{count} crewmate to Help or Hurt", "{count} crewmates to Help or Hurt", "count"),
    "finding": ngettext_lazy("{count} answer for the case board", "{count} answers for the case board", "count"),
    "spectrum": ngettext_lazy("{count} spectrum", "{count} spectrums", "count"),
    "dangermove": ngettext_lazy("{count} move", "{count} moves", "count"),
    "handout": ngettext_lazy("{count} clue or handout", "{count} clues and handouts", "count"),
    "appearance": ngettext_lazy("in {count} place", "in {count} places", "count"),
    "score": ngettext_lazy("{count} score", "{count} scores", "count"),
    "perseverance": ngettext_lazy("{count} PP counter", "{count} PP counters", "count"),
    "injury": ngettext_lazy("{count} Injury", "{count} Injuries", "count"),
    "power": ngettext_lazy("{count} power", "{count} powers", "count"),
    "": ngettext_lazy("{count} other thing", "{count} other things", "count"),
}
# By whether the sheets are secret, and whether there are more than it names.
IMPORTED = {
    (False, False): event("imported", gettext_lazy("Imported: {names}.")),
    (False, True): event("imported-many", gettext_lazy("Imported: {names} and {more:,} more.")),
    (True, False): event("imported-to-library", gettext_lazy("Imported into the library: {names}.")),
    (True, True): event(
        "imported-many-to-library", gettext_lazy("Imported into the library: {names} and {more:,} more.")
    ),
}
WRITTEN_UP = event("written-up", gettext_lazy("Prepared: {names}."))
WRITTEN_UP_MANY = event("written-up-many", gettext_lazy("Prepared: {names} and {more:,} more."))
LADDERS_IMPORTED = event(
    "ladders-imported",
    ngettext_lazy("Imported {count:,} status ladder.", "Imported {count:,} status ladders.", "count"),
)

# As it came: the readers need its blank lines and tabs, and state their own limits.
Pasted = Annotated[str, CharField(allow_blank=True, trim_whitespace=False)]


class Imported(TypedDict):
    cases: list[CaseView]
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
    # Their names.
    cases: list[str]
    sheets: list[Summary]
    status_ladders: int
    warnings: list[str]


class Ready(NamedTuple):
    plan: Plan
    rows: NewRows
    # The plan holds while the log is at this number. After that it must be made again.
    seq: int
    again: Callable[[], "Ready"]


def _read(
    seat: Seat, *, file: UploadedFile | None = None, text: Pasted = "", leave_out: list[Name] | None = None
) -> Ready:
    if bool(file) == bool(text.strip()):
        both = _("Choose a file or paste some text, but not both.")
        raise BadInput.on("file", both if file else _("Choose a file or paste some text."))
    with refusing("file" if file else "text"):
        found = read(file.read() if file else text)
        if isinstance(found, Found):
            return ready(seat, _without(found, leave_out or []))
        if isinstance(found, OwnFile) and found.format != CASE:
            return ready(seat, read_parcel(found, seat.campaign.game))
        if not seat.is_mc:
            raise _not_for_players(seat)
        require_unveiled(Act(seat))
        return ready(seat, read_case_file(found, seat.campaign.game) if isinstance(found, OwnFile) else found)


def _read_whole(seat: Seat, *, file: UploadedFile | None = None, text: Pasted = "") -> Plan:
    return _read(seat, file=file, text=text).plan


def plan_outline(plan: Plan, found: FoundOutline) -> OutlinePlanner:
    outline = read_outline(found.text, Limits(), has_tags=plan.seat.campaign.game.has_tags)
    planner = OutlinePlanner(plan, outline, Act(plan.seat).find(Case, found.case_id) if found.case_id else None)
    planner.run()
    return planner


@snapshot()
def ready(seat: Seat, found: Found | Parcel | CaseParcel | FoundOutline) -> Ready:
    seq = Campaign.objects.get(id=seat.campaign_id).seq
    plan = Plan(seat, list(map(str, found.warnings)), pack=isinstance(found, Found))
    if isinstance(found, FoundOutline):
        with refusing("text"):
            if problems := plan_outline(plan, found).outline.problems:
                raise ReadError(line_place(problems[0].line), problems[0].cause)
    elif isinstance(found, CaseParcel):
        require_few(sum(map(len, found.records.values())))
        plan_case(plan, found)
    elif isinstance(found, Parcel):
        require_few(sum(map(len, found.records.values())))
        if not seat.is_mc and found.records[Sheet][0]["kind"] not in Sheet.PLAYABLE:
            raise _not_for_players(seat)
        plan_parcel(plan, found)
    else:
        allowed = _allowed(plan, found)
        plan_sheets(plan, allowed.sheets)
        plan_ladders(plan, allowed.ladders)
    require_room(plan.made, freed=plan.deleted)
    if seat.is_player:
        _own_up_to_secrets(plan)
    return Ready(plan, NewRows(plan.made), seq, partial(ready, seat, found))


@operation("POST import", kind="import", created=True, prepare=_read)
def import_file(act: Act, ready: Ready) -> Plan:
    """Import a multipart `file`, or `text`: Foundry actors, stat blocks, status ladders, an outline, or our own files.

    A player may import only their own characters. Dangers go, hidden, into the library. `leave_out` names sheets
    of a pack that aren't wanted.
    """
    return carry_out(act, ready)


def carry_out(act: Act, ready: Ready) -> Plan:
    plan, rows, *_rest = ready if ready.seq == act.campaign.seq else ready.again()
    act.delete(*plan.deleted)
    rows.insert(act.changes)
    for case in plan.cases:
        act.say(PREPARED(name=case.name), case)
    if places := [sheet for sheet in plan.sheets if sheet.kind == "scene"]:
        act.say((WRITTEN_UP_MANY if places[NAMED_IN_THE_LOG:] else WRITTEN_UP)(**_listed(places)), *plan.sheets)
    for step in plan.steps:
        step(act)
    if not (plan.cases or places):
        _tell_of_import(act, plan)
    return plan


def _listed(sheets: list[Sheet]) -> dict[str, Any]:
    return {"names": [sheet.name for sheet in sheets[:NAMED_IN_THE_LOG]], "more": len(sheets[NAMED_IN_THE_LOG:])}


def _tell_of_import(act: Act, plan: Plan) -> None:
    # Apart, so that the table's line gives away neither the name nor the number of what is secret.
    for secret in (False, True):
        if sheets := [sheet for sheet in plan.sheets if (sheet.audience() is not None) == secret]:
            act.say(IMPORTED[secret, len(sheets) > NAMED_IN_THE_LOG](**_listed(sheets)), *sheets)
    if plan.ladders:
        act.say(LADDERS_IMPORTED(count=plan.ladders))


@presents(Plan)
def imported_view(sight: Sight, plan: Plan) -> Imported:
    return Imported(
        cases=[case_view(sight, case) for case in plan.cases],
        sheets=views_in(sight, Folder(plan.sheets)),
        status_ladders=plan.ladders,
        warnings=plan.warnings,
    )


@operation("POST import/preview", prepare=_read_whole, writes=False)
def preview_import(act: Act, plan: Plan) -> Preview:
    """What `POST /import` would make of this, and its warnings. Nothing changes."""
    holds: dict[str, Counter[str]] = defaultdict(Counter)
    for row in plan.made:
        noun = row._meta.model_name or ""
        holds[getattr(row, "sheet_id", "") or getattr(row, "asker_id", "")][noun if noun in COUNTS else ""] += 1
    names = Counter(sheet.name for sheet in plan.sheets)
    sheets = [
        Summary(
            kind="template" if sheet.is_template else sheet.kind,
            name=sheet.name,
            holds=[COUNTS[noun].format(count=count) for noun, count in holds[sheet.id].items()],
            optional=plan.pack and len(names) > 1 and names[sheet.name] == 1 and sheet.kind != "crew",
        )
        for sheet in plan.sheets
    ]
    return Preview(
        cases=[case.name for case in plan.cases], sheets=sheets, status_ladders=plan.ladders, warnings=plan.warnings
    )


def _without(found: Found, names: list[str]) -> Found:
    kept = [sheet for sheet in found.sheets if sheet.name not in names]
    if found.sheets and not kept:
        raise BadInput.on("leave_out", _("Every sheet is left out. Keep at least one."))
    places = tuple(map(quoted, names))
    return replace(found, sheets=kept, warnings=[each for each in found.warnings if not each.place.endswith(places)])


def _not_for_players(seat: Seat) -> NotYours:
    message = _("A player can import only a {character}. Send this to the {mc}.")
    return NotYours(message.format(character=seat.campaign.game.character, mc=seat.campaign.game.mc))


def _allowed(plan: Plan, found: Found) -> Found:
    game = plan.seat.campaign.game
    if not game.has("tags"):
        message = _("That is for another game. {game} takes a {character} exported from Lamplight.")
        raise NotAllowed(message.format(game=game.name, character=game.character))
    require_few(_rows_in(found.sheets))
    if plan.seat.is_mc:
        return found
    if not (mine := [sheet for sheet in found.sheets if sheet.kind == "character"]):
        raise _not_for_players(plan.seat)
    causes = {
        "crew": _("only the {mc} can import a crew, so it was left out."),
        "danger": _("only the {mc} can import a danger, so it was left out."),
    }
    others = [each for each in found.sheets if each.kind in causes]
    plan.warnings += [f"{quoted(each.name)}: {causes[each.kind].format(mc=game.mc)}" for each in others]
    return replace(found, sheets=mine)


def _rows_in(found: Sequence[object]) -> int:
    inner = (value for each in found for value in getattr(each, "__dict__", {}).values() if isinstance(value, list))
    return len(found) + sum(map(_rows_in, inner))


def _own_up_to_secrets(plan: Plan) -> None:
    """They stay secret, which to a player would look as if they had been lost."""
    mc = plan.seat.campaign.game.mc
    hidden = Counter(getattr(row, "sheet_id", "") for row in plan.made if getattr(row, "hidden", False))
    for sheet in plan.sheets:
        if sheet.mc_notes:
            plan.warn(sheet, _("its private notes are kept, but only the {mc} can read them here."), mc=mc)
        if count := hidden[sheet.id]:
            message = _("what is hidden on it ({count}) is kept, but only the {mc} can see it here.")
            plan.warn(sheet, message, count=count, mc=mc)

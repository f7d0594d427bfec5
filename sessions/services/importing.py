"""Bringing sheets, cases, themebooks and status ladders into a campaign, as one step that can be undone."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, NamedTuple, TypedDict

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy
from rest_framework.serializers import CharField, FileField

from campaigns.access.visibility import Sight
from campaigns.database import snapshot
from campaigns.errors import BadInput, Refusal
from campaigns.history.changes import NewRows
from campaigns.history.events import event
from campaigns.models import Campaign, Seat
from campaigns.operations import operation, presents
from campaigns.operations.act import Act, require_room
from campaigns.operations.inputs import Name
from sessions.files.bringing import Brought, OwnItem, bring, left_out
from sessions.files.case_file import CaseParcel, plan_case
from sessions.files.case_plan import CasePlanner, waiting_apart
from sessions.files.envelope import refusing
from sessions.files.import_preview import Preview, preview_of
from sessions.files.outline_plan import OutlinePlanner
from sessions.files.parsers import FoundOutline, Limits, ReadError
from sessions.files.parsers.bundles import File
from sessions.files.parsers.errors import line_place
from sessions.files.parsers.outline.reading import read_outline
from sessions.files.planning import Plan, require_few
from sessions.files.sheet_file import plan_parcel
from sessions.files.sheet_plan import plan_ladders, plan_sheets
from sessions.files.themebook_plan import plan_themebooks
from sheets.cases.selectors.cases import case_view
from sheets.cases.selectors.values import CaseView
from sheets.cases.services.cases import PREPARED
from sheets.models import Case, Sheet
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import views_in
from sheets.selectors.values import SheetView
from sheets.themebooks.shelf import ThemebookView, themebook_view
from sheets.themebooks.writing import ADDED

NAMED_IN_THE_LOG = 5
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
THEMEBOOKS_IMPORTED = event(
    "themebooks-imported", ngettext_lazy("Imported {count:,} themebook.", "Imported {count:,} themebooks.", "count")
)


class _Files(FileField):
    """A part that a form may give several times."""

    repeats = True

    def to_internal_value(self, data: Any) -> Any:
        one = super().to_internal_value
        return [one(each) for each in (data if isinstance(data, list) else [data])]


# An empty one is refused by its reader, which can name it.
Files = Annotated[list[UploadedFile], _Files(allow_empty_file=True)]
# As it came: the readers need its blank lines and tabs, and state their own limits.
Pasted = Annotated[str, CharField(allow_blank=True, trim_whitespace=False)]


class Imported(TypedDict):
    cases: list[CaseView]
    sheets: list[SheetView]
    themebooks: list[ThemebookView]
    # How many were read.
    status_ladders: int
    warnings: list[str]


class Ready(NamedTuple):
    plan: Plan
    rows: NewRows
    # The plan holds while the log is at this number. After that it must be made again.
    seq: int
    again: Callable[[], "Ready"]


def _read(
    seat: Seat,
    *,
    file: Files | None = None,
    text: Pasted = "",
    leave_out: list[Name] | None = None,
    corrections: dict[str, Name] | None = None,
) -> Ready:
    if bool(file) == bool(text.strip()):
        both = _("Choose a file or paste some text, but not both.")
        raise BadInput.on("file", both if file else _("Choose a file or paste some text."))
    files = [File(each.name or "", each.read()) for each in file or ()] or [File("", text)]
    return ready(seat, bring(seat, files, "file" if file else "text", leave_out or [], corrections or {}))


def plan_outline(plan: Plan, found: FoundOutline) -> OutlinePlanner:
    game = plan.seat.campaign.game
    outline = read_outline(found.text, Limits(), has_tags=game.has_tags, usual_move=game.danger_moves[0])
    planner = OutlinePlanner(plan, outline, Act(plan.seat).find(Case, found.case_id) if found.case_id else None)
    planner.run()
    return planner


def _plan_own(seat: Seat, item: OwnItem, beside: list[Sheet]) -> Plan:
    plan = Plan(seat, list(map(str, item.warnings)), beside=beside)
    if isinstance(item, FoundOutline):
        with refusing("text"):
            if problems := plan_outline(plan, item).outline.problems:
                raise ReadError(line_place(problems[0].line), problems[0].cause)
        return plan
    require_few(sum(map(len, item.records.values())))
    if isinstance(item, CaseParcel):
        plan_case(plan, item)
    else:
        plan_parcel(plan, item)
    return plan


@snapshot()
def ready(seat: Seat, brought: Brought) -> Ready:
    seq, found = Campaign.objects.get(id=seat.campaign_id).seq, brought.found
    plan, refusals = Plan(seat, list(map(str, found.warnings)), pictures=brought.pictures), []
    if found.cases:
        planner = CasePlanner(plan, found.sheets)
        for case in found.cases:
            planner.add(case)
    plan_sheets(plan, waiting_apart(found.cases, found.sheets))
    plan_ladders(plan, found.ladders)
    with refusing("file"):
        plan_themebooks(plan, found.themebooks)
    for name, item in brought.own:
        try:
            plan.take_in(_plan_own(seat, item, plan.sheets))
        except Refusal as refusal:
            refusals.append(refusal)
            plan.warnings.append(str(left_out(name, refusal)))
        require_few(len(plan.made) - plan.ladders)
    if found.is_empty and len(refusals) == len(brought.own):
        raise refusals[0]
    require_room(plan.made, freed=plan.deleted)
    if seat.is_player:
        _own_up_to_secrets(plan)
    return Ready(plan, NewRows(plan.made), seq, partial(ready, seat, brought))


@operation("POST import", kind="import", created=True, prepare=_read)
def import_file(act: Act, ready: Ready) -> Plan:
    """Import `text`, or a multipart `file`, which may be a zip or be given several times.

    It takes our own files, outlines, stat blocks, status ladders, and files from Foundry, Campaigns of the Mist and
    Schema in the Mist. A player may import only their own characters. Dangers go, hidden, into the library.
    `leave_out` names what isn't wanted, and `corrections` overrule the preview's guesses, by their keys.
    """
    return carry_out(act, ready)


def carry_out(act: Act, ready: Ready) -> Plan:
    plan, rows, *_rest = ready if ready.seq == act.campaign.seq else ready.again()
    act.delete(*plan.deleted)
    rows.insert(act.changes)
    for case in plan.cases:
        act.say(PREPARED(name=case.name), case)
    # The rest are told of with their places.
    apart = [sheet for sheet in plan.sheets if sheet.in_library or sheet.kind not in Sheet.OF_THE_MC]
    if places := [sheet for sheet in plan.sheets if sheet.kind == "scene"]:
        act.say((WRITTEN_UP_MANY if places[NAMED_IN_THE_LOG:] else WRITTEN_UP)(**_listed(places)), *plan.sheets)
    for step in plan.steps:
        step(act)
    _tell_of_import(act, plan, apart if plan.cases or places else plan.sheets)
    return plan


def _listed(sheets: list[Sheet]) -> dict[str, Any]:
    return {"names": [sheet.name for sheet in sheets[:NAMED_IN_THE_LOG]], "more": len(sheets[NAMED_IN_THE_LOG:])}


def _tell_of_import(act: Act, plan: Plan, named: list[Sheet]) -> None:
    # Apart, so that the table's line gives away neither the name nor the number of what is secret.
    for secret in (False, True):
        if sheets := [sheet for sheet in named if (sheet.audience() is not None) == secret]:
            act.say(IMPORTED[secret, len(sheets) > NAMED_IN_THE_LOG](**_listed(sheets)), *sheets)
    if books := plan.themebooks:
        act.say(THEMEBOOKS_IMPORTED(count=len(books)) if books[1:] else ADDED(name=books[0].name), *books)
    if plan.ladders:
        act.say(LADDERS_IMPORTED(count=plan.ladders))


@presents(Plan)
def imported_view(sight: Sight, plan: Plan) -> Imported:
    return Imported(
        cases=[case_view(sight, case) for case in plan.cases],
        sheets=views_in(sight, Folder(plan.sheets)),
        themebooks=[themebook_view(sight, book) for book in plan.themebooks],
        status_ladders=plan.ladders,
        warnings=plan.warnings,
    )


@operation("POST import/preview", prepare=_read, writes=False)
def preview_import(act: Act, ready: Ready) -> Preview:
    """What `POST /import` would make of this: each sheet, the text that it came from, and the guesses made."""
    return preview_of(Sight.of(act.seat), ready.plan)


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

"""A case as one file, to pass to another MC."""

from dataclasses import dataclass
from functools import partial
from operator import itemgetter
from typing import Any

from django.utils.translation import gettext as _

from campaigns import games
from sessions.files import envelope, renaming
from sessions.files.consistency import check_constraints, check_together
from sessions.files.parsers import OwnFile, ReadError
from sessions.files.parsers.errors import file_error
from sessions.files.parsers.found import ReadWarning
from sessions.files.parsers.spool import Spool
from sessions.files.people import Acquaintances
from sessions.files.planning import Plan
from sessions.files.records import checked, checked_rows, place_of, records_of
from sessions.files.renaming import Record, Records
from sessions.files.unplayed import AT_FIRST, at_first, unplayed
from sheets.models import Appearance, Case, Handout, Portrait, Sheet
from sheets.models.cases import MOST_PLACES
from sheets.services.pictures import keep_picture

PICTURED: dict[Any, str] = {Sheet: "portrait", Handout: "picture"}


@dataclass(frozen=True)
class CaseParcel:
    """A case's file, checked."""

    records: Records
    warnings: list[ReadWarning]


def _pictures_of(records: Any) -> set[str]:
    return {each[column] for model, column in PICTURED.items() for each in records.get(model, ())}


def case_file(case: Case) -> dict[str, Any]:
    records: Records = {model: Spool(some) for model, some in unplayed(case).items() if some}
    pictures = Portrait.objects.filter(campaign_id=case.campaign_id, id__in=_pictures_of(records))
    records[Portrait] = Spool(records_of(pictures.order_by("id")))
    lists = renaming.all_renamed(records, renaming.numbered(records))
    portraits = lists.pop(Portrait)
    rows = {model._meta.label_lower: some for model, some in lists.items()}
    return envelope.sealed(envelope.CASE, case.campaign.game_key, {"rows": rows, "portraits": portraits})


def read_case_file(file: OwnFile, game: games.Game) -> CaseParcel:
    content = file.content
    if (theirs := envelope.game_of(content, envelope.CASE, "rows portraits")) != game:
        cause = _("it is for {theirs}, and this is {ours}. Its outline can be pasted here instead.")
        raise file_error(cause.format(theirs=theirs.name, ours=game.name))
    records = checked_rows(content["rows"], game.key)
    if strays := [model for model in records if model not in AT_FIRST]:
        raise ReadError(place_of(strays[0], 0), _("this isn't part of a case."))
    if len(records.get(Case, ())) != 1:
        raise ReadError("rows", _("there must be exactly one case among them."))
    # A file can be edited, and nothing in it may reach the players by being imported.
    records = {model: Spool(at_first(model, each) for each in some) for model, some in records.items()}  # type: ignore[arg-type]
    _check_sheets(list(records.get(Sheet, ())))
    _check_ties(records)
    records[Portrait] = checked(Portrait, content["portraits"], game.key)
    check_together(records, game)
    check_constraints(records)
    return CaseParcel(records, file.warnings)


def _check_sheets(sheets: list[Record]) -> None:
    places = {each["id"] for each in sheets if each["kind"] == "scene" and each["case_id"] and not each["scene_id"]}
    if len(places) > MOST_PLACES:
        raise ReadError("rows", _("there are more than the limit of {most} places.").format(most=MOST_PLACES))
    for index, sheet in enumerate(sheets):
        if not (
            sheet["id"] in places
            or sheet["kind"] == "person"
            or (sheet["kind"] == "danger" and sheet["scene_id"] in places)
        ):
            raise ReadError(place_of(Sheet, index), _("a case holds only its places, their dangers, and people."))


def _check_ties(records: Records) -> None:
    for model in (each for each in AT_FIRST if each.one_for_each):
        seen = set()
        for index, tie in enumerate(map(itemgetter(*model.one_for_each), records.get(model, ()))):
            if tie in seen:
                raise ReadError(place_of(model, index), _("it clashes with another."))
            seen.add(tie)


def plan_case(plan: Plan, parcel: CaseParcel) -> None:
    ids, acquaintances = renaming.fresh(renaming.ids_in(parcel.records)), Acquaintances(plan)
    people = (each for each in parcel.records.get(Sheet, ()) if each["kind"] == "person")
    here = {each["id"]: known.id for each in people if (known := acquaintances.same_as(each))}
    records, reused = renaming.all_renamed(parcel.records, ids | here), set(here.values())
    pictures = {each["id"]: each for each in records.pop(Portrait)}
    for model, some in records.items():
        # Someone who is here already keeps their own sheet, with all that is on it.
        own = ("id", "holder_id") if model is Appearance else ("id", "holder_id", "sheet_id")
        some[:] = [each for each in some if reused.isdisjoint(map(each.get, own))]
        for record in some:
            if (column := PICTURED.get(model)) and record[column] not in pictures:
                record[column] = ""
            row = plan.add(model, **record)
            if isinstance(row, Sheet):
                plan.sheets.append(row)
            elif isinstance(row, Case):
                plan.cases.append(row)
    plan.steps += [partial(keep_picture, columns=pictures[each]) for each in sorted(_pictures_of(records) - {""})]

"""One sheet as a file, to carry to another campaign."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, TypedDict

from django.utils.translation import gettext as _

from campaigns import games
from campaigns.access.visibility import Sight
from campaigns.errors import NotAllowed, NotYours
from campaigns.operations.inputs import Name, between
from sessions.files import envelope, renaming
from sessions.files.consistency import check_constraints, check_together
from sessions.files.parsers import OwnFile, ReadError
from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import FoundBond, ReadWarning
from sessions.files.parsers.spool import Spool
from sessions.files.planning import Plan
from sessions.files.records import checked, checked_rows, place_of, records_of, row_models
from sessions.files.renaming import Record, Records
from sessions.files.shapes import adapter_for, valid
from sessions.files.sheet_plan import plan_bonds
from sheets.models import Bond, Portrait, Sheet, SheetPart
from sheets.models.holdings import MOST_POINTS
from sheets.selectors.inheritance import templates_of
from sheets.selectors.sheets import sheet_by_id
from sheets.services.edits import PUBLIC_FIELDS
from sheets.services.pictures import keep_picture

KINDS = (*Sheet.PLAYABLE, "danger")
MOST_BONDS = 1000
# These tie a sheet, or something on it, to the table that it is leaving.
LOCAL = ("owner_id", "scene_id", "ended", "left_behind", "case_id", "in_library", "origin", "readers", "maker")


@dataclass(frozen=True)
class Parcel:
    """A sheet's file, checked. Any sheets after the first are its templates."""

    records: Records
    bonds: list[FoundBond]
    warnings: list[ReadWarning]


class FiledBond(TypedDict):
    toward_name: Name
    help: Annotated[int, between(0, MOST_POINTS)]
    hurt: Annotated[int, between(0, MOST_POINTS)]


def _part_models() -> list[type[SheetPart]]:
    """Help and Hurt point at another sheet, so they travel by name instead."""
    return [model for model in row_models().values() if issubclass(model, SheetPart) and model is not Bond]


def _without_ties(records: Iterable[Record]) -> Spool:
    return Spool({name: value for name, value in record.items() if name not in LOCAL} for record in records)


def sheet_file(sight: Sight, sheet_id: str) -> dict[str, Any]:
    seat, view = sight.seat, sheet_by_id(sight, sheet_id)
    if view["kind"] not in KINDS:
        raise NotAllowed(_("This sheet leaves only with the whole campaign."))
    if view["kind"] == "danger" and not seat.sees_secrets:
        message = _("Only the {mc} can export a danger, and not while secrets are hidden.")
        raise NotYours(message.format(mc=sight.campaign.game.mc))
    here = Sheet.objects.filter(campaign_id=sight.campaign.id).order_by("id")
    sheets = list(records_of(here.filter(id=sheet_id)))
    if not seat.sees_secrets:
        public = ["id", "kind", "portrait", *PUBLIC_FIELDS[view["kind"]].split()]
        sheets = [{name: value for name, value in sheets[0].items() if name in public}]
    else:
        templates = [each.id for each in templates_of(sight.table, sheet_id, sheets[0]["templates"])]
        sheets[0]["templates"] = templates
        sheets += [next(records_of(here.filter(id=each))) | {"templates": []} for each in templates]
    records: Records = {Sheet: _without_ties(sheets)}
    for model in _part_models():
        parts = model._default_manager.filter(sheet_id__in=[each["id"] for each in sheets]).order_by("id")
        seen = [part.id for part in parts.select_related("sheet") if seat.may_see(part.audience())]
        records[model] = _without_ties(records_of(parts.filter(id__in=seen)))
    pictures = [each["portrait"] for each in sheets]
    records[Portrait] = Spool(records_of(Portrait.objects.filter(campaign_id=sight.campaign.id, id__in=pictures)))
    lists = renaming.all_renamed(records, renaming.numbered(records))
    bonds = [
        FiledBond(toward_name=here.get(id=bond["toward"]).shown_name, help=bond["help"], hurt=bond["hurt"])
        for bond in view.get("bonds", [])
    ]
    rows = {label: lists[model] for label, model in row_models().items() if lists.get(model)}
    return envelope.sealed(
        envelope.SHEET, sight.campaign.game_key, {"rows": rows, "bonds": bonds, "portraits": lists[Portrait]}
    )


def read_parcel(file: OwnFile, game: games.Game) -> Parcel:
    content = file.content
    envelope.require_for(game, content, envelope.SHEET, "rows bonds portraits")
    records = checked_rows(content["rows"], game.key)
    if strays := [model for model in records if model is not Sheet and model not in _part_models()]:
        raise ReadError(place_of(strays[0], 0), _("this isn't part of a sheet."))
    if not records.get(Sheet):
        raise ReadError("rows", _("there is no sheet among them."))
    for index, sheet in enumerate(records[Sheet]):
        if sheet["kind"] not in KINDS:
            raise ReadError(f"{place_of(Sheet, index)}.kind", _("such a sheet travels only with its campaign."))
        if index and not sheet["kind"] == records[Sheet][0]["kind"] == "danger":
            raise ReadError(
                place_of(Sheet, index), _("a file holds one sheet, and if that is a danger, its templates.")
            )
    records[Portrait] = checked(Portrait, content["portraits"], game.key)
    check_together(records, game)
    check_constraints(records)
    bonds = [FoundBond(**bond) for bond in valid(adapter_for(list[FiledBond]), content["bonds"], "bonds")]
    if len(bonds) > MOST_BONDS:
        raise ReadError("bonds", _("there are more than the limit of {most:,}.").format(most=MOST_BONDS))
    return Parcel({model: _without_ties(some) for model, some in records.items()}, bonds, file.warnings)


def plan_parcel(plan: Plan, parcel: Parcel) -> None:
    records = renaming.all_renamed(parcel.records, renaming.fresh(renaming.ids_in(parcel.records)))
    here = list(Sheet.objects.filter(campaign_id=plan.seat.campaign_id).order_by("id")) + plan.beside
    first, *templates = records.pop(Sheet)
    held = {each.name: each.id for each in here if each.is_template}
    # Each of several dangers brings the template that they share, and one copy is enough.
    reused = {each["id"]: held[each["name"]] for each in templates if each["name"] in held}
    first["templates"] = [reused.get(each["id"], each["id"]) for each in templates]
    sheets = {each["id"]: each for each in (first, *templates) if each["id"] not in reused}
    pictures = {each["id"]: each for each in records.pop(Portrait)}
    for each in sheets.values():
        if picture := pictures.pop(each["portrait"], None):
            plan.steps.append(partial(keep_picture, columns=picture))
        plan.new_sheet(**each | {"hidden": False, "portrait": picture["id"] if picture else ""})
    for each in templates:
        if each["id"] in reused:
            plan.warn(
                plan.sheets[0], _("it takes the template {name} that is already here."), name=quoted(each["name"])
            )
    for model, some in records.items():
        for record in some:
            if record["sheet_id"] in sheets:
                plan.add(model, **record)
    plan_bonds(plan, plan.sheets[0], parcel.bonds, here)
    plan.seat.campaign.game.on_import(plan)

"""One sheet as a file, to carry to another campaign."""

from dataclasses import dataclass
from typing import Any, cast

from django.db import IntegrityError, transaction

from campaigns import games
from campaigns.access.visibility import Sight
from campaigns.errors import NotAllowed, NotYours
from campaigns.models import NAME_LENGTH, Row
from sessions.files import envelope, renaming
from sessions.files.applying import Arrival, bring_bonds, match_attributes
from sessions.files.consistency import broken_rule, check_coherence, check_kinds
from sessions.files.parsers import OwnFile, ReadError
from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import FoundBond
from sessions.files.records import checked, checked_rows, place_of, records_of, require, row_models, rows_part
from sessions.files.renaming import Record, Records
from sheets.models import Bond, Portrait, Sheet, SheetPart
from sheets.models.holdings import MOST_POINTS
from sheets.selectors.inheritance import template_called
from sheets.selectors.sheets import sheet_by_id
from sheets.services.edits import PUBLIC_FIELDS

KINDS = (*Sheet.PLAYABLE, "danger")
MOST_BONDS = 1000
# These tie a sheet, or something on it, to the table that it is leaving.
LOCAL = ("owner_id", "scene_id", "ended", "in_library", "origin", "readers", "maker")


@dataclass(frozen=True)
class Parcel:
    """A sheet's file, checked. Any sheets after the first are its templates."""

    records: Records
    bonds: list[FoundBond]


def _part_models() -> list[type[SheetPart]]:
    """Help and Hurt point at another sheet, so they travel by name instead."""
    return [model for model in row_models().values() if issubclass(model, SheetPart) and model is not Bond]


def _without_ties(records: list[Record]) -> list[Record]:
    return [{name: value for name, value in record.items() if name not in LOCAL} for record in records]


def sheet_file(sight: Sight, sheet_id: str) -> dict[str, Any]:
    seat, view = sight.seat, sheet_by_id(sight, sheet_id)
    if view["kind"] not in KINDS:
        raise NotAllowed(f"A {view['kind']} leaves only with the whole campaign.")
    if view["kind"] == "danger" and not seat.sees_secrets:
        raise NotYours(f"Only the {sight.campaign.game.mc} can export a danger, and not while secrets are hidden.")
    here = Sheet.objects.filter(campaign_id=sight.campaign.id).order_by("id")
    sheets = records_of(here.filter(id=sheet_id))
    if not seat.sees_secrets:
        public = ["id", "kind", "portrait", *PUBLIC_FIELDS[view["kind"]].split()]
        sheets = [{name: value for name, value in sheets[0].items() if name in public}]
    else:
        templates = sheets[0]["templates"] = _templates(sight, sheet_id, sheets[0]["templates"])
        sheets += [records_of(here.filter(id=each))[0] | {"templates": []} for each in templates]
    records: Records = {Sheet: _without_ties(sheets)}
    for model in _part_models():
        parts = model._default_manager.filter(sheet_id__in=[each["id"] for each in sheets]).order_by("id")
        seen = [part.id for part in parts.select_related("sheet") if seat.may_see(part.audience())]
        records[model] = _without_ties(records_of(parts.filter(id__in=seen)))
    pictures = [each["portrait"] for each in sheets]
    records[Portrait] = records_of(Portrait.objects.filter(campaign_id=sight.campaign.id, id__in=pictures))
    records = renaming.renamed(records, renaming.numbered(records))
    bonds = [
        {"toward_name": here.get(id=bond["toward"]).shown_name, "help": bond["help"], "hurt": bond["hurt"]}
        for bond in view.get("bonds", [])
    ]
    content = {"rows": rows_part(records), "bonds": bonds, "portraits": records[Portrait]}
    return envelope.sealed(envelope.SHEET, sight.campaign.game_key, content)


def _templates(sight: Sight, sheet_id: str, references: list[str]) -> list[str]:
    """The ids of a danger's templates and of theirs, nearest first."""
    found, waiting = [sheet_id], list(references)
    while waiting:
        if (template := template_called(sight.table, waiting.pop(0))) and template.id not in found:
            found.append(template.id)
            waiting += template.templates
    return found[1:]


def read_parcel(file: OwnFile, game: games.Game) -> Parcel:
    content = envelope.opened(file, envelope.SHEET, "rows bonds portraits")
    if content["game"] != game.key:
        raise ReadError("The file", f"it is for {games.GAMES[content['game']].name}, and this is {game.name}.")
    records = checked_rows(content["rows"])
    if strays := [model for model in records if model is not Sheet and model not in _part_models()]:
        raise ReadError(place_of(strays[0], 0), "this isn't part of a sheet.")
    if not records.get(Sheet):
        raise ReadError("rows", "there is no sheet among them.")
    for index, sheet in enumerate(records[Sheet]):
        if sheet["kind"] not in KINDS:
            raise ReadError(f"{place_of(Sheet, index)}.kind", f"a {sheet['kind']} travels only with its campaign.")
        if index and not sheet["kind"] == records[Sheet][0]["kind"] == "danger":
            raise ReadError(place_of(Sheet, index), "a file holds one sheet, and if that is a danger, its templates.")
    records[Portrait] = checked(Portrait, content["portraits"])
    check_coherence(records)
    check_kinds(records, game)
    require(content["bonds"], list, "bonds")
    if len(content["bonds"]) > MOST_BONDS:
        raise ReadError("bonds", f"there are more than the limit of {MOST_BONDS:,}.")
    bonds = [_bond(bond, f"bonds[{index}]") for index, bond in enumerate(content["bonds"])]
    return Parcel({model: _without_ties(some) for model, some in records.items()}, bonds)


def _bond(bond: Any, place: str) -> FoundBond:
    require(bond, dict, place)
    name = bond.get("toward_name")
    if not isinstance(name, str) or not 0 < len(name) <= NAME_LENGTH:
        raise ReadError(f"{place}.toward_name", f"it must be a name of at most {NAME_LENGTH} characters.")
    for side in ("help", "hurt"):
        if type(bond.get(side)) is not int or not 0 <= bond[side] <= MOST_POINTS:
            raise ReadError(f"{place}.{side}", f"it must be a whole number from 0 to {MOST_POINTS}.")
    return FoundBond(toward_name=name, help=bond["help"], hurt=bond["hurt"])


def bring_parcel(arrival: Arrival, parcel: Parcel) -> None:
    act = arrival.act
    records = renaming.renamed(parcel.records, renaming.fresh(renaming.ids_in(parcel.records)))
    here = list(Sheet.objects.filter(campaign=act.campaign).order_by("id"))
    first, *templates = records.pop(Sheet)
    held = {each.name: each.id for each in here if each.is_template}
    # Each of several dangers brings the template that they share, and one copy is enough.
    reused = {each["id"]: held[each["name"]] for each in templates if each["name"] in held}
    first["templates"] = [reused.get(each["id"], each["id"]) for each in templates]
    sheets = {each["id"]: each for each in (first, *templates) if each["id"] not in reused}
    pictures = {each["id"]: each for each in records.pop(Portrait)}
    for each in sheets.values():
        if picture := pictures.pop(each["portrait"], None):
            Portrait.objects.create(campaign=act.campaign, **picture)
        arrival.new_sheet(**each | {"hidden": False, "portrait": picture["id"] if picture else ""})
    for each in templates:
        if each["id"] in reused:
            arrival.warn(arrival.sheets[0], f"it takes the template {quoted(each['name'])} that is already here.")
    for model, some in records.items():
        for index, record in enumerate(some):
            try:
                with transaction.atomic():
                    if record["sheet_id"] in sheets:
                        act.create(cast(type[Row], model), **record)
            except IntegrityError as error:
                raise broken_rule(model, place_of(model, index), error) from error
    bring_bonds(arrival, arrival.sheets[0], parcel.bonds, [each for each in here if each.kind == "character"])
    match_attributes(arrival, arrival.sheets[0])

"""Who is in a scene, and where its clues lead. Each is loaded for a whole folder at once."""

from collections import defaultdict
from collections.abc import Sequence

from campaigns.access.visibility import Sight, Table, kept
from campaigns.models import Row
from campaigns.queries import parents_of
from sheets.models import Appearance, Lead, Sheet
from sheets.selectors.loading import Folder


def load_sheets(table: Table, rows: Sequence[Row], field: str) -> None:
    """Follow a foreign key of many rows in one query."""
    ids = tuple(sorted({getattr(row, f"{field}_id") for row in rows} - {None}))
    sheets = {sheet.id: sheet for sheet in table.rows(Sheet, id__in=ids)}
    for row in rows:
        parents_of(row)[field] = sheets.get(getattr(row, f"{field}_id"))


def _scene_ids(folder: Folder) -> tuple[str, ...]:
    return tuple(sheet.id for sheet in folder.sheets.values() if sheet.kind == "scene")


@kept
def _casts(table: Table, folder: Folder) -> dict[str, list[Appearance]]:
    grouped = defaultdict(list)
    appearances = table.rows(Appearance, scene_id__in=_scene_ids(folder))
    load_sheets(table, appearances, "sheet")
    for appearance in appearances:
        parents_of(appearance)["scene"] = folder.sheets[appearance.scene_id]
        grouped[appearance.scene_id].append(appearance)
    return dict(grouped)


@kept
def cast_of(sight: Sight, folder: Folder, scene_id: str) -> list[Appearance]:
    appearances = _casts(sight.table, folder.home_of(scene_id)).get(scene_id, [])
    return [each for each in appearances if sight.seat.may_see(each.audience())]


@kept
def in_open_scenes(sight: Sight) -> dict[str, Appearance]:
    """By their ids, the people and characters whom this seat may know to be in one."""
    stage = Folder.on_stage(sight.table)
    return {each.sheet_id: each for scene_id in _scene_ids(stage) for each in cast_of(sight, stage, scene_id)}


@kept
def _leads(table: Table, folder: Folder) -> dict[str, list[Lead]]:
    grouped = defaultdict(list)
    leads = table.rows(Lead, handout__sheet_id__in=_scene_ids(folder))
    load_sheets(table, leads, "target")
    for lead in leads:
        grouped[lead.handout_id].append(lead)
    return dict(grouped)


@kept
def leads_from(sight: Sight, folder: Folder, scene_id: str, handout_id: str) -> list[Lead]:
    """For a seat that may see the handout."""
    leads = _leads(sight.table, folder.home_of(scene_id)).get(handout_id, [])
    return [lead for lead in leads if sight.seat.may_see(lead.own_audience())]

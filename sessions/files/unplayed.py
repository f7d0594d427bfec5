"""A case's records as they were before any table played it. Its file and its outline are both made from these."""

from collections.abc import Iterable
from typing import Any

from django.db.models import Q

from campaigns.models import Entry, Row
from sessions.files.records import records_of
from sessions.files.renaming import Record
from sheets import models
from sheets.models import Appearance, Case, Clock, Involvement, Lead, Sheet, Status, Tag

Unplayed = dict[type[Row], list[Record]]

PARTS = (models.Theme, Tag, models.Improvement, models.Spectrum, Status, models.DangerMove, models.Handout)
NOBODYS = {"maker": "", "readers": []}
# The columns that only play sets, as they begin.
AT_FIRST: dict[type[Row], Record] = {
    Case: {"state": "prepared", "truth_shown": False},
    Sheet: dict.fromkeys(("ended", "left_behind", "heard_of", "name_shown", "in_library", "is_template"), False)
    | {"owner_id": None, "origin": "", "templates": []},
    models.Theme: {},
    Tag: {"burnt": False, **NOBODYS},
    models.Improvement: {"used": 0},
    models.Spectrum: {"hidden": True},
    Status: NOBODYS,
    models.DangerMove: {"hidden": True},
    models.Handout: {"hidden": True},
    Lead: {},
    Appearance: {"expected": True},
    Involvement: {"met": False},
    Clock: {"filled": 0},
}
TAG_MAKING = ("story-tag-added", "juice-tag-")


def at_first(model: type[Row], record: Record) -> Record:
    unseen = {"hidden": True} if model is Sheet and record["kind"] != "danger" else {}
    return record | AT_FIRST[model] | unseen


def _records(model: Any, *conditions: Q, **where: Any) -> list[Record]:
    return list(records_of(model.objects.filter(*conditions, **where).order_by("id")))


def _ids(records: Iterable[Record], column: str = "id") -> list[str]:
    return [record[column] for record in records]


def _made_by_players(campaign_id: str) -> set[str]:
    entries = Entry.objects.filter(campaign_id=campaign_id, seat__role="player").values_list("events", flat=True)
    told = (each for events in entries.iterator() for each in events if each["code"].startswith(TAG_MAKING))
    return {row_id for each in told for row_id in each["about"]}


def _gathered(case: Case) -> Unplayed:
    leads = _records(Lead, handout__sheet__case=case)
    cast = _records(Appearance, scene__case=case, sheet__kind="person")
    involved = _records(Involvement, case=case)
    people = {*_ids(leads, "target_id"), *_ids(cast, "sheet_id"), *_ids(involved, "person_id")}
    sheets = _records(Sheet, Q(case=case) | Q(scene__case=case) | Q(kind="person", id__in=people))
    ids = _ids(sheets)
    return {
        Case: _records(Case, id=case.id),
        Sheet: sheets,
        **{model: _records(model, sheet_id__in=ids) for model in PARTS},
        # A lead to another case's place stays behind with that place.
        Lead: [lead for lead in leads if lead["target_id"] in ids],
        Appearance: cast,
        Involvement: involved,
        Clock: _records(Clock, Q(case=case) | Q(holder_id__in=ids)),
    }


def unplayed(case: Case) -> Unplayed:
    """Whatever the table has never seen is as it was prepared. The rest is put back, as far as that can be known."""
    found = _gathered(case)
    seen = {each["id"] for each in found[Sheet] if not each["hidden"] and each["kind"] != "danger"}
    seen |= {each["id"] for each in found[Sheet] if each["scene_id"] in seen}
    passing = _made_by_players(case.campaign_id) if seen and found[Tag] else set()
    found[Status] = [each for each in found[Status] if each["sheet_id"] not in seen]
    found[Tag] = [
        each
        for each in found[Tag]
        if each["sheet_id"] not in seen or not (each["duration"] == "temporary" or each["id"] in passing)
    ]
    for sheet in found[Sheet]:
        sheet["hidden"] |= sheet["id"] in seen
    for clock in found[Clock]:
        clock["hidden"] |= case.state != "prepared"
    return {model: [at_first(model, record) for record in records] for model, records in found.items()}

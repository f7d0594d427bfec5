"""A case as an outline."""

from collections import defaultdict
from dataclasses import fields, replace
from typing import Any, TypeVar

from sessions.files.parsers.outline import values
from sessions.files.parsers.outline.values import Extra, Outline, Place, Reference
from sessions.files.renaming import Record
from sessions.files.unplayed import unplayed
from sheets import models
from sheets.models import Appearance, Case, Clock, Lead, Sheet
from sheets.notes.links import key_of
from sheets.services.dangers import numbered

P = TypeVar("P", bound=values.Part)
MOST_COUNTED = 12


def _part(kind: type[P], record: Record, **more: Any) -> P:
    return kind(**{each.name: record[each.name] for each in fields(kind) if each.name in record} | more)


def _counted(dangers: list[Extra]) -> list[Extra]:
    """Numbered copies that are still alike are one line."""
    found: list[Extra] = []
    for danger in dangers:
        if found and (number := found[-1].number + 1) <= MOST_COUNTED:
            first = found[-1]
            if danger == replace(
                first, name=numbered(first.name, number), alias=numbered(first.alias, number), number=1
            ):
                first.number = number
                continue
        found.append(danger)
    return found


class _Outliner:
    def __init__(self, case: Case) -> None:
        self.records = unplayed(case)
        self._grouped: dict[tuple[Any, str], dict[str, list[Record]]] = {}
        self.places = sorted(self.under(Sheet, "kind", "scene"), key=lambda place: place["depth"])
        self.people = self.under(Sheet, "kind", "person")
        self.namesakes: dict[str, list[Record]] = defaultdict(list)
        for sheet in (*self.places, *self.people):
            self.namesakes[key_of(sheet["name"])].append(sheet)

    def under(self, model: Any, column: str, value: str) -> list[Record]:
        if (model, column) not in self._grouped:
            self._grouped[model, column] = defaultdict(list)
            for record in self.records[model]:
                self._grouped[model, column][record[column]].append(record)
        return self._grouped[model, column][value]

    def parts(self, kind: type[P], model: Any, sheet: Record, column: str = "sheet_id") -> list[P]:
        return [_part(kind, record) for record in self.under(model, column, sheet["id"])]

    def sheet(self, kind: type[P], sheet: Record, **more: Any) -> P:
        tags = [
            _part(values.Effect, each)
            for each in self.under(models.Tag, "sheet_id", sheet["id"])
            if not each["theme_id"]
        ]
        effects = tags + self.parts(values.Effect, models.Status, sheet)
        return _part(kind, sheet, effects=effects, clocks=self.parts(values.Clock, Clock, sheet, "holder_id"), **more)

    def extra(self, sheet: Record, **more: Any) -> Extra:
        spectrums, moves = (
            self.parts(values.Spectrum, models.Spectrum, sheet),
            self.parts(values.Move, models.DangerMove, sheet),
        )
        return self.sheet(Extra, sheet, spectrums=spectrums, moves=moves, **more)

    def which_person(self, person: Record) -> int:
        return [each for each in self.namesakes[key_of(person["name"])] if each["kind"] == "person"].index(person) + 1

    def lead(self, lead: Record) -> Reference:
        (target,) = self.under(Sheet, "id", lead["target_id"])
        namesakes = self.namesakes[key_of(target["name"])]
        return Reference(name=target["name"], number=namesakes.index(target) + 1 if len(namesakes) > 1 else 0)

    def mention(self, appearance: Record) -> Extra:
        (person,) = self.under(Sheet, "id", appearance["sheet_id"])
        return Extra(name=person["name"], number=self.which_person(person), hidden=appearance["hidden"])

    def place(self, place: Record) -> Place:
        clues = [
            _part(values.Clue, clue, leads=list(map(self.lead, self.under(Lead, "handout_id", clue["id"]))))
            for clue in self.under(models.Handout, "sheet_id", place["id"])
        ]
        people = list(map(self.mention, self.under(Appearance, "scene_id", place["id"])))
        dangers = _counted(list(map(self.extra, self.under(Sheet, "scene_id", place["id"]))))
        return self.sheet(Place, place, people=people, dangers=dangers, clues=clues)

    def outline(self) -> Outline:
        (case,) = self.records[Case]
        people = [self.extra(each, number=self.which_person(each), hidden=False) for each in self.people]
        named_below = {self.mention(each).name for each in self.records[Appearance]}
        people = [
            each
            for each in people
            if not (each.is_bare and each.name in named_below and len(self.namesakes[key_of(each.name)]) == 1)
        ]
        clocks = self.parts(values.Clock, Clock, case, "case_id")
        return _part(Outline, case, people=people, clocks=clocks, places=list(map(self.place, self.places)))


def outline_of(case: Case) -> Outline:
    """People who have more than a name are described at its top, and named in their places."""
    return _Outliner(case).outline()

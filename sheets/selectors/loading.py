"""Sheets, loaded with everything written on them, in a fixed number of queries."""

from collections import defaultdict
from functools import cached_property
from typing import TypeVar, cast

from campaigns.access.visibility import Table
from campaigns.queries import fetch
from sheets.models import Sheet, SheetPart, Status, Tag

P = TypeVar("P", bound=SheetPart)


class Folder:
    """Holds secrets too: `sheets.selectors.sheets` decides what leaves it."""

    def __init__(self, sheets: list[Sheet]) -> None:
        self.sheets = {sheet.id: sheet for sheet in sheets}
        self._parts: dict[type[SheetPart], dict[str, list[SheetPart]]] = {}
        self._by_id: dict[type[SheetPart], dict[str, SheetPart]] = {}
        for sheet in sheets:
            if sheet.scene_id in self.sheets:
                sheet.scene = self.sheets[sheet.scene_id]

    @classmethod
    def in_play(cls, table: Table) -> "Folder":
        """What live pages show. A long campaign's library and ended scenes cost them nothing."""
        return table.once("sheets in play", lambda: cls(table.rows(Sheet, in_library=False, ended=False)))

    @classmethod
    def shelved(cls, table: Table) -> "Folder":
        """The rest."""
        return table.once("shelved", lambda: cls([each for each in table.rows(Sheet) if each.in_library or each.ended]))

    @classmethod
    def holding(cls, table: Table, sheet_id: str) -> "Folder":
        if sheet_id in (in_play := cls.in_play(table)).sheets:
            return in_play
        return table.once(("folder", sheet_id), lambda: cls(table.rows(Sheet, id=sheet_id)))

    def _load(self, model: type[P]) -> dict[str, list[P]]:
        if model not in self._parts:
            grouped = self._parts[model] = defaultdict[str, list[SheetPart]](list)
            for part in fetch(model, sheet_id__in=tuple(self.sheets)):
                # As `part.sheet = ...` would, without its checks, which cost as much as loading the row.
                part._state.fields_cache = {"sheet": self.sheets[part.sheet_id]}
                grouped[part.sheet_id].append(part)
        return cast("dict[str, list[P]]", self._parts[model])

    def parts(self, model: type[P], sheet_id: str) -> list[P]:
        return self._load(model).get(sheet_id, [])

    def every(self, model: type[P]) -> dict[str, P]:
        if model not in self._by_id:
            self._by_id[model] = {part.id: part for parts in self._load(model).values() for part in parts}
        return cast("dict[str, P]", self._by_id[model])

    @cached_property
    def readers(self) -> set[str]:
        """The seats that have been let in on something here. All other players see the same."""
        effects = [*self.every(Tag).values(), *self.every(Status).values()]
        return {seat_id for effect in effects if effect.hidden for seat_id in effect.readers}

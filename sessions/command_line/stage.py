"""Whom and what a line can name."""

from collections.abc import Iterable
from functools import cached_property, reduce
from itertools import islice, product
from typing import NamedTuple, TypeVar

from django.utils.translation import gettext, gettext_noop

from campaigns.access.visibility import Sight
from moves.spotlight import being_played
from sessions.command_line.names import WHOLE, Fit, matches
from sheets.models import Appearance, Sheet, SheetPart
from sheets.selectors.loading import Folder
from sheets.selectors.ties import cast_of

P = TypeVar("P", bound=SheetPart)

ALL, DANGERS, SCENE = gettext_noop("all"), gettext_noop("dangers"), gettext_noop("scene")
LONG_TEXTS = ("notes", "mc_notes", "description", "nemeses")
MOST_WAYS_TO_READ_A_LIST = 12


class Party(NamedTuple):
    fit: Fit
    sheets: list[Sheet]

    @property
    def name(self) -> str:
        return ", ".join(sheet.called for sheet in self.sheets)

    def titled(self, what: str) -> str:
        return gettext("{who}: {what}").format(who=self.name, what=what)


def named(typed: str, sheets: Iterable[Sheet]) -> list[tuple[Fit, Sheet]]:
    return matches(typed, sheets, lambda sheet: (sheet.name, sheet.alias))


class Stage:
    """The table as the MC sees it. Each part is loaded when a command first asks for it."""

    def __init__(self, sight: Sight) -> None:
        self.sight, self.table = sight, sight.table
        self._folder = Folder.on_stage(sight.table)

    def present(self, *kinds: str) -> list[Sheet]:
        return [sheet for sheet in self._folder.sheets.values() if not kinds or sheet.kind in kinds]

    def parts(self, model: type[P], sheets: Iterable[Sheet]) -> list[P]:
        return [part for sheet in sheets for part in self._folder.parts(model, sheet.id)]

    @cached_property
    def everything(self) -> list[Sheet]:
        """On stage or not, the newest first."""
        return self.table.rows(Sheet, order="-id", without=LONG_TEXTS)

    @cached_property
    def played(self) -> list[Sheet]:
        return being_played(self.table)

    def in_each_scene(self, title: str) -> list[tuple[Sheet, str]]:
        """The open scenes, each with a title that tells it from the others."""
        scenes = self.present("scene")
        placed = gettext("{what}, in {scene}")
        return [(each, placed.format(what=title, scene=each.called) if scenes[1:] else title) for each in scenes]

    @cached_property
    def cast(self) -> list[Appearance]:
        """Who is in each open scene."""
        return [each for scene in self.present("scene") for each in cast_of(self.sight, self._folder, scene.id)]

    def parties(self, who: str, *kinds: str) -> list[Party]:
        """Each thing that `who` may mean: someone on stage, a group, or several of those with commas between."""
        each = [self._parties(name, kinds) for name in map(str.strip, who.split(",")) if name]
        found = []
        for several in islice(product(*each), MOST_WAYS_TO_READ_A_LIST) if each else ():
            sheets = {sheet.id: sheet for one in several for sheet in one.sheets}
            found.append(Party(reduce(Fit.plus, (one.fit for one in several)), list(sheets.values())))
        return found

    def _parties(self, name: str, kinds: tuple[str, ...]) -> list[Party]:
        groups = [(ALL, self.played), (DANGERS, self.present("danger"))]
        groups += [(SCENE, [scene]) for scene in self.present("scene")]
        found = [Party(fit, [sheet]) for fit, sheet in named(name, self.present(*kinds))]
        # A group answers only to its whole word, so that it is in the way of nobody's name.
        for fit, (_, sheets) in matches(name, groups, lambda group: (group[0], gettext(group[0]))):
            if fit.closeness == WHOLE and sheets and all(sheet.kind in kinds for sheet in sheets if kinds):
                found.insert(0, Party(fit, sheets))
        return found

"""What the table sees of a Hero. None of it is secret."""

from typing import Any, TypedDict, cast

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.operations import presents
from moves.power_world.selectors.playbook import attribute_names
from sheets.models import Injury, Perseverance, Power, Score, Sheet
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import describes, of_kind, sheet_by_id
from sheets.selectors.values import InjuryView, PowerView


class HeroView(TypedDict):
    """The part of a `SheetView` that this game reads."""

    id: str
    url: str
    name: str
    owner: str | None
    pp: int
    attributes: dict[str, int]
    former_attributes: dict[str, int]
    injuries: list[InjuryView]
    powers: list[PowerView]


@presents(Injury)
def injury_view(sight: Sight, injury: Injury) -> InjuryView:
    return InjuryView(id=injury.id, name=injury.name, penalty=injury.penalty)


@presents(Power)
def power_view(sight: Sight, power: Power) -> PowerView:
    return PowerView(id=power.id, name=power.name, text=power.text)


def scores_of(folder: Folder, sheet_id: str) -> dict[str, Score]:
    return {score.attribute.casefold(): score for score in folder.parts(Score, sheet_id)}


def pp_of(folder: Folder, sheet_id: str) -> int:
    return next((row.points for row in folder.parts(Perseverance, sheet_id)), 0)


@describes("hero")
def _hero(sight: Sight, folder: Folder, sheet: Sheet) -> dict[str, Any]:
    names, scores = attribute_names(sight.table), scores_of(folder, sheet.id)
    return {
        "notes": sheet.notes,
        "pronouns": sheet.pronouns,
        "pp": pp_of(folder, sheet.id),
        "attributes": {name: scores[key].value if key in scores else 0 for key, name in names.items()},
        "former_attributes": {row.attribute: row.value for key, row in scores.items() if key not in names},
        "injuries": [injury_view(sight, injury) for injury in folder.parts(Injury, sheet.id)],
        "powers": [power_view(sight, power) for power in folder.parts(Power, sheet.id)],
    }


def heroes(sight: Sight) -> list[HeroView]:
    return cast(list[HeroView], of_kind(sight, "hero"))


def hero_by_id(sight: Sight, sheet_id: str) -> HeroView:
    view = sheet_by_id(sight, sheet_id)
    if view["kind"] != "hero":
        raise NotFound(_("That sheet isn't a Hero's."))
    return cast(HeroView, view)

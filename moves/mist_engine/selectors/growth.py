"""What a theme has earned, and what a character has beside their themes."""

from typing import Any, TypedDict

from campaigns.access.visibility import Sight
from moves.mist_engine.rules.growth import essences_of, is_over_budget
from moves.models import Makeup, Quintessence
from moves.tags.rules.tracks import FULL_TRACK, GROWN_POWER_TAGS
from moves.tags.selectors.themes import count_powers
from sheets.models import Sheet, Tag, Theme
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import seen
from sheets.selectors.values import ThemeView

# Kinds of theme that have no themebooks.
UNASKED = ("story", "loadout", "relationships")


class Owed(TypedDict):
    can_improve: bool
    # It is nascent, and so takes a power tag.
    tags_only: bool
    can_lose: bool
    can_evolve: bool


def owed(theme: ThemeView) -> Owed:
    return Owed(
        can_improve=bool(theme["improvements_due"]) or theme["attention"] >= FULL_TRACK,
        tags_only=theme["nascent"] and count_powers(theme) < GROWN_POWER_TAGS,
        can_lose=theme["decay"] >= FULL_TRACK,
        can_evolve=theme["milestone"] >= FULL_TRACK,
    )


def is_owed(theme: ThemeView) -> bool:
    offer = owed(theme)
    return offer["can_improve"] or offer["can_lose"] or offer["can_evolve"]


def theme_offer(theme: ThemeView) -> dict[str, Any] | None:
    if is_owed(theme):
        return {**owed(theme), "template": "mist_engine/growth.html#owed"}
    return None if theme["tags"] or theme["kind"] in UNASKED else {"template": "tags/growth.html#unwritten"}


def describe_hero(sight: Sight, folder: Folder, sheet: Sheet) -> dict[str, Any]:
    gained = [{"id": each.id, "name": each.name, "text": each.text} for each in folder.parts(Quintessence, sheet.id)]
    return {"promise": sheet.build_up, "quintessences": gained}


def describe_makeup(sight: Sight, folder: Folder, sheet: Sheet) -> dict[str, Any]:
    makeup = next(iter(folder.parts(Makeup, sheet.id)), None) or Makeup()
    kinds = {theme.id: theme.kind for theme in folder.parts(Theme, sheet.id) if not theme.lost}
    gear = [
        tag
        for tag in seen(sight, folder, Tag, sheet)
        if tag.kind == "power" and kinds.get(tag.theme_id or "") == "loadout"
    ]
    essences, load = essences_of(kinds.values()), sum(tag.load for tag in gear if not tag.stowed)
    return {
        "essence": makeup.essence,
        "essence_special": makeup.essence_special,
        "essences": essences,
        "loadout": {
            "budget": makeup.loadout_budget,
            "load": load,
            "over": is_over_budget(load, makeup.loadout_budget),
            "tags": [
                {"id": tag.id, "name": tag.name, "loaded": not tag.stowed, "wildcard": tag.load > 1} for tag in gear
            ],
        },
    }

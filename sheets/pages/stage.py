"""The scenes and dangers in play, as a player's sheet and the shared screen show them."""

from collections.abc import Iterator

from campaigns.games import DEFAULT_GAME
from campaigns.regions import Region, fills
from campaigns.sight import Sight
from sheets.pages.sheet import can_roll, only
from sheets.reading import of_kind, sheet_by_id


@fills("scene", game=DEFAULT_GAME)
def stage(sight: Sight, sheet_id: str) -> Iterator[Region]:
    pick = bool(sheet_id) and can_roll(sight, sheet_by_id(sight, sheet_id))
    for view in [*of_kind(sight, "scene"), *of_kind(sight, "danger")]:
        sheet = only(view, "id kind name description statuses story_tags hidden")
        edit = sight.seat.is_mc and not pick
        yield Region(sight, f"stage-{view['id']}", "sheets/stage.html", sheet=sheet, pick=pick, edit=edit)

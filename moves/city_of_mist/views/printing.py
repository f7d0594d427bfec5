"""What a character's, or the crew's, printed sheet needs."""

from typing import Any

from campaigns.access.visibility import Sight
from moves.city_of_mist.selectors import rulebook
from sheets.selectors.sheets import of_kind
from sheets.selectors.values import SheetView

# Ruled lines are left for a pencil, up to this many rows in all.
STATUS_ROWS = 4
POWER_ROWS = 5
THEMES = 4


def print_values(sight: Sight, view: SheetView) -> dict[str, Any]:
    held = {bond["toward"]: bond for bond in view.get("bonds", [])}
    others = [other for other in of_kind(sight, "character") if other["id"] != view["id"]]
    # A crew theme with nothing written on it isn't worth the paper.
    shared = [theme for crew in of_kind(sight, "crew") if crew is not view for theme in crew["themes"] if theme["tags"]]
    return {
        "themes": [_theme(sight, theme) for theme in view["themes"] + shared],
        "blank_themes": range(THEMES - len(view["themes"]) if view["kind"] == "character" else 0),
        "blank_statuses": range(max(2, STATUS_ROWS - len(view["statuses"]))),
        "bonds": [{"name": other["name"], **held.get(other["id"], {})} for other in others],
    }


def _theme(sight: Sight, theme: Any) -> dict[str, Any]:
    power = [tag for tag in theme["tags"] if tag["kind"] == "power"]
    improvements = [
        each | {"dynamite": (move := rulebook.move_by_key(sight.table, each["dynamite_move"])) and move.name}
        for each in theme["improvements"]
    ]
    return {
        **theme,
        "words": sight.campaign.game.theme_words[theme["kind"]],
        "power": power,
        "blank_power": range(max(1, POWER_ROWS - len(power))),
        "weaknesses": [tag for tag in theme["tags"] if tag["kind"] == "weakness"],
        "improvements": improvements,
    }

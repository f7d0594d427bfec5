"""What a theme has earned."""

from typing import Any

from moves.city_of_mist.rules.growth import FULL_TRACK, Growth
from moves.tags.selectors.themes import count_powers
from sheets.selectors.values import ThemeView


def growth(theme: ThemeView) -> Growth:
    return Growth(theme["attention"], theme["improvements_due"], theme["nascent"], count_powers(theme))


def theme_offer(theme: ThemeView) -> dict[str, Any] | None:
    earned = growth(theme)
    offer = {"can_improve": earned.can_improve, "tags_only": earned.tags_only, "can_lose": theme["decay"] >= FULL_TRACK}
    if offer["can_improve"] or offer["can_lose"]:
        return offer | {"template": "city_of_mist/growth.html#owed"}
    return None if theme["tags"] else {"template": "tags/growth.html#unwritten"}

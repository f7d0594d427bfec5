"""What growth and downtime ask of a player, or of the MC."""

from typing import Any

from campaigns.access.visibility import Sight
from campaigns.wording import worded
from moves.city_of_mist.rules.growth import FULL_TRACK, OWN_KINDS
from moves.city_of_mist.rules.sacrifice import PRICES, can_pay
from moves.city_of_mist.selectors.growth import growth
from moves.models import Prompt
from moves.tags.selectors.prompts import prompt_kind
from moves.tags.selectors.themes import brief, burnt_tags, reminded_of
from sheets.selectors.sheets import of_kind, sheet_by_id
from sheets.selectors.values import SheetView, ThemeView
from sheets.views.sheet import only

About = dict[str, Any]


def _ongoing(view: SheetView) -> list[dict[str, Any]]:
    return [only(status, "id name tier") for status in view["statuses"] if status["duration"] == "ongoing"]


@prompt_kind("improvement", "city_of_mist/growth_prompts.html#improvement")
def _improvement(sight: Sight, prompt: Prompt) -> About | None:
    theme = reminded_of(sight, prompt)
    if theme is None or not growth(theme).can_improve:
        return None
    return {"theme": brief(sight, theme), "tags_only": growth(theme).tags_only}


@prompt_kind("loss", "city_of_mist/growth_prompts.html#loss")
def _loss(sight: Sight, prompt: Prompt) -> About | None:
    theme = reminded_of(sight, prompt)
    return {"theme": brief(sight, theme)} if theme and theme["decay"] >= FULL_TRACK else None


@prompt_kind("evolution", "city_of_mist/growth_prompts.html#evolution")
def _evolution(sight: Sight, prompt: Prompt) -> About | None:
    return {"due": prompt.sheet.evolutions_due} if prompt.sheet.evolutions_due else None


@prompt_kind("flashback", "city_of_mist/growth_prompts.html#flashback")
def _flashback(sight: Sight, prompt: Prompt) -> About:
    return {"text": prompt.data["text"]}


@prompt_kind("price", "city_of_mist/growth_prompts.html#price")
def _price(sight: Sight, prompt: Prompt) -> About:
    price = prompt.data["price"]

    def offered(theme: ThemeView) -> bool:
        powers = sum(tag["kind"] == "power" and not tag["burnt"] for tag in theme["tags"])
        return can_pay(price, decay=theme["decay"], unburnt_powers=powers)

    themes = [theme for theme in sheet_by_id(sight, prompt.sheet_id)["themes"] if theme["kind"] in OWN_KINDS]
    return {
        "price": price,
        "text": worded(PRICES[price]),
        "themes": [brief(sight, theme) for theme in themes if offered(theme)],
    }


@prompt_kind("montage", "city_of_mist/growth_prompts.html#montage")
def _montage(sight: Sight, prompt: Prompt) -> About:
    view = sheet_by_id(sight, prompt.sheet_id)
    return {
        "everyday": [brief(sight, theme) for theme in view["themes"] if theme["kind"] != "mythos"],
        "mythos": [brief(sight, theme) for theme in view["themes"] if theme["kind"] == "mythos"],
        "burnt": burnt_tags(view),
        "statuses": _ongoing(view),
    }


@prompt_kind("healing", "city_of_mist/growth_prompts.html#healing")
def _healing(sight: Sight, prompt: Prompt) -> About:
    return {"statuses": _ongoing(sheet_by_id(sight, prompt.sheet_id))}


@prompt_kind("session-end", "city_of_mist/growth_prompts.html#session_end")
def _session_end(sight: Sight, prompt: Prompt) -> About:
    crews = of_kind(sight, "crew")
    return {
        "crew_tags": [tag for crew in crews for tag in burnt_tags(crew)],
        "crew_themes": [brief(sight, theme) for crew in crews for theme in crew["themes"]],
        "crewmates": [only(each, "id name") for each in of_kind(sight, "character") if each["id"] != prompt.sheet_id],
        "themes": [brief(sight, theme) for theme in sheet_by_id(sight, prompt.sheet_id)["themes"]],
    }

"""Themes and their tags, as things to pick in a prompt or a dialog."""

from typing import TypedDict

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.wording import worded
from moves.models import Prompt
from moves.tags.selectors.drafts import Named
from sheets.selectors.sheets import sheet_by_id
from sheets.selectors.values import SheetView, ThemeView


class ThemeBrief(TypedDict):
    id: str
    kind: str
    label: str
    motivation: str
    attention: int
    decay: int
    decay_word: str


def brief(sight: Sight, theme: ThemeView) -> ThemeBrief:
    game = sight.campaign.game
    words = game.theme_words[theme["kind"]]
    untitled = worded(words["kind"])
    # Where a title is a tag, a theme without one is such as a loadout, which goes by its kind.
    if not game.has("titles"):
        untitled = theme["themebook"] or _("Untitled {kind} theme").format(kind=untitled)
    return ThemeBrief(
        id=theme["id"],
        kind=theme["kind"],
        label=theme["title"] or untitled,
        motivation=theme["motivation"],
        attention=theme["attention"],
        decay=theme["decay"],
        decay_word=worded(words["decay"]),
    )


def burnt_tags(view: SheetView, *kinds: str) -> list[Named]:
    """Of its themes of these kinds, or with none given, of all."""
    themes = [theme for theme in view["themes"] if not kinds or theme["kind"] in kinds]
    return [Named(id=tag["id"], name=tag["name"]) for theme in themes for tag in theme["tags"] if tag["burnt"]]


def count_powers(theme: ThemeView) -> int:
    """One that is hidden from its player doesn't count toward a nascent theme's three."""
    return sum(tag["kind"] == "power" and not tag["hidden"] for tag in theme["tags"])


def reminded_of(sight: Sight, prompt: Prompt) -> ThemeView | None:
    themes = sheet_by_id(sight, prompt.sheet_id)["themes"]
    return next((theme for theme in themes if theme["id"] == prompt.data["about"]), None)

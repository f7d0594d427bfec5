"""What a character has beside their themes, and the dialogs in which they change."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.text import capfirst

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, render_in
from campaigns.views.routing import seat_page
from campaigns.wording import worded
from moves.mist_engine import ENGINE, OTHERSCAPE
from moves.mist_engine.rules.growth import ESSENCES, POINTS_TRACK
from moves.mist_engine.rules.rulesets import RULESETS
from moves.mist_engine.selectors.growth import is_owed, owed
from moves.mist_engine.services.growth import points_for_losing
from moves.mist_engine.services.moments import MOMENTS
from moves.models import Prompt
from moves.tags.selectors.growth import on_offer, page_after_loss
from moves.tags.selectors.prompts import prompt_kind
from moves.tags.selectors.themes import brief, reminded_of
from sheets.selectors.editable import editable_sheet, editable_theme
from sheets.selectors.sheets import may_edit, names_of, sheet_without_statuses
from sheets.selectors.values import SheetView, ThemeView
from sheets.views.sheet import only


def _names(sight: Sight) -> dict[str, str]:
    rules = RULESETS[sight.campaign.game_key]
    return {"points": worded(rules.points), "moment": worded(rules.moment)}


@prompt_kind("owed", "mist_engine/growth.html#owed_prompt")
def _owed(sight: Sight, prompt: Prompt) -> dict[str, Any] | None:
    theme = reminded_of(sight, prompt)
    return {"theme": brief(sight, theme), "offer": owed(theme)} if theme and is_owed(theme) else None


@prompt_kind("moment", "mist_engine/growth.html#moment_prompt")
def _moment(sight: Sight, prompt: Prompt) -> dict[str, Any] | None:
    return {"due": prompt.sheet.evolutions_due, **_names(sight)} if prompt.sheet.evolutions_due else None


def _taken(view: SheetView) -> list[str]:
    """A line for each Moment, but for a Quintessence, which has a row of its own."""
    names = {str(key): capfirst(worded(words)) for key, words in MOMENTS.items()}
    return [" · ".join(filter(None, (names.get(each["about"]), each["text"]))) for each in view.get("moments", ())]


@fills("about", order=10, feature=ENGINE)
def growth_card(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    if "lost_themes" not in view:
        return
    others = names_of(sight, "character") if view["kind"] == "character" else {}
    yield Region(
        sight,
        "growth",
        "mist_engine/growth.html#card",
        sheet=only(view, "id kind build_up quintessences"),
        taken=_taken(view),
        can_evolve=bool(view.get("evolutions_due")) or view.get("build_up") == POINTS_TRACK,
        companions=[{"id": key, "name": name} for key, name in others.items() if key != sheet_id],
        edit=may_edit(sight, view),
        **_names(sight),
    )


@fills("about", order=5, game=OTHERSCAPE)
def makeup_card(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    if view["kind"] == "character":
        yield Region(
            sight,
            "makeup",
            "mist_engine/growth.html#makeup",
            sheet=only(view, "id essence essence_special loadout") | {"loadout_budget": view["loadout"]["budget"]},
            essences=[(key, worded(ESSENCES[key][0])) for key in view["essences"]],
            outgrown=view["essence"]
            and view["essence"] not in view["essences"]
            and worded(ESSENCES[view["essence"]][0]),
            theme=next((each["id"] for each in view["themes"] if each["kind"] == "loadout"), None),
            edit=may_edit(sight, view),
        )


def _kinds_for(sight: Sight, theme: ThemeView) -> list[tuple[str, str]]:
    rules = RULESETS[sight.campaign.game_key]
    return [(kind, worded(rules.themes[kind]["kind"])) for kind in rules.successors(theme["kind"])]


@seat_page("theme/<slug:theme_id>/grow", feature=ENGINE)
def grow_dialog(request: HttpRequest, sight: Sight, theme_id: str) -> HttpResponse:
    theme = editable_theme(sight, theme_id)[2]
    values = {"theme": brief(sight, theme), "tags_only": owed(theme)["tags_only"], **on_offer(sight, theme)}
    return render_in(request, sight, "tags/growth.html#improve", improve="do:grow_theme", **values)


@seat_page("theme/<slug:theme_id>/replace", feature=ENGINE)
def replace_dialog(request: HttpRequest, sight: Sight, theme_id: str) -> HttpResponse:
    row, sheet, theme = editable_theme(sight, theme_id)
    return render_in(
        request,
        sight,
        "mist_engine/growth.html#replace",
        theme=brief(sight, theme),
        kinds=_kinds_for(sight, theme),
        then=page_after_loss(sight, sheet),
        gained=points_for_losing(sight.campaign.game_key, row),
        **_names(sight),
    )


@seat_page("theme/<slug:theme_id>/evolve", feature=ENGINE)
def evolve_dialog(request: HttpRequest, sight: Sight, theme_id: str) -> HttpResponse:
    theme = editable_theme(sight, theme_id)[2]
    return render_in(
        request,
        sight,
        "mist_engine/growth.html#evolve",
        theme={**theme, **brief(sight, theme)},
        kinds=_kinds_for(sight, theme),
    )


@seat_page("sheet/<slug:sheet_id>/moment", feature=ENGINE)
def moment_dialog(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    offered = RULESETS[sight.campaign.game_key].moments
    moments = [(key, worded(words)) for key, words in MOMENTS.items() if key in offered]
    sheet = only(editable_sheet(sight, sheet_id), "id")
    return render_in(request, sight, "mist_engine/growth.html#moment", sheet=sheet, moments=moments, **_names(sight))

"""The buttons and dialogs that open and end scenes, in any game."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, render_in
from campaigns.views.routing import seat_page
from sessions.services.scene_endings import preview_ending
from sheets.models import Sheet
from sheets.views.preparing import scene_choices
from sheets.views.stage import on_stage

MOST_ENDED = 30


@fills("tools", order=60)
def scene_tools(sight: Sight, subject: str) -> Iterator[Region]:
    if sight.seat.sees_secrets:
        scenes = [view["id"] for view in on_stage(sight) if view["kind"] == "scene"]
        values = {"only": scenes[0] if len(scenes) == 1 else "", "has_tags": sight.campaign.game.has_tags}
        yield Region(sight, "scene-tools", "sessions/scenes.html#tools", **values)


@seat_page("scenes", mc_only=True)
def scenes_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    ended = sight.rows(Sheet, kind="scene", ended=True, order="-id", limit=MOST_ENDED)
    values = {"scenes": scene_choices(sight), "ended": [{"id": each.id, "name": each.called} for each in ended]}
    return render_in(request, sight, "sessions/scenes.html#scenes", **values)


@seat_page("scenes/<slug:scene_id>/end", mc_only=True)
def ending_dialog(request: HttpRequest, sight: Sight, scene_id: str) -> HttpResponse:
    scene = sight.find(Sheet, _("That scene isn't here. It may have been removed."), id=scene_id)
    passing = preview_ending(sight, scene=scene)["passing"]
    others = [each for each in scene_choices(sight) if each["id"] != scene_id]
    return render_in(
        request,
        sight,
        "sessions/scenes.html#ending",
        scene={"id": scene.id, "name": scene.called},
        passing=passing,
        others=others,
        split=any(not each["hidden"] for each in others),
    )

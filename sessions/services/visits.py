"""Going to a place in one step."""

from django.utils.translation import gettext as _

from campaigns.errors import NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from sessions.services.scene_endings import end_scene
from sheets.cases.services.cases import open_case
from sheets.models import Sheet
from sheets.services.scenes import open_scene, open_scenes


@operation("POST places/{place}/visit", kind="scene", mc_only=True)
def visit_place(act: Act, *, place: Sheet, beside: bool = False) -> Sheet:
    """Open a place, and its case if that is only prepared.

    The scene that is open ends, as if nothing was picked to keep; unless there are several, or `beside` is set.
    """
    if not place.case:
        raise NotAllowed(_("{name} isn't a place.").format(name=place.shown_name))
    if place.case.state == "prepared":
        open_case(act, case=place.case)
    scenes = open_scenes(act.campaign.id)
    if beside or len(scenes) != 1 or place in scenes:
        return open_scene(act, scene=place)
    end_scene(act, scene=scenes[0], next=place)
    return place

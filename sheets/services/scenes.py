"""Preparing and opening scenes. A prepared scene is a hidden one."""

from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.changes import with_dependants
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import OptionalName, Text, between
from sheets.models import Batch, Case, Sheet
from sheets.models.cases import MOST_PLACES
from sheets.models.sheet import DEEPEST
from sheets.models.sheet import UNNAMED as UNNAMED
from sheets.services.entrances import assemble_cast

Depth = Annotated[int, between(1, DEEPEST)]

PREPARED = event("scene-prepared", gettext_lazy("A scene is prepared: {scene}."))
OPENED = event("scene-opened", gettext_lazy("The scene opens: {scene}."), recap="scenes")
OPENED_UNNAMED = event("unnamed-scene-opened", gettext_lazy("A new scene opens."), recap="scenes")
ARRIVED = event("danger-arrived", gettext_lazy("{who} appears."), recap="dangers")
ARRIVED_UNSEEN = event("danger-arrived-unseen", gettext_lazy("{who} waits unseen."), recap="dangers")


def require_scene(sheet: Sheet, field: str = "scene") -> None:
    if sheet.kind != "scene":
        raise BadInput.on(field, _("{name} isn't a scene.").format(name=sheet.shown_name))


def open_scenes(campaign_id: str) -> list[Sheet]:
    return list(Sheet.objects.filter(campaign_id=campaign_id, kind="scene", hidden=False, ended=False).order_by("id"))


def scene_for(act: Act, given: Sheet | None) -> Sheet | None:
    """Where something is put: the given scene, or the open one if there is just one."""
    if given is None:
        scenes = open_scenes(act.campaign.id)
        return scenes[0] if len(scenes) == 1 else None
    require_scene(given)
    if given.ended and not given.case_id:
        raise NotAllowed(_("That scene has ended. Open it again first."))
    return given


def standing_in(scene: Sheet | None) -> dict[str, Any]:
    """The fields of a danger that is put there. In a place that has been left, it waits for the next visit."""
    waits = bool(scene and scene.ended)
    return {"scene_id": scene.id if scene else None, "ended": waits, "left_behind": waits}


def require_room_in(case: Case) -> None:
    if case.places.count() >= MOST_PLACES:
        message = _("“{name}” has reached the limit of {most} places.")
        raise NotAllowed(message.format(name=case.name, most=MOST_PLACES), code="limit")


def new_scene(act: Act, name: str = "", **fields: Any) -> Sheet:
    """A prepared scene."""
    return act.create(Sheet, kind="scene", name=name or UNNAMED, hidden=True, description_shown=True, **fields)


def announce_arrival(act: Act, danger: Sheet) -> None:
    act.say(ARRIVED(who=danger.shown_name) if danger.audience() is None else ARRIVED_UNSEEN(who=danger.name), danger)


def raise_curtain(act: Act, scene: Sheet) -> None:
    act.update(scene, hidden=False, ended=False)
    act.kind, act.sheet_id = "scene", scene.id
    act.say(OPENED_UNNAMED() if scene.name == UNNAMED else OPENED(scene=scene.name), scene)
    assemble_cast(act, scene)
    for danger in scene.dangers.filter(left_behind=True):
        act.update(danger, ended=False, left_behind=False)
    for danger in scene.dangers.filter(ended=False).order_by("id"):
        announce_arrival(act, danger)


@operation("POST scenes", kind="sheet", created=True, mc_only=True)
def create_scene(
    act: Act,
    *,
    name: OptionalName = "",
    description: Text = "",
    notes: Text = "",
    prepared: bool = False,
    case: Case | None = None,
    depth: Depth | None = None,
) -> Sheet:
    """Open a scene, beside any that are open. A `prepared` one stays secret until it is opened.

    The table reads its `description`, less anything in {braces}. Its `notes` are secret. In a `case` it is a place,
    at a `depth` from 1, the top.
    """
    if case:
        require_room_in(case)
    elif depth:
        raise BadInput.on("depth", _("Only a place has a depth. Name its case too."))
    scene = new_scene(act, name, description=description, notes=notes, case=case, depth=(depth or 1) if case else 0)
    if not prepared:
        return open_scene(act, scene=scene)
    act.say(PREPARED(scene=scene.shown_name), scene)
    return scene


@operation("POST scenes/{scene}/open", kind="scene", mc_only=True)
def open_scene(act: Act, *, scene: Sheet) -> Sheet:
    """Open a prepared scene, or return to one that has ended. It replaces an unnamed scene that was never used."""
    require_scene(scene)
    if not (scene.hidden or scene.ended):
        raise NotAllowed(_("{name} is already open.").format(name=scene.shown_name))
    for other in open_scenes(act.campaign.id):
        written = other.description or other.notes or other.mc_notes or other.case_id
        if other.name == UNNAMED and not written and len(with_dependants(other)) == 1:
            act.delete(other)
            # A Montage held in it has had its scene, as if that had been ended.
            for batch in Batch.objects.filter(campaign=act.campaign, extra_scenes__gt=0):
                act.update(batch, extra_scenes=batch.extra_scenes - 1)
    raise_curtain(act, scene)
    return scene

"""Preparing and opening scenes. A prepared scene is a hidden one."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.changes import with_dependants
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import OptionalName, Text
from sheets.models import Batch, Sheet
from sheets.models.sheet import UNNAMED as UNNAMED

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
    if given.ended:
        raise NotAllowed(_("That scene has ended. Open it again first."))
    return given


def new_scene(act: Act, name: str = "", **fields: str) -> Sheet:
    """A prepared scene."""
    return act.create(Sheet, kind="scene", name=name or UNNAMED, hidden=True, description_shown=True, **fields)


def announce_arrival(act: Act, danger: Sheet) -> None:
    act.say(ARRIVED(who=danger.shown_name) if danger.audience() is None else ARRIVED_UNSEEN(who=danger.name), danger)


def raise_curtain(act: Act, scene: Sheet) -> None:
    act.update(scene, hidden=False, ended=False)
    act.kind, act.sheet_id = "scene", scene.id
    act.say(OPENED_UNNAMED() if scene.name == UNNAMED else OPENED(scene=scene.name), scene)
    for danger in scene.dangers.filter(ended=False).order_by("id"):
        announce_arrival(act, danger)


@operation("POST scenes", kind="sheet", created=True, mc_only=True)
def create_scene(
    act: Act, *, name: OptionalName = "", description: Text = "", notes: Text = "", prepared: bool = False
) -> Sheet:
    """Open a scene, beside any that are open. A `prepared` one stays secret until it is opened.

    The table reads its `description`, less anything in {braces}. Its `notes` are secret.
    """
    scene = new_scene(act, name, description=description, notes=notes)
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
        written = other.description or other.notes or other.mc_notes
        if other.name == UNNAMED and not written and len(with_dependants(other)) == 1:
            act.delete(other)
            # A Montage held in it has had its scene, as if that had been ended.
            for batch in Batch.objects.filter(campaign=act.campaign, extra_scenes__gt=0):
                act.update(batch, extra_scenes=batch.extra_scenes - 1)
    raise_curtain(act, scene)
    return scene

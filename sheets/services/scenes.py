"""Preparing and opening scenes. A prepared scene is a hidden one."""

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.changes import with_dependants
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import OptionalName, Text
from sheets.models import Batch, Sheet

# The scene that a table has when the MC hasn't named one.
UNNAMED = "The scene"


def require_scene(sheet: Sheet, field: str = "scene") -> None:
    if sheet.kind != "scene":
        raise BadInput.on(field, f"{sheet.shown_name} isn't a scene.")


def open_scenes(campaign_id: str) -> list[Sheet]:
    return list(Sheet.objects.filter(campaign_id=campaign_id, kind="scene", hidden=False, ended=False).order_by("id"))


def scene_for(act: Act, given: Sheet | None) -> Sheet | None:
    """Where something is put: the given scene, or the open one if there is just one."""
    if given is None:
        scenes = open_scenes(act.campaign.id)
        return scenes[0] if len(scenes) == 1 else None
    require_scene(given)
    if given.ended:
        raise NotAllowed("That scene has ended. Open it again first.")
    return given


def new_scene(act: Act, name: str = "", **fields: str) -> Sheet:
    """A prepared scene."""
    return act.create(Sheet, kind="scene", name=name or UNNAMED, hidden=True, description_shown=True, **fields)


def raise_curtain(act: Act, scene: Sheet) -> None:
    act.update(scene, hidden=False, ended=False)
    act.kind, act.sheet_id = "scene", scene.id
    act.say("A new scene opens." if scene.name == UNNAMED else f"The scene opens: {scene.name}.", scene)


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
    act.say(f"A scene is prepared: {scene.name}.", scene)
    return scene


@operation("POST scenes/{scene}/open", kind="scene", mc_only=True)
def open_scene(act: Act, *, scene: Sheet) -> Sheet:
    """Open a prepared scene, or return to one that has ended. It replaces an unnamed scene that was never used."""
    require_scene(scene)
    if not (scene.hidden or scene.ended):
        raise NotAllowed(f"{scene.name} is already open.")
    for other in open_scenes(act.campaign.id):
        written = other.description or other.notes or other.mc_notes
        if other.name == UNNAMED and not written and len(with_dependants(other)) == 1:
            act.delete(other)
            # A Montage held in it has had its scene, as if that had been ended.
            for batch in Batch.objects.filter(campaign=act.campaign, extra_scenes__gt=0):
                act.update(batch, extra_scenes=batch.extra_scenes - 1)
    raise_curtain(act, scene)
    return scene

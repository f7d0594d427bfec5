"""Who is in a scene."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.models import MC_ONLY
from campaigns.operations import operation
from campaigns.operations.act import Act
from sheets.models import Appearance, Sheet
from sheets.permissions import require_kind
from sheets.services.entrances import enter, note_involvement
from sheets.services.scenes import scene_for

EXPECTED = event("cast-expected", gettext_lazy("{who} will be at {scene}."))
OUT_OF_SIGHT = event("person-out-of-sight", gettext_lazy("{who} is out of sight."))
LEFT = event("cast-left", gettext_lazy("{who} leaves {scene}."))


@operation("POST scenes/{scene}/cast", kind="cast", mc_only=True)
def add_to_cast(act: Act, *, scene: Sheet, sheet: Sheet, hidden: bool = False) -> Sheet:
    """Put a person or a character in a scene, or say whether a person who is there is `hidden`.

    A person is met once they are in an open scene, unhidden. A character is in one open scene at a time.
    """
    scene_for(act, scene)
    require_kind(sheet, "person", *(kind for kind in Sheet.PLAYABLE if kind in act.campaign.game.sheet_pages))
    if hidden and sheet.kind != "person":
        raise BadInput.on("hidden", _("Only a person can be in a scene unseen."))
    waits = scene.hidden or scene.ended
    appearance = scene.cast.filter(sheet=sheet).first()
    if appearance is None:
        appearance = act.create(Appearance, scene=scene, sheet=sheet, hidden=hidden, expected=True)
    elif (appearance.hidden, appearance.expected) == (hidden, waits):
        return scene
    elif hidden and not waits:
        act.say(OUT_OF_SIGHT(who=sheet.shown_name), sheet, scene, appearance)
        act.update(appearance, hidden=True)
        return scene
    act.update(appearance, hidden=hidden, expected=True)
    if waits:
        act.say(EXPECTED(who=sheet.name, scene=scene.shown_name), sheet, scene, appearance)
        note_involvement(act, appearance)
    else:
        enter(act, appearance)
    return scene


@operation("DELETE scenes/{scene}/cast/{sheet}", kind="cast", mc_only=True)
def remove_from_cast(act: Act, *, scene: Sheet, sheet: Sheet) -> Sheet:
    """Take a person or a character out of a scene. A person who has been met stays known."""
    appearance = scene.cast.filter(sheet=sheet).first()
    if appearance is None:
        raise NotAllowed(_("They aren't in that scene."))
    # Nobody is there to see who leaves a place between visits.
    unseen = MC_ONLY if scene.ended else None
    act.say(LEFT(who=sheet.shown_name, scene=scene.shown_name), sheet, scene, appearance, audience=unseen)
    act.delete(appearance)
    return scene

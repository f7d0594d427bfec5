"""Moving scenes and clues into a case, and about in it."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.models import MC_ONLY
from campaigns.operations import operation
from campaigns.operations.act import Act, require_room
from campaigns.operations.editing import require_unveiled
from sheets.models import Case, Handout, Sheet
from sheets.services.entrances import note_involvement
from sheets.services.prepared import tell_table
from sheets.services.scenes import Depth, require_room_in, require_scene

PLACED = event("place-set", gettext_lazy("{scene} is in “{name}”, at depth {depth}."))
UNPLACED = event("place-unset", gettext_lazy("{scene} is no longer in “{name}”."))
HEARD_OF = event("place-heard-of", gettext_lazy("There is somewhere to look: {scene}."), recap="answers")
CLUE_MOVED = event("handout-moved", gettext_lazy("A handout moves from {old} to {scene}."))


@operation("POST cases/{case}/places", kind="edit", mc_only=True)
def add_places(act: Act, *, case: Case, scenes: list[Sheet], depth: Depth = 1) -> Case:
    """Make scenes places of this case, with their clues, dangers and people; or change the depth of its own.

    Players can look back at a place that they have visited, even if it had ended before it was moved.
    """
    require_unveiled(act)
    if not scenes:
        raise BadInput.on("scenes", _("Pick at least one scene."))
    for scene in {scene.id: scene for scene in scenes}.values():
        require_scene(scene, "scenes")
        if (scene.case_id, scene.depth) == (case.id, depth):
            continue
        if scene.case_id != case.id:
            require_room_in(case)
        act.update(scene, case=case, depth=depth)
        act.say(PLACED(scene=scene.shown_name, name=case.name, depth=depth), scene, case, audience=MC_ONLY)
        for appearance in scene.cast.select_related("sheet").order_by("id"):
            note_involvement(act, appearance)
    return case


@operation("DELETE places/{place}", kind="edit", mc_only=True)
def remove_place(act: Act, *, place: Sheet) -> Sheet:
    """Take a place out of its case. It stays, as a scene like any other."""
    require_unveiled(act)
    if not place.case:
        raise NotAllowed(_("{name} isn't a place.").format(name=place.shown_name))
    act.say(UNPLACED(scene=place.shown_name, name=place.case.name), place, place.case, audience=MC_ONLY)
    act.update(place, case=None, depth=0)
    return place


@operation("POST places/{place}/mention", kind="case", mc_only=True)
def mention_place(act: Act, *, place: Sheet) -> Sheet:
    """Tell the players the name of a place that they haven't visited, with no clue."""
    require_unveiled(act)
    if not (place.case_id and place.hidden):
        raise NotAllowed(_("Only a place that hasn't been visited can be mentioned."))
    if not place.heard_of:
        act.update(place, heard_of=True)
        act.record(HEARD_OF(scene=place.shown_name), [place.id], None)
    return place


@operation("POST handouts/{handout}/move", kind="edit", mc_only=True)
def move_handout(act: Act, *, handout: Handout, scene: Sheet) -> Handout:
    """Move a clue or a handout to another scene, with its leads, less one to that scene itself."""
    require_unveiled(act)
    require_scene(scene)
    if scene.id == handout.sheet_id:
        return handout
    require_room([Handout(sheet=scene)])
    act.say(CLUE_MOVED(old=handout.sheet.shown_name, scene=scene.shown_name), scene, handout, audience=MC_ONLY)
    act.delete(*handout.leads.filter(target=scene))
    secret = handout.audience() is not None
    act.update(handout, sheet=scene)
    if secret and handout.audience() is None:
        tell_table(act, handout)
    return handout

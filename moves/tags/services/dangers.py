"""Running dangers: bringing them on and off, and the effects written in their moves."""

from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.models import MC_ONLY
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Name
from moves.tags.blows import Blow
from moves.tags.services.incoming import deliver, with_size
from moves.tags.services.statuses import land
from sheets.models import Sheet, Tag
from sheets.move_text import read_effect
from sheets.permissions import require_kind
from sheets.services.dangers import announce_arrival
from sheets.services.scenes import scene_for, standing_in
from sheets.services.themes import add_story_tag

REVEALED = event("danger-revealed", gettext_lazy("{who} appears."), recap="dangers")
REVEALED_LATER = event("danger-revealed-later", gettext_lazy("{who} appears when its scene opens."))
HIDDEN = event("danger-hidden", gettext_lazy("{who} is out of sight."))
MOVED = event("danger-moved", gettext_lazy("{who} moves to {scene}."))
MOVED_NOWHERE = event("danger-moved-nowhere", gettext_lazy("{who} moves to no scene in particular."))
DISMISSED = event("danger-dismissed", gettext_lazy("{who} leaves play."), recap="dangers")
BEATEN = event("danger-beaten", gettext_lazy("{who} is overcome, and leaves play."), recap="dangers", momentous=True)


def _require_off_the_shelf(danger: Sheet) -> None:
    require_kind(danger, "danger", field="danger")
    if danger.in_library:
        raise NotAllowed(_("That danger is in the library. Put a copy of it in play."))


def _require_in_play(danger: Sheet) -> None:
    _require_off_the_shelf(danger)
    if danger.ended and not danger.left_behind:
        raise NotAllowed(_("That danger has left play. Bring it back to a scene first."))


@operation("POST dangers/{danger}/reveal", kind="danger", mc_only=True, feature="tags")
def reveal_danger(act: Act, *, danger: Sheet) -> Sheet:
    """Show the players its shown name, its portrait, and its tags and statuses that aren't hidden."""
    _require_in_play(danger)
    if danger.hidden:
        act.update(danger, hidden=False)
        told = REVEALED if danger.audience() is None else REVEALED_LATER
        act.say(told(who=danger.shown_name), danger)
    return danger


@operation("POST dangers/{danger}/hide", kind="danger", mc_only=True, feature="tags")
def hide_danger(act: Act, *, danger: Sheet) -> Sheet:
    """Take a danger out of the players' sight. It stays in play."""
    _require_in_play(danger)
    if not danger.hidden:
        act.say(HIDDEN(who=danger.shown_name), danger)
        act.update(danger, hidden=True)
    return danger


@operation("POST dangers/{danger}/move", kind="danger", mc_only=True, feature="tags")
def move_danger(act: Act, *, danger: Sheet, scene: Sheet | None = None) -> Sheet:
    """Move a danger to a scene, or with none to the one open scene. One that had left play comes back, hidden."""
    _require_off_the_shelf(danger)
    scene, seen = scene_for(act, scene), danger.audience() is None
    act.update(danger, hidden=danger.hidden or (danger.ended and not danger.left_behind), **standing_in(scene))
    who = danger.shown_name
    act.say(MOVED(who=who, scene=scene.name) if scene else MOVED_NOWHERE(who=who), danger, scene, audience=MC_ONLY)
    if seen and danger.audience() is not None:
        act.record(HIDDEN(who=who), [danger.id], None)
    elif not seen and danger.audience() is None:
        announce_arrival(act, danger)
    return danger


def retire(act: Act, sheet: Sheet, *, left_behind: bool = False) -> None:
    """Take a scene or a danger out of play. It is kept as it stands, to be returned to."""
    act.delete(*sheet.prompts.all())
    # A character holds one permanent effect at a time, and couldn't drop one that is out of their sight.
    for effect in (*sheet.tag_set.exclude(maker=""), *sheet.status_set.exclude(maker="")):
        act.update(effect, maker="")
    act.update(sheet, ended=True, left_behind=left_behind)


def _rest_on_the_blows(act: Act, danger: Sheet) -> None:
    """Whatever filled a spectrum can then be undone only together with the win."""
    for status in danger.status_set.filter(tier__gte=F("spectrum__limit")).select_related("spectrum"):
        assert status.spectrum
        act.use(status, "tier", "spectrum_id")
        act.use(status.spectrum, "limit")


@operation("POST dangers/{danger}/leave", kind="danger", mc_only=True, feature="tags")
def dismiss_danger(act: Act, *, danger: Sheet, overcome: bool = False) -> Sheet:
    """Take a danger out of play. `overcome` tells the table that it was beaten, which a hidden spectrum doesn't."""
    _require_in_play(danger)
    act.say((BEATEN if overcome else DISMISSED)(who=danger.shown_name), danger)
    if overcome:
        _rest_on_the_blows(act, danger)
    retire(act, danger)
    return danger


@operation("POST sheets/{sheet}/effects", kind="status", mc_only=True, feature="tags")
def write_effect(act: Act, *, sheet: Sheet, effect: Name, hidden: bool = False) -> Sheet:
    """Give a sheet a status or a story tag, written as between a move's brackets: `wet-2`, `t: thick fog`.

    With `a:` or `s:` the sheet is the giver, of itself or of its scene, and its collective size is added.
    """
    written, target = read_effect(effect), sheet
    if not written.name:
        raise BadInput.on("effect", _("Name a story tag, or a status like “wet-2”."))
    if written.on == "scene" and sheet.kind != "scene":
        scene = scene_for(act, sheet.scene)
        if scene is None:
            raise NotAllowed(_("That goes on the scene, and this isn't in one. Move it to a scene first."))
        target = scene
    if written.tier is None:
        act.kind = "tag"
        add_story_tag(act, sheet=target, name=written.name, duration=Tag.Duration(written.duration), hidden=hidden)
        return target
    tier = with_size(sheet if written.on and not written.ignore_size else None, written.tier)
    blow = Blow(written.name, tier, written.duration, hidden=hidden)
    if written.on or sheet.in_library or sheet.ended:
        # What a danger gives itself, or is prepared with, doesn't wear it down.
        land(act, target, blow)
    else:
        deliver(act, target, blow, outright=True)
    return target


@operation("POST tags", kind="tag", mc_only=True, feature="tags")
def tag_several(
    act: Act, *, targets: list[Sheet], name: Name, duration: Tag.Duration = Tag.Duration.ONGOING, hidden: bool = False
) -> None:
    """Put a story tag on one or several sheets."""
    if not targets:
        raise BadInput.on("targets", _("Pick at least one target."))
    for target in dict.fromkeys(targets):
        add_story_tag(act, sheet=target, name=name, duration=duration, hidden=hidden)

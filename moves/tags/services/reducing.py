"""Opposing, reducing, removing and correcting statuses."""

from typing import Annotated, Any

from django.utils.translation import gettext

from campaigns.errors import BadInput
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, real_changes
from campaigns.operations.inputs import Name, between
from campaigns.status_track import TOP_TIER, Level
from moves.tags import status_events as told
from moves.tags.blows import Blow
from moves.tags.inputs import Tier
from moves.tags.services.statuses import announce_rise, land, level_of, name_and_tier, naming, require_no_twin
from sheets.models import Sheet, Status
from sheets.permissions import require_control, require_effect_edit, require_removable
from sheets.services.edits import edit_part, told_of_edit

Box = Annotated[int, between(1, TOP_TIER)]


def lower(act: Act, status: Status, tiers: int) -> None:
    before, level = status.label, act.campaign.game.status_track.reduce(level_of(status), tiers)
    if level.tier:
        act.update(status, **level._asdict())
        act.say(told.DROPPED(was=before, **naming(status)), status)
    else:
        act.say(told.GONE(**naming(status)), status)
        act.delete(status)


@operation("POST statuses/{status}/oppose", kind="status")
def oppose_status(act: Act, *, status: Status, name: Name, tier: Tier | None = None) -> Sheet:
    """Give the opposite of a status. They cancel tier for tier, and any excess becomes the new status."""
    require_control(act, status.sheet)
    require_removable(act, status)
    name, tier = name_and_tier(name, tier)
    excess = max(min(tier, TOP_TIER) - status.tier, 0)
    act.say(told.OPPOSED(blow=Blow(name, tier).label, status=status.label), status)
    lower(act, status, tier)
    if excess:
        helpful = status.stance == "detrimental"
        land(act, status.sheet, Blow(name, excess, helpful=helpful, hidden=status.hidden, readers=status.readers))
    return status.sheet


@operation("POST statuses/{status}/reduce", kind="status")
def reduce_status(act: Act, *, status: Status, tiers: Tier = 1) -> Sheet:
    """Take whole tiers off a status. At 0 it is gone."""
    require_removable(act, status)
    lower(act, status, tiers)
    return status.sheet


@operation("DELETE statuses/{status}", kind="status")
def remove_status(act: Act, *, status: Status) -> Sheet:
    """Remove a status."""
    return reduce_status(act, status=status, tiers=status.tier)


@operation(
    "PATCH statuses/{status}", kind="status", more_fields=editable(Status, "name tier pips duration hidden stance")
)
def edit_status(act: Act, *, status: Status, boxes: list[Box] | None = None, **given: Any) -> Status:
    """Correct a status by hand. Nothing stacks. Where statuses have boxes, `boxes` are the ones to be marked."""
    track = act.campaign.game.status_track
    if given.get("pips") if track.has_boxes else boxes is not None:
        raise BadInput(gettext(track.limits))
    if track.has_boxes:
        given.pop("pips", None)
    if boxes is not None:
        given |= Level.of_boxes(boxes)._asdict()
    require_effect_edit(act, status, given)
    changes, before, audience = real_changes(status, given), status.label, told_of_edit(status, given)
    if changes.keys() & {"tier", "pips", "duration"}:
        require_control(act, status.sheet)
    was = status.tier
    if changes.keys() & {"tier", "pips"}:
        level = Level(given.get("tier", was), given.get("pips", 0))
        if not track.holds(level):
            raise BadInput(gettext(track.limits))
        act.update(status, **level._asdict())
        words = track.describe(status.name, level)
        act.say(told.SET(was=before, status=words, **naming(status)), status, audience=audience)
    edit_part(act, status, given, before)
    announce_rise(act, status, was)
    if "name" in changes:
        require_no_twin(status)
    return status

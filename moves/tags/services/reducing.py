"""Opposing, reducing, removing and correcting statuses."""

from typing import Any

from campaigns.errors import BadInput
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, real_changes
from campaigns.operations.inputs import Name
from moves.city_of_mist.rules import stacking
from moves.city_of_mist.rules.stacking import TOP_TIER, Level
from moves.tags.inputs import Tier
from moves.tags.services.statuses import Blow, land, name_and_tier, require_no_twin, with_pips
from sheets.models import Sheet, Status
from sheets.permissions import require_control, require_effect_edit, require_removable
from sheets.services.edits import edit_part, told_of_edit


def lower(act: Act, status: Status, tiers: int) -> None:
    before, level = status.label, stacking.reduce(Level(status.tier, status.pips), tiers)
    if level.tier:
        act.update(status, **level._asdict())
        act.say(f"{status.sheet.shown_name}: {before} drops to {status.label}.", status)
    else:
        act.say(f"{status.sheet.shown_name} is no longer {before}.", status)
        act.delete(status)


@operation("POST statuses/{status}/oppose", kind="status")
def oppose_status(act: Act, *, status: Status, name: Name, tier: Tier | None = None) -> Sheet:
    """Give the opposite of a status. They cancel tier for tier, and any excess becomes the new status."""
    require_control(act, status.sheet)
    require_removable(act, status)
    name, tier = name_and_tier(name, tier)
    _, excess = stacking.cancel(Level(status.tier, status.pips), tier)
    act.say(f"{Blow(name, tier).label} works against {status.label}.", status)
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
def edit_status(act: Act, *, status: Status, **given: Any) -> Status:
    """Correct a status by hand. Nothing stacks."""
    require_effect_edit(act, status, given)
    changes, before, audience = real_changes(status, given), status.label, told_of_edit(status, given)
    if changes.keys() & {"tier", "pips", "duration"}:
        require_control(act, status.sheet)
    if changes.keys() & {"tier", "pips"}:
        tier, pips = given.get("tier", status.tier), given.get("pips", 0)
        if not 1 <= tier <= TOP_TIER or pips >= (tier if tier < TOP_TIER else 1):
            raise BadInput("A status has a tier from 1 to 6 and fewer pips than its tier; tier 6 has none.")
        act.update(status, tier=tier, pips=pips)
        act.say(f"{status.sheet.shown_name}: {before} is set to {with_pips(status)}.", status, audience=audience)
    edit_part(act, status, given, before)
    if "name" in changes:
        require_no_twin(status)
    return status

"""Giving, stacking, reducing and removing statuses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.editing import editable, real_changes
from campaigns.errors import BadInput, NotAllowed
from campaigns.games import DEFAULT_GAME
from campaigns.inputs import Name, OptionalName
from campaigns.models import HouseRules
from campaigns.operations import operation
from campaigns.writing import Act
from moves.reckoning import Tier
from moves.rules import stacking
from moves.rules.stacking import TOP_TIER, Level
from sheets.access import require_control, require_edit, require_mc_for_secrets, require_removable
from sheets.models import Sheet, Spectrum, Status
from sheets.services.edits import edit_part
from sheets.services.themes import require_effect_edit

CONDITION_WORDS = {5: "{name} is OUT.", 6: "{name} is in the MC's hands."}


@dataclass(frozen=True)
class Blow:
    """A status on its way to a sheet."""

    name: str
    tier: int
    duration: str = "ongoing"
    helpful: bool = False
    hidden: bool = False
    readers: Sequence[str] = ()
    maker: str = ""
    # It doesn't add to a status that it meets: the higher of the two holds.
    apart: bool = False
    # The status that it joins, if not the one of its own name.
    stack_with: str = ""

    @property
    def label(self) -> str:
        return f"{self.name}-{min(self.tier, TOP_TIER)}"


def name_and_tier(text: str, tier: int | None, field: str = "name") -> tuple[str, int]:
    name, written = stacking.split_status(text)
    if tier is not None:
        return (name if written == tier else text), tier
    if not written:
        raise BadInput.on(field, f"Give the status a tier from 1 to {TOP_TIER}, like “{name or 'bruised'}-2”.")
    return name, written


def _pips(status: Status) -> str:
    return f" with {status.pips} pip{'s' * (status.pips > 1)}" if status.pips else ""


def land(act: Act, sheet: Sheet, blow: Blow, *, spectrum: Spectrum | None = None, rename: str = "") -> Status:
    """The one path by which a status reaches any sheet."""
    fields: dict[str, Any] = {
        "sheet": sheet,
        "name": blow.name,
        "tier": min(blow.tier, TOP_TIER),
        "duration": blow.duration,
        "hidden": blow.hidden,
        "readers": list(blow.readers) if blow.hidden else [],
        "maker": blow.maker,
        "spectrum": spectrum,
        "stance": "helpful" if blow.helpful else "detrimental",
    }
    chosen = Status.objects.filter(sheet=sheet, id=blow.stack_with).first() if blow.stack_with else None
    status = chosen or next(iter(Status(**fields).matches()), None)
    was = status.tier if status else 0
    if status is None:
        status = act.create(Status, **fields)
        act.say(f"{sheet.shown_name} takes {status.label}.", status)
    else:
        before, level = status.label, Level(status.tier, status.pips)
        if blow.apart:
            level = max(level, Level(fields["tier"]))
        else:
            level = stacking.stack(level, blow.tier, order_free=HouseRules.of(act.campaign.id).get("order_free", False))
        # A higher status replaces the one that it meets, name and all.
        name = rename or (blow.name if blow.tier > status.tier and not chosen else status.name)
        act.update(status, name=name, **level._asdict(), duration=stacking.longer(status.duration, blow.duration))
        if blow.duration == "permanent" and blow.maker:
            act.update(status, maker=blow.maker)
        if spectrum and not status.spectrum_id:
            act.update(status, spectrum=spectrum)
        act.say(f"{sheet.shown_name} takes {blow.label}: {before} becomes {status.label}{_pips(status)}.", status)
    _announce(act, status, was)
    return status


def _announce(act: Act, status: Status, was: int) -> None:
    name, spectrum = status.sheet.shown_name, status.spectrum
    if status.sheet.kind == "character" and status.tier > was and status.tier in CONDITION_WORDS:
        act.say(CONDITION_WORDS[status.tier].format(name=name), status)
    if spectrum and spectrum.limit and was < spectrum.limit <= status.tier:
        act.say(f"{name} is overcome: {spectrum.name} {spectrum.limit}.", status, spectrum)


def lower(act: Act, status: Status, tiers: int) -> None:
    before, level = status.label, stacking.reduce(Level(status.tier, status.pips), tiers)
    if level.tier:
        act.update(status, **level._asdict())
        act.say(f"{status.sheet.shown_name}: {before} drops to {status.label}.", status)
    else:
        act.say(f"{status.sheet.shown_name} is no longer {before}.", status)
        act.delete(status)


def spectrum_for(sheet: Sheet, given: Spectrum | None) -> Spectrum | None:
    """The spectrum that a status counts against. A danger with only one needs none named."""
    if given and given.sheet_id != sheet.id:
        raise BadInput.on("spectrum", f"That spectrum isn't {sheet.shown_name}'s.")
    spectrums = [given] if given else list(sheet.spectrum_set.order_by("id")) if sheet.kind == "danger" else []
    if len(spectrums) > 1:
        names = ", ".join(spectrum.name for spectrum in spectrums)
        raise BadInput.on("spectrum", f"Say which spectrum it counts against: {names}.")
    if spectrums and spectrums[0].limit is None:
        raise NotAllowed(f"{sheet.shown_name} is immune to {spectrums[0].name}.", code="immune")
    return spectrums[0] if spectrums else None


def require_on(sheet: Sheet, status: Status | None, field: str) -> None:
    if status and status.sheet_id != sheet.id:
        raise BadInput.on(field, f"That status isn't on {sheet.shown_name}.")


@operation("POST sheets/{sheet}/statuses", kind="status", created=True, game=DEFAULT_GAME)
def give_status(
    act: Act,
    *,
    sheet: Sheet,
    name: Name,
    tier: Tier | None = None,
    stack_with: Status | None = None,
    rename: OptionalName = "",
    spectrum: Spectrum | None = None,
    no_spectrum: bool = False,
    duration: Status.Duration = Status.Duration.ONGOING,
    hidden: bool = False,
    helpful: bool = False,
) -> Status:
    """Give a status outright, and answer with it after stacking. Without `tier`, `name` must be like `bruised-2`.

    `no_spectrum` gives a danger a status that counts against none of its spectrums.
    """
    require_edit(act, sheet)
    require_mc_for_secrets(act, hidden=hidden, duration=duration)
    require_on(sheet, stack_with, "stack_with")
    name, tier = name_and_tier(name, tier)
    hidden = stack_with.hidden if stack_with else hidden
    known = stack_with or next(iter(Status(sheet=sheet, name=name, hidden=hidden).matches()), None)
    if spectrum or not (no_spectrum or known):
        spectrum = spectrum_for(sheet, spectrum)
    blow = Blow(name, tier, str(duration), helpful, hidden, stack_with=stack_with.id if stack_with else "")
    return land(act, sheet, blow, spectrum=spectrum, rename=stacking.split_status(rename)[0])


@operation("POST statuses/{status}/oppose", kind="status")
def oppose_status(act: Act, *, status: Status, name: Name, tier: Tier | None = None) -> Sheet:
    """Give the opposite of a status. They cancel tier for tier, and any excess becomes the new status."""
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
    before = status.label
    level = real_changes(status, {name: given.pop(name) for name in ("tier", "pips") if name in given})
    if level:
        require_control(act, status.sheet)
        tier, pips = level.get("tier", status.tier), level.get("pips", 0)
        if not 1 <= tier <= TOP_TIER or pips >= (tier if tier < TOP_TIER else 1):
            raise BadInput("A status has a tier from 1 to 6 and fewer pips than its tier; tier 6 has none.")
        act.update(status, tier=tier, pips=pips)
        act.say(f"{status.sheet.shown_name}: {before} is set to {status.label}{_pips(status)}.", status)
    edit_part(act, status, given, before)
    if "name" in given and (twin := next(iter(status.matches()), None)):
        raise NotAllowed(f"{status.sheet.shown_name} already has {twin.label}. Stack this one onto it instead.")
    return status

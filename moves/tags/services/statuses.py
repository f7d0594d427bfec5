"""Giving and stacking statuses."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from campaigns.errors import BadInput, NotAllowed
from campaigns.models import HouseRules
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import require_unveiled
from campaigns.operations.inputs import Name, OptionalName
from moves.city_of_mist.rules import stacking
from moves.city_of_mist.rules.stacking import TOP_TIER, Level
from moves.tags.inputs import Tier
from sheets.models import Sheet, Spectrum, Status
from sheets.permissions import require_edit, require_mc_for_secrets

CONDITION_WORDS = {5: "{name} is OUT.", 6: "{name} is in the MC's hands."}
OVERCOME = "is overcome:"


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


def with_pips(status: Status) -> str:
    return status.label + (f" with {status.pips} pip{'s' * (status.pips > 1)}" if status.pips else "")


def require_no_twin(status: Status) -> None:
    if twin := next(iter(status.matches()), None):
        raise NotAllowed(f"{status.sheet.shown_name} already has {twin.label}. Stack this one onto it instead.")


def _can_join(status: Status, *, hidden: bool, spectrum: Spectrum | None) -> bool:
    """Joining must neither hide a blow nor give one away, nor count it against another spectrum."""
    return status.hidden == hidden and (spectrum is None or status.spectrum_id in (None, spectrum.id))


def land(act: Act, sheet: Sheet, blow: Blow, *, spectrum: Spectrum | None = None, rename: str = "") -> Status:
    """The one path by which a status reaches any sheet."""
    fields: dict[str, Any] = {
        "sheet": sheet,
        "name": rename or blow.name,
        "tier": min(blow.tier, TOP_TIER),
        "duration": blow.duration,
        "hidden": blow.hidden,
        "readers": list(blow.readers) if blow.hidden else [],
        "maker": blow.maker,
        "spectrum": spectrum,
        "stance": "helpful" if blow.helpful else "detrimental",
    }
    chosen = Status.objects.filter(sheet=sheet, id=blow.stack_with).first() if blow.stack_with else None
    if chosen and not _can_join(chosen, hidden=blow.hidden, spectrum=spectrum):
        chosen = None
    status = chosen or next(iter(Status(**fields | {"name": blow.name}).matches()), None)
    # A status that only now comes to count against a spectrum has filled none of it before.
    was = status.tier if status and (status.spectrum_id or not spectrum) else 0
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
        if blow.duration == "permanent" and status.duration != "permanent":
            # Whoever makes it permanent is the one who can drop it.
            act.update(status, maker=blow.maker)
        act.update(status, name=name, **level._asdict(), duration=stacking.longer(status.duration, blow.duration))
        if spectrum and not status.spectrum_id:
            act.update(status, spectrum=spectrum)
        act.say(f"{sheet.shown_name} takes {blow.label}: {before} becomes {with_pips(status)}.", status)
    if blow.tier > TOP_TIER:
        act.say(f"That was tier {blow.tier}, but nothing goes past {TOP_TIER}.", status)
    if rename:
        require_no_twin(status)
    _announce(act, status, was)
    return status


def _announce(act: Act, status: Status, was: int) -> None:
    name, spectrum = status.sheet.shown_name, status.spectrum
    if status.sheet.kind == "character" and status.tier > was and status.tier in CONDITION_WORDS:
        others = Status.objects.filter(sheet=status.sheet, tier__gte=status.tier).exclude(id=status.id)
        # A hidden one doesn't count, or the silence would give it away.
        if not others.filter(hidden=False).exists():
            act.say(CONDITION_WORDS[status.tier].format(name=name), status)
    if spectrum and spectrum.limit and was < spectrum.limit <= status.tier:
        act.say(f"{name} {OVERCOME} {spectrum.name} {spectrum.limit}.", status, spectrum)


def spectrum_for(act: Act, sheet: Sheet, given: Spectrum | None) -> Spectrum | None:
    """The spectrum that a status counts against. A danger with only one needs none named."""
    if given and given.sheet_id != sheet.id:
        raise BadInput.on("spectrum", f"That spectrum isn't {sheet.shown_name}'s.")
    spectrums = [given] if given else list(sheet.spectrum_set.order_by("id")) if sheet.kind == "danger" else []
    if len(spectrums) > 1 or any(each.limit is None for each in spectrums):
        require_unveiled(act)
    if len(spectrums) > 1:
        names = ", ".join(spectrum.name for spectrum in spectrums)
        raise BadInput.on("spectrum", f"Say which spectrum it counts against: {names}.")
    if spectrums and spectrums[0].limit is None:
        raise NotAllowed(f"{sheet.shown_name} is immune to {spectrums[0].name}.", code="immune")
    return spectrums[0] if spectrums else None


def require_on(sheet: Sheet, status: Status | None, field: str) -> None:
    if status and status.sheet_id != sheet.id:
        # The sheet goes unnamed: a roll's target may be hidden from the roller.
        raise BadInput.on(field, "That status is on another sheet.")


@operation("POST sheets/{sheet}/statuses", kind="status", created=True, feature="tags")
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
    hidden = hidden or bool(stack_with and stack_with.hidden)
    if stack_with and not _can_join(stack_with, hidden=hidden, spectrum=spectrum):
        why = "counts against another spectrum" if stack_with.hidden == hidden else "isn't hidden"
        raise BadInput.on("stack_with", f"This can't join {stack_with.label}, which {why}.")
    known = stack_with or next(iter(Status(sheet=sheet, name=name, hidden=hidden).matches()), None)
    if spectrum or not (no_spectrum or known):
        spectrum = spectrum_for(act, sheet, spectrum)
    blow = Blow(name, tier, str(duration), helpful, hidden, stack_with=stack_with.id if stack_with else "")
    return land(act, sheet, blow, spectrum=spectrum, rename=stacking.split_status(rename)[0])

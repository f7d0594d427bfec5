"""Giving and stacking statuses."""

from typing import Any

from django.utils.translation import gettext as _

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import Event
from campaigns.models import MC_ONLY, HouseRules
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import require_unveiled
from campaigns.operations.inputs import Name, OptionalName
from campaigns.status_track import TOP_TIER, Level
from moves.tags import status_events as told
from moves.tags.blows import Blow
from moves.tags.inputs import Tier
from moves.tags.rules.durations import longer
from sheets.models import Sheet, Spectrum, Status
from sheets.notation import split_status
from sheets.notes.links import as_words
from sheets.permissions import require_edit, require_mc_for_secrets


def name_and_tier(text: str, tier: int | None, field: str = "name") -> tuple[str, int]:
    name, written = split_status(text)
    if tier is not None:
        return (name if written == tier else text), tier
    if not written:
        words = _("Give the status a tier from 1 to {top}, like “{name}-2”.")
        raise BadInput.on(field, words.format(top=TOP_TIER, name=name or _("bruised")))
    return name, written


def level_of(status: Status) -> Level:
    return Level(status.tier, status.pips)


def naming(status: Status) -> dict[str, str | int]:
    return {"who": status.sheet.shown_name, "name": status.name, "tier": status.tier}


def require_no_twin(status: Status) -> None:
    if twin := next(iter(status.matches()), None):
        words = _("{who} already has {status}. Stack this one onto it instead.")
        raise NotAllowed(words.format(who=status.sheet.shown_name, status=twin.label))


def _can_join(status: Status, *, hidden: bool, spectrum: Spectrum | None) -> bool:
    """Joining must neither hide a blow nor give one away, nor count it against another spectrum."""
    return status.hidden == hidden and (spectrum is None or status.spectrum_id in (None, spectrum.id))


def land(act: Act, sheet: Sheet, blow: Blow, *, spectrum: Spectrum | None = None, rename: str = "") -> Status:
    """The one path by which a status reaches any sheet."""
    fields: dict[str, Any] = {
        "sheet": sheet,
        "name": rename or blow.name,
        "tier": blow.capped,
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
        act.say(told.TAKEN(**naming(status)), status)
    else:
        old_name, before = status.name, level_of(status)
        if blow.apart:
            level = max(before, Level(fields["tier"]))
        else:
            level = act.campaign.game.status_track.stack(before, blow.tier, HouseRules.of(act.campaign.id))
        # A higher status replaces the one that it meets, name and all.
        name = rename or (blow.name if blow.tier > status.tier and not chosen else status.name)
        if blow.duration == "permanent" and status.duration != "permanent":
            # Whoever makes it permanent is the one who can drop it.
            act.update(status, maker=blow.maker)
        act.update(status, name=name, **level._asdict(), duration=longer(status.duration, blow.duration))
        if spectrum and not status.spectrum_id:
            act.update(status, spectrum=spectrum)
        act.say(_stacked(act, status, blow, old_name, before), status)
    if blow.tier > TOP_TIER:
        act.say(told.CAPPED(given=blow.tier, top=TOP_TIER), status)
    if rename:
        require_no_twin(status)
    announce_rise(act, status, was)
    return status


def _stacked(act: Act, status: Status, blow: Blow, old_name: str, before: Level) -> Event:
    track, after = act.campaign.game.status_track, level_of(status)
    params = naming(status) | {"blow": blow.label, "was": f"{old_name}-{before.tier}", "was_tier": before.tier}
    if (old_name, before.tier) != (status.name, after.tier):
        return told.STACKED(status=track.describe(status.name, after), **params)
    if after == before:
        return told.UNMOVED(**params)
    return told.MARKED(status=track.describe_gain(status.name, before, after), **params)


def announce_rise(act: Act, status: Status, was: int) -> None:
    """Say if a status that stood at the tier `was` has now taken a character out, or overcome a danger."""
    who, spectrum = status.sheet.shown_name, status.spectrum
    condition = act.campaign.game.status_track.conditions.get(status.tier)
    if condition and status.sheet.kind == "character" and status.tier > was:
        others = Status.objects.filter(sheet=status.sheet, tier__gte=status.tier).exclude(id=status.id)
        # A hidden one doesn't count, or the silence would give it away.
        if not others.filter(hidden=False).exists():
            act.say(condition(who=who), status)
    if spectrum and spectrum.limit and was < spectrum.limit <= status.tier:
        filled = told.FILLED if spectrum.progress else told.OVERCOME
        act.say(filled(who=who, spectrum=spectrum.name, limit=spectrum.limit), status, spectrum)
        if spectrum.progress and spectrum.on_max:
            act.say(told.SET_OFF(text=as_words(spectrum.on_max)), spectrum, audience=MC_ONLY)


def spectrum_for(act: Act, sheet: Sheet, given: Spectrum | None) -> Spectrum | None:
    """The spectrum that a status counts against. A danger with only one needs none named."""
    if given and given.sheet_id != sheet.id:
        raise BadInput.on("spectrum", _("That spectrum isn't {who}'s.").format(who=sheet.shown_name))
    spectrums = [given] if given else list(sheet.spectrum_set.order_by("id")) if sheet.kind in Sheet.EXTRAS else []
    if len(spectrums) > 1 or any(each.limit is None for each in spectrums):
        require_unveiled(act)
    if len(spectrums) > 1:
        names = ", ".join(spectrum.name for spectrum in spectrums)
        raise BadInput.on("spectrum", _("Say which spectrum it counts against: {names}.").format(names=names))
    if spectrums and spectrums[0].limit is None:
        words = _("{who} is immune to {spectrum}.")
        raise NotAllowed(words.format(who=sheet.shown_name, spectrum=spectrums[0].name), code="immune")
    return spectrums[0] if spectrums else None


def require_on(sheet: Sheet, status: Status | None, field: str) -> None:
    if status and status.sheet_id != sheet.id:
        # The sheet goes unnamed: a roll's target may be hidden from the roller.
        raise BadInput.on(field, _("That status is on another sheet."))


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
        if stack_with.hidden == hidden:
            words = _("This can't join {status}, which counts against another spectrum.")
        else:
            words = _("This can't join {status}, which isn't hidden.")
        raise BadInput.on("stack_with", words.format(status=stack_with.label))
    asks = sheet.kind in Sheet.EXTRAS and not (no_spectrum or stack_with)
    if spectrum or (asks and not Status(sheet=sheet, name=name, hidden=hidden).matches()):
        spectrum = spectrum_for(act, sheet, spectrum)
    blow = Blow(name, tier, str(duration), helpful, hidden, stack_with=stack_with.id if stack_with else "")
    return land(act, sheet, blow, spectrum=spectrum, rename=split_status(rename)[0])

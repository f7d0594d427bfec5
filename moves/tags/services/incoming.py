"""Statuses that are aimed rather than given: whoever is hit gets a say before they land."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput, NotFound
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Name
from moves.models import Prompt, Roll
from moves.prompts.services import answer, ask, require_answerable
from moves.tags.blows import Blow
from moves.tags.inputs import Tier
from moves.tags.services.statuses import land, name_and_tier, require_on, spectrum_for
from sheets.models import Sheet, Spectrum, Status
from sheets.notation import status_key
from sheets.permissions import require_target

AIMED = event("status-aimed", gettext_lazy("{status} is coming at {target}."))
AIMED_BY = event("status-aimed-by", gettext_lazy("{who} aims {status} at {target}."))
OFFERED_BY = event("status-offered-by", gettext_lazy("{who} offers {status} to {target}."))
WILL_STACK = event("status-will-stack", gettext_lazy("{who}'s incoming {blow} will stack on {status}."))
WILL_LAND = event("status-will-land", gettext_lazy("{who}'s incoming {blow} will land as named."))
NO_EFFECT = event("status-no-effect", gettext_lazy("{status} has no effect on {who}."))


def deliver(
    act: Act,
    target: Sheet,
    blow: Blow,
    *,
    source: Sheet | None = None,
    roll: Roll | None = None,
    outright: bool = False,
    spectrum: Spectrum | None = None,
    counter: bool = False,
) -> None:
    """Land a status, or ask first: a character may Face Danger, and the MC says which spectrum it counts against."""
    require_target(target)
    spectrums = list(target.spectrum_set.all()) if target.kind in Sheet.EXTRAS and not spectrum else []
    if target.kind == "character" and not outright:
        kind = "incoming"
    elif len(spectrums) > 1 or any(each.limit is None or each.progress for each in spectrums):
        kind = "spectrum"
    else:
        land(act, target, blow, spectrum=spectrum_for(act, target, spectrum))
        return
    sender = if_public(source)
    ask(
        act,
        kind,
        target,
        roll=roll,
        secret=blow.hidden or kind == "spectrum",
        blow=blow.stored(),
        source=source.id if source else None,
        source_name=sender.shown_name if sender else "",
        counter=counter,
    )
    named = {"status": blow.label, "target": target.shown_name}
    told = (OFFERED_BY if blow.helpful else AIMED_BY)(who=sender.shown_name, **named) if sender else AIMED(**named)
    act.say(told, target, sender, audience=blow.audience)


def if_public(sheet: Sheet | None) -> Sheet | None:
    """A sheet that the whole table's log may name."""
    return sheet if sheet and sheet.audience() is None else None


def waiting_statuses(sheet: Sheet) -> list[Prompt]:
    """Those that the character can Face Danger against, oldest first."""
    return list(Prompt.objects.filter(sheet=sheet, kind="incoming", secret=False).order_by("id"))


def still_in_play(act: Act, sheet_id: str | None) -> Sheet | None:
    """A sheet that a roll remembers, unless it has gone. It may be hidden from the acting seat."""
    return Sheet.objects.filter(campaign=act.campaign, id=sheet_id, ended=False).first() if sheet_id else None


def face(act: Act, sheet: Sheet, picks: Mapping[str, Any], unfaced: Collection[str]) -> dict[str, Any]:
    """Take up the status that a roll is made against: the one named, or else the first attack that is waiting."""
    waiting = [prompt for prompt in waiting_statuses(sheet) if prompt.id not in unfaced]
    named = None
    if facing := picks.get("facing"):
        waiting = [prompt for prompt in waiting if prompt.id == facing]
        if not waiting:
            raise NotFound(_("That status is no longer waiting."))
    elif (incoming := picks.get("incoming")) and (incoming["name"] or incoming.get("tier")):
        named = Blow(*name_and_tier(incoming["name"] or _("hurt"), incoming.get("tier"), "incoming"))
        waiting = [each for each in waiting if status_key(Blow(**each.data["blow"]).label) == status_key(named.label)]
    else:
        waiting = [each for each in waiting if not each.data["blow"].get("helpful")]
    if waiting:
        act.delete(waiting[0])
        return dict(waiting[0].data)
    return {"blow": named.stored()} if named else {}


def with_size(source: Sheet | None, tier: int) -> int:
    """A collective's size adds to the statuses that it gives."""
    return tier + (source.collective_size if source else 0)


@operation("POST statuses", kind="status", mc_only=True, feature="tags")
def aim_status(
    act: Act,
    *,
    targets: list[Sheet],
    name: Name,
    tier: Tier | None = None,
    source: Sheet | None = None,
    outright: bool = False,
    ignore_size: bool = False,
    duration: Status.Duration = Status.Duration.ONGOING,
    hidden: bool = False,
) -> None:
    """Aim a status at one or several sheets. Characters may Face Danger first, unless it lands `outright`."""
    if not targets:
        raise BadInput.on("targets", _("Pick at least one target."))
    name, tier = name_and_tier(name, tier)
    blow = Blow(name, tier if ignore_size else with_size(source, tier), str(duration), hidden=hidden)
    for target in dict.fromkeys(targets):
        deliver(act, target, blow, source=source, outright=outright or hidden)


@operation("POST prompts/{prompt}/take", kind="status")
def take_status(act: Act, *, prompt: Prompt, stack_with: Status | None = None) -> Sheet:
    """Take an incoming status as it is. To Face Danger instead, roll that move.

    Without `stack_with`, it lands as the prompt's own `stack_with` says.
    """
    blow = Blow(**answer(act, prompt, "incoming")["blow"])
    require_on(prompt.sheet, stack_with, "stack_with")
    if stack_with:
        blow = replace(blow, stack_with=stack_with.id)
    land(act, prompt.sheet, blow)
    return prompt.sheet


@operation("POST prompts/{prompt}/stack", kind="edit", feature="tags")
def set_stacking(act: Act, *, prompt: Prompt, stack_with: Status | None = None) -> Sheet:
    """Say which status an incoming one will stack on, whether it is taken or faced. With none, it lands as named."""
    require_answerable(act, prompt, "incoming")
    require_on(prompt.sheet, stack_with, "stack_with")
    blow, chosen = Blow(**prompt.data["blow"]), stack_with.id if stack_with else ""
    if stack_with and stack_with.hidden != blow.hidden:
        raise BadInput.on("stack_with", _("A hidden status and one that is seen can't stack."))
    if chosen != blow.stack_with:
        act.update(prompt, data=prompt.data | {"blow": prompt.data["blow"] | {"stack_with": chosen}})
        named = {"who": prompt.sheet.shown_name, "blow": blow.label}
        told = WILL_STACK(status=stack_with.label, **named) if stack_with else WILL_LAND(**named)
        act.say(told, prompt.sheet, prompt, stack_with)
    return prompt.sheet


@operation("POST prompts/{prompt}/place", kind="status", mc_only=True)
def place_status(
    act: Act, *, prompt: Prompt, spectrum: Spectrum | None = None, tier: Tier | None = None, no_effect: bool = False
) -> Sheet:
    """Say which of a danger's spectrums a status counts against, if any, or that it has no effect."""
    blow, danger = Blow(**answer(act, prompt, "spectrum")["blow"]), prompt.sheet
    if no_effect or (spectrum and spectrum.sheet_id == danger.id and spectrum.limit is None):
        act.say(NO_EFFECT(status=blow.label, who=danger.shown_name), danger, audience=blow.audience)
    else:
        spectrum = spectrum and spectrum_for(act, danger, spectrum)
        land(act, danger, replace(blow, tier=tier or blow.tier), spectrum=spectrum)
    return danger

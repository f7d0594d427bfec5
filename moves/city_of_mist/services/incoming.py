"""Facing a status that was aimed, and striking back."""

from collections.abc import Collection
from dataclasses import asdict
from typing import Any, Unpack

from campaigns.access.visibility import Table
from campaigns.errors import NotAllowed, NotFound
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import OptionalName, fields_of_dict
from moves.city_of_mist.rules.stacking import split_status
from moves.city_of_mist.selectors.terms import Picks, Weights, reckon
from moves.city_of_mist.services.spending import spend_terms
from moves.models import Prompt
from moves.prompts.services import answer
from moves.tags.inputs import Tier
from moves.tags.services.incoming import deliver, waiting_statuses, with_size
from moves.tags.services.statuses import Blow, name_and_tier
from sheets.models import Sheet
from sheets.models.statuses import status_key


def face(act: Act, sheet: Sheet, picks: Picks, unfaced: Collection[str]) -> dict[str, Any]:
    """Take up the status that a roll is made against: the one named, or else the first that is waiting."""
    waiting = [prompt for prompt in waiting_statuses(sheet) if prompt.id not in unfaced]
    named = None
    if facing := picks.get("facing"):
        waiting = [prompt for prompt in waiting if prompt.id == facing]
        if not waiting:
            raise NotFound("That status is no longer waiting.")
    elif (incoming := picks.get("incoming")) and (incoming["name"] or incoming.get("tier")):
        named = Blow(*name_and_tier(incoming["name"] or "hurt", incoming.get("tier"), "incoming"))
        waiting = [each for each in waiting if status_key(Blow(**each.data["blow"]).label) == status_key(named.label)]
    if waiting:
        act.delete(waiting[0])
        return dict(waiting[0].data)
    return {"blow": asdict(named) | {"readers": []}} if named else {}


@operation("POST prompts/{prompt}/counter", kind="status", more_fields=fields_of_dict(Weights))
def strike_back(
    act: Act,
    *,
    prompt: Prompt,
    name: OptionalName = "",
    tier: Tier | None = None,
    outright: bool = False,
    **weights: Unpack[Weights],
) -> None:
    """Answer a blow that wasn't covered or blocked.

    The MC gives a name and a tier. A player picks tags and statuses, with no roll, and their Power is the tier.
    """
    data = answer(act, prompt, "counter")
    assert prompt.roll
    victim, source = prompt.roll.sheet, prompt.sheet if data["known"] else None
    name = name or "hurt"
    if tier or split_status(name)[1]:
        name, tier = name_and_tier(name, tier)
    if outright:
        act.seat.require_mc()
    if source and source.kind == "character" and not (act.seat.is_mc and tier):
        reckoning = reckon(Table(act.campaign), act.seat, source, Picks(**weights), {})
        if reckoning.problems:
            raise reckoning.problems[0]
        if reckoning.power < 1 and not reckoning.terms:
            raise NotAllowed("Tap the tags that you strike back with. Their Power is the tier.")
        act.say(f"{source.name} strikes back with Power {reckoning.power}.", source)
        spend_terms(act, reckoning, attention=False)
        tier = reckoning.p
    blow = Blow(name, with_size(source, name_and_tier(name, tier)[1]))
    deliver(act, victim, blow, source=source, roll=prompt.roll, outright=outright, counter=True)

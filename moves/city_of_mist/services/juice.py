"""Spending Juice."""

from typing import Literal

from campaigns.errors import BadInput, NotAllowed, NotYours
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id, OptionalName
from campaigns.services.seating import find_seat
from moves.city_of_mist.rules import juice
from moves.city_of_mist.rules.stacking import TOP_TIER, split_status
from moves.models import Prompt
from moves.tags.inputs import Tier
from moves.tags.services.burning import burn
from moves.tags.services.incoming import deliver
from moves.tags.services.reducing import lower
from moves.tags.services.statuses import Blow, name_and_tier, require_on
from sheets.models import Batch, Sheet, Status, Tag
from sheets.models.sheet import Effect
from sheets.permissions import made_by_me, require_control, require_target
from sheets.services.dangers import name_a_target
from sheets.services.holdings import pay

Improvement = Literal["scale", "prolong", "hide", "other"]
Special = Literal["large", "mist", "permanent"]


def _check_extras(batch: Batch, improvements: list[Improvement], special: Special | None) -> None:
    if len(set(improvements)) < len(improvements):
        raise BadInput.on("improvements", "An improvement can be bought only once.")
    if improvements and not batch.improvements:
        raise NotAllowed("This Juice can't buy improvements. That takes a 10+ on Change the Game, or the like.")
    if special and not batch.special:
        raise NotAllowed("This Juice can't buy a special improvement. A Dynamite Change the Game gives one.")


def _require_no_permanent(act: Act, maker: Sheet) -> None:
    waiting = Prompt.objects.filter(campaign=act.campaign, data__blow__maker=maker.id, data__blow__duration="permanent")
    if Effect.permanent_by(maker.id, act.campaign.id) or waiting.exists():
        raise NotAllowed(f"{maker.name} already holds a permanent effect. Drop that one first.", code="one_permanent")


def _require_yields(effect: Tag | Status | None, field: str, special: Special | None) -> None:
    if effect is None:
        raise BadInput.on(field, f"Pick a {field}.")
    if isinstance(effect, Status) and effect.tier == TOP_TIER and (effect.duration == "permanent" or special):
        raise NotAllowed("No permanent effect can touch a tier-6 status.")
    if isinstance(effect, Status) and effect.tier == TOP_TIER and effect.sheet.kind == "character":
        raise NotAllowed("Only the MC can lower a character's tier-6 status.")
    if effect.duration == "permanent" and special != "permanent":
        raise NotAllowed(f"“{effect.name}” is permanent: it takes the permanent special improvement.")


@operation("POST juice/{batch}/spend", kind="juice")
def spend_juice(
    act: Act,
    *,
    batch: Batch,
    on: Literal["tag", "burn", "status", "reduce"],
    name: OptionalName = "",
    tiers: Tier | None = None,
    target: Sheet | None = None,
    target_name: OptionalName = "",
    more_targets: list[Sheet] | None = None,
    tag: Tag | None = None,
    status: Status | None = None,
    helpful: bool | None = None,
    improvements: list[Improvement] | None = None,
    special: Special | None = None,
) -> Sheet:
    """Spend Juice on a new story `tag`, to `burn` a tag, on a `status`, or to `reduce` one.

    Each tag, tier and improvement costs a point. A new thing goes on `target`, or on the spender; a status joins
    `status` if that is given. `more_targets` needs the `scale` improvement or the `large` special one.
    """
    spender, improvements = batch.sheet, improvements or []
    require_control(act, spender)
    if batch.kind != "juice":
        raise BadInput("That batch is Clues, not Juice.")
    _check_extras(batch, improvements, special)
    if more_targets and "scale" not in improvements and special != "large":
        raise NotAllowed("More targets need the scale up improvement.")
    if on == "status" and (tiers or split_status(name)[1] is not None):
        name, tiers = name_and_tier(name, tiers)
    points = (tiers or 1) if on in ("status", "reduce") else 1
    if points > TOP_TIER:
        raise BadInput.on("tiers", f"A status has at most {TOP_TIER} tiers.")
    cost, hidden = juice.cost(points, improvements, special), juice.is_hidden(improvements, special)
    if special:
        act.update(batch, special=False)
    pay(act, batch, cost)

    readers = [spender.owner_id] if spender.owner_id and hidden else []
    extras = [juice.IMPROVEMENTS[key] for key in improvements] + ([juice.SPECIALS[special]] if special else [])
    bought = f" ({', '.join(extra.split(':')[0].split(',')[0].lower() for extra in extras)})" if extras else ""
    act.say(f"{spender.name} spends {cost} Juice{bought}.", spender, audience=frozenset(readers) if hidden else None)

    if on == "burn":
        _require_yields(tag, "tag", special)
        assert tag
        burn(act, tag)
    elif on == "reduce":
        _require_yields(status, "status", special)
        assert status
        if points > status.tier:
            raise BadInput.on("tiers", f"{status.label} has only {status.tier} to take off.")
        lower(act, status, points)
    else:
        if special == "permanent":
            _require_no_permanent(act, spender)
        first = name_a_target(act, target_name) if target_name else target or (status.sheet if status else spender)
        require_on(first, status, "status")
        duration = juice.duration(improvements, special)
        for sheet in {each.id: each for each in [first, *(more_targets or ())]}.values():
            require_target(sheet)
            secrecy = {"duration": duration, "hidden": hidden, "readers": readers, "maker": spender.id}
            if on == "tag":
                made = act.create(Tag, sheet=sheet, name=name or "an edge", **secrecy)
                act.say(f"{sheet.shown_name} gains the {duration} story tag “{made.name}”.", made)
            else:
                helps = sheet == spender if helpful is None else helpful
                joins = status.id if status else ""
                blow = Blow(name or "affected", points, helpful=helps, stack_with=joins, **secrecy)  # type: ignore[arg-type]
                deliver(act, sheet, blow, source=spender, outright=sheet == spender)
    return spender


def _let_in(act: Act, effect: Effect, seat_id: str) -> None:
    if not act.seat.is_mc and not made_by_me(act, effect):
        raise NotYours("Only its maker or the MC can let someone in on it.")
    seat = find_seat(act, seat_id)
    if not effect.hidden or not seat.is_player:
        raise NotAllowed("Only a player can be let in, and only on something hidden.")
    act.update(effect, readers=sorted({*effect.readers, seat.id}))
    act.say(f"{seat.name} is let in on “{effect.name}”.", effect)


@operation("POST tags/{tag}/let-in", kind="tag")
def let_in_on_tag(act: Act, *, tag: Tag, seat: Id) -> Tag:
    """Let a player see a hidden tag."""
    _let_in(act, tag, seat)
    return tag


@operation("POST statuses/{status}/let-in", kind="status")
def let_in_on_status(act: Act, *, status: Status, seat: Id) -> Status:
    """Let a player see a hidden status."""
    _let_in(act, status, seat)
    return status

"""Spending Juice."""

from dataclasses import replace
from typing import Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import OptionalName
from moves.city_of_mist.rules import juice
from moves.city_of_mist.rules.stacking import TOP_TIER
from moves.models import Prompt
from moves.tags.blows import Blow
from moves.tags.inputs import Tier
from moves.tags.services.burning import burn
from moves.tags.services.incoming import deliver
from moves.tags.services.meeting import counts_against, namesake
from moves.tags.services.reducing import lower
from moves.tags.services.statuses import name_and_tier, require_on
from sheets.models import Batch, Sheet, Status, Tag
from sheets.models.sheet import Effect
from sheets.notation import split_status
from sheets.permissions import require_control, require_target
from sheets.services.dangers import name_a_target
from sheets.services.holdings import pay

Improvement = Literal["scale", "prolong", "hide", "other"]
Special = Literal["large", "mist", "permanent"]
Meeting = Literal["stack", "oppose"]

SPENT = event("juice-spent", ngettext_lazy("{who} spends {count} Juice.", "{who} spends {count} Juice.", "count"))
SPENT_ON_EXTRAS = event(
    "juice-spent-with-extras",
    ngettext_lazy("{who} spends {count} Juice ({extras}).", "{who} spends {count} Juice ({extras}).", "count"),
)
TAG_MADE = {
    "temporary": event("juice-tag-temporary", gettext_lazy("{who} gains the temporary story tag “{tag}”.")),
    "ongoing": event("juice-tag-ongoing", gettext_lazy("{who} gains the ongoing story tag “{tag}”.")),
    "permanent": event("juice-tag-permanent", gettext_lazy("{who} gains the permanent story tag “{tag}”.")),
}
OPPOSED = event("juice-opposed", gettext_lazy("{status} works against {other}."))


def _check_extras(batch: Batch, improvements: list[str], special: str | None) -> None:
    if len(set(improvements)) < len(improvements):
        raise BadInput.on("improvements", _("An improvement can be bought only once."))
    if improvements and not batch.improvements:
        raise NotAllowed(_("This Juice can't buy improvements. That takes a 10+ on Change the Game, or the like."))
    if special and not batch.special:
        raise NotAllowed(_("This Juice can't buy a special improvement. A Dynamite Change the Game gives one."))


def _require_no_permanent(act: Act, maker: Sheet) -> None:
    waiting = Prompt.objects.filter(campaign=act.campaign, data__blow__maker=maker.id, data__blow__duration="permanent")
    if Effect.permanent_by(maker.id, act.campaign.id) or waiting.exists():
        message = _("{who} already holds a permanent effect. Drop that one first.")
        raise NotAllowed(message.format(who=maker.name), code="one_permanent")


def _require_yields(effect: Tag | Status, special: str | None) -> None:
    if isinstance(effect, Status) and effect.tier == TOP_TIER and (effect.duration == "permanent" or special):
        raise NotAllowed(_("No permanent effect can touch a tier-6 status."))
    if isinstance(effect, Status) and effect.tier == TOP_TIER and effect.sheet.kind == "character":
        raise NotAllowed(_("Only the MC can lower a character's tier-6 status."))
    if effect.duration == "permanent" and special != "permanent":
        raise NotAllowed(
            _("“{name}” is permanent: it takes the permanent special improvement.").format(name=effect.name)
        )


def _reduce(act: Act, status: Status | None, tiers: int, special: str | None) -> None:
    if status is None:
        raise BadInput.on("status", _("Pick a status."))
    _require_yields(status, special)
    if tiers > status.tier:
        message = _("{status} has only {tier} to take off.")
        raise BadInput.on("tiers", message.format(status=status.label, tier=status.tier))
    lower(act, status, tiers)


def _give(
    act: Act, spender: Sheet, sheet: Sheet, blow: Blow, met: Status | None, meeting: Meeting | None, special: str | None
) -> None:
    """Joining a status that counts the other way would feed it, so that is never done unasked."""
    like = met or namesake(sheet, blow)
    if like and meeting is None and counts_against(like, blow):
        message = _("{who}'s {status} counts the other way. Choose whether to stack on it or oppose it.")
        message = message.format(who=sheet.shown_name, status=like.label)
        raise NotAllowed(message, code="stack_or_oppose", fields={"meeting": [message]})
    if like and meeting == "oppose":
        opposed = min(blow.tier, like.tier)
        act.say(OPPOSED(status=blow.label, other=like.label), like, audience=blow.audience)
        _reduce(act, like, opposed, special)
        blow = replace(blow, tier=blow.tier - opposed)
    elif met:
        blow = replace(blow, stack_with=met.id)
    if blow.tier:
        deliver(act, sheet, blow, source=spender, outright=sheet == spender)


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
    meets: Status | None = None,
    meeting: Meeting | None = None,
    helpful: bool | None = None,
    improvements: list[Improvement] | None = None,
    special: Special | None = None,
) -> Sheet:
    """Spend Juice on a new story `tag`, to `burn` a tag, on a `status`, or to `reduce` one.

    Each tag, tier and improvement costs a point; an improvement that would do nothing is left out. A new thing goes on
    `target`, or on the spender. `more_targets` needs the `scale` improvement or the `large` special one.

    A status named like `blind-2` has that tier. It joins `status` if that is given; otherwise it `meets` the one
    given, or one of its own name. If that counts the other way, `meeting` must say whether to stack or oppose.
    """
    spender = batch.sheet
    require_control(act, spender)
    if batch.kind != "juice":
        raise BadInput(_("That batch is Clues, not Juice."))
    extras, rare = juice.applicable(improvements or [], special, makes=on in ("tag", "status"))
    _check_extras(batch, extras, rare)
    if more_targets and "scale" not in extras and rare != "large":
        raise NotAllowed(_("More targets need the scale up improvement."))
    # Beside a number of tiers, “room 4” is a name.
    if on == "status" and split_status(name, spaced=not tiers)[1] is not None:
        name, tiers = name_and_tier(name, None)
    points = (tiers or 1) if on in ("status", "reduce") else 1
    if points > TOP_TIER:
        raise BadInput.on("tiers", _("A status has at most {most} tiers.").format(most=TOP_TIER))
    cost, hidden = juice.cost(points, extras, rare), juice.is_hidden(extras, rare)
    if rare:
        act.update(batch, special=False)
    pay(act, batch, cost)

    readers = [spender.owner_id] if spender.owner_id and hidden else []
    bought = [juice.SHORT_NAMES[key] for key in filter(None, [*extras, rare])]
    spent = (SPENT_ON_EXTRAS if bought else SPENT)(who=spender.name, count=cost, extras=bought)
    act.say(spent, spender, audience=frozenset(readers) if hidden else None)

    if on == "burn":
        if tag is None:
            raise BadInput.on("tag", _("Pick a tag."))
        _require_yields(tag, rare)
        burn(act, tag)
    elif on == "reduce":
        _reduce(act, status, points, rare)
    else:
        if rare == "permanent":
            _require_no_permanent(act, spender)
        met, meeting = status or meets, meeting or ("stack" if status else None)
        first = name_a_target(act, target_name) if target_name else target or (met.sheet if met else spender)
        require_on(first, met, "status" if status else "meets")
        duration = juice.duration(extras, rare)
        for sheet in dict.fromkeys([first, *(more_targets or ())]):
            require_target(sheet)
            if on == "tag":
                secrecy = {"hidden": hidden, "readers": readers, "maker": spender.id}
                made = act.create(Tag, sheet=sheet, name=name or _("an edge"), duration=duration, **secrecy)
                act.say(TAG_MADE[duration](who=sheet.shown_name, tag=made.name), made)
            else:
                helps = sheet == spender if helpful is None else helpful
                blow = Blow(name or _("affected"), points, duration, helps, hidden, readers, spender.id)
                _give(act, spender, sheet, blow, met if sheet == first else None, meeting, rare)
    return spender

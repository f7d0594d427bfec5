"""Spending a roll's Power. Each effect lands at once, as a step of its own."""

from dataclasses import dataclass, replace
from typing import Annotated

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Line, OptionalName, between
from campaigns.status_track import TOP_TIER
from moves.mist_engine import ENGINE
from moves.mist_engine.rules.effects import Effect, cost, is_single_use
from moves.mist_engine.selectors.rolls import RollView
from moves.mist_engine.services.drafts import shown
from moves.mist_engine.services.pools import consequence_of, leave, only_lessens, require_pool
from moves.models import Roll
from moves.tags.blows import Blow
from moves.tags.services.burning import burn, recover
from moves.tags.services.incoming import deliver, still_in_play
from moves.tags.services.meeting import namesake
from moves.tags.services.reducing import lower
from moves.tags.services.statuses import land
from sheets.models import Sheet, Spectrum, Status, Tag
from sheets.notation import split_status
from sheets.permissions import require_not_permanent, require_target
from sheets.services.dangers import name_a_target
from sheets.services.themes import STORY_TAG_ADDED

SPENT = event("power-spent", ngettext_lazy("{who} spends {count} Power.", "{who} spends {count} Power.", "count"))
LESSENED = event("consequence-lessened", gettext_lazy("The coming {was} drops to {name}-{tier}."))
AVERTED = event("consequence-averted", gettext_lazy("The coming {was} is averted."))
ONE_USE = event("single-use-tag", gettext_lazy("It is good for one use."))
# Without words, and with them.
TOLD = {
    "discover": (
        event("detail-asked", gettext_lazy("{who} discovers a detail.")),
        event("detail-discovered", gettext_lazy("{who} discovers a detail: {text}"), recap="answers"),
    ),
    "feat": (
        event("feat", gettext_lazy("{who} pulls off an extra feat.")),
        event("feat-told", gettext_lazy("{who} pulls off an extra feat: {text}"), recap="rolls"),
    ),
}


@dataclass
class Purse:
    act: Act
    roll: Roll
    left: int
    # The consequence that is still to land.
    blow: Blow | None

    def pay(self, effect: Effect, tiers: int = 1) -> None:
        price = cost(effect, left=self.left, tiers=tiers, downtime=self.roll.picks["move"] == "downtime")
        if price > self.left:
            message = _("That costs {price} Power, and there is {left} left.")
            raise NotAllowed(message.format(price=price, left=self.left), code="overspent")
        self.left -= price
        self.act.say(SPENT(who=self.roll.sheet.name, count=price), self.roll.sheet)


def _give(
    purse: Purse, target: Sheet, name: str, tiers: int | None, helpful: bool | None, limit: Spectrum | None
) -> None:
    bare, written = split_status(name)
    name, tier = bare if tiers in (None, written) else name, tiers or written or 1
    if not name or tier > TOP_TIER:
        raise BadInput.on("name", _("Name the status, with a tier from 1 to {top}.").format(top=TOP_TIER))
    act, roller = purse.act, purse.roll.sheet
    blow = Blow(name, tier, helpful=target.kind in ("character", "crew") if helpful is None else helpful)
    purse.pay("status", tier)
    # Nobody need be asked about a gift, or about what joins a status that a Challenge already has.
    if not limit and (blow.helpful or (target.kind != "character" and namesake(target, blow))):
        land(act, target, blow)
    else:
        deliver(act, target, blow, source=roller, roll=purse.roll, outright=target == roller, spectrum=limit)


def _lessen(purse: Purse, blow: Blow, tiers: int) -> None:
    purse.pay("reduce", min(tiers, blow.capped))
    purse.blow = rest = replace(blow, tier=blow.capped - tiers) if tiers < blow.capped else None
    told = LESSENED(was=blow.label, name=rest.name, tier=rest.tier) if rest else AVERTED(was=blow.label)
    purse.act.say(told, purse.roll.sheet)


def _reduce(purse: Purse, status: Status | None, tiers: int) -> None:
    """Tiers that aren't there to be taken off cost nothing."""
    if status is None:
        if not purse.blow:
            raise BadInput.on("status", _("Pick the status to reduce."))
        return _lessen(purse, purse.blow, tiers)
    require_target(status.sheet)
    require_not_permanent(purse.act, status)
    purse.pay("reduce", min(tiers, status.tier))
    lower(purse.act, status, tiers)


def _create(purse: Purse, target: Sheet, name: str) -> None:
    if not name:
        raise BadInput.on("name", _("Name the tag."))
    act, once = purse.act, is_single_use("tag", purse.left)
    purse.pay("tag")
    tag = act.create(Tag, sheet=target, name=name, burns_on_use=once)
    act.say(STORY_TAG_ADDED(who=target.shown_name, tag=name), tag)
    if once:
        act.say(ONE_USE(), tag)


def _change_tag(purse: Purse, effect: Effect, tag: Tag | None) -> None:
    if tag is None or (tag.theme and tag.theme.lost):
        raise BadInput.on("tag", _("Pick a tag that is in play."))
    act = purse.act
    require_target(tag.sheet)
    require_not_permanent(act, tag)
    if effect == "scratch" and tag.theme_id and tag.sheet.kind == "character" and not tag.sheet.editable_by(act.seat):
        raise NotAllowed(_("“{tag}” is {who}'s own.").format(tag=tag.name, who=tag.sheet.name))
    purse.pay(effect)
    if effect == "scratch":
        burn(act, tag)
    else:
        recover(act, tag)


@operation("POST rolls/{roll}/spend", kind="choice", feature=ENGINE)
def spend_power(
    act: Act,
    *,
    roll: Roll,
    on: Effect,
    target: Sheet | None = None,
    target_name: OptionalName = "",
    name: OptionalName = "",
    text: Line = "",
    tiers: Annotated[int, between(1, TOP_TIER)] | None = None,
    status: Status | None = None,
    tag: Tag | None = None,
    helpful: bool | None = None,
    spectrum: Spectrum | None = None,
) -> RollView:
    """Spend Power on one effect. A `status` or a `tag` takes a `name`, and a `target`: by default the roller.

    A status goes by default to the roll's own target, and is `helpful` on a character. With the last point, a tag is
    good for one use. `reduce` takes a `status`; with none, it lessens what a reaction is rolled against.
    `scratch` and `recover` take a `tag`. `discover` and `feat` may have a `text`.
    """
    pool = require_pool(act, roll)
    purse = Purse(act, roll, pool.data["left"], consequence_of(pool))
    beside_the_point = on != "reduce" or (status and (purse.blow or status.sheet_id != roll.sheet_id))
    if only_lessens(roll) and beside_the_point:
        raise NotAllowed(_("On a 7-9, this Power only lessens the consequence."), code="only_lessens")
    if on in ("status", "tag"):
        aimed = still_in_play(act, roll.picks.get("target")) if on == "status" else None
        aimed = aimed if aimed and act.seat.may_see(aimed.audience()) else None
        target = name_a_target(act, target_name) if target_name else target or aimed or roll.sheet
        require_target(target)
        if on == "tag":
            _create(purse, target, name)
        else:
            _give(purse, target, name, tiers, helpful, spectrum)
    elif on == "reduce":
        _reduce(purse, status, tiers or 1)
    elif on in ("scratch", "recover"):
        _change_tag(purse, on, tag)
    else:
        purse.pay(on)
        act.say(TOLD[on][bool(text or name)](who=roll.sheet.name, text=text or name), roll.sheet)
    averted = pool.data["blow"] and not purse.blow
    leave(act, pool, 0 if averted and only_lessens(roll) else purse.left, purse.blow)
    return shown(act, roll)

"""The Power that a roll has left to spend. It waits as a prompt, with any consequence that it may lessen."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from campaigns.errors import NotAllowed
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from moves.mist_engine import ENGINE
from moves.mist_engine.selectors.rolls import RollView
from moves.mist_engine.services.drafts import shown
from moves.models import Prompt, Roll
from moves.prompts.services import ask
from moves.tags.blows import Blow
from moves.tags.services.recording import require_rolled
from moves.tags.services.statuses import land
from sheets.models import Sheet

TO_SPEND = event(
    "power-to-spend", ngettext_lazy("{count} Power to spend.", "{count} Power to spend.", "count"), brief=""
)
TO_LESSEN = event(
    "power-to-lessen",
    ngettext_lazy("{count} Power to lessen it with.", "{count} Power to lessen it with.", "count"),
    brief="",
)
LET_GO = event("power-let-go", ngettext_lazy("{who} lets {count} Power go.", "{who} lets {count} Power go.", "count"))
PUSHED = event("pushed", gettext_lazy("{who} pushes their luck: consequences, for 1 more Power."), recap="rolls")
PUSHED_QUICK = event(
    "pushed-quick", gettext_lazy("{who} pushes their luck: consequences, for a greater success."), recap="rolls"
)
PUSHABLE = ("quick", "detailed", "reaction", "camp")


def may_push(roll: Roll) -> bool:
    return roll.result["outcome"] == "success" and roll.picks["move"] in PUSHABLE and not roll.result["pushed"]


def only_lessens(roll: Roll) -> bool:
    return roll.picks["move"] == "reaction" and roll.result["outcome"] == "partial"


def pool_of(roll: Roll) -> Prompt | None:
    return roll.prompts.filter(kind="spend").first()


def consequence_of(pool: Prompt) -> Blow | None:
    return Blow(**pool.data["blow"]) if pool.data["blow"] else None


def open_pool(act: Act, roll: Roll, left: int, blow: Blow | None = None) -> None:
    """With nothing to spend, all that waits is the offer to push, which the next roll clears."""
    if blow and not left:
        land(act, roll.sheet, blow)
    if left or may_push(roll):
        ask(
            act,
            "spend",
            roll.sheet,
            roll=roll,
            spoken=not left,
            left=left,
            blow=blow.stored() if blow and left else None,
        )


def tell_power(act: Act, roll: Roll, power: int) -> None:
    if power:
        act.say((TO_LESSEN if only_lessens(roll) else TO_SPEND)(count=power), roll.sheet)


def leave(act: Act, pool: Prompt, left: int, blow: Blow | None) -> None:
    """When the Power is gone, what remains of the consequence lands."""
    assert pool.roll
    if left:
        act.update(pool, data={"left": left, "blow": blow and blow.stored()})
    else:
        act.delete(pool)
        open_pool(act, pool.roll, 0, blow)


def _close(act: Act, pool: Prompt) -> None:
    act.delete(pool)
    act.say(LET_GO(who=pool.sheet.name, count=pool.data["left"]), pool.sheet)
    if (blow := consequence_of(pool)) and not pool.sheet.retired:
        land(act, pool.sheet, blow)


def _follow(act: Act, roll: Roll) -> None:
    """Make the act one that follows from the roll, so that amending the roll takes it back."""
    require_rolled(act, roll)
    act.roll_id = roll.id


def require_pool(act: Act, roll: Roll) -> Prompt:
    _follow(act, roll)
    pool = pool_of(roll)
    if pool is None or not pool.data["left"]:
        raise NotAllowed(_("That roll has no Power left to spend."), code="overspent")
    return pool


@operation("POST rolls/{roll}/finish", kind="choice", feature=ENGINE)
def finish_spending(act: Act, *, roll: Roll) -> RollView:
    """Let the rest of a roll's Power go. What remains of a consequence that it was to lessen lands."""
    _close(act, require_pool(act, roll))
    return shown(act, roll)


@operation("POST rolls/{roll}/push", kind="choice", feature=ENGINE)
def push_roll(act: Act, *, roll: Roll) -> RollView:
    """Once, on a 10+: accept consequences for 1 more Power to spend, or on a Quick roll for a greater success.

    The offer lasts while the roll has Power left, or else until the next roll, camp or downtime.
    """
    _follow(act, roll)
    if not may_push(roll):
        raise NotAllowed(_("Only a 10+ can be pushed, and only once."))
    quick, pool = roll.picks["move"] == "quick", pool_of(roll)
    if pool is None:
        raise NotAllowed(_("It is too late to push that roll."))
    act.update(roll, result=roll.result | {"pushed": True})
    act.say((PUSHED_QUICK if quick else PUSHED)(who=roll.sheet.name), roll.sheet)
    if pool.data["left"]:
        leave(act, pool, pool.data["left"] + 1, consequence_of(pool))
    else:
        act.delete(pool)
        open_pool(act, roll, 0 if quick else 1, None)
    return shown(act, roll)


def close_pools(act: Act, scene: Sheet) -> None:
    """Power doesn't outlast its scene. While another is open, it may belong to that one."""
    open_scenes = Sheet.objects.filter(campaign=act.campaign, kind="scene", hidden=False, ended=False)
    if not open_scenes.exclude(id=scene.id).exists():
        for pool in Prompt.objects.filter(campaign=act.campaign, kind="spend", spoken=False).order_by("id"):
            _close(act, pool)

"""Who may change a sheet, and who may act for it."""

from typing import Any

from campaigns.errors import BadInput, NotAllowed, NotYours
from campaigns.operations.act import Act
from sheets.models import Sheet, Status
from sheets.models.sheet import Effect


def require_edit(act: Act, sheet: Sheet) -> None:
    if not sheet.editable_by(act.seat):
        raise NotYours(f"{sheet.shown_name} isn't yours to change.")


def require_control(act: Act, sheet: Sheet) -> None:
    """For doing things in the story, as against writing on the sheet."""
    require_edit(act, sheet)
    if not act.seat.is_mc:
        statuses = Status.objects.filter(sheet=sheet, tier=6)
        if status := next((each for each in statuses if act.seat.may_see(each.own_audience())), None):
            mc = act.campaign.game.mc
            message = f"{sheet.shown_name} is {status.label}: only the {mc} can act for them, until the {mc} lowers it."
            raise NotAllowed(message, code="tier_six")


def require_kind(sheet: Sheet, *kinds: str, field: str = "sheet") -> None:
    if sheet.kind not in kinds:
        raise BadInput.on(field, f"{sheet.shown_name} is a {sheet.kind}, and this needs a {' or '.join(kinds)}.")


def require_target(sheet: Sheet) -> None:
    if sheet.ended or sheet.in_library:
        raise NotAllowed(f"{sheet.shown_name} isn't in play.")


def made_by_me(act: Act, effect: Effect) -> bool:
    return bool(effect.maker) and Sheet.objects.filter(id=effect.maker, owner=act.seat).exists()


def require_removable(act: Act, effect: Effect) -> None:
    """A permanent effect yields only to the MC, and to its maker, who can drop it at will, short of tier 6."""
    lost_to_the_mc = isinstance(effect, Status) and effect.tier == 6 and effect.sheet.kind == "character"
    if effect.duration == "permanent" and made_by_me(act, effect) and not lost_to_the_mc:
        return
    require_control(act, effect.sheet)
    require_not_permanent(act, effect)


def require_not_permanent(act: Act, effect: Effect) -> None:
    if effect.duration == "permanent" and not act.seat.is_mc:
        mc = act.campaign.game.mc
        raise NotAllowed(f"“{effect.name}” is permanent: only a permanent effect or the {mc} can take it away.")


def require_mc_for_secrets(act: Act, *, hidden: bool | None, duration: str | None) -> None:
    """Players make hidden and permanent things with Juice, not by hand."""
    if not act.seat.is_mc and (hidden or duration == "permanent"):
        raise NotYours(f"Only Juice or the {act.campaign.game.mc} can make something hidden or permanent.")


def require_effect_edit(act: Act, effect: Effect, given: dict[str, Any]) -> None:
    require_edit(act, effect.sheet)
    changed = {name: value for name, value in given.items() if name != "was" and value != getattr(effect, name)}
    require_mc_for_secrets(act, hidden="hidden" in changed, duration=changed.get("duration"))
    if changed.keys() & {"duration", "tier", "pips"}:
        require_not_permanent(act, effect)

"""Keeping count of Clues, Juice, Help and Hurt. Spending them by the rules is the move service's job."""

from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable
from campaigns.operations.inputs import Line, between
from sheets.models import Batch, Bond, Sheet
from sheets.models.holdings import MOST_POINTS
from sheets.permissions import require_edit, require_kind
from sheets.services.edits import edit_part

Step = Annotated[int, between(-99, 99)]

GAINED = {
    "clue": event("clues-added", ngettext_lazy("{who} gains {count} Clue.", "{who} gains {count} Clues.", "count")),
    "juice": event("juice-added", ngettext_lazy("{who} gains {count} Juice.", "{who} gains {count} Juice.", "count")),
}
CROSSED_OFF = {
    "clue": event(
        "clues-crossed-off",
        ngettext_lazy("{who} crosses off {count} Clue.", "{who} crosses off {count} Clues.", "count"),
    ),
    "juice": event(
        "juice-crossed-off",
        ngettext_lazy("{who} crosses off {count} Juice.", "{who} crosses off {count} Juice.", "count"),
    ),
}
EXPIRED = {
    "clue": event(
        "clues-let-expire",
        ngettext_lazy("{who} loses {count} Clue: expired.", "{who} loses {count} Clues: expired.", "count"),
    ),
    "juice": event(
        "juice-let-expire",
        ngettext_lazy("{who} loses {count} Juice: expired.", "{who} loses {count} Juice: expired.", "count"),
    ),
}
GAINED_OPEN = {
    "clue": event(
        "clues-added-with-improvements",
        ngettext_lazy(
            "{who} gains {count} Clue, with improvements open.",
            "{who} gains {count} Clues, with improvements open.",
            "count",
        ),
    ),
    "juice": event(
        "juice-added-with-improvements",
        ngettext_lazy(
            "{who} gains {count} Juice, with improvements open.",
            "{who} gains {count} Juice, with improvements open.",
            "count",
        ),
    ),
}
BOND_CHANGED = event("bond-changed", gettext_lazy("{who} holds {help} Help and {hurt} Hurt toward {toward}."))
BOND_HELD = {
    "help": gettext_lazy("{name} holds {count} Help toward {toward}."),
    "hurt": gettext_lazy("{name} holds {count} Hurt toward {toward}."),
}


def gain(act: Act, sheet: Sheet, kind: str, amount: int, **fields: Any) -> Batch:
    batch = act.create(Batch, sheet=sheet, kind=kind, amount=amount, **fields)
    act.say((GAINED_OPEN if batch.improvements else GAINED)[kind](who=sheet.shown_name, count=amount), batch)
    return batch


def pay(act: Act, batch: Batch, amount: int) -> None:
    """Writes run one at a time and `batch` was read inside this one, so two devices can't spend the same point."""
    if amount > batch.amount:
        message = _("That costs {cost}, and this batch has {held}.")
        raise NotAllowed(message.format(cost=batch.count(amount), held=batch.amount), code="overspent")
    if amount == batch.amount:
        act.delete(batch)
    else:
        act.update(batch, amount=batch.amount - amount)


@operation("POST batches/{batch}/adjust", kind="clue")
def adjust_batch(act: Act, *, batch: Batch, by: Step) -> Sheet:
    """The plain plus and minus, on one batch of Clues or Juice."""
    require_edit(act, batch.sheet)
    if by == 0 or batch.amount + by > MOST_POINTS:
        raise BadInput.on("by", _("Give a change other than 0. A batch holds at most {most}.").format(most=MOST_POINTS))
    pay(act, batch, -by)
    act.kind = batch.kind
    act.say((GAINED if by > 0 else CROSSED_OFF)[batch.kind](who=batch.sheet.name, count=abs(by)), batch)
    return batch.sheet


def _adjust(act: Act, sheet: Sheet, kind: str, amount: int, **fields: Any) -> Sheet:
    require_edit(act, sheet)
    require_kind(sheet, "character")
    batches = Batch.objects.filter(sheet=sheet, kind=kind).order_by("-id")
    if amount == 0:
        raise BadInput.on("amount", _("Give an amount other than 0."))
    if amount > 0:
        if alike := batches.filter(special=False, banked=False, extra_scenes=0, **fields).first():
            return adjust_batch(act, batch=alike, by=amount)
        gain(act, sheet, kind, amount, **fields)
        return sheet
    held, owed = sum(batch.amount for batch in batches), -amount
    if owed > held:
        message = _("{name} has {held}.").format(name=sheet.name, held=Batch(kind=kind).count(held))
        raise NotAllowed(message, code="overspent")
    act.say(CROSSED_OFF[kind](who=sheet.name, count=owed), sheet)
    for batch in batches:
        if taken := min(owed, batch.amount):
            pay(act, batch, taken)
            owed -= taken
    return sheet


@operation("POST sheets/{sheet}/clues", kind="clue", feature="clues")
def adjust_clues(act: Act, *, sheet: Sheet, amount: Step, method: Line = "", source: Line = "") -> Sheet:
    """Add Clues by hand. A negative amount crosses off the newest."""
    return _adjust(act, sheet, "clue", amount, method=method, source=source)


@operation("POST sheets/{sheet}/juice", kind="juice", feature="clues")
def adjust_juice(act: Act, *, sheet: Sheet, amount: Step, method: Line = "", improvements: bool = False) -> Sheet:
    """Add Juice by hand. A negative amount crosses off the newest."""
    return _adjust(act, sheet, "juice", amount, method=method, improvements=improvements)


@operation("PATCH batches/{batch}", kind="edit", more_fields=editable(Batch, "method source banked improvements"))
def edit_batch(act: Act, *, batch: Batch, **given: Any) -> Batch:
    """Change a batch's method or source, or bank its Clues."""
    edit_part(act, batch, given, batch.counted(batch.amount))
    return batch


@operation("DELETE batches/{batch}")
def expire_batch(act: Act, *, batch: Batch) -> Sheet:
    """Let a batch of Clues or Juice expire."""
    require_edit(act, batch.sheet)
    act.kind = batch.kind
    act.say(EXPIRED[batch.kind](who=batch.sheet.name, count=batch.amount), batch)
    act.delete(batch)
    return batch.sheet


@operation("POST sheets/{sheet}/bonds", kind="edit", feature="bonds")
def change_bond(act: Act, *, sheet: Sheet, toward: Sheet, help: Step = 0, hurt: Step = 0) -> Sheet:
    """Add, or take away, Help and Hurt points toward a crewmate."""
    require_edit(act, sheet)
    require_kind(sheet, "character")
    require_kind(toward, "character", field="toward")
    if toward.id == sheet.id:
        raise BadInput.on("toward", _("Help and Hurt are held toward someone else."))
    if help == hurt == 0:
        return sheet
    bond = Bond.objects.filter(sheet=sheet, toward=toward).first() or act.create(Bond, sheet=sheet, toward=toward)
    for name, by in (("help", help), ("hurt", hurt)):
        points = getattr(bond, name) + by
        if not 0 <= points <= MOST_POINTS:
            message = BOND_HELD[name].format(name=sheet.name, count=points - by, toward=toward.name)
            raise NotAllowed(message, code="overspent")
        act.update(bond, **{name: points})
    act.say(BOND_CHANGED(who=sheet.name, help=bond.help, hurt=bond.hurt, toward=toward.name), sheet, toward)
    return sheet

"""Keeping count of Clues, Juice, Help and Hurt. Spending them by the rules is the move service's job."""

from typing import Annotated, Any

from campaigns.errors import BadInput, NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable
from campaigns.operations.inputs import Line, between
from sheets.models import Batch, Bond, Sheet
from sheets.models.holdings import MOST_POINTS
from sheets.permissions import require_edit, require_kind
from sheets.services.edits import edit_part

Step = Annotated[int, between(-99, 99)]


def gain(act: Act, sheet: Sheet, kind: str, amount: int, **fields: Any) -> Batch:
    batch = act.create(Batch, sheet=sheet, kind=kind, amount=amount, **fields)
    extra = ", with improvements open" if batch.improvements else ""
    act.say(f"{sheet.shown_name} gains {batch.count(amount)}{extra}.", batch)
    return batch


def pay(act: Act, batch: Batch, amount: int) -> None:
    """Writes run one at a time and `batch` was read inside this one, so two devices can't spend the same point."""
    if amount > batch.amount:
        message = f"That costs {batch.count(amount)}, and this batch has {batch.amount}."
        raise NotAllowed(message, code="overspent")
    if amount == batch.amount:
        act.delete(batch)
    else:
        act.update(batch, amount=batch.amount - amount)


@operation("POST batches/{batch}/adjust", kind="clue")
def adjust_batch(act: Act, *, batch: Batch, by: Step) -> Sheet:
    """The plain plus and minus, on one batch of Clues or Juice."""
    require_edit(act, batch.sheet)
    if by == 0 or batch.amount + by > MOST_POINTS:
        raise BadInput.on("by", f"Give a change other than 0. A batch holds at most {MOST_POINTS}.")
    pay(act, batch, -by)
    act.kind = batch.kind
    act.say(f"{batch.sheet.name} {'gains' if by > 0 else 'crosses off'} {batch.count(abs(by))}.", batch)
    return batch.sheet


def _adjust(act: Act, sheet: Sheet, kind: str, amount: int, **fields: Any) -> Sheet:
    require_edit(act, sheet)
    require_kind(sheet, "character")
    batches = Batch.objects.filter(sheet=sheet, kind=kind).order_by("-id")
    if amount == 0:
        raise BadInput.on("amount", "Give an amount other than 0.")
    if amount > 0:
        if alike := batches.filter(special=False, banked=False, extra_scenes=0, **fields).first():
            return adjust_batch(act, batch=alike, by=amount)
        gain(act, sheet, kind, amount, **fields)
        return sheet
    held, owed = sum(batch.amount for batch in batches), -amount
    if owed > held:
        raise NotAllowed(f"{sheet.name} has {Batch(kind=kind).count(held)}.", code="overspent")
    act.say(f"{sheet.name} crosses off {Batch(kind=kind).count(owed)}.", sheet)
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
    edit_part(act, batch, given, batch.count(batch.amount))
    return batch


@operation("DELETE batches/{batch}")
def expire_batch(act: Act, *, batch: Batch) -> Sheet:
    """Let a batch of Clues or Juice expire."""
    require_edit(act, batch.sheet)
    act.kind = batch.kind
    act.say(f"{batch.sheet.name} loses {batch.count(batch.amount)}: expired.", batch)
    act.delete(batch)
    return batch.sheet


@operation("POST sheets/{sheet}/bonds", kind="edit", feature="bonds")
def change_bond(act: Act, *, sheet: Sheet, toward: Sheet, help: Step = 0, hurt: Step = 0) -> Sheet:
    """Add, or take away, Help and Hurt points toward a crewmate."""
    require_edit(act, sheet)
    require_kind(sheet, "character")
    require_kind(toward, "character", field="toward")
    if toward.id == sheet.id:
        raise BadInput.on("toward", "Help and Hurt are held toward someone else.")
    if help == hurt == 0:
        return sheet
    bond = Bond.objects.filter(sheet=sheet, toward=toward).first() or act.create(Bond, sheet=sheet, toward=toward)
    for name, by in (("help", help), ("hurt", hurt)):
        points = getattr(bond, name) + by
        if not 0 <= points <= MOST_POINTS:
            raise NotAllowed(f"{sheet.name} holds {points - by} {name.title()} toward {toward.name}.", code="overspent")
        act.update(bond, **{name: points})
    act.say(f"{sheet.name} holds {bond.help} Help and {bond.hurt} Hurt toward {toward.name}.", sheet)
    return sheet

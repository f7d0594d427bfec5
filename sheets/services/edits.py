"""Editing by hand. It changes what is written, and never sets off a rule."""

from typing import Any

from campaigns.errors import BadInput, NotYours
from campaigns.models import MC_ONLY, Audience
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, real_changes, require_unveiled
from sheets.models import Sheet, SheetPart
from sheets.models.sheet import Effect
from sheets.permissions import require_edit

# For each kind of sheet: the fields that the table reads, and those that are the MC's alone.
PUBLIC_FIELDS = {
    "character": "name notes mythos logos pronouns nemeses build_up evolutions_due flashback_used",
    "hero": "name notes pronouns",
    "crew": "name notes",
    "danger": "",
    "scene": "name",
}
SECRET_FIELDS = {
    "danger": "name alias name_shown description description_shown notes mythos logos rating collective_size "
    "is_template",
    "scene": "description description_shown notes",
}
ALL_FIELDS = " ".join(sorted({*" ".join([*PUBLIC_FIELDS.values(), *SECRET_FIELDS.values()]).split(), "mc_notes"}))


def describe_change(label: str, value: Any) -> str:
    """Short values are quoted; long ones would swamp the log."""
    if isinstance(value, bool):
        return f"{label} is {'on' if value else 'off'}"
    if isinstance(value, int):
        return f"{label} is now {value}"
    if not value:
        return f"{label} is cleared"
    return f"{label} is now “{value}”" if len(value) <= 80 else f"{label} is rewritten"


@operation("PATCH sheets/{sheet}", kind="edit", more_fields=editable(Sheet, ALL_FIELDS))
def edit_sheet(act: Act, *, sheet: Sheet, **given: Any) -> Sheet:
    """Change a sheet's own fields. Each kind of sheet has some of them."""
    require_edit(act, sheet)
    public = PUBLIC_FIELDS[sheet.kind].split()
    for name in given.keys() - {"was", *public}:
        if name != "mc_notes" and name not in SECRET_FIELDS.get(sheet.kind, "").split():
            raise BadInput.on(name, f"A {sheet.kind} has no {name.replace('_', ' ')}.")
        if not act.seat.is_mc:
            raise NotYours(f"Only the {act.campaign.game.mc} can change that.")
        require_unveiled(act)
    whose = sheet.shown_name
    for name, value in real_changes(sheet, given).items():
        act.update(sheet, **{name: value})
        label = str(getattr(sheet._meta.get_field(name), "verbose_name", name))
        act.say(f"{whose}: {describe_change(label, value)}.", sheet, audience=None if name in public else MC_ONLY)
        if name == "name_shown" and value and whose != sheet.shown_name:
            act.say(f"{whose} is {sheet.shown_name}.", sheet)
    return sheet


def told_of_edit(part: SheetPart, given: dict[str, Any]) -> Audience:
    """An edit that also hides or reveals tells of both sides, so only those who see the hidden one may read it."""
    return frozenset(getattr(part, "readers", ())) if given.get("hidden") else part.own_audience()


def edit_part(
    act: Act, part: SheetPart, given: dict[str, Any], called: str, labels: dict[str, str] | None = None
) -> None:
    """Save fields of something on a sheet. `called` is how the log refers to it."""
    require_edit(act, part.sheet)
    changes, audience = real_changes(part, given), told_of_edit(part, given)
    act.update(part, **changes)
    for name, value in changes.items():
        label = (labels or {}).get(name, name.replace("_", " "))
        act.say(f"{part.sheet.shown_name}, {called}: {describe_change(label, value)}.", part, audience=audience)
    if isinstance(part, Effect) and changes.get("hidden") is False:
        act.say(f"“{getattr(part, 'label', part.name)}” comes to light on {part.sheet.shown_name}.", part)


def remove_part(act: Act, part: SheetPart, called: str) -> Sheet:
    require_edit(act, part.sheet)
    act.say(f"{part.sheet.shown_name}: {called} is removed.", part)
    act.delete(part)
    return part.sheet

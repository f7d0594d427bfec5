""":Otherscape's Essence and loadout."""

from typing import Annotated

from django.db.models import Sum
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import field_changed
from campaigns.operations.inputs import Name, Text, between
from moves.mist_engine import OTHERSCAPE
from moves.mist_engine.rules.growth import ESSENCES, WILDCARD_LOAD, essences_of, is_over_budget
from moves.models import Makeup
from sheets.models import Sheet, Tag
from sheets.permissions import require_edit, require_kind

CONFIRMED = event("essence-confirmed", gettext_lazy("The Essence of {who}: {essence}."), recap="changes")
LOADED = event("tag-loaded", gettext_lazy("{who} loads “{tag}”."))
LOADED_WILD = event("wildcard-loaded", gettext_lazy("{who} loads “{tag}” as a wildcard."))
UNLOADED = event("tag-unloaded", gettext_lazy("{who} unloads “{tag}”."))
OVER = event("loadout-over", gettext_lazy("That makes {load} loadout Power, and their budget is {budget}."))
LABELS = {"essence_special": gettext_lazy("Essence special"), "loadout_budget": gettext_lazy("loadout budget")}


@operation("PATCH sheets/{sheet}/makeup", kind="edit", game=OTHERSCAPE)
def edit_makeup(
    act: Act,
    *,
    sheet: Sheet,
    essence: Name | None = None,
    essence_special: Text | None = None,
    loadout_budget: Annotated[int, between(0, 99)] | None = None,
) -> Sheet:
    """Confirm one of the sheet's `essences`, write its special, or set the loadout's budget (0 for none)."""
    require_edit(act, sheet)
    require_kind(sheet, "character")
    allowed = essences_of(list(sheet.theme_set.filter(lost=False).values_list("kind", flat=True)))
    if essence and essence not in allowed:
        words = (
            _("Their themes allow only: {keys}.")
            if allowed
            else _("An Essence follows from themes, and they have none.")
        )
        raise BadInput.on("essence", words.format(keys=", ".join(allowed)))
    makeup = Makeup.objects.filter(sheet=sheet).first()
    given = {"essence": essence, "essence_special": essence_special, "loadout_budget": loadout_budget}
    for name, value in given.items():
        if value is None or value == getattr(makeup or Makeup(), name):
            continue
        makeup = makeup or act.create(Makeup, sheet=sheet)
        act.update(makeup, **{name: value})
        if name in LABELS:
            act.say(field_changed(sheet.name, LABELS[name], value), sheet)
        else:
            act.say(CONFIRMED(who=sheet.name, essence=ESSENCES[str(value)][0]), sheet)
    return sheet


@operation("POST tags/{tag}/load", kind="tag", game=OTHERSCAPE)
def load_tag(act: Act, *, tag: Tag, loaded: bool = True, wildcard: bool = False) -> Sheet:
    """Load or unload a tag of a loadout. It takes 1 of the budget, and a `wildcard` 2. Going over only warns."""
    sheet = tag.sheet
    require_edit(act, sheet)
    if tag.kind != "power" or not tag.theme or tag.theme.kind != "loadout":
        raise BadInput.on("tag", _("Only a power tag of a loadout is loaded."))
    load = WILDCARD_LOAD if wildcard and loaded else 1
    if (tag.stowed, tag.load) == (not loaded, load):
        return sheet
    act.update(tag, stowed=not loaded, load=load)
    act.say((UNLOADED if not loaded else LOADED_WILD if wildcard else LOADED)(who=sheet.name, tag=tag.name), tag)
    gear = sheet.tag_set.filter(kind="power", theme__kind="loadout", theme__lost=False, stowed=False, hidden=False)
    total, budget = (
        gear.aggregate(total=Sum("load"))["total"] or 0,
        (Makeup.objects.filter(sheet=sheet).first() or Makeup()).loadout_budget,
    )
    if loaded and is_over_budget(total, budget):
        act.say(OVER(load=total, budget=budget), tag)
    return sheet

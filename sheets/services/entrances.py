"""What follows when someone is in an open scene: a person is met, and a character is nowhere else."""

from django.utils.translation import gettext_lazy

from campaigns.history.events import event
from campaigns.operations.act import Act
from sheets.models import Appearance, Involvement, Sheet

MET = event("person-met", gettext_lazy("A new face: {who}."), recap="dangers")
PRESENT = event("person-present", gettext_lazy("{who} is here."), recap="dangers")
LURKS = event("person-lurks", gettext_lazy("{who} is here, unseen."))
JOINS = event("character-joins", gettext_lazy("{who} is at {scene}."))


def note_involvement(act: Act, appearance: Appearance) -> None:
    """Whoever is in one of a case's places is among its people, and stays so."""
    case_id, person = appearance.scene.case_id, appearance.sheet
    if not case_id or person.kind != "person":
        return
    met = appearance.audience() is None
    if not (involvement := Involvement.objects.filter(case_id=case_id, person=person).first()):
        act.create(Involvement, case_id=case_id, person=person, met=met)
    elif met:
        act.update(involvement, met=True)


def enter(act: Act, appearance: Appearance) -> None:
    scene, sheet = appearance.scene, appearance.sheet
    act.update(appearance, expected=False)
    if sheet.kind != "person":
        elsewhere = sheet.appearances.filter(scene__hidden=False, scene__ended=False).exclude(id=appearance.id)
        act.delete(*elsewhere)
        act.say(JOINS(who=sheet.shown_name, scene=scene.shown_name), scene, sheet, appearance)
    elif appearance.hidden:
        act.say(LURKS(who=sheet.name), sheet, scene, appearance)
    else:
        told = MET if sheet.hidden else PRESENT
        act.update(sheet, hidden=False)
        # Undoing the first meeting alone would leave a stranger in plain sight.
        act.use(sheet, "hidden")
        act.say(told(who=sheet.shown_name), sheet, scene)
    note_involvement(act, appearance)


def assemble_cast(act: Act, scene: Sheet) -> None:
    """As a scene opens. Its people are as they were left, but the characters of an earlier visit have gone."""
    for appearance in scene.cast.select_related("sheet").order_by("id"):
        if appearance.sheet.kind == "person" or appearance.expected:
            enter(act, appearance)
        else:
            act.delete(appearance)

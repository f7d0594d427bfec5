"""People: one lasting sheet each, however many scenes and cases they are in."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import NotAllowed
from campaigns.history.events import event
from campaigns.models import MC_ONLY
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Name, OptionalName, Text
from sheets.cases.services.cast import add_to_cast
from sheets.models import Appearance, Case, Involvement, Sheet
from sheets.permissions import require_kind
from sheets.services.characters import copy_sheet
from sheets.services.dangers import take_on
from sheets.services.entrances import note_involvement

MADE = event("person-made", gettext_lazy("{who} is written down."))
MADE_OF_DANGER = event("person-made-of-danger", gettext_lazy("{who} is now a person, who can come back."))
INVOLVED = event("person-involved", gettext_lazy("{who} has a part in “{name}”."))
UNINVOLVED = event("person-uninvolved", gettext_lazy("{who} no longer has a part in “{name}”."))


@operation("POST people", kind="sheet", created=True, mc_only=True)
def create_person(
    act: Act,
    *,
    name: Name,
    alias: OptionalName = "",
    description: Text = "",
    notes: Text = "",
    case: Case | None = None,
    scene: Sheet | None = None,
    hidden: bool = False,
) -> Sheet:
    """A person, unseen until met. They can be put in a `case`, and in a `scene`'s cast, `hidden` there or not.

    From then on the table reads their `alias`, or else their name, and their `description` less any {braces}.
    """
    words = {"name": name, "alias": alias, "description": description, "notes": notes}
    person = act.create(Sheet, kind="person", hidden=True, description_shown=True, **words)
    act.say(MADE(who=name), person)
    if case:
        involve(act, case=case, person=person)
    if scene:
        act.kind = "cast"
        add_to_cast(act, scene=scene, sheet=person, hidden=hidden)
    return person


@operation("POST cases/{case}/people", kind="edit", mc_only=True)
def involve(act: Act, *, case: Case, person: Sheet) -> Case:
    """Count a person among a case's people. Players learn of it when they meet them in one of its places."""
    require_kind(person, "person", field="person")
    if not case.involvements.filter(person=person).exists():
        act.say(
            INVOLVED(who=person.name, name=case.name), person, case, act.create(Involvement, case=case, person=person)
        )
    return case


@operation("DELETE cases/{case}/people/{person}", kind="edit", mc_only=True)
def uninvolve(act: Act, *, case: Case, person: Sheet) -> Case:
    """Take a person out of a case, and out of the casts of its places."""
    if not (involvement := case.involvements.filter(person=person).first()):
        raise NotAllowed(_("They have no part in it."))
    act.say(UNINVOLVED(who=person.name, name=case.name), person, case, audience=MC_ONLY)
    act.delete(involvement, *person.appearances.filter(scene__case=case))
    return case


@operation("POST dangers/{danger}/person", kind="sheet", mc_only=True, feature="tags")
def make_person(act: Act, *, danger: Sheet) -> Sheet:
    """Make a person of a danger, with all that is on it, where it is. One in the library stays, and is copied."""
    require_kind(danger, "danger", field="danger")
    scene, present = danger.scene, not danger.ended or danger.left_behind
    lasting = {"kind": "person", "scene_id": None, "ended": False, "left_behind": False, "is_template": False}
    if danger.in_library:
        person = copy_sheet(act, danger, in_library=False, hidden=True, templates=[], **lasting)
        take_on(act, person, danger.templates)
    else:
        person, lurks = danger, danger.hidden
        # One that waits for a later visit may have been put there since the last.
        waits = bool(scene and scene.hidden) or danger.left_behind
        act.update(person, hidden=lurks or waits, templates=[], **lasting)
        if scene and present:
            note_involvement(act, act.create(Appearance, scene=scene, sheet=person, hidden=lurks, expected=waits))
    act.say(MADE_OF_DANGER(who=person.name), person, audience=MC_ONLY)
    return person

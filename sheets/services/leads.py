"""Where a clue leads. Revealing the clue makes those places known by name."""

from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput
from campaigns.history.events import event
from campaigns.models import MC_ONLY
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import require_unveiled
from sheets.models import Handout, Lead, Sheet
from sheets.permissions import require_kind

FOUND = event("lead-found", gettext_lazy("(It leads to {target}.)"), recap="answers", brief="→ {target}")
FOUND_LATER = event("lead-found-later", gettext_lazy("Something found at {scene} leads to {target}."), recap="answers")
DRAWN = event("lead-drawn", gettext_lazy("{scene}: something now leads to {target}."))
ERASED = event("lead-erased", gettext_lazy("{scene}: a lead to {target} is removed."))


def tell_of_leads(act: Act, handout: Handout) -> None:
    """Straight after the clue itself has been told of."""
    for lead in handout.leads.select_related("target").order_by("id"):
        # The rest of a secret would only repeat what the MC can see on the clue.
        if lead.audience() is None:
            act.record(FOUND(target=lead.target.shown_name), [handout.id, lead.target_id], None)


def draw_leads(act: Act, handout: Handout, targets: Iterable[Sheet]) -> None:
    where = handout.sheet.shown_name
    for target in {target.id: target for target in targets}.values():
        require_kind(target, "scene", "person", field="leads_to")
        if target.id == handout.sheet_id:
            raise BadInput.on("leads_to", _("It can't lead to the place where it is found."))
        lead = act.create(Lead, handout=handout, target=target)
        told = FOUND_LATER if lead.audience() is None else DRAWN
        act.record(told(scene=where, target=target.shown_name), [handout.id, target.id], lead.audience())


@operation("POST handouts/{handout}/leads", kind="edit", mc_only=True)
def set_leads(act: Act, *, handout: Handout, leads_to: list[Sheet]) -> Handout:
    """Say which scenes and people a clue leads to, in place of those that it did."""
    require_unveiled(act)
    had = {lead.target_id: lead for lead in handout.leads.select_related("target").order_by("id")}
    wanted = {target.id for target in leads_to}
    for lead in (lead for lead in had.values() if lead.target_id not in wanted):
        act.say(ERASED(scene=handout.sheet.name, target=lead.target.name), handout, lead.target, audience=MC_ONLY)
        act.delete(lead)
    draw_leads(act, handout, (target for target in leads_to if target.id not in had))
    return handout

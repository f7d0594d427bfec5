"""Facing a status that was aimed, and striking back."""

from typing import Unpack

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import NotAllowed
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Count, OptionalName, fields_of_dict
from moves.city_of_mist.selectors.picks import Picks
from moves.city_of_mist.selectors.terms import reckon
from moves.city_of_mist.services.spending import spend_terms
from moves.models import Prompt
from moves.prompts.services import answer
from moves.tags.blows import Blow
from moves.tags.inputs import Tier
from moves.tags.selectors.picks import Strike
from moves.tags.selectors.terms import term_params, term_views
from moves.tags.services.drafts import draft_of, number_draft
from moves.tags.services.incoming import deliver, with_size
from moves.tags.services.statuses import name_and_tier
from sheets.models import Sheet
from sheets.notation import split_status

STRUCK_BACK = event("struck-back", gettext_lazy("{who} strikes back with Power {power}."), keywords="names")


def _power_of_strike(act: Act, sheet: Sheet, picks: Picks, since: int | None) -> int:
    """All that the roll bar shows counts, the table's part too. A move that a program has declared is another roll."""
    draft = draft_of(sheet)
    if draft and draft.picks.get("move") and since is None:
        draft = None
    else:
        number_draft(act, sheet, since=since, closes=True)
    reckoning = reckon(Table(act.campaign), act.seat, sheet, picks, draft.ruling if draft else {})
    reckoning.require_sound()
    tally = reckoning.tally
    if not tally.terms:
        raise NotAllowed(_("Tap the tags that you strike back with. Their Power is the tier."))
    if draft:
        draft.delete()
    act.say(STRUCK_BACK(who=sheet.name, power=tally.power, **term_params(term_views(tally.terms, None))), sheet)
    spend_terms(act, reckoning, attention=False)
    return tally.p


@operation("POST prompts/{prompt}/counter", kind="status", more_fields=fields_of_dict(Strike))
def strike_back(
    act: Act,
    *,
    prompt: Prompt,
    name: OptionalName = "",
    tier: Tier | None = None,
    outright: bool = False,
    draft: Count | None = None,
    **picks: Unpack[Strike],
) -> None:
    """Answer a blow that wasn't covered or blocked.

    The MC gives a name and a tier. A player picks tags and statuses, with no roll, and their Power is the tier.
    Help, Hurt and the MC's ruling on a draft with no move count in it.
    """
    data = answer(act, prompt, "counter")
    assert prompt.roll
    victim, source = prompt.roll.sheet, prompt.sheet if data["known"] else None
    name = name or _("hurt")
    if tier or split_status(name)[1]:
        name, tier = name_and_tier(name, tier)
    if outright:
        act.seat.require_mc()
    if source and source.kind == "character" and not (act.seat.is_mc and tier):
        tier = _power_of_strike(act, source, Picks(**picks), draft)
    else:
        name, tier = name_and_tier(name, tier)
    blow = Blow(name, with_size(source, tier))
    deliver(act, victim, blow, source=source, roll=prompt.roll, outright=outright, counter=True)

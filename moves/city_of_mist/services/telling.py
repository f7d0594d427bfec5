"""A roll in the log: its sentence, and the detail that a page shows in place of that."""

from functools import partial
from typing import Literal

from django.utils.translation import gettext_lazy

from campaigns.history.events import event
from campaigns.operations.act import Act
from campaigns.phrases import _, with_full_stop
from moves.city_of_mist.rules.moves import Move, Withstand
from moves.city_of_mist.rules.tally import Tally
from moves.city_of_mist.selectors.words import OUTCOME_WORDS
from moves.models import Roll
from moves.tags.selectors.terms import term_views
from moves.tags.services.dice import Throw
from moves.tags.services.incoming import if_public
from moves.tags.services.recording import Fall, announce
from sheets.models import Sheet

SAID_DYNAMITE = {"mc": _("the MC's say"), "roller": _("declared"), "": ""}
# By how it was rolled, and whether it names a target.
HEADLINES = {
    (how, aimed): event(f"{how}-against" if aimed else how, sentence, headline=True, keywords="names")
    for how, aimed, sentence in (
        ("rolled", False, gettext_lazy("{who} rolls {move}: {total}, {result}.")),
        ("rolled", True, gettext_lazy("{who} rolls {move} against {target}: {total}, {result}.")),
        ("rolled-real", False, gettext_lazy("{who} rolls real dice for {move}: {total}, {result}.")),
        ("rolled-real", True, gettext_lazy("{who} rolls real dice for {move} against {target}: {total}, {result}.")),
        ("burnt-for-hit", False, gettext_lazy("{who} burns a tag for {move}: {total}, {result}.")),
        ("burnt-for-hit", True, gettext_lazy("{who} burns a tag for {move} against {target}: {total}, {result}.")),
    )
}
# A story tells what came of a roll, and can do without the rule that says so.
OUTCOME = event("roll-outcome", "{text}", brief="")
NOTHING_FACED = event("nothing-faced", gettext_lazy("No status was named, so none lands."))


class Shown(Fall):
    outcome: str
    burn: bool
    # Why it is Dynamite, if it is: an improvement's name, or our words for whose say it was.
    dynamite: str
    dynamite_by: Literal["improvement", "mc", "roller", ""]


def shown_of(tally: Tally, throw: Throw, *, by_mc: bool) -> Shown:
    assert tally.landing
    said: Literal["mc", "roller", ""] = "mc" if by_mc else "roller" if tally.dynamite else ""
    return Shown(
        dice=[] if tally.burns else throw["dice"],
        rolled=tally.landing.rolled,
        real=throw["real"] and not tally.burns,
        burn=tally.burns,
        power=tally.power,
        total=tally.landing.total,
        outcome=tally.landing.outcome,
        dynamite=tally.boost["name"] if tally.boost else SAID_DYNAMITE[said],
        dynamite_by="improvement" if tally.boost else said,
        terms=term_views(tally.terms, None),
    )


def tell(act: Act, roll: Roll, move: Move, shown: Shown, target: Sheet | None) -> None:
    sheet, outcome = roll.sheet, shown["outcome"]
    target = if_public(target)
    against = target.shown_name if target else ""
    how = "burnt-for-hit" if shown["burn"] else "rolled-real" if shown["real"] else "rolled"
    sentence = partial(HEADLINES[how, bool(target)], move=move.name, target=against, result=OUTCOME_WORDS[outcome])
    announce(act, roll, shown, sentence, target)
    act.detail |= {
        "custom_name": move.name if roll.result["custom"] else "",
        "against": against,
        "notable": shown["burn"] or outcome in ("miss", "dynamite"),
        "follow_up": {"label": _("Amend"), "path": f"roll/{roll.id}/amend"},
        "move_name": f"{move.name} against {against}" if against else move.name,
    }
    result = move.outcomes[outcome]
    if not roll.result["faced"] and any(isinstance(e, Withstand) and e.tiers is not None for e in result.effects):
        act.say(NOTHING_FACED(), sheet)
    elif result.text:
        act.say(OUTCOME(text=with_full_stop(result.told or result.text)), sheet)

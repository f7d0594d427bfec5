"""Promise or Evolution, and the Moment that five of it earn."""

from typing import Any, Literal

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns import phrases
from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable
from campaigns.operations.inputs import Line, OptionalName, Text
from campaigns.wording import worded
from moves.mist_engine import ENGINE, LEGEND
from moves.mist_engine.rules.growth import POINTS_TRACK
from moves.mist_engine.rules.rulesets import RULESETS
from moves.models import Quintessence
from moves.tags.services.themes import MOST_DUE, claim_moment, remind
from sheets.models import Sheet
from sheets.models.sheet import MOST_MOMENTS
from sheets.models.sheet import Moment as Remembered
from sheets.services.edits import edit_part, remove_part
from sheets.services.retiring import retire

POINTS = event("points-gained", gettext_lazy("{who}: {points} +{count}."), recap="changes")
EARNED = event("moment-earned", gettext_lazy("{who} has earned this: {moment}."), recap="changes")
TAKEN = event("moment-taken", gettext_lazy("{moment}, for {who}: {what}."), recap="changes")
TOLD = event("moment-told", "{text}", recap="changes")
Moment = Literal["retire", "remade", "quintessence", "world", "other"]
MOMENTS: dict[Moment, str] = {
    "quintessence": phrases._("gaining a Quintessence"),
    "remade": phrases._("being remade"),
    "world": phrases._("changing the world"),
    "other": phrases._("a change of their own telling"),
    "retire": phrases._("retiring"),
}


def gain_points(act: Act, sheet: Sheet, count: int) -> None:
    """What is over five carries over."""
    if not count:
        return
    rules, (moments, left) = RULESETS[act.campaign.game_key], divmod(sheet.build_up + count, POINTS_TRACK)
    act.update(sheet, build_up=left, evolutions_due=min(sheet.evolutions_due + moments, MOST_DUE))
    act.say(POINTS(who=sheet.name, points=rules.points, count=count), sheet)
    if moments:
        act.say(EARNED(who=sheet.name, moment=rules.moment), sheet)
        remind(act, "moment", sheet, sheet.id)


@operation("POST sheets/{sheet}/evolve", kind="growth", feature=ENGINE)
def take_moment(
    act: Act, *, sheet: Sheet, moment: Moment = "other", name: OptionalName = "", text: Line = "", rules: Text = ""
) -> Sheet:
    """Take a Moment of Fulfillment, or of Evolution. `text` tells it, and is the epilogue of one who retires.

    A `quintessence`, which only Legend in the Mist has, takes a `name`, and what it does as `rules`.
    """
    ruleset = RULESETS[act.campaign.game_key]
    if not claim_moment(act, sheet, "moment", track=POINTS_TRACK):
        words, points = _("That takes {needed} ({points}), and {who} has {held}."), worded(ruleset.points)
        message = words.format(needed=POINTS_TRACK, points=points, who=sheet.name, held=sheet.build_up)
        raise NotAllowed(message, code="not_earned")
    if moment not in ruleset.moments:
        raise BadInput.on("moment", _("That isn't part of {name}.").format(name=act.campaign.game.name))
    act.say(TAKEN(moment=ruleset.moment, who=sheet.name, what=MOMENTS[moment]), sheet)
    if moment == "quintessence":
        if not name:
            raise BadInput.on("name", _("Give it a name."))
        act.say(TOLD(text=name), act.create(Quintessence, sheet=sheet, name=name, text=rules))
    else:
        taken = Remembered(effect="retire" if moment == "retire" else "other", about=moment, text=text)
        act.update(sheet, moments=[*sheet.moments, taken][-MOST_MOMENTS:])
        if text:
            act.say(TOLD(text=text), sheet)
    return retire(act, sheet=sheet, epilogue=text) if moment == "retire" else sheet


@operation(
    "PATCH quintessences/{quintessence}", kind="edit", game=LEGEND, more_fields=editable(Quintessence, "name text")
)
def edit_quintessence(act: Act, *, quintessence: Quintessence, **given: Any) -> Sheet:
    """Reword a Quintessence."""
    edit_part(act, quintessence, given, quintessence.name)
    return quintessence.sheet


@operation("DELETE quintessences/{quintessence}", kind="edit", game=LEGEND)
def remove_quintessence(act: Act, *, quintessence: Quintessence) -> Sheet:
    """Erase a Quintessence."""
    return remove_part(act, quintessence, quintessence.name)

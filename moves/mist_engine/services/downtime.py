""":Otherscape between jobs: downtime, and the end of a session."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import NotAllowed
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from moves.mist_engine import OTHERSCAPE
from moves.mist_engine.rules.effects import DOWNTIME_POWER
from moves.mist_engine.selectors.picks import Record
from moves.mist_engine.services.pools import open_pool, tell_power
from moves.mist_engine.services.telling import Shown, tell
from moves.mist_engine.services.tracks import mark_growth, require_growing
from moves.models import Prompt, Roll
from moves.prompts.services import answer, ask, clear_spoken
from moves.spotlight import being_played
from moves.tags.services.burning import recover
from moves.tags.services.recording import record
from sheets.models import Sheet, Tag, Theme

CALLED = event("downtime-called", gettext_lazy("Downtime: the crew has some time of its own."), recap="scenes")
UPGRADES = event("downtime-upgrade", gettext_lazy("{who} works on an Upgrade."))


@operation("POST downtime", kind="session", mc_only=True, game=OTHERSCAPE)
def call_downtime(act: Act) -> None:
    """Give every character a `downtime` prompt."""
    if not (cast := being_played(Table(act.campaign))):
        raise NotAllowed(_("Nobody has a character yet."))
    act.say(CALLED())
    clear_spoken(act)
    act.delete(*Prompt.objects.filter(campaign=act.campaign, kind="downtime"))
    for sheet in cast:
        ask(act, "downtime", sheet, optional=True)


@operation("POST prompts/{prompt}/downtime", kind="growth", game=OTHERSCAPE)
def spend_downtime(act: Act, *, prompt: Prompt, theme: Theme | None = None) -> Sheet:
    """Mark an Upgrade on a `theme`. With none, take 3 Power, as a roll with no dice that a `spend` prompt names."""
    answer(act, prompt, "downtime")
    sheet = prompt.sheet
    if theme:
        growing = require_growing(act, sheet, theme)
        act.say(UPGRADES(who=sheet.shown_name), sheet)
        mark_growth(act, growing)
        return sheet
    power = DOWNTIME_POWER
    seen = Shown(
        dice=[], rolled=0, real=False, power=power, shift=0, total=power, outcome="success", together=False, terms=[]
    )
    result = {**seen, "record": Record(pieces={}, themes={}), "pushed": False}
    roll = record(act, Roll(sheet=sheet, picks={"move": "downtime"}), result)
    tell(act, roll, seen)
    tell_power(act, roll, power)
    # No dice fell, so there is nothing that a player could gain by taking it back.
    act.undo_by = "author"
    open_pool(act, roll, power)
    return sheet


def recover_shared_tags(act: Act, session: object) -> None:
    """Every relationship tag, and one of the crew's for each member."""
    burnt = Tag.objects.filter(campaign=act.campaign, burnt=True, theme__lost=False, sheet__ended=False).order_by("id")
    members = len(being_played(Table(act.campaign)))
    for tag in (*burnt.filter(theme__kind="relationships"), *burnt.filter(theme__kind="crew")[:members]):
        recover(act, tag)

"""Rolling: from the dice to the outcome, and what it does at once."""

from typing import Unpack

from django.utils.translation import gettext as _

from campaigns import phrases
from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Count, OptionalName
from moves.dice import Die
from moves.mist_engine import ENGINE
from moves.mist_engine.rules.rolling import AT_CAMP, COSTLY, DICELESS, outcome_of
from moves.mist_engine.rules.rulesets import RULESETS, SPENT_BY_USE
from moves.mist_engine.selectors.picks import Picks
from moves.mist_engine.selectors.rolls import RollView
from moves.mist_engine.selectors.terms import Reckoning, reckon
from moves.mist_engine.services.camping import spend_a_period
from moves.mist_engine.services.drafts import PICKS, shown
from moves.mist_engine.services.pools import open_pool, tell_power
from moves.mist_engine.services.stakes import ask_the_price
from moves.mist_engine.services.telling import Shown, tell
from moves.mist_engine.services.tracks import mark_growth
from moves.models import Roll
from moves.tags.blows import Blow
from moves.tags.selectors.terms import term_views
from moves.tags.services.amending import AMENDED, Preview, Spared, previewed, repick, require_amendable
from moves.tags.services.dice import DiceTotal, Throw, throw, throw_of
from moves.tags.services.drafts import require_draft, save_draft, take_up
from moves.tags.services.incoming import face
from moves.tags.services.recording import name_the_target, record
from moves.tags.services.using import remember_stances, use_up
from sheets.models import Sheet
from sheets.permissions import require_control


@operation("POST rolls", kind="roll", created=True, feature=ENGINE, more_fields=PICKS)
def take_action(
    act: Act,
    *,
    sheet: Sheet,
    dice: list[Die] | None = None,
    dice_total: DiceTotal | None = None,
    dice_typed: OptionalName = "",
    draft: Count | None = None,
    **picks: Unpack[Picks],
) -> RollView:
    """Declare a roll and make it. `move` is `quick`, `detailed` (or `tracked`), `reaction` (or `mitigate`), or one of
    `sacrifice`, `camp`, `camp-sure` and `blaze`. `burn` names the tag that counts 3.
    """
    return _roll(act, save_draft(act, sheet, picks, since=draft), throw(dice, dice_total, dice_typed))


@operation("POST rolls/{roll}/roll", kind="roll", feature=ENGINE)
def roll_action(
    act: Act, *, roll: Roll, dice: list[Die] | None = None, dice_total: DiceTotal | None = None
) -> RollView:
    """Make a roll that has been declared."""
    require_control(act, roll.sheet)
    require_draft(roll)
    return _roll(act, roll, throw(dice, dice_total))


def _roll(act: Act, roll: Roll, thrown: Throw) -> RollView:
    table = Table(act.campaign)
    reckoning = reckon(table, act.seat, roll.sheet, roll.picks, roll.ruling)
    _require_sound(act, roll, reckoning)
    return shown(act, _play(act, table, roll, reckoning, thrown, Spared()) if take_up(act, roll) else roll)


def _require_sound(act: Act, roll: Roll, reckoning: Reckoning) -> None:
    if not reckoning.move:
        keys = ", ".join(key for key in RULESETS[act.campaign.game_key].moves if key != "downtime")
        unknown = _("The move must be one of: {keys}.").format(keys=keys)
        raise BadInput.on("move", unknown if roll.picks.get("move") else _("Pick a kind of roll."))
    reckoning.require_sound()


def _play(act: Act, table: Table, draft: Roll, reckoning: Reckoning, thrown: Throw, spared: Spared) -> Roll:
    move, tally, sheet = reckoning.move, reckoning.tally, draft.sheet
    draft.picks = draft.picks | {"move": move}
    name_the_target(act, draft)
    if move in DICELESS:
        thrown = Throw(dice=[], rolled=0, real=False)
    added = tally.power + tally.shift
    seen = Shown(
        **thrown,
        power=tally.power,
        shift=tally.shift,
        total=thrown["rolled"] + added,
        outcome="success" if move in DICELESS else outcome_of(thrown["rolled"], added),
        together=draft.picks.get("together", False),
        terms=term_views(tally.terms, None),
    )
    faced = face(act, sheet, draft.picks, spared.unfaced) if move == "reaction" else {}
    roll = record(act, draft, {**seen, "record": reckoning.record, "pushed": False})
    tell(act, roll, seen)
    if move not in COSTLY:
        tell_power(act, roll, tally.to_spend[seen["outcome"]])
        remember_stances(act, table, roll, spared.unjudged)
    use_up(act, reckoning, burnt=phrases._("it counted for three"), spent=SPENT_BY_USE, grow=mark_growth)
    if move in AT_CAMP:
        spend_a_period(act, table, sheet)
    if move in COSTLY:
        ask_the_price(act, roll)
    else:
        open_pool(act, roll, tally.to_spend[seen["outcome"]], Blow(**faced["blow"]) if faced else None)
    return roll


@operation("POST rolls/{roll}/amend", kind="roll", feature=ENGINE, more_fields=PICKS)
def amend_action(act: Act, *, roll: Roll, replace: bool = False, **picks: Unpack[Picks]) -> RollView:
    """Same dice, other picks. All that followed from the roll, Power spent too, is taken back and worked out again.

    Picks that are left out stay as they were, unless `replace` is set.
    """
    require_amendable(act, roll, picks)
    was, kept = roll.picks["move"], roll.result["record"]
    spared = repick(
        act, roll, kept["pieces"], dict(picks), "stakes", "together", replace=replace, faced=was == "reaction"
    )
    if act.seat.is_mc and "might" in picks:
        roll.ruling = {name: value for name, value in roll.ruling.items() if name != "might"}
    table = Table(act.campaign)
    reckoning = reckon(table, act.seat, roll.sheet, roll.picks, roll.ruling, kept)
    _require_sound(act, roll, reckoning)
    if (reckoning.move in DICELESS) != (was in DICELESS):
        raise NotAllowed(_("What was done with no dice can't become a roll, nor the other way round."))
    act.say(AMENDED(), roll.sheet)
    return shown(act, _play(act, table, roll, reckoning, throw_of(roll), spared))


@operation("POST rolls/{roll}/amend/preview", feature=ENGINE, more_fields=PICKS)
def preview_action(act: Act, *, roll: Roll, replace: bool = False, **picks: Unpack[Picks]) -> Preview:
    """What that amendment would put in the log, or why it would be refused. It changes nothing."""
    return previewed(act, lambda trial: amend_action(trial, roll=roll, replace=replace, **picks))

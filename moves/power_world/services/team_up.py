"""Joining another Hero's roll, before its dice or after."""

from typing import Annotated

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import between
from moves.dice import Die
from moves.models import HeroRoll
from moves.power_world.rules.rolls import PP_FOR_FAILURE, Term, real_places
from moves.power_world.selectors.playbook import GAME, settings_of
from moves.power_world.selectors.rolls import settings_for
from moves.power_world.selectors.words import new_term
from moves.power_world.services.declaring import within_limit
from moves.power_world.services.heroes import held_pp, require_hero, store_pp
from moves.power_world.services.rolling import checked, dice_for, fall_of, land_roll
from sheets.models import Sheet

READ_AGAIN = event(
    "hero-roll-read-again",
    gettext_lazy("{teammate} Teams Up with {who}, whose {what} is read again at score {score}: {dice}, {verdict}."),
    brief=gettext_lazy("{teammate} Teams Up with {who}: {verdict}."),
    headline=True,
    keywords="names",
)
GIVEN_BACK = event(
    "pp-given-back", gettext_lazy("It is no longer a failure, so {who} gives back the PP that it earned."), brief=""
)
TEAMED_UP = event("teamed-up", gettext_lazy("{teammate} Teams Up with {who}: +{value}."))


def team_up_obstacle(roll: HeroRoll, helper_id: str) -> str:
    """Why this Hero can't join this roll, if they can't."""
    if roll.state == "resolved":
        return _("That roll is over.")
    if helper_id == roll.sheet_id:
        return _("A Hero can't Team Up with themselves.")
    if any(each["id"] == helper_id for each in roll.terms):
        return _("That Hero has already joined this roll.")
    if roll.result and roll.result["score"] <= 0:
        return _("At a score of 0 or less, it is too late to Team Up once the dice have fallen.")
    return ""


@operation("POST rolls/{roll}/team-up", kind="choice", game=GAME)
def team_up(
    act: Act,
    *,
    roll: HeroRoll,
    sheet: Sheet,
    gives: Annotated[int, between(1, 5)] | None = None,
    dice: list[Die] | None = None,
) -> HeroRoll:
    """The Hero `sheet` joins an open roll. If its dice have fallen, the extra ones are rolled and it is read again.

    Only the Narrator may say how many dice it `gives`.
    """
    require_hero(act, sheet)
    if gives:
        act.seat.require_mc()
    if obstacle := team_up_obstacle(roll, sheet.id):
        raise NotAllowed(obstacle)
    table, hero = Table(act.campaign), roll.sheet
    joined = new_term(sheet.id, "team-up", gives or settings_of(table).team_up_dice, sheet.name)
    act.update(roll, terms=within_limit([*roll.terms, joined]))
    act.use(sheet)
    act.roll_id = roll.id
    if roll.result:
        _read_again(act, table, roll, sheet, joined, dice)
    elif dice:
        message = _("The dice have yet to fall: {who} rolls them all together.")
        raise BadInput.on("dice", message.format(who=hero.name))
    else:
        act.say(TEAMED_UP(teammate=sheet.name, who=hero.name, value=joined["value"]), sheet, hero)
    return roll


def _read_again(act: Act, table: Table, roll: HeroRoll, teammate: Sheet, joined: Term, real: list[int] | None) -> None:
    """From the roll's own record, whatever has become of the Hero's sheet."""
    before, hero, settings = roll.result, roll.sheet, settings_for(table, roll)
    terms, count = [*before["terms"], joined], joined["value"]
    checked(terms, settings)
    wrong_count = ngettext(
        "This Team Up rolls {count} die, and you gave {given}.",
        "This Team Up rolls {count} dice, and you gave {given}.",
        count,
    )
    dice = before["dice"] + dice_for(count, real, wrong_count)
    fall = fall_of(
        terms, settings, dice, [*real_places(before), *(range(len(before["dice"]), len(dice)) if real else ())]
    )
    had_earned = before.get("earned", PP_FOR_FAILURE if before["outcome"] == "failure" else 0)
    fall["earned"] = min(fall["earned"], had_earned)
    if changed := fall["outcome"] != before["outcome"]:
        act.update(roll, choices=[], answered=False, narration="")
    land_roll(act, table, roll, fall, READ_AGAIN, teammate)
    act.detail["notable"] = changed
    if (owed := had_earned - fall["earned"]) and (held := held_pp(hero)):
        store_pp(act, hero, held - owed)
        act.say(GIVEN_BACK(who=hero.name, points=owed), hero)

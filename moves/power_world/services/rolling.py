"""Throwing the dice."""

from typing import Unpack

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop, ngettext

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import EventKind, english_of, event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.phrases import Phrase
from moves.dice import Die, roll_dice
from moves.models import HeroRoll
from moves.power_world.rules.dice import MOST_DICE, Settings
from moves.power_world.rules.rolls import Fall, Term, Working, real_places, result_text, stays_open, work_out
from moves.power_world.selectors.heroes import scores_of
from moves.power_world.selectors.playbook import GAME, attribute_names, settings_of
from moves.power_world.selectors.rolls import picks_left, terms_now
from moves.power_world.selectors.starter_words import attribute_phrase, attributes_as_read, in_phrases
from moves.power_world.selectors.words import term_event
from moves.power_world.services.declaring import (
    DECLARATION,
    Declaration,
    note_out_of_turn,
    open_roll,
    require_affordable,
    require_declared,
    what_for,
)
from moves.power_world.services.heroes import Points, held_pp, require_hero, store_pp
from sheets.models import Injury, Sheet
from sheets.models.heroes import MOST_PP
from sheets.selectors.loading import Folder

VERDICTS = {
    "failure": gettext_lazy("a failure"),
    "complication": gettext_lazy("a complication"),
    "success": gettext_lazy("a success"),
    "critical": gettext_lazy("a double 6"),
}
# A recap is read aloud, so it leaves the sums and the PP to the log.
IN_BRIEF = gettext_lazy("{who} rolls {what}: {verdict}.")
# A headline also carries the `move`, the `attribute`, the `terms`, the `outcome` and the `real_dice`.
ROLLED = event(
    "hero-rolled",
    gettext_lazy("{who} rolls {what} at score {score}: {dice}, {verdict}."),
    brief=IN_BRIEF,
    headline=True,
    keywords="names",
)
ROLLED_REAL = event(
    "hero-rolled-real",
    gettext_lazy("{who} rolls real dice for {what} at score {score}: {dice}, {verdict}."),
    brief=IN_BRIEF,
    headline=True,
    keywords="names",
)
MIXED = event("hero-dice-mixed", gettext_lazy("The real dice show {real}, and Lamplight's show {rolled}."), brief="")
SPENT = event("pp-spent", gettext_lazy("{who} spent {points} PP."), brief="")
EARNED = event("pp-earned", gettext_lazy("{who} earns {points} PP."), brief="")
RESULT = event("hero-roll-result", "{text}")


def settle(act: Act, roll: HeroRoll) -> None:
    """Close a roll that waits for nothing more, or reopen one that does."""
    waits = stays_open(roll.result["outcome"], picks_left(roll), answered=roll.answered)
    act.update(roll, state="rolled" if waits else "resolved")


def dice_for(count: int, real: list[int] | None, wrong_count: str, **facts: int) -> list[int]:
    if real and len(real) != count:
        raise BadInput.on("dice", wrong_count.format(count=count, given=len(real), **facts))
    return real or roll_dice(count)


def checked(terms: list[Term], settings: Settings) -> Working:
    if (working := work_out(terms, settings)).too_many:
        message = _("That would roll {count} dice, and a roll has at most {most}.")
        raise NotAllowed(message.format(count=working.pool, most=MOST_DICE), code="limit")
    return working


def fall_of(terms: list[Term], settings: Settings, dice: list[int], real: list[int]) -> Fall:
    working = work_out(terms, settings, dice)
    assert working.outcome
    return Fall(
        dice=dice,
        deciding=working.deciding,
        real=len(real) == len(dice),
        real_dice=real,
        score=working.score,
        outcome=working.outcome,
        terms=terms,
        low_double_six=settings.low_double_six,
        earned=working.earns,
    )


def land_roll(
    act: Act, table: Table, roll: HeroRoll, fall: Fall, told: EventKind, teammate: Sheet | None = None
) -> None:
    """Keep the dice with their sum, and tell the table."""
    sheet, outcome, real = roll.sheet, fall["outcome"], real_places(fall)
    act.update(roll, result=fall)
    settle(act, roll)
    move = in_phrases(roll.move)
    with_whom = {"teammate": teammate.name} if teammate else {}
    headline = told(
        who=sheet.name,
        what=what_for(table, roll),
        move=roll.move.get("name", ""),
        attribute=roll.attribute,
        score=fall["score"],
        terms=[term_event(each) for each in fall["terms"]],
        names=[name for each in fall["terms"] if (name := each.get("name"))],
        dice=fall["dice"],
        deciding=fall["deciding"],
        real_dice=real,
        outcome=outcome,
        verdict=VERDICTS[outcome],
        **with_whom,
    )
    act.kind, act.roll_id, act.undo_by = "roll", roll.id, "mc"
    act.detail = {
        **fall,
        **with_whom,
        "roll": roll.id,
        "seat": sheet.owner_id,
        "who": sheet.name,
        "move": roll.move.get("key"),
        "move_name": roll.move.get("name") or roll.attribute,
        "starter": isinstance(move.get("name") or attribute_phrase(table, roll.attribute), Phrase),
        "headline": english_of([headline]),
        "notable": outcome in ("failure", "critical"),
        "momentous": outcome == "critical",
        "follow_up": {"label": gettext_noop("Open"), "path": f"hero-roll/{roll.id}"},
    }
    # A Team Up is the teammate's move, so their sheet comes first and the entry is filed under it.
    act.say(headline, teammate, sheet)
    if real and not fall["real"]:
        rolled = [die for place, die in enumerate(fall["dice"]) if place not in real]
        act.say(MIXED(real=[fall["dice"][place] for place in real], rolled=rolled), sheet)
    act.say(RESULT(text=result_text(move, outcome)), sheet)


def _hold_in_place(act: Act, table: Table, roll: HeroRoll) -> None:
    """While the dice stand, nothing that they were rolled for can be undone."""
    act.use(roll, "attribute", "spend_pp", "terms", "waived")
    folder = Folder.holding(table, roll.sheet_id)
    if score := scores_of(folder, roll.sheet_id).get(roll.attribute.casefold()):
        act.use(score, "value")
    for injury in folder.parts(Injury, roll.sheet_id):
        if injury.id not in roll.waived:
            act.use(injury, "penalty")


def _throw(act: Act, table: Table, roll: HeroRoll, real: list[int] | None) -> HeroRoll:
    sheet, names, settings = roll.sheet, attribute_names(table), settings_of(table)
    if roll.attribute.casefold() not in names:
        message = (
            _("Pick an Attribute to roll: one of {names}.")
            if names
            else _("Pick an Attribute to roll: the Narrator has yet to add any.")
        )
        raise BadInput.on("attribute", message.format(names=", ".join(attributes_as_read(table).values())))
    terms = terms_now(table, roll)
    working = checked(terms, settings)
    wrong_count = ngettext(
        "A score of {score} rolls {count} die, and you gave {given}.",
        "A score of {score} rolls {count} dice, and you gave {given}.",
        working.pool,
    )
    dice = dice_for(working.pool, real, wrong_count, score=working.score)
    fall = fall_of(terms, settings, dice, list(range(len(real or ()))))
    left = held_pp(sheet) - roll.spend_pp
    earned = fall["earned"] = min(fall["earned"], MOST_PP - left)
    _hold_in_place(act, table, roll)
    act.update(roll, rolled_at=timezone.now())
    land_roll(act, table, roll, fall, ROLLED_REAL if real else ROLLED)
    if roll.spend_pp:
        store_pp(act, sheet, left)
        act.say(SPENT(who=sheet.name, points=roll.spend_pp), sheet)
    if earned:
        store_pp(act, sheet, left + earned)
        act.say(EARNED(who=sheet.name, points=earned), sheet)
    note_out_of_turn(act, roll)
    return roll


@operation("POST rolls", kind="roll", created=True, game=GAME, more_fields=DECLARATION)
def make_hero_roll(act: Act, *, sheet: Sheet, dice: list[Die] | None = None, **given: Unpack[Declaration]) -> HeroRoll:
    """Declare and roll in one step. `attribute` is a name, and defaults to the move's. Injuries count by themselves."""
    table = Table(act.campaign)
    return _throw(act, table, open_roll(act, table, sheet, given), dice)


@operation("POST rolls/{roll}/roll", kind="roll", game=GAME)
def throw_hero_dice(
    act: Act, *, roll: HeroRoll, dice: list[Die] | None = None, spend_pp: Points | None = None
) -> HeroRoll:
    """Roll a move that has been declared or called for. `spend_pp` replaces the PP that were declared."""
    require_hero(act, roll.sheet)
    require_declared(roll)
    table = Table(act.campaign)
    if spend_pp is not None:
        act.update(roll, spend_pp=spend_pp)
    require_affordable(table, roll.sheet, roll.spend_pp)
    return _throw(act, table, roll, dice)

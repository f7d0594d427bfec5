"""Throwing the dice, and Team Up."""

from typing import Annotated, Unpack

from django.utils import timezone

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import between
from moves.city_of_mist.services.rolls import Die, roll_dice
from moves.models import HeroRoll
from moves.power_world.rules.dice import MOST_DICE, OUTCOME_WORDS, pool, read
from moves.power_world.rules.rolls import PP_FOR_FAILURE, Fall, Term, result_text, score_of, stays_open, term
from moves.power_world.selectors.playbook import GAME, attribute_names, settings_of
from moves.power_world.selectors.rolls import picks_left, terms_now
from moves.power_world.services.declaring import (
    DECLARATION,
    Declaration,
    note_out_of_turn,
    open_roll,
    require_affordable,
    require_declared,
    what_for,
    within_limit,
)
from moves.power_world.services.heroes import held_pp, require_hero, store_pp
from sheets.models import Sheet


def settle(act: Act, roll: HeroRoll) -> None:
    """Close a roll that waits for nothing more, or reopen one that does."""
    waits = stays_open(roll.result["outcome"], picks_left(roll), answered=roll.answered)
    act.update(roll, state="rolled" if waits else "resolved")


def _dice(count: int, real: list[int] | None, why: str) -> list[int]:
    if real and len(real) != count:
        raise BadInput.on("dice", f"{why} rolls {count} {'die' if count == 1 else 'dice'}, and you gave {len(real)}.")
    return real or roll_dice(count)


def _checked_score(terms: list[Term]) -> int:
    if (score := score_of(terms)) > MOST_DICE:
        raise NotAllowed(f"That would roll {score} dice, and a roll has at most {MOST_DICE}.", code="limit")
    return score


def _land(act: Act, table: Table, roll: HeroRoll, terms: list[Term], dice: list[int], real: bool, lead: str) -> None:
    """Read the dice, and tell the table."""
    sheet, score = roll.sheet, score_of(terms)
    outcome, deciding = read(dice, score, settings_of(table))
    fall = Fall(dice=dice, deciding=deciding, real=real, score=score, outcome=outcome, terms=terms)
    act.update(roll, result=fall)
    settle(act, roll)
    headline = f"{lead} at score {score}: {', '.join(map(str, dice))}, a {OUTCOME_WORDS[outcome]}."
    act.kind, act.roll_id, act.undo_by = "roll", roll.id, "mc"
    act.detail = {
        **fall,
        "roll": roll.id,
        "seat": sheet.owner_id,
        "who": sheet.name,
        "move": roll.move.get("key"),
        "move_name": roll.move.get("name") or roll.attribute,
        "headline": headline,
        "notable": outcome in ("failure", "critical"),
        "follow_up": {"label": "Open", "path": f"hero-roll/{roll.id}"},
    }
    act.say(f"{headline} {result_text(roll.move, outcome)}", sheet)


def _throw(act: Act, table: Table, roll: HeroRoll, real: list[int] | None) -> HeroRoll:
    sheet, names = roll.sheet, attribute_names(table)
    if roll.attribute.casefold() not in names:
        choice = f"one of {', '.join(names.values())}" if names else "the Narrator has yet to add any"
        raise BadInput.on("attribute", f"Pick an Attribute to roll: {choice}.")
    terms = terms_now(table, roll)
    score = _checked_score(terms)
    dice = _dice(pool(score), real, f"A score of {score}")
    act.update(roll, rolled_at=timezone.now())
    lead = f"{sheet.name} rolls {'real dice for ' if real else ''}{what_for(roll)}"
    _land(act, table, roll, terms, dice, bool(real), lead)
    if roll.spend_pp:
        store_pp(act, sheet, held_pp(sheet) - roll.spend_pp)
        act.say(f"{sheet.name} spent {roll.spend_pp} PP.", sheet)
    if roll.result["outcome"] == "failure":
        store_pp(act, sheet, held_pp(sheet) + PP_FOR_FAILURE)
        act.say(f"{sheet.name} earns {PP_FOR_FAILURE} PP.", sheet)
    note_out_of_turn(act, roll)
    return roll


@operation("POST rolls", kind="roll", created=True, game=GAME, more_fields=DECLARATION)
def make_hero_roll(act: Act, *, sheet: Sheet, dice: list[Die] | None = None, **given: Unpack[Declaration]) -> HeroRoll:
    """Declare and roll in one step. `attribute` is a name, and defaults to the move's. Injuries count by themselves."""
    table = Table(act.campaign)
    return _throw(act, table, open_roll(act, table, sheet, given), dice)


@operation("POST rolls/{roll}/roll", kind="roll", game=GAME)
def throw_hero_dice(act: Act, *, roll: HeroRoll, dice: list[Die] | None = None) -> HeroRoll:
    """Roll a move that has been declared or called for."""
    require_hero(act, roll.sheet)
    require_declared(roll)
    table = Table(act.campaign)
    require_affordable(table, roll.sheet, roll.spend_pp)
    return _throw(act, table, roll, dice)


def team_up_obstacle(roll: HeroRoll, helper_id: str) -> str:
    """Why this Hero can't join this roll, if they can't."""
    if roll.state == "resolved":
        return "That roll is over."
    if helper_id == roll.sheet_id:
        return "A Hero can't Team Up with themselves."
    if any(each["id"] == helper_id for each in roll.terms):
        return "That Hero has already joined this roll."
    if roll.result and roll.result["score"] <= 0:
        return "At a score of 0 or less, it is too late to Team Up once the dice have fallen."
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
    joined = term(sheet.id, "team-up", f"Team Up: {sheet.name}", gives or settings_of(table).team_up_dice)
    act.update(roll, terms=within_limit([*roll.terms, joined]))
    act.roll_id = roll.id
    if not roll.result:
        if dice:
            raise BadInput.on("dice", f"The dice have yet to fall: {hero.name} rolls them all together.")
        act.say(f"{sheet.name} Teams Up with {hero.name}: +{joined['value']}.", sheet)
        return roll

    before, terms = roll.result["outcome"], [*roll.result["terms"], joined]
    _checked_score(terms)
    fallen = roll.result["dice"] + _dice(joined["value"], dice, "This Team Up")
    outcome, _ = read(fallen, score_of(terms), settings_of(table))
    if outcome != before:
        act.update(roll, choices=[], answered=False, narration="")
    lead = f"{sheet.name} Teams Up with {hero.name}, whose {what_for(roll)} is read again"
    _land(act, table, roll, terms, fallen, roll.result["real"] or bool(dice), lead)
    # This entry is the teammate's move, and is found under their name in the log.
    act.sheet_id = sheet.id
    act.detail |= {"teammate": sheet.name, "notable": outcome != before}
    if before == "failure" != outcome and (held := held_pp(hero)):
        store_pp(act, hero, held - PP_FOR_FAILURE)
        act.say(f"It is no longer a failure, so {hero.name} gives back the PP that it earned.", hero)
    return roll

"""A roll before its dice fall: declaring or calling for it, and what the table adds."""

from typing import Annotated, Literal, TypedDict, Unpack

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed, NotFound
from campaigns.ids import new_id
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id, Name, OptionalName, between, fields_of_dict
from moves.models import HeroRoll
from moves.power_world.rules.rolls import REASONS, Term, term
from moves.power_world.selectors.playbook import GAME, attribute_called, move_called, settings_of
from moves.power_world.selectors.rolls import open_rolls, terms_now, waiting_message
from moves.power_world.services.heroes import Points, held_pp, require_hero
from sheets.models import Injury, Sheet

MOST_TERMS = 30
# Where an open roll only warns, those that nobody answers would otherwise pile up on every screen.
MOST_OPEN = 8
Reason = Literal["favourable", "unfavourable", "outnumbered", "teammate", "injury"]
Modifier = Annotated[int, between(0, 20)]


class Declaration(TypedDict, total=False):
    move: OptionalName | None
    attribute: OptionalName
    spend_pp: Points
    bonus: Modifier
    penalty: Modifier
    # Each is worth one die, and may be repeated.
    reasons: list[Reason]
    waive: list[Injury]


DECLARATION = fields_of_dict(Declaration)


def what_for(roll: HeroRoll) -> str:
    name = roll.move.get("name")
    return f"{name} with {roll.attribute}" if name and roll.attribute else name or roll.attribute or "a roll"


def require_declared(roll: HeroRoll) -> None:
    if roll.state != "declared":
        raise NotAllowed("Those dice have already fallen." if roll.result else "That roll was called off.")


def require_affordable(table: Table, sheet: Sheet, points: int) -> None:
    if points % (cost := settings_of(table).pp_cost):
        raise BadInput.on("spend_pp", f"At this table PP are spent {cost} at a time.")
    if points and points > (held := held_pp(sheet)):
        raise NotAllowed(f"{sheet.name} has {held} PP, and so can't spend {points}.", code="not_enough_pp")


def within_limit(terms: list[Term]) -> list[Term]:
    if len(terms) > MOST_TERMS:
        raise NotAllowed(f"A roll holds at most {MOST_TERMS} bonuses and penalties.", code="limit")
    return terms


def _reasoned(reason: str, dice: int = 1, note: str = "") -> Term:
    label, sign = REASONS[reason]
    return term(new_id(), reason, f"{label}: {note}" if note else label, sign * dice)


def open_roll(act: Act, table: Table, sheet: Sheet, given: Declaration) -> HeroRoll:
    require_hero(act, sheet)
    if given.get("waive"):
        act.seat.require_mc()
    move = dict(move_called(table, name)) if (name := given.get("move")) else {}
    attribute = attribute_called(table, name) if (name := given.get("attribute")) else move.get("attribute", "")
    waiting = open_rolls(table)
    if waiting and not settings_of(table).open_roll_warns:
        raise NotAllowed(waiting_message(table, waiting[0]), code="roll_open")
    require_affordable(table, sheet, given.get("spend_pp", 0))
    terms = [_reasoned(reason) for reason in given.get("reasons", ())]
    for kind, value in (("bonus", given.get("bonus", 0)), ("penalty", -given.get("penalty", 0))):
        if value:
            terms.append(term(new_id(), kind, kind.title(), value))
    roll = act.create(
        HeroRoll,
        sheet=sheet,
        move=move,
        attribute=attribute,
        spend_pp=given.get("spend_pp", 0),
        terms=within_limit(terms),
        waived=[injury.id for injury in given.get("waive", ())],
    )
    roll.warning = waiting_message(table, waiting[0]) if waiting else ""
    act.roll_id = roll.id
    return roll


def note_out_of_turn(act: Act, roll: HeroRoll) -> None:
    if roll.warning:
        act.say("Out of turn: another roll was open.")
        for oldest in open_rolls(Table(act.campaign))[:-MOST_OPEN]:
            act.update(oldest, state="resolved")
            act.say(f"At most {MOST_OPEN} rolls stay open, so {oldest.sheet.name}'s oldest is closed.")


@operation("POST rolls/declare", kind="choice", game=GAME, more_fields=DECLARATION)
def declare_hero_roll(act: Act, *, sheet: Sheet, **given: Unpack[Declaration]) -> HeroRoll:
    """Open a roll without rolling, so that the table can add to it. From the Narrator, this calls for the move."""
    roll = open_roll(act, Table(act.campaign), sheet, given)
    act.update(roll, called=act.seat.is_mc)
    words = f"The Narrator calls on {sheet.name} for" if roll.called else f"{sheet.name} declares"
    act.say(f"{words} {what_for(roll)}.", sheet)
    note_out_of_turn(act, roll)
    return roll


def _adjusting(act: Act, roll: HeroRoll) -> None:
    require_hero(act, roll.sheet)
    require_declared(roll)
    act.roll_id = roll.id


@operation("PATCH rolls/{roll}", kind="edit", game=GAME)
def adjust_hero_roll(
    act: Act, *, roll: HeroRoll, attribute: Name | None = None, spend_pp: Points | None = None
) -> HeroRoll:
    """Change a declared roll's Attribute, or the PP that it will spend when the dice fall."""
    _adjusting(act, roll)
    table, sheet = Table(act.campaign), roll.sheet
    if attribute and (name := attribute_called(table, attribute)) != roll.attribute:
        act.update(roll, attribute=name)
        act.say(f"{sheet.name} will roll {name}.", sheet)
    if spend_pp is not None and spend_pp != roll.spend_pp:
        require_affordable(table, sheet, spend_pp)
        act.update(roll, spend_pp=spend_pp)
        act.say(f"{sheet.name} will spend {spend_pp} PP.", sheet)
    return roll


@operation("POST rolls/{roll}/terms", kind="edit", mc_only=True, game=GAME)
def add_term(
    act: Act, *, roll: HeroRoll, reason: Reason, dice: Annotated[int, between(1, 20)] = 1, note: OptionalName = ""
) -> HeroRoll:
    """Give a declared roll a bonus (`favourable`) or a penalty (any other reason) of so many dice."""
    _adjusting(act, roll)
    added = _reasoned(reason, dice, note)
    act.update(roll, terms=within_limit([*roll.terms, added]))
    act.say(f"{roll.sheet.name}'s roll: {added['value']:+} {added['label']}.", roll.sheet)
    return roll


@operation("POST rolls/{roll}/waive", kind="edit", mc_only=True, game=GAME)
def waive_term(act: Act, *, roll: HeroRoll, term: Id, waived: bool = True) -> HeroRoll:
    """Set aside an Injury, a bonus, a penalty or a Team Up for this roll; or count it again."""
    _adjusting(act, roll)
    terms = [each for each in terms_now(Table(act.campaign), roll) if each["kind"] not in ("attribute", "pp")]
    found = next((each for each in terms if each["id"] == term), None)
    if found is None:
        raise NotFound("That Injury, bonus or penalty isn't part of the roll.")
    if waived != found["waived"]:
        act.update(roll, waived=sorted({*roll.waived} ^ {term}))
        act.say(f"{roll.sheet.name}'s roll: {found['label']} {'is waived' if waived else 'counts again'}.", roll.sheet)
    return roll


@operation("DELETE rolls/{roll}", kind="choice", game=GAME)
def withdraw_hero_roll(act: Act, *, roll: HeroRoll) -> None:
    """Take back a roll whose dice have yet to fall. Only the Narrator takes back one that the Narrator called for."""
    _adjusting(act, roll)
    if roll.called:
        act.seat.require_mc()
    act.say(f"{roll.sheet.name}'s roll is called off.", roll.sheet)
    act.delete(roll)

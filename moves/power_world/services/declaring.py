"""A roll before its dice fall: declaring or calling for it, and what the table adds."""

from typing import Annotated, Literal, TypedDict, Unpack

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed, NotFound
from campaigns.history.events import Event, event
from campaigns.ids import new_id
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id, Name, OptionalName, between, fields_of_dict
from campaigns.phrases import Phrase
from moves.models import HeroRoll
from moves.power_world.rules.rolls import REASONS, Term
from moves.power_world.selectors.playbook import GAME, attribute_called, move_called, settings_of
from moves.power_world.selectors.rolls import holding_rolls, open_rolls, terms_now, waiting_message
from moves.power_world.selectors.starter_words import attribute_phrase, in_phrases
from moves.power_world.selectors.words import new_term, term_event
from moves.power_world.services.heroes import Points, held_pp, require_hero
from sheets.models import Injury, Sheet

MOST_TERMS = 30
A_ROLL = Phrase(gettext_noop("a roll"))
# Stale rolls, and those that only warn, would otherwise pile up on every screen.
MOST_OPEN = 8
Reason = Literal["favourable", "unfavourable", "outnumbered", "teammate", "injury"]
Modifier = Annotated[int, between(0, 20)]

MOVE_WITH = event("hero-move-with", gettext_lazy("{move} with {attribute}"))
DECLARED = event("hero-roll-declared", gettext_lazy("{who} declares {what}."))
CALLED = event("hero-roll-called", gettext_lazy("The Narrator calls on {who} for {what}."))
OUT_OF_TURN = event("hero-roll-out-of-turn", gettext_lazy("Out of turn: another roll was open."), brief="")
CROWDED_OUT = event(
    "hero-roll-crowded-out", gettext_lazy("At most {most} rolls stay open, so {who}'s oldest is closed.")
)
WILL_ROLL = event("hero-roll-attribute-set", gettext_lazy("{who} will roll {attribute}."))
WILL_SPEND = event("hero-roll-pp-set", gettext_lazy("{who} will spend {points} PP."))
TERM_ADDED = event("hero-term-added", gettext_lazy("{who}'s roll: {value:+} {term}."))
TERM_WAIVED = event("hero-term-waived", gettext_lazy("{who}'s roll: {term} is waived."))
TERM_COUNTED = event("hero-term-counted", gettext_lazy("{who}'s roll: {term} counts again."))
WITHDRAWN = event("hero-roll-withdrawn", gettext_lazy("{who}'s roll is called off."))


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


def what_for(table: Table, roll: HeroRoll) -> Event | str:
    name, attribute = in_phrases(roll.move).get("name"), attribute_phrase(table, roll.attribute)
    if name and attribute:
        return MOVE_WITH(move=name, attribute=attribute)
    return name or attribute or A_ROLL


def require_declared(roll: HeroRoll) -> None:
    if roll.state != "declared":
        raise NotAllowed(_("Those dice have already fallen.") if roll.result else _("That roll was called off."))


def require_affordable(table: Table, sheet: Sheet, points: int) -> None:
    if points % (cost := settings_of(table).pp_cost):
        raise BadInput.on("spend_pp", _("At this table PP are spent {cost} at a time.").format(cost=cost))
    if points and points > (held := held_pp(sheet)):
        message = _("{who} has {held} PP, and so can't spend {points}. Spend fewer.")
        raise NotAllowed(message.format(who=sheet.name, held=held, points=points), code="not_enough_pp")


def within_limit(terms: list[Term]) -> list[Term]:
    if len(terms) > MOST_TERMS:
        raise NotAllowed(_("A roll holds at most {most} bonuses and penalties.").format(most=MOST_TERMS), code="limit")
    return terms


def _reasoned(reason: str, dice: int = 1, note: str = "") -> Term:
    return new_term(new_id(), reason, REASONS[reason][1] * dice, note)


def open_roll(act: Act, table: Table, sheet: Sheet, given: Declaration) -> HeroRoll:
    require_hero(act, sheet)
    if given.get("waive"):
        act.seat.require_mc()
    move = dict(move_called(table, name)) if (name := given.get("move")) else {}
    attribute = attribute_called(table, name) if (name := given.get("attribute")) else move.get("attribute", "")
    waiting = holding_rolls(table)
    if waiting and not settings_of(table).open_roll_warns:
        raise NotAllowed(waiting_message(table, waiting[0]), code="roll_open")
    require_affordable(table, sheet, given.get("spend_pp", 0))
    terms = [_reasoned(reason) for reason in given.get("reasons", ())]
    for kind, value in (("bonus", given.get("bonus", 0)), ("penalty", -given.get("penalty", 0))):
        if value:
            terms.append(new_term(new_id(), kind, value))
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
        act.say(OUT_OF_TURN())
    for oldest in open_rolls(Table(act.campaign))[:-MOST_OPEN]:
        act.update(oldest, state="resolved")
        act.say(CROWDED_OUT(most=MOST_OPEN, who=oldest.sheet.name), oldest.sheet)


@operation("POST rolls/declare", kind="choice", game=GAME, more_fields=DECLARATION)
def declare_hero_roll(act: Act, *, sheet: Sheet, **given: Unpack[Declaration]) -> HeroRoll:
    """Open a roll without rolling, so that the table can add to it. From the Narrator, this calls for the move."""
    table = Table(act.campaign)
    roll = open_roll(act, table, sheet, given)
    act.update(roll, called=act.seat.is_mc)
    act.say((CALLED if roll.called else DECLARED)(who=sheet.name, what=what_for(table, roll)), sheet)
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
        act.say(WILL_ROLL(who=sheet.name, attribute=attribute_phrase(table, name)), sheet)
    if spend_pp is not None and spend_pp != roll.spend_pp:
        require_affordable(table, sheet, spend_pp)
        act.update(roll, spend_pp=spend_pp)
        act.say(WILL_SPEND(who=sheet.name, points=spend_pp), sheet)
    return roll


@operation("POST rolls/{roll}/terms", kind="edit", mc_only=True, game=GAME)
def add_term(
    act: Act, *, roll: HeroRoll, reason: Reason, dice: Annotated[int, between(1, 20)] = 1, note: OptionalName = ""
) -> HeroRoll:
    """Give a declared roll a bonus (`favourable`) or a penalty (any other reason) of so many dice."""
    _adjusting(act, roll)
    added = _reasoned(reason, dice, note)
    act.update(roll, terms=within_limit([*roll.terms, added]))
    act.say(TERM_ADDED(who=roll.sheet.name, value=added["value"], term=term_event(added)), roll.sheet)
    return roll


@operation("POST rolls/{roll}/waive", kind="edit", mc_only=True, game=GAME)
def waive_term(act: Act, *, roll: HeroRoll, term: Id, waived: bool = True) -> HeroRoll:
    """Set aside an Injury, a bonus, a penalty or a Team Up for this roll; or count it again."""
    _adjusting(act, roll)
    terms = [each for each in terms_now(Table(act.campaign), roll) if each["kind"] not in ("attribute", "pp")]
    found = next((each for each in terms if each["id"] == term), None)
    if found is None:
        raise NotFound(_("That Injury, bonus or penalty isn't part of the roll."))
    if waived != found["waived"]:
        act.update(roll, waived=sorted({*roll.waived} ^ {term}))
        told = TERM_WAIVED if waived else TERM_COUNTED
        act.say(told(who=roll.sheet.name, term=term_event(found | {"waived": waived})), roll.sheet)
    return roll


@operation("DELETE rolls/{roll}", kind="choice", game=GAME)
def withdraw_hero_roll(act: Act, *, roll: HeroRoll) -> None:
    """Take back a roll whose dice have yet to fall. Only the Narrator takes back one that the Narrator called for."""
    _adjusting(act, roll)
    if roll.called:
        act.seat.require_mc()
    act.say(WITHDRAWN(who=roll.sheet.name), roll.sheet)
    act.delete(roll)

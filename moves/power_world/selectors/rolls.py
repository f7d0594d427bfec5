"""Rolls as the table sees them, before the dice and after."""

from typing import TypedDict

from campaigns.access.visibility import Sight, Table
from campaigns.operations import presents, reading
from moves.models import HeroRoll
from moves.power_world.rules import dice, rolls
from moves.power_world.rules.rolls import Term, term
from moves.power_world.selectors.heroes import scores_of
from moves.power_world.selectors.playbook import GAME, attribute_names, settings_of
from sheets.models import Injury
from sheets.selectors.loading import Folder


class OptionView(TypedDict):
    key: str
    text: str
    chosen: bool
    vetoed: bool


class HeroRollView(TypedDict):
    id: str
    sheet: str
    hero: str
    # "declared", "rolled" (and still open) or "resolved".
    state: str
    open: bool
    called: bool
    move: str | None
    move_name: str
    trigger: str
    attribute: str
    spend_pp: int
    terms: list[Term]
    score: int
    # How many dice that score rolls, and the chance of each outcome.
    pool: int
    odds: dict[str, float]
    dice: list[int]
    # The places in `dice` of those that decided it.
    deciding: list[int]
    real: bool
    outcome: str | None
    result: str
    # A double 6 for which the move has no result of its own.
    asks_the_table: bool
    options: list[OptionView]
    picks_left: int
    waits_for_narrator: bool
    narration: str
    # Where the campaign only warns of an open roll: whose was open when this one was made.
    warning: str


class HeroRolls(TypedDict):
    rolls: list[HeroRollView]


def open_rolls(table: Table) -> list[HeroRoll]:
    # Sorted here, so that the database uses its index of states however many rolls are over.
    return sorted(table.rows(HeroRoll, state__in=("declared", "rolled"), order="state"), key=lambda roll: roll.id)


def latest_roll(table: Table) -> HeroRoll | None:
    return next(iter(table.rows(HeroRoll, rolled_at__isnull=False, order="-rolled_at", limit=1)), None)


def hero_name(table: Table, roll: HeroRoll) -> str:
    return Folder.holding(table, roll.sheet_id).sheets[roll.sheet_id].name


def terms_now(table: Table, roll: HeroRoll) -> list[Term]:
    """The sum for a roll whose dice have yet to fall. It follows the Hero's sheet until they do."""
    folder, terms = Folder.holding(table, roll.sheet_id), []
    if name := attribute_names(table).get(roll.attribute.casefold()):
        score = scores_of(folder, roll.sheet_id).get(name.casefold())
        terms.append(term("attribute", "attribute", name, score.value if score else 0))
    if roll.spend_pp:
        terms.append(term("pp", "pp", f"for {roll.spend_pp} PP", dice.dice_bought(roll.spend_pp, settings_of(table))))
    injuries = folder.parts(Injury, roll.sheet_id)
    terms += [term(each.id, "injury", f"Injury: {each.name}", -each.penalty) for each in injuries if each.penalty]
    return [each | {"waived": each["id"] in roll.waived} for each in [*terms, *roll.terms]]


def picks_left(roll: HeroRoll) -> int:
    return rolls.picks_allowed(roll.move, roll.result["outcome"], roll.vetoed) - len(roll.choices) if roll.result else 0


def waiting_message(table: Table, roll: HeroRoll) -> str:
    if not roll.result:
        why = "the dice have yet to fall"
    else:
        why = "its choices have yet to be made" if picks_left(roll) else "the Narrator has yet to answer it"
    return f"The table is waiting on {hero_name(table, roll)}'s roll: {why}."


def view_of(table: Table, roll: HeroRoll) -> HeroRollView:
    fall, outcome = roll.result, roll.result.get("outcome")
    terms = fall["terms"] if fall else terms_now(table, roll)
    score, is_open = rolls.score_of(terms), roll.state != "resolved"
    offers = outcome and rolls.picks_allowed(roll.move, outcome, [])
    return HeroRollView(
        id=roll.id,
        sheet=roll.sheet_id,
        hero=hero_name(table, roll),
        state=roll.state,
        open=is_open,
        called=roll.called,
        move=roll.move.get("key"),
        move_name=roll.move.get("name", ""),
        trigger=roll.move.get("trigger", ""),
        attribute=next((each["label"] for each in terms if each["kind"] == "attribute"), ""),
        spend_pp=roll.spend_pp,
        terms=terms,
        score=score,
        pool=dice.pool(score),
        odds={key: float(chance) for key, chance in dice.odds(score, settings_of(table)).items()},
        dice=fall.get("dice", []),
        deciding=fall.get("deciding", []),
        real=fall.get("real", False),
        outcome=outcome,
        result=rolls.result_text(roll.move, outcome) if outcome else "",
        asks_the_table=rolls.asks_the_table(roll.move, outcome or ""),
        options=[
            OptionView(key=key, text=text, chosen=key in roll.choices, vetoed=key in roll.vetoed)
            for key, text in rolls.options_of(roll.move if offers else {}).items()
        ],
        picks_left=picks_left(roll) if is_open else 0,
        waits_for_narrator=is_open and outcome == "failure" and not roll.answered,
        narration=roll.narration,
        warning=roll.warning,
    )


@presents(HeroRoll)
def roll_view(sight: Sight, roll: HeroRoll) -> HeroRollView:
    return view_of(sight.table, roll)


@reading("rolls/{roll}", game=GAME)
def read_hero_roll(sight: Sight, *, roll: HeroRoll) -> HeroRollView:
    """A Hero's roll, with its exact odds."""
    return roll_view(sight, roll)


@reading("rolls", game=GAME)
def read_open_rolls(sight: Sight) -> HeroRolls:
    """The rolls that the table is waiting on."""
    return HeroRolls(rolls=[roll_view(sight, roll) for roll in open_rolls(sight.table)])

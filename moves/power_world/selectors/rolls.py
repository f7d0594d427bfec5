"""Rolls as the table sees them, before the dice and after."""

from dataclasses import replace
from typing import TypedDict

from django.utils import timezone
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight, Table
from campaigns.history.events import Event, event, sentence_of
from campaigns.ids import seconds_since
from campaigns.operations import presents, reading
from campaigns.wording import worded
from moves.models import HeroRoll
from moves.power_world.rules import dice, rolls
from moves.power_world.rules.rolls import Term
from moves.power_world.selectors.heroes import pp_of, scores_of
from moves.power_world.selectors.playbook import GAME, attribute_names, moves_of, settings_of
from moves.power_world.selectors.starter_words import attribute_as_read, in_phrases
from moves.power_world.selectors.words import attribute_term, label_of, new_term
from sheets.models import Injury
from sheets.selectors.loading import Folder

# No table waits this long for one roll: it was forgotten, or is last week's cliffhanger.
STALE_SECONDS = 3600
WAITS_FOR_DICE = event(
    "hero-roll-waits-for-dice", gettext_lazy("The table is waiting on {who}'s roll: the dice have yet to fall.")
)
WAITS_FOR_CHOICES = event(
    "hero-roll-waits-for-choices",
    gettext_lazy("The table is waiting on {who}'s roll: its choices have yet to be made."),
    brief="",
)
WAITS_FOR_ANSWER = event(
    "hero-roll-waits-for-answer",
    gettext_lazy("The table is waiting on {who}'s roll: the Narrator has yet to answer it."),
)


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
    # PP that were declared besides, and can no longer be spent.
    pp_short: int
    terms: list[Term]
    score: int
    # How many dice that score rolls, and the chance of each outcome.
    pool: int
    odds: dict[str, float]
    dice: list[int]
    # The places in `dice` of those that decided it.
    deciding: list[int]
    # Whether every die was a real one, and the places of those that were.
    real: bool
    real_dice: list[int]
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
    rolls = table.rows(HeroRoll, state__in=("declared", "rolled"), sheet__ended=False, order="state")
    return sorted(rolls, key=lambda roll: roll.id)


def _is_stale(roll: HeroRoll) -> bool:
    waited = (timezone.now() - roll.rolled_at).total_seconds() if roll.rolled_at else seconds_since(roll.id)
    return waited > STALE_SECONDS


def holding_rolls(table: Table) -> list[HeroRoll]:
    """The open rolls that other moves wait for. A stale one can still be finished, and holds nobody up."""
    return [roll for roll in open_rolls(table) if not _is_stale(roll)]


def latest_roll(table: Table) -> HeroRoll | None:
    """A retired Hero's last roll waits for nobody."""
    newest = table.rows(HeroRoll, rolled_at__isnull=False, order="-rolled_at", limit=1)
    return next((roll for roll in newest if roll.sheet_id in Folder.on_stage(table).sheets), None)


def hero_name(table: Table, roll: HeroRoll) -> str:
    return Folder.holding(table, roll.sheet_id).sheets[roll.sheet_id].name


def settings_for(table: Table, roll: HeroRoll) -> dice.Settings:
    """Dice that have fallen are read by the house rule that they fell under."""
    settings = settings_of(table)
    return replace(settings, low_double_six=roll.result.get("low_double_six", settings.low_double_six))


def pp_to_spend(table: Table, roll: HeroRoll) -> int:
    """Since the declaration, the Hero's PP may have dropped, or their price changed."""
    held = pp_of(Folder.holding(table, roll.sheet_id), roll.sheet_id)
    return dice.affordable(roll.spend_pp, held, settings_of(table))


def terms_now(table: Table, roll: HeroRoll) -> list[Term]:
    """The sum for a roll whose dice have yet to fall. It follows the Hero's sheet until they do."""
    folder, terms = Folder.holding(table, roll.sheet_id), []
    if name := attribute_names(table).get(roll.attribute.casefold()):
        score = scores_of(folder, roll.sheet_id).get(name.casefold())
        terms.append(attribute_term(table, name, score.value if score else 0))
    if points := pp_to_spend(table, roll):
        terms.append(new_term("pp", "pp", dice.dice_bought(points, settings_of(table)), str(points)))
    injuries = folder.parts(Injury, roll.sheet_id)
    terms += [new_term(each.id, "injury", -each.penalty, each.name) for each in injuries if each.penalty]
    return [each | {"waived": each["id"] in roll.waived} for each in [*terms, *roll.terms]]


def picks_left(roll: HeroRoll) -> int:
    return rolls.picks_allowed(roll.move, roll.result["outcome"], roll.vetoed) - len(roll.choices) if roll.result else 0


def waiting_for(table: Table, roll: HeroRoll) -> Event:
    why = WAITS_FOR_DICE if not roll.result else WAITS_FOR_CHOICES if picks_left(roll) else WAITS_FOR_ANSWER
    return why(who=hero_name(table, roll))


def waiting_message(table: Table, roll: HeroRoll) -> str:
    return sentence_of(waiting_for(table, roll))


def view_of(table: Table, roll: HeroRoll) -> HeroRollView:
    fall, outcome = roll.result, roll.result.get("outcome")
    terms, settings = fall["terms"] if fall else terms_now(table, roll), settings_for(table, roll)
    working, is_open = rolls.work_out(terms, settings), roll.state != "resolved"
    spent = roll.spend_pp if fall else pp_to_spend(table, roll)
    move = in_phrases(roll.move)
    offers = outcome and rolls.picks_allowed(move, outcome, [])
    return HeroRollView(
        id=roll.id,
        sheet=roll.sheet_id,
        hero=hero_name(table, roll),
        state=roll.state,
        open=is_open,
        called=roll.called,
        move=move.get("key"),
        move_name=worded(move.get("name", "")),
        trigger=worded(move.get("trigger", "")),
        attribute=next((each["label"] for each in terms if each["kind"] == "attribute"), ""),
        spend_pp=spent,
        pp_short=roll.spend_pp - spent,
        terms=[each | {"label": label_of(each)} for each in terms],
        score=working.score,
        pool=working.pool,
        odds={key: float(chance) for key, chance in dice.odds(working.score, settings).items()},
        dice=fall.get("dice", []),
        deciding=fall.get("deciding", []),
        real=fall.get("real", False),
        real_dice=rolls.real_places(fall) if fall else [],
        outcome=outcome,
        result=worded(rolls.result_text(move, outcome)) if outcome else "",
        asks_the_table=rolls.asks_the_table(move, outcome or ""),
        options=[
            OptionView(key=key, text=worded(text), chosen=key in roll.choices, vetoed=key in roll.vetoed)
            for key, text in rolls.options_of(move if offers else {}).items()
        ],
        picks_left=picks_left(roll) if is_open else 0,
        waits_for_narrator=is_open and outcome == "failure" and not roll.answered,
        narration=roll.narration,
        warning=roll.warning,
    )


def view_as_read(table: Table, roll: HeroRoll) -> HeroRollView:
    """For pages, to which no name is a key."""
    view = view_of(table, roll)
    made, colon, rest = roll.narration.partition(": ")
    names = (worded(in_phrases(move)["name"]) for move in moves_of(table) if move["name"] == made)
    narration = next(names, made) + colon + rest
    return view | {"attribute": attribute_as_read(table, view["attribute"]), "narration": narration}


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

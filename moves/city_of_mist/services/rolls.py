"""Rolling: from the dice to the outcome, and what it does at once."""

import secrets
from collections.abc import Collection
from typing import Annotated, TypedDict, Unpack, cast

from django.utils import timezone

from campaigns.access.visibility import Table
from campaigns.errors import BadInput
from campaigns.models import LINE_LENGTH
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import between, fields_of_dict
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.custom import with_full_stop
from moves.city_of_mist.rules.moves import Move
from moves.city_of_mist.rules.power import BURN_ROLL, outcome_of
from moves.city_of_mist.rules.resolving import settle
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.terms import Picks, Reckoning, reckon, term_views
from moves.city_of_mist.services.drafts import declare_roll, require_draft
from moves.city_of_mist.services.effects import Aftermath, ask_choice, carry_out, still_in_play
from moves.city_of_mist.services.incoming import face
from moves.city_of_mist.services.spending import spend_terms
from moves.models import CustomMove, Roll
from moves.prompts.services import clear_spoken
from sheets.models import Sheet, Status
from sheets.permissions import require_control, require_target
from sheets.selectors.loading import Folder
from sheets.services.dangers import name_a_target

Die = Annotated[int, between(1, 6)]
DiceTotal = Annotated[int, between(2, 12)]
PICKS = fields_of_dict(Picks)
OUTCOME_WORDS = {
    "miss": "a miss",
    "partial": "a hit (7-9)",
    "success": "a full hit (10+)",
    "dynamite": "Dynamite (12+)",
}


class Throw(TypedDict):
    dice: list[int]
    rolled: int
    real: bool


def roll_dice(count: int) -> list[int]:
    return [secrets.randbelow(6) + 1 for _ in range(count)]


def _throw(dice: list[int] | None, dice_total: int | None) -> Throw:
    if dice and (len(dice) != 2 or dice_total not in (None, sum(dice))):
        raise BadInput.on("dice", "Give both dice, or only their total.")
    if dice or dice_total:
        return Throw(dice=dice or [], rolled=dice_total or sum(dice or []), real=True)
    dice = roll_dice(2)
    return Throw(dice=dice, rolled=sum(dice), real=False)


@operation("POST rolls", kind="roll", created=True, game=GAME, more_fields=PICKS)
def make_move(
    act: Act,
    *,
    sheet: Sheet,
    dice: list[Die] | None = None,
    dice_total: DiceTotal | None = None,
    **picks: Unpack[Picks],
) -> Roll:
    """Declare a move and roll it. Where the MC reviews tags first, a player's roll stays `declared` until then."""
    return throw_dice(act, roll=declare_roll(act, sheet=sheet, **picks), dice=dice, dice_total=dice_total)


@operation("POST rolls/{roll}/roll", kind="roll", game=GAME)
def throw_dice(act: Act, *, roll: Roll, dice: list[Die] | None = None, dice_total: DiceTotal | None = None) -> Roll:
    """Roll a move that has been declared."""
    require_control(act, roll.sheet)
    require_draft(roll)
    throw, table = _throw(dice, dice_total), Table(act.campaign)
    reckoning = reckon_strictly(act, table, roll)
    if target := roll.picks.get("target"):
        require_target(act.find(Sheet, target))
    if rulebook.house_rules(table.house_rules).review_tags and not act.seat.is_mc and roll.review != "approved":
        roll.review = "asked"
        roll.save(update_fields=["review"])
        return roll
    Roll.objects.filter(id=roll.id).delete()
    clear_spoken(act)
    return play(act, table, roll, reckoning, throw)


def reckon_strictly(act: Act, table: Table, roll: Roll) -> Reckoning:
    reckoning = reckon(table, act.seat, roll.sheet, roll.picks, roll.ruling)
    if reckoning.move is None:
        keys = ", ".join([*rulebook.BUILT_IN, *(move.key for move in rulebook.custom_moves(table))])
        raise BadInput.on("move", f"The move must be one of: {keys}." if roll.picks.get("move") else "Pick a move.")
    if reckoning.problems:
        raise reckoning.problems[0]
    return reckoning


def _method(reckoning: Reckoning, move: Move) -> str:
    """How Clues and Juice were come by, so that nobody has to type it."""
    terms = term_views(reckoning, None)
    used = [
        term["label"] for term in terms if term["kind"] in ("tag", "burn") and term["value"] > 0 and not term["void"]
    ]
    return ", ".join(used)[:LINE_LENGTH] or move.name


def _remember_stances(act: Act, table: Table, sheet: Sheet, picks: Picks, unjudged: Collection[str]) -> None:
    for status in Folder.in_play(table).parts(Status, sheet.id):
        if act.seat.may_see(status.own_audience()) and status.id not in unjudged:
            stance = next((name for name in ("helpful", "detrimental") if status.id in picks.get(name, [])), "neutral")  # type: ignore[operator]
            act.update(status, stance=stance)


def play(
    act: Act,
    table: Table,
    draft: Roll,
    reckoning: Reckoning,
    throw: Throw,
    *,
    unfaced: Collection[str] = (),
    unjudged: Collection[str] = (),
) -> Roll:
    """Record a roll and apply it.

    `unfaced` are waiting statuses that it must leave alone, and `unjudged` the roller's that it says nothing about.
    """
    move, sheet, picks = reckoning.move, draft.sheet, cast(Picks, draft.picks)
    assert move
    if reckoning.burns:
        throw = Throw(dice=[], rolled=BURN_ROLL, real=False)
    power, house = reckoning.power, rulebook.house_rules(table.house_rules)
    outcome = outcome_of(throw["rolled"], power, dynamite=bool(reckoning.dynamite), house=house)
    faced = face(act, sheet, picks, unfaced) if move.faces_a_status else {}
    if (name := picks.pop("target_name", "")) and not picks.get("target"):
        picks["target"] = name_a_target(act, name).id
    target = still_in_play(act, picks.get("target") or faced.get("source"))

    shown = {
        **throw,
        "burn": reckoning.burns,
        "power": power,
        "total": throw["rolled"] + power,
        "outcome": outcome,
        "dynamite": reckoning.dynamite,
        "terms": term_views(reckoning, None),
    }
    custom = next((rulebook.written(row) for row in table.rows(CustomMove) if row.key == move.key), None)
    roll = act.create(
        Roll,
        id=draft.id,
        sheet=sheet,
        seat_id=act.seat.id,
        picks=picks,
        ruling=draft.ruling,
        rolled_at=draft.rolled_at or timezone.now(),
        result=shown | {"p": reckoning.p, "method": _method(reckoning, move), "faced": faced, "custom": custom},
    )

    result = move.outcomes[outcome]
    against = f" against {target.shown_name}" if target and target.audience() is None else ""
    how = "burns a tag for" if reckoning.burns else "rolls real dice for" if throw["real"] else "rolls"
    headline = f"{sheet.name} {how} {move.name}{against}: {shown['total']}, {OUTCOME_WORDS[outcome]}."
    act.roll_id, act.undo_by = roll.id, "mc"
    act.detail = shown | {"roll": roll.id, "seat": sheet.owner_id, "move": move.key, "headline": headline}
    act.detail |= {"who": sheet.name, "move_name": move.name + against}
    act.detail["notable"] = reckoning.burns or outcome in ("miss", "dynamite")
    act.detail["follow_up"] = {"label": "Amend", "path": f"roll/{roll.id}/amend"}
    act.say(f"{headline} {with_full_stop(result.text)}".strip(), sheet)
    for term in reckoning.terms:
        if not term.void and (row := reckoning.rows.get(term.id)) and row.audience() is not None:
            act.say(f"The hidden part was “{term.label}”.", row)

    # A roll that says nothing about statuses has judged none of them.
    if picks.keys() & {"helpful", "detrimental"} and not move.counts_themes:
        _remember_stances(act, table, sheet, picks, unjudged)
    spend_terms(act, reckoning)
    after = Aftermath(act, roll, target)
    for effect in settle(result.effects, reckoning.p):
        carry_out(effect, after)
    ask_choice(after, 0)
    return roll

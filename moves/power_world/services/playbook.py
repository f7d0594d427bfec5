"""The Narrator's edits to the playbook. None of them takes anything from a Hero, or from a past roll."""

from copy import copy
from dataclasses import asdict
from typing import Annotated, Any, NotRequired, TypedDict, Unpack

from campaigns.access.visibility import Table
from campaigns.errors import BadInput
from campaigns.history.changes import Fields
from campaigns.models import NAME_LENGTH
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, real_changes
from campaigns.operations.inputs import Line, Name, OptionalName, between, fields_of_dict
from campaigns.services.house_rules import change_house_rules
from campaigns.services.undo import AFTER_UNDO
from moves.models import Attribute, HeroRoll, PlaybookMove
from moves.models.power_world import PlaybookRow
from moves.power_world.rules.dice import FACES
from moves.power_world.selectors.playbook import GAME, attribute_called, settings_of
from sheets.models import Score

MOST_OPTIONS = 12
Picked = Annotated[int, between(0, MOST_OPTIONS)]
Rate = Annotated[int, between(1, 5)]
SETTING_LABELS = {
    "pp_cost": "PP spent at a time",
    "pp_dice": "dice that they buy",
    "team_up_dice": "dice from a Team Up",
    "low_double_six": "a double 6 counts at a score of 0 or less",
    "open_roll_warns": "an open roll only warns",
}


class MoveResults(TypedDict, total=False):
    failure: Line
    complication: Line
    success: Line
    critical: Line


class MovePicks(TypedDict, total=False):
    failure: Picked
    complication: Picked
    success: Picked
    critical: Picked


class MoveDetails(TypedDict, total=False):
    group: PlaybookMove.Group
    trigger: Line
    attribute: OptionalName
    results: MoveResults
    picks: MovePicks
    options: list[Line]


class MoveChanges(MoveDetails):
    name: NotRequired[Name]


class SettingValues(TypedDict, total=False):
    pp_cost: Rate
    pp_dice: Rate
    team_up_dice: Rate
    low_double_six: bool
    open_roll_warns: bool


def _require_own_name(row: PlaybookRow) -> None:
    if row.rivals():
        raise BadInput.on("name", f"The playbook already has the {row._meta.verbose_name} “{row.name}”.")


def tidy_move(name: str, written: dict[str, Any]) -> dict[str, Any]:
    """A whole move's fields as they are stored, or a refusal if it asks for more picks than it has options."""
    options = [option for option in written.get("options", ()) if option]
    if len(options) > MOST_OPTIONS:
        raise BadInput.on("options", f"“{name}” has {len(options)} options, and a move holds at most {MOST_OPTIONS}.")
    picks = {outcome: count for outcome, count in written.get("picks", {}).items() if count}
    for outcome, count in picks.items():
        if count > len(options):
            raise BadInput.on("picks", f"“{name}” picks {count} on a {FACES[outcome]}, from {len(options)} options.")
    results = {outcome: text for outcome, text in written.get("results", {}).items() if text}
    return {"group": "core"} | written | {"results": results, "picks": picks, "options": options}


@operation("POST playbook/attributes", kind="rules", created=True, mc_only=True, game=GAME)
def add_attribute(act: Act, *, name: Name, about: Line = "") -> Attribute:
    """A new Attribute. Heroes start at 0 in it, unless they kept a score under that name."""
    attribute = act.create(Attribute, name=name, about=about)
    _require_own_name(attribute)
    act.say(f"The playbook gains the Attribute {name}.")
    return attribute


@operation(
    "PATCH playbook/attributes/{attribute}",
    kind="rules",
    mc_only=True,
    game=GAME,
    more_fields=editable(Attribute, "name about"),
)
def edit_attribute(act: Act, *, attribute: Attribute, **given: Any) -> Attribute:
    """Rename or describe an Attribute. Heroes' scores and the moves that roll it follow the new name."""
    old, changes = attribute.name, real_changes(attribute, given)
    if changes:
        act.update(attribute, starter=False, **changes)
        _require_own_name(attribute)
        if "name" in changes:
            _follow_rename(act, old, attribute.name)
        act.say(f"The Attribute {old} is {f'now called {attribute.name}' if 'name' in changes else 'described anew'}.")
    return attribute


def _follow_rename(act: Act, old: str, new: str) -> None:
    table = Table(act.campaign)
    if old.casefold() != new.casefold():
        # A score that was kept from a removed Attribute of the new name steps aside.
        for score in (score for score in table.rows(Score) if score.attribute.casefold() == new.casefold()):
            number = 0
            while not number or score.rivals():
                number += 1
                act.update(score, attribute=f"{new[: NAME_LENGTH - 12]} (old {number})")
    for row in _naming(table, old):
        act.update(row, attribute=new)


def _naming(table: Table, attribute: str) -> list[Score | PlaybookMove | HeroRoll]:
    rows: list[Score | PlaybookMove | HeroRoll] = [
        *table.rows(Score),
        *table.rows(PlaybookMove),
        *table.rows(HeroRoll, state="declared"),
    ]
    return [row for row in rows if row.attribute.casefold() == attribute.casefold()]


def _follow_undone_rename(act: Act, attribute: Attribute, was: Fields, touched: set[str]) -> None:
    """Undo has put back what the rename changed. What has taken up the name since must follow too."""
    if was.get("name", attribute.name) == attribute.name:
        return
    for row in _naming(Table(act.campaign), was["name"]):
        trial = copy(row)
        trial.attribute = attribute.name
        if row.id not in touched and not trial.rivals():
            act.update(row, attribute=attribute.name)


AFTER_UNDO[Attribute] = _follow_undone_rename


@operation("DELETE playbook/attributes/{attribute}", kind="rules", mc_only=True, game=GAME)
def remove_attribute(act: Act, *, attribute: Attribute) -> None:
    """Take an Attribute out of the playbook. Heroes keep their scores, which count again if it comes back."""
    act.say(f"The Attribute {attribute.name} leaves the playbook. Heroes keep their scores in it.")
    act.delete(attribute)


def _with_known_attribute(act: Act, given: dict[str, Any]) -> dict[str, Any]:
    name = given.get("attribute")
    return given | {"attribute": attribute_called(Table(act.campaign), name)} if name else given


@operation(
    "POST playbook/moves", kind="rules", created=True, mc_only=True, game=GAME, more_fields=fields_of_dict(MoveDetails)
)
def add_playbook_move(act: Act, *, name: Name, **details: Unpack[MoveDetails]) -> PlaybookMove:
    """A new move, in the Core list unless `group` says otherwise. `results` and `picks` go by outcome."""
    move = act.create(PlaybookMove, name=name, **tidy_move(name, _with_known_attribute(act, dict(details))))
    _require_own_name(move)
    act.say(f"The playbook gains the move {name}.")
    return move


@operation(
    "PATCH playbook/moves/{move}", kind="rules", mc_only=True, game=GAME, more_fields=fields_of_dict(MoveChanges)
)
def edit_playbook_move(act: Act, *, move: PlaybookMove, **given: Unpack[MoveChanges]) -> PlaybookMove:
    """Rewrite a move. Rolls that have been made keep the words that they were made with."""
    old = {name: getattr(move, name) for name in MoveChanges.__annotations__}
    new = tidy_move(given.get("name", move.name), old | _with_known_attribute(act, dict(given)))
    if new != old:
        act.update(move, starter=False, **new)
        _require_own_name(move)
        act.say(f"The move {old['name']} is rewritten{'' if move.name == old['name'] else f' as {move.name}'}.")
    return move


@operation("DELETE playbook/moves/{move}", kind="rules", mc_only=True, game=GAME)
def remove_playbook_move(act: Act, *, move: PlaybookMove) -> None:
    """Take a move out of the playbook. Its rolls stay in the log."""
    act.say(f"The move {move.name} leaves the playbook.")
    act.delete(move)


@operation(
    "PATCH house-rules",
    kind="rules",
    mc_only=True,
    game=GAME,
    more_fields=fields_of_dict(SettingValues),
    names_path=True,
)
def set_power_world_rules(act: Act, **values: Unpack[SettingValues]) -> None:
    """`pp_cost` PP buy `pp_dice` dice. `open_roll_warns` lets a move be made while another roll is open."""
    current = asdict(settings_of(Table(act.campaign)))
    change_house_rules(act, {key: value for key, value in values.items() if value != current[key]}, SETTING_LABELS)

"""The Narrator's edits to the playbook. None of them takes anything from a Hero, or from a past roll."""

from dataclasses import asdict
from typing import Annotated, Any, NotRequired, TypedDict, Unpack, final

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.access.visibility import Table
from campaigns.errors import BadInput
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, real_changes
from campaigns.operations.inputs import Line, Name, OptionalName, between, fields_of_dict
from campaigns.services.house_rules import change_house_rules
from moves.models import Attribute, PlaybookMove
from moves.models.power_world import PlaybookRow
from moves.power_world.rules.dice import FACES
from moves.power_world.selectors.playbook import GAME, attribute_called, settings_of
from moves.power_world.services.renaming import follow_rename

MOST_OPTIONS = 12
Picked = Annotated[int, between(0, MOST_OPTIONS)]
Rate = Annotated[int, between(1, 5)]
SETTING_LABELS = {
    "pp_cost": gettext_lazy("PP spent at a time"),
    "pp_dice": gettext_lazy("dice that they buy"),
    "team_up_dice": gettext_lazy("dice from a Team Up"),
    "low_double_six": gettext_lazy("a double 6 counts at a score of 0 or less"),
    "open_roll_warns": gettext_lazy("an open roll only warns"),
}

ATTRIBUTE_ADDED = event("attribute-added", gettext_lazy("The playbook gains the Attribute {name}."))
ATTRIBUTE_RENAMED = event("attribute-renamed", gettext_lazy("The Attribute {old} is now called {name}."))
ATTRIBUTE_DESCRIBED = event("attribute-described", gettext_lazy("The Attribute {name} is described anew."))
ATTRIBUTE_REMOVED = event(
    "attribute-removed", gettext_lazy("The Attribute {name} leaves the playbook. Heroes keep their scores in it.")
)
MOVE_ADDED = event("playbook-move-added", gettext_lazy("The playbook gains the move {name}."))
MOVE_REWRITTEN = event("playbook-move-rewritten", gettext_lazy("The move {name} is rewritten."))
MOVE_RENAMED = event("playbook-move-renamed", gettext_lazy("The move {old} is rewritten as {name}."))
MOVE_REMOVED = event("playbook-move-removed", gettext_lazy("The move {name} leaves the playbook."))


class MoveResults(TypedDict, total=False):
    failure: Line
    complication: Line
    success: Line
    critical: Line


@final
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
        message = (
            _("The playbook already has the Attribute “{name}”.")
            if isinstance(row, Attribute)
            else _("The playbook already has the move “{name}”.")
        )
        raise BadInput.on("name", message.format(name=row.name))


def tidy_move(name: str, written: dict[str, Any]) -> dict[str, Any]:
    """A whole move's fields as they are stored, or a refusal if it asks for more picks than it has options."""
    options = [option for option in written.get("options", ()) if option]
    if len(options) > MOST_OPTIONS:
        message = _("“{name}” has {count} options, and a move holds at most {most}.")
        raise BadInput.on("options", message.format(name=name, count=len(options), most=MOST_OPTIONS))
    picks = {outcome: count for outcome, count in written.get("picks", {}).items() if count}
    for outcome, count in picks.items():
        if count > len(options):
            message = ngettext(
                "“{name}” picks {picks} on a {faces}, from {count} option.",
                "“{name}” picks {picks} on a {faces}, from {count} options.",
                len(options),
            )
            raise BadInput.on("picks", message.format(name=name, picks=count, faces=FACES[outcome], count=len(options)))
    results = {outcome: text for outcome, text in written.get("results", {}).items() if text}
    return {"group": "core"} | written | {"results": results, "picks": picks, "options": options}


@operation("POST playbook/attributes", kind="rules", created=True, mc_only=True, game=GAME)
def add_attribute(act: Act, *, name: Name, about: Line = "") -> Attribute:
    """A new Attribute. Heroes start at 0 in it, unless they kept a score under that name."""
    attribute = act.create(Attribute, name=name, about=about)
    _require_own_name(attribute)
    act.say(ATTRIBUTE_ADDED(name=name))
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
            follow_rename(act, old, attribute.name)
        act.say((ATTRIBUTE_RENAMED if "name" in changes else ATTRIBUTE_DESCRIBED)(old=old, name=attribute.name))
    return attribute


@operation("DELETE playbook/attributes/{attribute}", kind="rules", mc_only=True, game=GAME)
def remove_attribute(act: Act, *, attribute: Attribute) -> None:
    """Take an Attribute out of the playbook. Heroes keep their scores, which count again if it comes back."""
    act.say(ATTRIBUTE_REMOVED(name=attribute.name))
    act.delete(attribute)


def _with_known_attribute(act: Act, given: dict[str, Any], kept: str = "") -> dict[str, Any]:
    """A move may keep the Attribute that it has, though that has left the playbook."""
    name = given.get("attribute")
    return given | {"attribute": attribute_called(Table(act.campaign), name)} if name and name != kept else given


@operation(
    "POST playbook/moves", kind="rules", created=True, mc_only=True, game=GAME, more_fields=fields_of_dict(MoveDetails)
)
def add_playbook_move(act: Act, *, name: Name, **details: Unpack[MoveDetails]) -> PlaybookMove:
    """A new move, in the Core list unless `group` says otherwise. `results` and `picks` go by outcome."""
    move = act.create(PlaybookMove, name=name, **tidy_move(name, _with_known_attribute(act, dict(details))))
    _require_own_name(move)
    act.say(MOVE_ADDED(name=name))
    return move


@operation(
    "PATCH playbook/moves/{move}", kind="rules", mc_only=True, game=GAME, more_fields=fields_of_dict(MoveChanges)
)
def edit_playbook_move(act: Act, *, move: PlaybookMove, **given: Unpack[MoveChanges]) -> PlaybookMove:
    """Rewrite a move. Rolls that have been made keep the words that they were made with."""
    old = {name: getattr(move, name) for name in MoveChanges.__annotations__}
    new = tidy_move(given.get("name", move.name), old | _with_known_attribute(act, dict(given), move.attribute))
    if new != old:
        act.update(move, starter=False, **new)
        _require_own_name(move)
        act.say((MOVE_REWRITTEN if move.name == old["name"] else MOVE_RENAMED)(old=old["name"], name=move.name))
    return move


@operation("DELETE playbook/moves/{move}", kind="rules", mc_only=True, game=GAME)
def remove_playbook_move(act: Act, *, move: PlaybookMove) -> None:
    """Take a move out of the playbook. Its rolls stay in the log."""
    act.say(MOVE_REMOVED(name=move.name))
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

"""After the dice: the roller's choices, and the Narrator's answer."""

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed, NotYours
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id, Line, OptionalName
from moves.models import HeroRoll
from moves.power_world.rules.rolls import options_of
from moves.power_world.selectors.playbook import GAME, move_called
from moves.power_world.selectors.rolls import picks_left
from moves.power_world.services.heroes import require_hero
from moves.power_world.services.rolling import settle

ANSWERS = {
    "failure": "The Narrator answers {}'s failure",
    "complication": "{}'s complication",
    "success": "What comes of {}'s roll",
    "critical": "What more {}'s double 6 brings",
}


def _require_rolled(roll: HeroRoll) -> None:
    if not roll.result:
        raise NotAllowed("That roll's dice haven't fallen.")


def _choose(act: Act, roll: HeroRoll, choices: list[str]) -> None:
    _require_rolled(roll)
    options, left = options_of(roll.move), picks_left(roll)
    if not left:
        raise NotAllowed("That roll has nothing to pick.")
    free = [key for key in options if key not in roll.choices and key not in roll.vetoed]
    if any(key in roll.vetoed for key in choices):
        raise NotAllowed("The Narrator has ruled that choice implausible. Pick another.", code="vetoed")
    if len(choices) != left or len(set(choices) & set(free)) != left:
        keys = f" ({', '.join(free)})" if set(choices) - set(free) else ""
        raise BadInput.on(
            "choices", f"Pick {left} of the options{keys}. The Narrator can veto one that isn't plausible."
        )
    act.update(roll, choices=[*roll.choices, *choices])
    act.say(f"{roll.sheet.name} picks {' and '.join(f'“{options[key]}”' for key in choices)}.", roll.sheet)


def _narrate(act: Act, roll: HeroRoll, narrator_move: str, text: str) -> None:
    _require_rolled(roll)
    outcome = roll.result["outcome"]
    if narrator_move or outcome != "critical":
        act.seat.require_mc()
    table = Table(act.campaign)
    made = move_called(table, narrator_move, narrators=True, field="narrator_move")["name"] if narrator_move else ""
    narration = ": ".join(filter(None, (made, text)))
    act.update(roll, answered=True, narration=narration)
    act.kind = "narration"
    stop = "" if narration[-1] in ".!?…" else "."
    act.say(f"{ANSWERS[outcome].format(roll.sheet.name)}: {narration}{stop}", roll.sheet)


@operation("POST rolls/{roll}/resolve", kind="choice", game=GAME)
def resolve_hero_roll(
    act: Act,
    *,
    roll: HeroRoll,
    choices: list[Id] | None = None,
    narrator_move: OptionalName = "",
    text: Line = "",
    leave_choices: bool = False,
) -> HeroRoll:
    """The roller makes the roll's `choices`. The Narrator closes any open roll, with or without an answer.

    With `leave_choices` the Narrator is done, but the roll stays open while the roller has something to pick.
    """
    require_hero(act, roll.sheet)
    if roll.state == "resolved":
        raise NotAllowed("That roll is already resolved.", code="resolved")
    act.roll_id = roll.id
    if not act.seat.is_mc and not picks_left(roll):
        raise NotYours("Only the Narrator can close that roll.")
    if choices or not act.seat.is_mc:
        _choose(act, roll, choices or [])
    if narrator_move or text:
        _narrate(act, roll, narrator_move, text)
    elif act.seat.is_mc and not choices:
        act.say(f"The Narrator {'waves on' if roll.result else 'calls off'} {roll.sheet.name}'s roll.", roll.sheet)
    if act.seat.is_mc:
        act.update(
            roll, answered=True, state="rolled" if leave_choices and roll.result and picks_left(roll) else "resolved"
        )
    else:
        settle(act, roll)
    return roll


@operation("POST rolls/{roll}/choices", kind="choice", game=GAME)
def choose_options(act: Act, *, roll: HeroRoll, choices: list[Id] | None = None) -> HeroRoll:
    """Make a roll's choices and no more: a failure still waits for its answer, even if the Narrator sends this."""
    require_hero(act, roll.sheet)
    if roll.state == "resolved":
        raise NotAllowed("That roll is already resolved.", code="resolved")
    act.roll_id = roll.id
    _choose(act, roll, choices or [])
    settle(act, roll)
    return roll


@operation("POST rolls/{roll}/narrate", kind="choice", game=GAME)
def narrate_roll(act: Act, *, roll: HeroRoll, narrator_move: OptionalName = "", text: Line = "") -> HeroRoll:
    """Answer a failure with a Narrator move, or write down a complication, leaving the roller's choices open.

    The roller may write what the table agreed for a double 6.
    """
    require_hero(act, roll.sheet)
    if not (narrator_move or text):
        raise BadInput.on("text", "Write what happens, or pick a Narrator move.")
    act.roll_id = roll.id
    _narrate(act, roll, narrator_move, text)
    if roll.state == "rolled":
        settle(act, roll)
    return roll


@operation("POST rolls/{roll}/veto", kind="choice", mc_only=True, game=GAME)
def veto_choice(act: Act, *, roll: HeroRoll, choice: Id) -> HeroRoll:
    """Rule an option implausible. If it had been picked, the roll opens again for another pick."""
    _require_rolled(roll)
    options = options_of(roll.move)
    if choice not in options:
        raise BadInput.on("choice", f"That roll's options are: {', '.join(options) or 'none'}.")
    if choice in roll.vetoed:
        raise NotAllowed("That choice is already vetoed.")
    reconsider = roll.state == "rolled" or choice in roll.choices
    act.update(roll, vetoed=[*roll.vetoed, choice], choices=[key for key in roll.choices if key != choice])
    if reconsider:
        settle(act, roll)
    act.roll_id = roll.id
    act.say(f"The Narrator rules “{options[choice]}” implausible for {roll.sheet.name}.", roll.sheet)
    return roll

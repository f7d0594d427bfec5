"""After the dice: the roller's choices, and the Narrator's answer."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed, NotYours
from campaigns.history.events import event, followed_by
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id, Line, OptionalName
from campaigns.phrases import with_full_stop
from moves.models import HeroRoll
from moves.power_world.rules.rolls import options_of
from moves.power_world.selectors.playbook import GAME, move_called
from moves.power_world.selectors.rolls import picks_left, waiting_for
from moves.power_world.selectors.starter_words import in_phrases
from moves.power_world.services.heroes import require_hero
from moves.power_world.services.rolling import settle

ANSWERS = {
    "failure": event("hero-failure-answered", gettext_lazy("The Narrator answers {who}'s failure: {text}")),
    "complication": event("hero-complication-told", gettext_lazy("{who}'s complication: {text}")),
    "success": event("hero-success-told", gettext_lazy("What comes of {who}'s roll: {text}")),
    "critical": event("hero-critical-told", gettext_lazy("What more {who}'s double 6 brings: {text}")),
}
OPTION = event("hero-option", gettext_lazy("“{text}”"))
BOTH = event("hero-options", gettext_lazy("{first} and {second}"))
PICKED = event("hero-options-picked", gettext_lazy("{who} picks {options}."))
WAVED_ON = event("hero-roll-waved-on", gettext_lazy("The Narrator waves on {who}'s roll."))
CLOSED = event("hero-roll-closed", gettext_lazy("The Narrator closes {who}'s roll."))
CALLED_OFF = event("hero-roll-called-off", gettext_lazy("The Narrator calls off {who}'s roll."))
PASSED_BY = event("hero-roll-passed-by", gettext_lazy("{who}'s roll is closed without the Narrator."))
VETOED = event("hero-option-vetoed", gettext_lazy("The Narrator rules “{option}” implausible for {who}."))


def _go_by_dice(act: Act, roll: HeroRoll) -> None:
    """What follows from an outcome holds it in place: the Team Up that gave it can't be undone from under this."""
    act.use(roll, "result")
    if not roll.result:
        raise NotAllowed(_("That roll's dice haven't fallen."))


def _finishing(act: Act, roll: HeroRoll) -> None:
    require_hero(act, roll.sheet)
    if roll.state == "resolved":
        raise NotAllowed(_("That roll is already resolved."), code="resolved")
    act.roll_id = roll.id


def _choose(act: Act, roll: HeroRoll, choices: list[str]) -> None:
    _go_by_dice(act, roll)
    options, left = options_of(in_phrases(roll.move)), picks_left(roll)
    if not left:
        raise NotAllowed(_("That roll has nothing to pick."))
    free = [key for key in options if key not in roll.choices and key not in roll.vetoed]
    if any(key in roll.vetoed for key in choices):
        raise NotAllowed(_("The Narrator has ruled that choice implausible. Pick another."), code="vetoed")
    if len(choices) != left or len(set(choices) & set(free)) != left:
        message = (
            _("Pick {count} of the options ({keys}). The Narrator can veto one that isn't plausible.")
            if set(choices) - set(free)
            else _("Pick {count} of the options. The Narrator can veto one that isn't plausible.")
        )
        raise BadInput.on("choices", message.format(count=left, keys=", ".join(free)))
    act.update(roll, choices=[*roll.choices, *choices])
    *others, last = (OPTION(text=options[key]) for key in choices)
    picked = BOTH(first=others, second=last) if others else last
    act.say(PICKED(who=roll.sheet.name, options=picked, choices=choices), roll.sheet)


def _narrate(act: Act, roll: HeroRoll, narrator_move: str, text: str) -> None:
    _go_by_dice(act, roll)
    outcome = roll.result["outcome"]
    if narrator_move or outcome != "critical":
        act.seat.require_mc()
    table = Table(act.campaign)
    move = move_called(table, narrator_move, narrators=True, field="narrator_move") if narrator_move else None
    made, opening = (move["name"], in_phrases(move)["name"]) if move else ("", "")
    narration = ": ".join(filter(None, (made, text)))
    told = followed_by(opening, with_full_stop(narration).removeprefix(made))
    act.update(roll, answered=True, narration=narration)
    act.kind = "narration"
    act.say(ANSWERS[outcome](who=roll.sheet.name, text=told, narrator_move=made), roll.sheet)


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
    At a demo table, which may have no Narrator, any player may close a roll that they can't finish.
    """
    alone = act.campaign.expires_at and not (act.seat.is_mc or choices or narrator_move or text)
    if alone and roll.state != "resolved" and not (roll.sheet.owner_id == act.seat.id and picks_left(roll)):
        act.roll_id = roll.id
        act.update(roll, answered=True, state="resolved")
        act.say(PASSED_BY(who=roll.sheet.name), roll.sheet)
        return roll
    _finishing(act, roll)
    if not act.seat.is_mc and not picks_left(roll):
        raise NotYours(_("Only the Narrator can close that roll."))
    if choices or not act.seat.is_mc:
        _choose(act, roll, choices or [])
    if narrator_move or text:
        _narrate(act, roll, narrator_move, text)
    elif act.seat.is_mc and not choices:
        unanswered = roll.result.get("outcome") == "failure" and not roll.answered
        told = WAVED_ON if unanswered else CLOSED if roll.result else CALLED_OFF
        act.say(told(who=roll.sheet.name), roll.sheet)
    if act.seat.is_mc:
        act.update(roll, answered=True, state="rolled" if leave_choices and picks_left(roll) else "resolved")
        if roll.state == "rolled":
            act.say(waiting_for(Table(act.campaign), roll), roll.sheet)
    else:
        settle(act, roll)
    return roll


@operation("POST rolls/{roll}/choices", kind="choice", game=GAME)
def choose_options(act: Act, *, roll: HeroRoll, choices: list[Id] | None = None) -> HeroRoll:
    """Make a roll's choices and no more: a failure still waits for its answer, even if the Narrator sends this."""
    _finishing(act, roll)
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
        raise BadInput.on("text", _("Write what happens, or pick a Narrator move."))
    act.roll_id = roll.id
    _narrate(act, roll, narrator_move, text)
    if roll.state == "rolled":
        settle(act, roll)
    return roll


@operation("POST rolls/{roll}/veto", kind="choice", mc_only=True, game=GAME)
def veto_choice(act: Act, *, roll: HeroRoll, choice: Id) -> HeroRoll:
    """Rule an option implausible. If it had been picked, the roll opens again for another pick."""
    _go_by_dice(act, roll)
    options = options_of(in_phrases(roll.move))
    if choice not in options:
        raise BadInput.on("choice", _("That roll's options are: {keys}.").format(keys=", ".join(options) or _("none")))
    if choice in roll.vetoed:
        raise NotAllowed(_("That choice is already vetoed."))
    reconsider = roll.state == "rolled" or choice in roll.choices
    act.update(roll, vetoed=[*roll.vetoed, choice], choices=[key for key in roll.choices if key != choice])
    if reconsider:
        settle(act, roll)
    act.roll_id = roll.id
    act.say(VETOED(who=roll.sheet.name, option=options[choice]), roll.sheet)
    return roll

"""Answering the questions that a roll's outcome asks."""

from campaigns.errors import BadInput, NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id, OptionalName
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.custom import with_full_stop
from moves.city_of_mist.rules.moves import Give
from moves.city_of_mist.rules.resolving import IllegalPicks, consequences, picked, settle
from moves.city_of_mist.rules.stacking import split_status
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.services.effects import Aftermath, ask_choice, carry_out, choices_of, still_in_play
from moves.models import Roll
from moves.prompts.services import answer
from moves.tags.services.statuses import Blow, require_on
from sheets.models import Sheet, Spectrum, Status
from sheets.models.statuses import status_key
from sheets.permissions import require_edit, require_target
from sheets.services.dangers import name_a_target


def _threat(after: Aftermath) -> str:
    """For an answer that picks nothing, and only names a status."""
    name = after.status or rulebook.move_of(after.roll).status
    effects = settle(choices_of(after.roll)[-1].every_effect(), after.roll.result["p"])
    give = next((effect for effect in effects if isinstance(effect, Give) and effect.to == "target"), None)
    if give is None or give.tier is None:
        return f"names the status “{name}”"
    whom = after.target.shown_name if after.target and after.target.audience() is None else "the target"
    return f"presses {whom} with {Blow(name, give.tier).label}"


@operation("POST rolls/{roll}/resolve", kind="choice", game=GAME)
def resolve_roll(
    act: Act,
    *,
    roll: Roll,
    choices: list[Id] | None = None,
    status: OptionalName = "",
    second_status: OptionalName = "",
    target: Sheet | None = None,
    target_name: OptionalName = "",
    targets: list[Sheet] | None = None,
    stack_with: Status | None = None,
    spectrum: Spectrum | None = None,
) -> Roll:
    """Answer the choice that a roll is waiting on; the roll's `choice` lists the options.

    `status` names the status that it gives, `targets` are the further targets of a Dynamite hit, and
    `second_status` names the one that a Dynamite Convince leaves on someone who gives in.
    """
    prompt = roll.prompts.filter(kind="choice").first()
    if prompt is None:
        require_edit(act, roll.sheet)
        state = "is already resolved" if roll.rolled_at else "hasn't been rolled yet"
        raise NotAllowed(f"That roll {state}.", code="resolved" if roll.rolled_at else "not_rolled")
    data = answer(act, prompt, "choice")
    step, move = data["step"], rulebook.move_of(roll)
    choice = choices_of(roll)[step]
    try:
        options = picked(choice, choices or [])
    except IllegalPicks as error:
        raise BadInput.on("choices", str(error)) from None
    if spectrum:
        act.seat.require_mc()
    if target:
        require_target(target)

    known = still_in_play(act, data["target"])
    after = Aftermath(act, roll, known, data["status"], data["second_status"], data["stack_with"], spectrum=spectrum)
    if step == 0:
        # Names and targets are settled by the first to be asked, and are not the next one's to change.
        if choice.chooser != "target" or known is None:
            after.target = target or (name_a_target(act, target_name) if target_name else known)
        after.status, after.second_status = split_status(status)[0], split_status(second_status)[0]
        after.others = list({other.id: other for other in targets or ()}.values())
        if stack_with and after.target:
            require_on(after.target, stack_with, "stack_with")
            after.stack_with = stack_with.id
        if after.second_status and status_key(after.second_status) == status_key(after.status or move.status):
            raise BadInput.on("second_status", "The status for giving in must have another name.")
        if status_key(after.status) == status_key(move.second_status) and after.status and not after.second_status:
            after.second_status = move.status

    who = act.campaign.game.mc if prompt.for_mc else prompt.sheet.name
    if choice.menus:
        said = "; ".join(option.text for option in options) or "no catch"
        act.say(f"{who}, for {move.name}: {with_full_stop(said)}", roll.sheet)
    else:
        act.say(f"{who}, for {move.name}, {_threat(after)}.", roll.sheet)
    for effect in consequences(choice, options, roll.result["p"]):
        carry_out(effect, after)
    ask_choice(after, step + 1)
    return roll

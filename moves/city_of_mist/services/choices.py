"""Answering the questions that a roll's outcome asks."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import Event, event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id, OptionalName
from campaigns.phrases import Wording, with_full_stop
from campaigns.wording import worded
from moves.city_of_mist import GAME
from moves.city_of_mist.rules.moves import Effect, Give, Option
from moves.city_of_mist.rules.resolving import IllegalPicks, consequences, picked, settle
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.rulebook import choices_of
from moves.city_of_mist.services.effects import Aftermath, ask_choice, carry_out
from moves.models import Roll
from moves.prompts.services import answer
from moves.tags.blows import Blow
from moves.tags.services.incoming import if_public, still_in_play
from moves.tags.services.statuses import require_on
from sheets.models import Sheet, Spectrum, Status
from sheets.notation import split_status, status_key
from sheets.permissions import require_edit, require_target
from sheets.services.dangers import name_a_target

CHOSE = event("choice-made", gettext_lazy("{who}, for {move}: {options}."), separator="; ")
# The MC's own words may bring their own full stop.
CHOSE_ENDED = event("choice-made-ended", gettext_lazy("{who}, for {move}: {options}"), separator="; ")
NO_CATCH = event("choice-of-no-catch", gettext_lazy("{who}, for {move}: no catch."))
NAMED = event("status-named", gettext_lazy("{who}, for {move}, names the status “{name}”."))
PRESSED = event("pressed", gettext_lazy("{who}, for {move}, presses {target} with {status}."))
PRESSED_UNNAMED = event("pressed-unnamed", gettext_lazy("{who}, for {move}, presses the target with {status}."))


def _chose(who: Wording, move: str, options: list[Option]) -> Event:
    if not options:
        return NO_CATCH(who=who, move=move)
    kind = CHOSE_ENDED if with_full_stop(options[-1].text) == options[-1].text else CHOSE
    return kind(who=who, move=move, options=[each.text for each in options], keys=[each.key for each in options])


def _threat(who: Wording, after: Aftermath, target: Sheet | None) -> Event:
    """For an answer that picks nothing, and only names a status."""
    move = rulebook.move_of(after.roll)
    name = after.status or worded(move.status)
    effects = settle(choices_of(after.roll)[-1].every_effect(), after.roll.result["p"])
    give = next((effect for effect in effects if isinstance(effect, Give) and effect.to == "target"), None)
    if give is None or give.tier is None:
        return NAMED(who=who, move=move.name, name=name)
    told = {"who": who, "move": move.name, "status": Blow(name, give.tier).label}
    return PRESSED(**told, target=target.shown_name) if target else PRESSED_UNNAMED(**told)


def _only_the_rollers_second(effects: list[Effect]) -> bool:
    """Where a custom move's picks leave one status of its two, one name is enough."""
    return {each.second and each.to == "self" for each in effects if isinstance(each, Give)} == {True}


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
    `second_status` names the one that a Dynamite Convince leaves on someone who gives in, or the roller's own in a
    custom move that gives two.
    """
    prompt = roll.prompts.filter(kind="choice").first()
    if prompt is None:
        require_edit(act, roll.sheet)
        if roll.rolled_at:
            raise NotAllowed(_("That roll is already resolved."), code="resolved")
        raise NotAllowed(_("That roll hasn't been rolled yet."), code="not_rolled")
    data = answer(act, prompt, "choice")
    step, move = data["step"], rulebook.move_of(roll)
    choice = choices_of(roll)[step]
    try:
        options = picked(choice, choices or [])
    except IllegalPicks as error:
        raise BadInput.on("choices", _(error.message).format(**error.params)) from None
    effects = consequences(choice, options, roll.result["p"])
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
        if after.target and after.target != known:
            act.update(roll, picks=roll.picks | {"target": after.target.id})
        after.status, after.second_status = split_status(status)[0], split_status(second_status)[0]
        after.others = list(dict.fromkeys(targets or ()))
        if stack_with and after.target:
            require_on(after.target, stack_with, "stack_with")
            after.stack_with = stack_with.id
        if after.second_status and status_key(after.second_status) == status_key(after.status or worded(move.status)):
            raise BadInput.on("second_status", _("The two statuses must have different names."))
        if after.status and not after.second_status:
            if _only_the_rollers_second(effects):
                after.second_status = after.status
            elif status_key(after.status) == status_key(worded(move.second_status)):
                after.second_status = worded(move.status)

    who = act.campaign.game.mc if prompt.for_mc else prompt.sheet.name
    named = if_public(after.target)
    act.say(_chose(who, move.name, options) if choice.menus else _threat(who, after, named), roll.sheet, named)
    for effect in effects:
        carry_out(effect, after)
    ask_choice(after, step + 1)
    return roll

"""Carrying out a move's effects. Each kind of effect has one function here, whichever move it comes from."""

from dataclasses import dataclass, field, replace
from functools import singledispatch

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.errors import BadInput
from campaigns.history.events import event
from campaigns.operations.act import Act
from campaigns.wording import worded
from moves.city_of_mist.rules.moves import Clues, Counter, Effect, Give, Juice, Reflect, Withstand
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.rulebook import choices_of
from moves.models import Roll
from moves.prompts.services import ask
from moves.tags.blows import Blow
from moves.tags.services.incoming import deliver
from moves.tags.services.meeting import counts_against, namesake
from moves.tags.services.statuses import land
from sheets.models import Sheet, Spectrum
from sheets.services.holdings import gain

UNNAMED_TAKES = event("unnamed-target-takes", gettext_lazy("The target takes {status}."))
WITHSTOOD = event("status-withstood", gettext_lazy("{status} doesn't land."))


@dataclass
class Aftermath:
    """A roll, and what has been said about it so far."""

    act: Act
    roll: Roll
    target: Sheet | None
    status: str = ""
    second_status: str = ""
    stack_with: str = ""
    others: list[Sheet] = field(default_factory=list)
    spectrum: Spectrum | None = None

    @property
    def roller(self) -> Sheet:
        return self.roll.sheet


def ask_choice(after: Aftermath, step: int) -> None:
    """Put the outcome's next question, if it has one, to whoever answers it."""
    choices = choices_of(after.roll)
    if step >= len(choices):
        return
    choice, target = choices[step], after.target
    to_player = choice.chooser == "target" and target and target.kind == "character"
    ask(
        after.act,
        "choice",
        target if to_player and target else after.roller,
        roll=after.roll,
        for_mc=choice.chooser != "roller" and not to_player,
        spoken=not any(later.every_effect() for later in choices[step:]),
        step=step,
        target=target.id if target else None,
        status=after.status,
        second_status=after.second_status,
        stack_with=after.stack_with,
    )


@singledispatch
def carry_out(effect: Effect, after: Aftermath) -> None:
    raise TypeError(f"Nothing carries out {effect}.")


@carry_out.register
def _clues(effect: Clues, after: Aftermath) -> None:
    source = after.target.shown_name if after.target and after.target.audience() is None else ""
    if effect.amount:
        gain(after.act, after.roller, "clue", effect.amount, method=after.roll.result["method"], source=source)


@carry_out.register
def _juice(effect: Juice, after: Aftermath) -> None:
    assert effect.amount
    extras = {"improvements": effect.improvements, "special": effect.special}
    gain(after.act, after.roller, "juice", effect.amount, method=after.roll.result["method"], **extras)


@carry_out.register
def _give(effect: Give, after: Aftermath) -> None:
    assert effect.tier
    move = rulebook.move_of(after.roll)
    name = (after.second_status or move.second_status) if effect.second else (after.status or move.status)
    blow = Blow(worded(name), effect.tier, effect.duration, effect.helpful)
    act, roller, target = after.act, after.roller, after.target
    if effect.to == "target" and target is None:
        act.say(UNNAMED_TAKES(status=blow.label), roller)
    elif effect.to == "target" and target:
        blow = blow if effect.second else replace(blow, stack_with=after.stack_with)
        deliver(act, target, blow, source=roller, roll=after.roll, outright=effect.outright, spectrum=after.spectrum)
    elif effect.to == "self":
        if effect.helpful and (like := namesake(roller, blow)) and counts_against(like, blow):
            message = _("{status} hinders {who}, and this would only add to it. Give it another name.")
            raise BadInput.on("status", message.format(status=like.label, who=roller.name))
        deliver(act, roller, blow, roll=after.roll, outright=effect.outright)
    else:
        others = [other for other in after.others if other != target and other != roller]
        if effect.most_others and len(others) > effect.most_others:
            most = effect.most_others
            message = ngettext("Pick at most {count} more target.", "Pick at most {count} more targets.", most)
            raise BadInput.on("targets", message.format(count=most))
        for other in others:
            deliver(act, other, blow, source=roller, roll=after.roll, outright=effect.outright)


@carry_out.register
def _counter(effect: Counter, after: Aftermath) -> None:
    # With no target to ask, the question goes to the MC and hangs on the roller's sheet.
    target = after.target if after.target != after.roller else None
    sheet = target or after.roller
    ask(after.act, "counter", sheet, roll=after.roll, for_mc=not target, known=bool(target), optional=True)


@carry_out.register
def _withstand(effect: Withstand, after: Aftermath) -> None:
    if not (faced := after.roll.result.get("faced")):
        return
    blow = Blow(**faced["blow"])
    tier = 0 if effect.tiers is None else blow.capped - effect.tiers
    if tier > 0:
        land(after.act, after.roller, replace(blow, tier=tier))
    else:
        after.act.say(WITHSTOOD(status=blow.label), after.roller, audience=blow.audience)


@carry_out.register
def _reflect(effect: Reflect, after: Aftermath) -> None:
    faced = after.roll.result.get("faced")
    if faced and after.target:
        # Turning back a counter-status doesn't add to the blow that drew it.
        sent = Blow(**faced["blow"])
        blow = Blow(sent.name, sent.tier, hidden=sent.hidden, readers=sent.readers, apart=faced.get("counter", False))
        deliver(after.act, after.target, blow, source=after.roller, roll=after.roll, spectrum=after.spectrum)

"""Questions that wait for someone: asking them, and who may answer."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext_lazy

from campaigns.errors import NotAllowed, NotYours
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from moves.models import Prompt, Roll
from sheets.models import Sheet
from sheets.permissions import require_control

DISMISSED = event("prompt-dismissed", gettext_lazy("A question about {who} is let go."))
DECLINED = event("gift-declined", gettext_lazy("{who} declines {status}."))
LAPSED = event("prompt-lapsed", gettext_lazy("So much is waiting on {who} that the oldest question is let go."))
CLEARED = event(
    "prompts-cleared",
    ngettext_lazy("{count} waiting question is let go.", "{count} waiting questions are let go.", "count"),
)
CLEARED_SECRETS = event(
    "secret-prompts-cleared",
    ngettext_lazy("{count} private question is let go.", "{count} private questions are let go.", "count"),
)


def _make_room(act: Act, sheet: Sheet) -> None:
    """What nobody has answered must never hold up what is happening now."""
    assert Prompt.cap
    if stale := list(Prompt.objects.filter(sheet=sheet).order_by("-id")[Prompt.cap[0] - 1 :]):
        act.say(LAPSED(who=sheet.shown_name), *stale)
        act.delete(*stale)


def ask(
    act: Act,
    kind: str,
    sheet: Sheet,
    *,
    roll: Roll | None = None,
    for_mc: bool = False,
    spoken: bool = False,
    secret: bool = False,
    **data: Any,
) -> Prompt:
    """The MC answers for everyone who isn't a player's character, and whatever is secret."""
    for_mc = for_mc or secret or sheet.kind not in Sheet.PLAYABLE
    _make_room(act, sheet)
    return act.create(Prompt, kind=kind, sheet=sheet, roll=roll, for_mc=for_mc, spoken=spoken, secret=secret, data=data)


def require_answerable(act: Act, prompt: Prompt, kind: str) -> None:
    """Check that this seat may answer, and make the act one that follows from the prompt's roll."""
    if prompt.for_mc and not act.seat.is_mc:
        raise NotYours(_("That is for the {mc} to answer.").format(mc=act.campaign.game.mc))
    require_control(act, prompt.sheet)
    if prompt.kind != kind:
        message = _("That prompt is of the kind “{kind}”, and this route answers “{wanted}”.")
        raise NotAllowed(message.format(kind=prompt.kind, wanted=kind))
    act.roll_id = prompt.roll_id or ""


def answer(act: Act, prompt: Prompt, kind: str) -> dict[str, Any]:
    """Take the prompt away, and return what it held."""
    require_answerable(act, prompt, kind)
    act.delete(prompt)
    return dict(prompt.data)


def clear_spoken(act: Act) -> None:
    """Play has moved on. These go unrecorded, so that they never stand in the way of an undo."""
    Prompt.objects.filter(campaign=act.campaign, spoken=True).delete()


@operation("POST prompts/{prompt}/dismiss", kind="choice")
def dismiss_prompt(act: Act, *, prompt: Prompt) -> None:
    """Let a prompt go unanswered. The MC can dismiss any; a player, a gift or what is theirs and optional."""
    data = answer(act, prompt, prompt.kind)
    gift = data["blow"] if prompt.kind == "incoming" and data["blow"].get("helpful") else None
    if not (act.seat.is_mc or prompt.spoken or data.get("optional") or gift):
        raise NotYours(_("Only the {mc} can dismiss that.").format(mc=act.campaign.game.mc))
    who = prompt.sheet.shown_name
    told = DECLINED(who=who, status=f"{gift['name']}-{gift['tier']}") if gift else DISMISSED(who=who)
    act.say(told, prompt.sheet, prompt)


@operation("POST prompts/clear", kind="choice", mc_only=True, feature="tags")
def clear_prompts(act: Act, *, sheet: Sheet | None = None) -> None:
    """Let every waiting prompt go unanswered, or every one about a `sheet`. One undo brings them all back."""
    prompts = Prompt.objects.filter(campaign=act.campaign, sheet__ended=False).select_related("sheet__scene")
    seen = [each for each in (prompts.filter(sheet=sheet) if sheet else prompts) if act.seat.may_see(each.audience())]
    if not seen:
        raise NotAllowed(_("Nothing is waiting."))
    for kind, secret in ((CLEARED, False), (CLEARED_SECRETS, True)):
        if some := [each for each in seen if (each.audience() is not None) == secret]:
            act.say(kind(count=len(some)), *some)
    act.delete(*seen)

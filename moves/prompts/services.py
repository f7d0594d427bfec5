"""Questions that wait for someone: asking them, and who may answer."""

from typing import Any

from campaigns.errors import NotAllowed, NotYours
from campaigns.operations import operation
from campaigns.operations.act import Act
from moves.models import Prompt, Roll
from sheets.models import Sheet
from sheets.permissions import require_control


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
    return act.create(Prompt, kind=kind, sheet=sheet, roll=roll, for_mc=for_mc, spoken=spoken, secret=secret, data=data)


def require_answerable(act: Act, prompt: Prompt, kind: str) -> None:
    """Check that this seat may answer, and make the act one that follows from the prompt's roll."""
    if prompt.for_mc and not act.seat.is_mc:
        raise NotYours(f"That is for the {act.campaign.game.mc} to answer.")
    require_control(act, prompt.sheet)
    if prompt.kind != kind:
        raise NotAllowed(f"That prompt is of the kind “{prompt.kind}”, and this route answers “{kind}”.")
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
    """Let a prompt go unanswered. The MC can dismiss any; a player, those that are theirs and optional."""
    data = answer(act, prompt, prompt.kind)
    if not (act.seat.is_mc or prompt.spoken or data.get("optional")):
        raise NotYours(f"Only the {act.campaign.game.mc} can dismiss that.")
    act.say(f"A question about {prompt.sheet.shown_name} is let go.", prompt.sheet, prompt)

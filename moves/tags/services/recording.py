"""A roll whose dice have fallen: its row, and its place in the log."""

from collections.abc import Callable, Mapping
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.errors import NotAllowed
from campaigns.history.events import Event, english_of
from campaigns.operations.act import Act
from moves.models import Roll
from moves.tags.selectors.terms import TermView, term_params
from moves.tags.services.dice import Throw
from sheets.models import Sheet
from sheets.permissions import require_control
from sheets.services.dangers import name_a_target


class Fall(Throw):
    """What anyone may know of a roll. Each game adds its `outcome`, and more."""

    power: int
    total: int
    terms: list[TermView]


def require_rolled(act: Act, roll: Roll) -> None:
    require_control(act, roll.sheet)
    if roll.rolled_at is None:
        raise NotAllowed(_("That move hasn't been rolled yet."))


def name_the_target(act: Act, draft: Roll) -> None:
    """One that was only typed gets a sheet."""
    if (name := draft.picks.pop("target_name", "")) and not draft.picks.get("target"):
        draft.picks["target"] = name_a_target(act, name).id


def record(act: Act, draft: Roll, result: Mapping[str, Any]) -> Roll:
    """The draft's own row has gone. An amended roll keeps its time."""
    fields = {"sheet": draft.sheet, "picks": draft.picks, "ruling": draft.ruling, "result": result}
    return act.create(Roll, id=draft.id, seat_id=act.seat.id, rolled_at=draft.rolled_at or timezone.now(), **fields)


def announce(act: Act, roll: Roll, fall: Fall, sentence: Callable[..., Event], target: Sheet | None = None) -> None:
    """Give the act its headline, and the detail that a page shows in place of that. The game adds to both."""
    who, move = roll.sheet.name, roll.picks["move"]
    sums = {name: value for name, value in fall.items() if name in ("dice", "rolled", "power", "total", "outcome")}
    headline = sentence(who=who, move_key=move, **sums, **term_params(fall["terms"]))
    act.roll_id, act.undo_by = roll.id, "mc"
    act.detail = {**fall, "roll": roll.id, "seat": roll.sheet.owner_id, "who": who, "move": move}
    # Programs read this, and the game's `move_name`, in English. A page words them itself.
    act.detail["headline"] = english_of([headline])
    act.say(headline, roll.sheet, target)

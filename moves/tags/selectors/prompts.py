"""What a seat may see of the prompts that are waiting."""

from collections.abc import Callable
from typing import Any, TypedDict

from campaigns.access.visibility import Sight, Table, kept
from campaigns.operations import reading
from campaigns.queries import fetch
from moves.models import Prompt, Roll
from moves.tags.blows import Blow
from sheets.selectors.loading import Folder
from sheets.selectors.sheets import find_sheet
from sheets.selectors.values import SheetView


class PromptView(TypedDict):
    id: str
    kind: str
    sheet: str
    sheet_name: str
    roll: str | None
    for_mc: bool
    # It can be answered aloud, and clears itself at the next roll.
    spoken: bool
    # What is being asked. Its fields depend on `kind`.
    about: dict[str, Any]


class Waiting(TypedDict):
    prompts: list[PromptView]


# Gives a prompt's `about`, or None if there is nothing left to ask.
Asker = Callable[[Sight, Prompt], dict[str, Any] | None]
PROMPT_KINDS: dict[str, tuple[str, Asker]] = {}


def prompt_kind(kind: str, template: str) -> Callable[[Asker], Asker]:
    def register(asker: Asker) -> Asker:
        PROMPT_KINDS[kind] = (template, asker)
        return asker

    return register


@kept
def _prompts(table: Table) -> list[Prompt]:
    sheets = Folder.in_play(table).sheets
    prompts = [prompt for prompt in table.rows(Prompt) if prompt.sheet_id in sheets]
    rolls = {roll.id: roll for roll in fetch(Roll, id__in=tuple(each.roll_id for each in prompts if each.roll_id))}
    for prompt in prompts:
        prompt.sheet, prompt.roll = sheets[prompt.sheet_id], rolls.get(prompt.roll_id or "")
    return prompts


@kept
def waiting_for(sight: Sight) -> list[Prompt]:
    """Those that this seat can answer: its own, and for the MC, everyone's."""
    seat = sight.seat
    mine = (each for each in _prompts(sight.table) if seat.is_mc or (not each.for_mc and each.sheet.editable_by(seat)))
    return [prompt for prompt in mine if seat.may_see(prompt.audience())]


@kept
def prompt_view(sight: Sight, prompt: Prompt) -> PromptView | None:
    if not (about := PROMPT_KINDS[prompt.kind][1](sight, prompt)):
        return None
    return PromptView(
        id=prompt.id,
        kind=prompt.kind,
        sheet=prompt.sheet_id,
        sheet_name=prompt.sheet.shown_name,
        roll=prompt.roll_id,
        for_mc=prompt.for_mc,
        spoken=prompt.spoken,
        about=about,
    )


def prompts_for(sight: Sight) -> list[PromptView]:
    return [view for prompt in waiting_for(sight) if (view := prompt_view(sight, prompt))]


@reading("prompts")
def read_prompts(sight: Sight) -> Waiting:
    """What is waiting for this seat. The MC gets everyone's."""
    return Waiting(prompts=prompts_for(sight))


def sheet_in_play(sight: Sight, sheet_id: str | None) -> SheetView | None:
    return find_sheet(sight, sheet_id) if sheet_id and sheet_id in Folder.in_play(sight.table).sheets else None


@kept
def name_in_play(sight: Sight, sheet_id: str) -> str:
    """On its own, so that what needs no more of a sheet stands while the rest of it changes."""
    return view["name"] if (view := sheet_in_play(sight, sheet_id)) else ""


def stackable(view: SheetView | None, *, hidden: bool = False) -> list[dict[str, str]]:
    """Those that a blow can stack on."""
    statuses = [each for each in view["statuses"] if each["hidden"] == hidden] if view else []
    return [{"id": each["id"], "name": f"{each['name']}-{each['tier']}"} for each in statuses]


@prompt_kind("incoming", "tags/prompts.html#incoming")
@prompt_kind("spectrum", "tags/prompts.html#spectrum")
def _incoming(sight: Sight, prompt: Prompt) -> dict[str, Any]:
    blow, view = Blow(**prompt.data["blow"]), sheet_in_play(sight, prompt.sheet_id)
    statuses = stackable(view, hidden=blow.hidden)
    return {
        "name": blow.name,
        "tier": blow.capped,
        "duration": blow.duration,
        "helpful": blow.helpful,
        "hidden": blow.hidden,
        "source": prompt.data["source_name"],
        "statuses": statuses,
        "stack_with": next((each["id"] for each in statuses if each["id"] == blow.stack_with), None),
        "spectrums": view.get("spectrums", []) if view else [],
    }

"""Long text, made ready for `{% prose %}`: plain values, with what each of its links leads to for one seat."""

from typing import TypedDict

from campaigns.access.visibility import Sight
from sheets.models import Sheet
from sheets.notes.links import keys_in
from sheets.selectors.links import target_of
from sheets.selectors.values import SheetView

# Each is looked up, and a page must stay quick whatever is typed. Any beyond these are plain text.
MOST_LINKS = 200


class LinkView(TypedDict):
    # Empty if the reader knows its name alone.
    url: str
    # Players don't know of it yet.
    hidden: bool


class Note(TypedDict):
    text: str
    # By `key_of` their names.
    links: dict[str, LinkView]
    name: str
    # Whether it is the MC's own text as the MC reads it, in which braces are secrets.
    secrets: bool
    effects: bool
    # The sheet that gives its effects, if any.
    sheet: str


def note(
    sight: Sight, text: str, name: str = "", case_id: str = "", *, sheet_id: str = "", effects: bool = True
) -> Note | None:
    """Of the MC's text, as `readable` gave it to this seat. None if there is nothing to read."""
    if not text:
        return None
    secrets = sight.seat.sees_secrets
    links = {
        key: LinkView(url=target.url if secrets or target.open_to_all else "", hidden=not target.known_as)
        for key in keys_in(text)[:MOST_LINKS]
        if (target := target_of(sight.table, key, case_id, secrets=secrets))
    }
    effects = effects and secrets and sight.campaign.game.has_tags
    return Note(text=text, links=links, name=name if secrets else "", secrets=secrets, effects=effects, sheet=sheet_id)


def shared_note(sight: Sight, text: str) -> Note | None:
    """Of text that players write or read whole. It has no secrets, and links only to what the table knows."""
    return note(sight.public, text)


def notes_on(sight: Sight, view: SheetView) -> dict[str, Note | None]:
    """A sheet's long fields. Its effects are given in its name while it is in play."""
    name, case_id = view.get("shown_name", view["name"]), view.get("case") or ""
    giver = "" if view.get("in_library") or view.get("ended") else view["id"]
    texts = {"description": view.get("description", ""), "notes": view["notes"], "mc_notes": view["mc_notes"]}
    shared = view["kind"] in Sheet.OF_PLAYERS
    return {"nemeses": shared_note(sight, view.get("nemeses", ""))} | {
        column: shared_note(sight, text)
        if shared and column == "notes"
        else note(sight, text, name, case_id, sheet_id=giver)
        for column, text in texts.items()
    }


def handout_note(sight: Sight, scene: SheetView, text: str) -> Note | None:
    """Brackets in a document are its own, as in “[illegible]”."""
    return note(sight, text, scene["name"], scene.get("case") or "", effects=False)

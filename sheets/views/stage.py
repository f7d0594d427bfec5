"""The open scenes and their dangers, as the dashboard, a player's sheet and the shared screen show them."""

from collections.abc import Iterator
from typing import Any

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight, kept
from campaigns.live.regions import Region, fills
from sheets.models.sheet import UNNAMED
from sheets.move_text import pieces
from sheets.notes.links import as_words
from sheets.selectors.loading import Folder
from sheets.selectors.notes import handout_note, notes_on
from sheets.selectors.sheets import of_kind
from sheets.selectors.ties import in_open_scenes, leads_from
from sheets.selectors.values import PreparedView, SheetView
from sheets.views.sheet import only, rolls_on

CARD_FIELDS = "id url kind portrait statuses story_tags spectrums hidden rating collective_size in_library ended"


@kept
def on_stage(sight: Sight) -> list[SheetView]:
    """Each open scene and then its people and dangers; last, the dangers that are in no scene."""
    dangers = of_kind(sight, "danger")
    people, where = of_kind(sight, "person"), in_open_scenes(sight.impersonal)
    found = []
    for scene in of_kind(sight, "scene"):
        if not scene.get("hidden"):
            found += [scene, *(person for person in people if where[person["id"]].scene_id == scene["id"])]
            found += [danger for danger in dangers if danger["scene"] == scene["id"]]
    return found + [danger for danger in dangers if not danger["scene"]]


def shown_name(view: SheetView) -> str:
    return view.get("shown_name", view["name"])


def name_to_read(view: SheetView) -> str | Promise:
    """Lazy, because seats that read different languages share a card."""
    return gettext_lazy(UNNAMED) if view["kind"] == "scene" and view["name"] == UNNAMED else view["name"]


def lead_names(sight: Sight, scene: SheetView, handout: PreparedView) -> list[str]:
    if not handout["leads_to"]:
        return []
    leads = leads_from(sight, Folder.holding(sight.table, scene["id"]), scene["id"], handout["id"])
    return [lead.target.name_for(sight.seat) for lead in leads]


def laid_out(sight: Sight, view: SheetView, parts: list[PreparedView]) -> list[dict[str, Any]]:
    """A handout is a document, and a move a line."""
    if view["kind"] == "scene":
        return [
            {**part, "note": handout_note(sight, view, part["text"]), "line": as_words(part["text"])}
            | {"leads": lead_names(sight, view, part)}
            for part in parts
        ]
    return [{**part, "pieces": pieces(as_words(part["text"]), shown_name(view))} for part in parts]


def card(sight: Sight, view: SheetView, *, pick: bool, run: bool) -> Region:
    """`pick`: its chips go into a roll. `run`: it has the MC's controls."""

    def build() -> Region:
        name, written = shown_name(view), notes_on(sight.impersonal, view)
        parts = view["handouts"] if view["kind"] == "scene" else view["moves"]
        template, at = f"sheets/{'running' if run else 'stage'}.html#{view['kind']}", None
        if view["kind"] == "person":
            template, appearance = "cases/person_card.html", in_open_scenes(sight.impersonal).get(view["id"])
            at = appearance and {"scene": appearance.scene_id, "hidden": appearance.hidden}
        return Region(
            sight,
            f"scene-{view['id']}",
            template,
            at=at,
            sheet=only(view, CARD_FIELDS),
            name=name_to_read(view),
            alias=name if name != view["name"] else "",
            description=written["description"],
            parts=laid_out(sight.impersonal, view, [part for part in parts if run or not part["hidden"]]),
            notes=list(filter(None, (written["notes"], written["mc_notes"])))
            if run and view["kind"] != "danger"
            else [],
            overcome=any(spectrum["overcome"] for spectrum in view.get("spectrums", ())),
            has_tags=sight.campaign.game.has_tags,
            pick=pick,
            edit=sight.seat.is_mc and not pick,
            run=run,
        )

    # Seats that see the same share one view, and so one card.
    return sight.table.keep(("card", id(view), sight.seat.is_mc, pick, run), build)


@fills("scene")
def scenes_and_dangers(sight: Sight, sheet_id: str) -> Iterator[Region]:
    pick = bool(sheet_id) and rolls_on(sight, sheet_id)
    run = sight.seat.sees_secrets and not sheet_id
    for view in on_stage(sight):
        yield card(sight, view, pick=pick, run=run)
    if run and not on_stage(sight):
        yield Region(sight, "no-scene", "sheets/running.html#none", has_tags=sight.campaign.game.has_tags)

"""Lays out a demo's case and its dangers, in any game. Its first place is the scene that is open."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from campaigns.operations.act import Act
from sheets.models import Appearance, Case, Clock, DangerMove, Handout, Lead, Sheet, Spectrum, Tag
from sheets.portraits import with_copies
from sheets.services.entrances import note_involvement
from sheets.services.pictures import give_picture
from sheets.services.scenes import new_scene


@dataclass
class Clue:
    name: str
    text: str
    # The keys of places.
    leads_to: str = ""


@dataclass
class Person:
    # Also names their picture, if they have one.
    key: str
    name: str
    description: str
    notes: str
    alias: str = ""


@dataclass
class Place:
    # Also names its picture, if it has one.
    key: str
    depth: int
    name: str
    description: str
    notes: str = ""
    clues: list[Clue] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)


@dataclass
class Danger:
    name: str
    # A spectrum's limit, by its name. None means immune.
    spectrums: dict[str, int | None]
    tag: str
    # The kind, name and text of each.
    moves: list[tuple[str, str, str]]


def add_danger(act: Act, danger: Danger, **columns: object) -> Sheet:
    sheet = act.create(Sheet, kind="danger", name=danger.name, **columns)
    act.create(Tag, sheet=sheet, name=danger.tag)
    for name, limit in danger.spectrums.items():
        act.create(Spectrum, sheet=sheet, name=name, limit=limit)
    for kind, name, text in danger.moves:
        act.create(DangerMove, sheet=sheet, kind=kind, name=name, text=text)
    return sheet


@cache
def _picture(file: Path) -> dict[str, bytes] | None:
    return with_copies(file.read_bytes()) if file.exists() else None


def lay_out(
    act: Act, case: Case, places: list[Place], clock: list[str], pictures: Path | None = None
) -> dict[str, Sheet]:
    """`clock` is a name, and then each segment's text. Gives the places and people by their keys."""
    sheets = {places[0].key: Sheet.objects.get(campaign=act.campaign, kind="scene")}
    sheets |= {place.key: new_scene(act) for place in places[1:]}
    kind = "clue" if act.campaign.game.has("clues") else "handout"
    for place in places:
        scene, written = sheets[place.key], {"description": place.description, "notes": place.notes}
        act.update(scene, name=place.name, case=case, depth=place.depth, description_shown=True, **written)
        for clue in place.clues:
            handout = act.create(Handout, sheet=scene, kind=kind, name=clue.name, text=clue.text)
            for key in clue.leads_to.split():
                act.create(Lead, handout=handout, target=sheets[key])
        for who in place.people:
            if who.key not in sheets:
                words = {"name": who.name, "alias": who.alias, "description": who.description, "notes": who.notes}
                sheets[who.key] = act.create(Sheet, kind="person", hidden=scene.hidden, description_shown=True, **words)
            note_involvement(act, act.create(Appearance, scene=scene, sheet=sheets[who.key], expected=scene.hidden))
    act.create(Clock, case=case, name=clock[0], segments=clock[1:])
    for key, sheet in sheets.items():
        if columns := pictures and _picture(pictures / f"{key}.webp"):
            give_picture(act, sheet, columns)
    return sheets

"""What a reader found, written into a campaign as part of one act."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from campaigns.access.visibility import Table
from campaigns.errors import NotAllowed
from campaigns.models import TEXT_LENGTH
from campaigns.operations.act import Act
from moves.power_world.selectors.playbook import attribute_names
from moves.power_world.services.playbook import add_attribute
from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import FoundBond, FoundLadder, FoundSheet
from sheets.models import (
    Batch,
    Bond,
    DangerMove,
    Finding,
    Improvement,
    Score,
    Sheet,
    Spectrum,
    Status,
    StatusLadder,
    Tag,
    Theme,
)
from sheets.models.holdings import MOST_POINTS


@dataclass
class Arrival:
    """What an import has made so far. Its warnings can name secrets: they go to the importer, and not to the log."""

    act: Act
    # Its sheets stand apart, unlike a danger and the templates in its file.
    pack: bool = False
    sheets: list[Sheet] = field(default_factory=list)
    ladders: int = 0
    warnings: list[str] = field(default_factory=list)

    def warn(self, sheet: Sheet, message: str) -> None:
        self.warnings.append(f"{quoted(sheet.name)}: {message}")

    def note(self, sheet: Sheet, text: str, column: str = "notes") -> None:
        joined = "\n\n".join(filter(None, (getattr(sheet, column), text)))
        if len(joined) > TEXT_LENGTH:
            cause = f"would be longer than the limit of {TEXT_LENGTH:,} characters. Shorten them, and try again."
            raise NotAllowed(f"The notes of {quoted(sheet.name)} {cause}", code="limit")
        self.act.update(sheet, **{column: joined})

    def new_sheet(self, **values: Any) -> Sheet:
        """A danger waits in the library. A character is its importer's, or free to be claimed."""
        seat = self.act.seat
        if values["kind"] == "danger":
            values |= {"hidden": True, "in_library": True}
        self.sheets.append(sheet := self.act.create(Sheet, **values, owner=seat if seat.is_player else None))
        return sheet

    def crew(self) -> Sheet:
        """The campaign's one crew, cleared of the empty theme that it began with."""
        crew = Sheet.objects.filter(campaign=self.act.campaign, kind="crew").first()
        crew = crew or self.act.create(Sheet, kind="crew", name="The crew")
        if crew in self.sheets:
            return self.sheets[self.sheets.index(crew)]
        unwritten = {"title": "", "themebook": "", "motivation": "", "flipside": "", "attention": 0, "decay": 0}
        for theme in Theme.objects.filter(sheet=crew, tags=None, improvements=None, improvements_due=0, **unwritten):
            self.act.delete(theme)
        self.sheets.append(crew)
        return crew


def _columns(found: Any) -> dict[str, Any]:
    return {each.name: value for each in fields(found) if not isinstance(value := getattr(found, each.name), list)}


def bring_sheets(arrival: Arrival, found: list[FoundSheet]) -> None:
    known = list(Sheet.objects.filter(campaign=arrival.act.campaign).order_by("id"))
    known = [sheet for sheet in known if arrival.act.seat.is_mc or sheet.audience() is None]
    origins = {sheet.origin for sheet in known if sheet.origin and sheet.kind != "crew"}
    made = [(each, _bring_sheet(arrival, each)) for each in found]
    everyone = known + [sheet for _, sheet in made]
    templates = {sheet.origin for sheet in everyone if sheet.is_template}
    for each, sheet in made:
        if each.origin in origins:
            arrival.warn(sheet, "it was imported before, so there are now two. Delete the one that you don't want.")
        bring_bonds(arrival, sheet, each.bonds, everyone)
        for origin in each.templates:
            if origin not in templates:
                arrival.warn(sheet, f"its template {quoted(origin)} isn't here yet. Import it, and it will apply.")


def _bring_sheet(arrival: Arrival, found: FoundSheet) -> Sheet:
    act = arrival.act
    if found.kind == "crew":
        sheet = _join_crew(arrival, found)
    else:
        # Templates stay named by their origins, so it makes no difference which is imported first, or again.
        sheet = arrival.new_sheet(**_columns(found), templates=found.templates)
    for each in found.themes:
        theme = act.create(Theme, sheet=sheet, **_columns(each))
        for tag in each.tags:
            act.create(Tag, sheet=sheet, theme=theme, **_columns(tag))
        for improvement in each.improvements:
            act.create(Improvement, sheet=sheet, theme=theme, **_columns(improvement))
    for status in found.statuses:
        if found.kind == "crew" and Status(sheet=sheet, **_columns(status)).matches():
            arrival.note(sheet, f"Status: {status.name}-{status.tier}", "mc_notes" if status.hidden else "notes")
            arrival.warn(sheet, f"the crew already has the status {quoted(status.name)}; see the notes.")
        else:
            act.create(Status, sheet=sheet, **_columns(status))
    parts: dict[Any, Sequence[Any]] = {
        Tag: found.story_tags,
        Batch: found.batches,
        Spectrum: found.spectrums,
        DangerMove: found.moves,
    }
    for model, some in parts.items():
        for part in some:
            act.create(model, sheet=sheet, **_columns(part))
    for finding in found.findings:
        act.create(Finding, asker_id=sheet.id, asker=sheet.name, **_columns(finding))
    return sheet


def _join_crew(arrival: Arrival, found: FoundSheet) -> Sheet:
    crew = arrival.crew()
    if not Theme.objects.filter(sheet=crew).exists():
        arrival.act.update(crew, name=found.name)
    elif found.name != crew.name:
        arrival.note(crew, f"Also known as: {found.name}")
        arrival.warn(crew, f"a campaign has one crew, so {quoted(found.name)} was added to it.")
    for column in ("mythos", "logos", "pronouns", "build_up", "evolutions_due", "flashback_used"):
        if value := getattr(found, column):
            label = column.replace("_", " ")
            arrival.note(crew, f"{label.capitalize()}: {'yes' if value is True else value}")
            arrival.warn(crew, f"a crew's sheet has no place for “{label}”; see the notes.")
    arrival.note(crew, found.notes)
    arrival.note(crew, found.mc_notes, "mc_notes")
    return crew


def bring_bonds(arrival: Arrival, sheet: Sheet, bonds: list[FoundBond], everyone: list[Sheet]) -> None:
    """A crewmate is known by their id in the file, or failing that by name. Of two such, the newer is meant."""
    others = [each for each in reversed(everyone) if each.kind == sheet.kind == "character" and each != sheet]
    totals: dict[Sheet, dict[str, int]] = defaultdict(lambda: {"help": 0, "hurt": 0})
    for bond in bonds:
        matches = [each for each in others if bond.toward_origin and each.origin == bond.toward_origin]
        matches += [each for each in others if each.name.casefold() == bond.toward_name.casefold()]
        if matches:
            for side, points in totals[matches[0]].items():
                totals[matches[0]][side] = min(points + getattr(bond, side), MOST_POINTS)
        else:
            whom = bond.toward_name or f"the character with the id {bond.toward_origin}"
            arrival.note(sheet, f"Toward {whom}: {bond.help} Help, {bond.hurt} Hurt.")
            arrival.warn(sheet, f"{whom} isn't at this table, so the Help and Hurt toward them are in the notes.")
    for toward, total in totals.items():
        arrival.act.create(Bond, sheet=sheet, toward=toward, **total)


def match_attributes(arrival: Arrival, sheet: Sheet) -> None:
    """A Hero's scores name their Attributes, which this campaign's playbook may lack."""
    act = arrival.act
    for score in Score.objects.filter(sheet=sheet).order_by("id"):
        if score.attribute.casefold() in attribute_names(Table(act.campaign)):
            continue
        if act.seat.is_mc:
            add_attribute(act, name=score.attribute)
            arrival.warn(sheet, f"the Attribute {quoted(score.attribute)} was added to the playbook.")
        else:
            until = f"until the {act.campaign.game.mc} adds that Attribute to the playbook"
            arrival.warn(sheet, f"the score of {score.value} in {quoted(score.attribute)} is kept, unused, {until}.")


def bring_ladders(arrival: Arrival, found: list[FoundLadder]) -> None:
    """A ladder replaces those of its category and name, so that a corrected file can be imported again."""
    act, names = arrival.act, {(each.category.casefold(), each.name.casefold()) for each in found}
    held = StatusLadder.objects.filter(campaign=act.campaign)
    replaced = [each for each in held if (each.category.casefold(), each.name.casefold()) in names]
    for ladder in replaced:
        act.delete(ladder)
    for each in found:
        act.create(StatusLadder, category=each.category, name=each.name, tiers=each.tiers)
    arrival.ladders = len(found)
    if replaced:
        arrival.warnings.append(f"Ladders with the same category and name were replaced: {len(replaced):,} of them.")

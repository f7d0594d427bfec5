"""What the sheets and status ladders from another tool's file would make."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any

from django.utils.translation import gettext as _

from campaigns.ids import new_id
from campaigns.models import Row
from sessions.files.parsers.errors import quoted
from sessions.files.parsers.found import FoundBond, FoundImprovement, FoundLadder, FoundSheet
from sessions.files.planning import Plan
from sheets import models
from sheets.models import Sheet, Status, StatusLadder, Tag, Theme
from sheets.models.holdings import MOST_POINTS
from sheets.notation import status_key
from sheets.services.pictures import keep_picture

UNWRITTEN = {"title": "", "themebook": "", "motivation": "", "flipside": "", "attention": 0, "decay": 0}
# By game, where it has a place for an ability that belongs to no theme.
KEEPS_ABILITY: dict[str, Callable[[Plan, Sheet, FoundImprovement], None]] = {}


def _columns(found: Any, model: type[Row]) -> dict[str, Any]:
    return {name: value for name, value in vars(found).items() if name in _column_names(model)}


@cache
def _column_names(model: type[Row]) -> set[str]:
    return {column.attname for column in model._meta.fields}


def plan_sheets(plan: Plan, found: list[FoundSheet]) -> None:
    known = list(Sheet.objects.filter(campaign_id=plan.seat.campaign_id).order_by("id"))
    known = [sheet for sheet in known if plan.seat.is_mc or sheet.audience() is None]
    origins = {sheet.origin for sheet in known if sheet.origin and sheet.kind != "crew"}
    made = [(each, plan_parts(plan, each)) for each in found]
    everyone = known + [sheet for _found, sheet in made]
    _plan_relationships(plan, made, everyone)
    templates = {sheet.origin for sheet in everyone if sheet.is_template}
    for each, sheet in made:
        if each.origin in origins:
            plan.warn(sheet, _("it was imported before, so there are now two. Delete the one that you don't want."))
        plan_bonds(plan, sheet, each.bonds, everyone)
        for origin in each.templates:
            if origin not in templates:
                plan.warn(
                    sheet, _("its template {id} isn't here yet. Import it, and it will apply."), id=quoted(origin)
                )


def plan_parts(plan: Plan, found: FoundSheet, **columns: Any) -> Sheet:
    """A sheet, and all that is written on it. With `columns`, it goes where they say and not into the library."""
    # Templates stay named by their origins, so it makes no difference which is imported first, or again.
    if crew := found.kind == "crew":
        sheet = _join_crew(plan, found)
    elif columns:
        plan.sheets.append(sheet := plan.add(Sheet, **_columns(found, Sheet) | columns))
    else:
        sheet = plan.new_sheet(**_columns(found, Sheet))
    plan.sources[sheet.id] = found
    if picture := plan.pictures.get(found.picture):
        sheet.portrait = new_id()
        plan.steps.append(partial(keep_picture, columns={"id": sheet.portrait, **picture}))

    def add_all(model: type[Row], parts: Iterable[Any], **more: str) -> None:
        for part in parts:
            plan.add(model, sheet_id=sheet.id, **more, **_columns(part, model))

    for each in found.themes:
        theme = plan.add(Theme, sheet_id=sheet.id, **_columns(each, Theme))
        add_all(Tag, each.tags, theme_id=theme.id)
        add_all(models.Improvement, each.improvements, theme_id=theme.id)
    held = {(status_key(each.name), each.hidden) for each in plan.parts(Status, sheet)} if crew else set()
    for status in found.statuses:
        if (status_key(status.name), status.hidden) in held:
            note = _("Status: {name}-{tier}").format(name=status.name, tier=status.tier)
            plan.note(sheet, note, "mc_notes" if status.hidden else "notes")
            plan.warn(sheet, _("the crew already has the status {name}; see the notes."), name=quoted(status.name))
        else:
            add_all(Status, [status])
    add_all(Tag, found.story_tags)
    add_all(models.Batch, found.batches)
    add_all(models.Spectrum, found.spectrums)
    add_all(models.DangerMove, found.moves)
    for ability in found.abilities:
        KEEPS_ABILITY.get(plan.seat.campaign.game_key, _note_ability)(plan, sheet, ability)
    for finding in found.findings:
        plan.add(models.Finding, asker_id=sheet.id, asker=sheet.name, **_columns(finding, models.Finding))
    return sheet


def _note_ability(plan: Plan, sheet: Sheet, ability: FoundImprovement) -> None:
    plan.note(sheet, ": ".join(filter(None, (ability.name, ability.text))))
    plan.warn(sheet, _("{name} belongs to no theme; see the notes."), name=quoted(ability.name))


def _plan_relationships(plan: Plan, made: list[tuple[FoundSheet, Sheet]], everyone: list[Sheet]) -> None:
    """Such a tag's note is its companion's name, and it stays so if they aren't at this table."""
    about = {sheet.id for each, sheet in made if any(tag.toward_name for theme in each.themes for tag in theme.tags)}
    ids = {sheet.name.casefold(): sheet.id for sheet in everyone if sheet.kind == "character"}
    for row in plan.made if about else ():
        if isinstance(row, Tag) and row.sheet_id in about:
            found = (tag for theme in plan.sources[row.sheet_id].themes for tag in theme.tags)
            if any((tag.name, tag.toward_name) == (row.name, row.note) for tag in found):
                row.toward = ids.get(row.note.casefold(), "")


def _join_crew(plan: Plan, found: FoundSheet) -> Sheet:
    """The campaign's one crew, cleared of the empty theme that it began with."""
    if not (crew := next((each for each in plan.sheets if each.kind == "crew"), None)):
        crew = Sheet.objects.filter(campaign_id=plan.seat.campaign_id, kind="crew").first()
        plan.sheets.append(crew := crew or plan.add(Sheet, kind="crew"))
        blank = Theme.objects.filter(tags=None, improvements=None, improvements_due=0, **UNWRITTEN)
        plan.deleted += blank.filter(sheet_id=crew.id)
    if not plan.parts(Theme, crew):
        plan.edit(crew, "name", found.name)
    elif found.name != crew.name:
        plan.note(crew, _("Also known as: {name}").format(name=found.name))
        plan.warn(crew, _("a campaign has one crew, so {name} was added to it."), name=quoted(found.name))
    for label, value in {
        _("Mythos"): found.mythos,
        _("Logos"): found.logos,
        _("Pronouns"): found.pronouns,
        _("Build up"): found.build_up,
        _("Evolutions due"): found.evolutions_due,
        _("Flashback used"): found.flashback_used and _("yes"),
    }.items():
        if value:
            plan.note(crew, f"{label}: {value}")
            plan.warn(crew, _("a crew's sheet has no place for “{label}”; see the notes."), label=label)
    plan.note(crew, found.notes)
    plan.note(crew, found.mc_notes, "mc_notes")
    return crew


def plan_bonds(plan: Plan, sheet: Sheet, bonds: list[FoundBond], everyone: list[Sheet]) -> None:
    """A crewmate is known by their id in the file, or failing that by name. Of two such, the newer is meant."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for bond in bonds:
        others = [each for each in reversed(everyone) if each.kind == sheet.kind == "character" and each != sheet]
        matches = [each for each in others if bond.toward_origin and each.origin == bond.toward_origin]
        matches += [each for each in others if each.name.casefold() == bond.toward_name.casefold()]
        if matches:
            totals[matches[0].id].update(help=bond.help, hurt=bond.hurt)
        else:
            who = bond.toward_name or _("the character with the id {id}").format(id=bond.toward_origin)
            plan.note(
                sheet, _("Toward {who}: {help} Help, {hurt} Hurt.").format(who=who, help=bond.help, hurt=bond.hurt)
            )
            plan.warn(
                sheet, _("{who} isn't at this table, so the Help and Hurt toward them are in the notes."), who=who
            )
    for toward, total in totals.items():
        points = {side: min(count, MOST_POINTS) for side, count in total.items()}
        plan.add(models.Bond, sheet_id=sheet.id, toward_id=toward, **points)


def plan_ladders(plan: Plan, found: list[FoundLadder]) -> None:
    """A ladder replaces those of its category and name, so that a corrected file can be imported again."""
    names = {(each.category.casefold(), each.name.casefold()) for each in found}
    held = StatusLadder.objects.filter(campaign_id=plan.seat.campaign_id)
    if replaced := [each for each in held if (each.category.casefold(), each.name.casefold()) in names]:
        plan.deleted += replaced
        message = _("Ladders with the same category and name were replaced: {count:,} of them.")
        plan.warnings.append(message.format(count=len(replaced)))
    for each in found:
        plan.add(StatusLadder, **vars(each))
    plan.ladders = len(found)

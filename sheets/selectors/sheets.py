"""What a seat may see of a sheet."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, Table, kept
from campaigns.errors import NotFound
from campaigns.operations import presents, reading
from campaigns.status_track import Level
from sheets.models import Batch, Bond, Improvement, Sheet, SheetPart, Status, Tag, Theme
from sheets.models.sheet import Effect
from sheets.selectors.loading import Folder
from sheets.selectors.ties import in_open_scenes
from sheets.selectors.values import BatchView, BondView, ImprovementView, SheetView, StatusView, TagView, ThemeView

P = TypeVar("P", bound=SheetPart)

# Adds the fields that belong to one kind of sheet. It may depend on `seat.sees_secrets`, but on nothing more personal.
Describer = Callable[[Sight, Folder, Sheet], dict[str, Any]]
DESCRIBERS: dict[str, Describer] = {}
KINDS = Sheet.Kind.values
CONDITIONS = {5: "out", 6: "mc"}


def describes(*kinds: str) -> Callable[[Describer], Describer]:
    def register(describer: Describer) -> Describer:
        DESCRIBERS.update(dict.fromkeys(kinds, describer))
        return describer

    return register


def seen(sight: Sight, folder: Folder, model: type[P], sheet: Sheet) -> list[P]:
    may_see = sight.seat.may_see
    return [part for part in folder.parts(model, sheet.id) if may_see(part.own_audience())]


# These come last, so that a theme that replaces another stands with the character's own.
BESIDE_THE_THEMES = ("story", "loadout", "relationships")


def _maker(effect: Effect) -> str | None:
    return effect.maker if effect.maker and (effect.hidden or effect.duration == "permanent") else None


@presents(Tag)
def tag_view(sight: Sight, tag: Tag) -> TagView:
    view: TagView = {
        "id": tag.id,
        "name": tag.name,
        "kind": tag.kind,
        "burnt": tag.burnt,
        "note": tag.note,
        "duration": tag.duration,
        "hidden": tag.hidden,
        "burns_on_use": tag.burns_on_use,
        "maker": _maker(tag),
    }
    if tag.stowed:
        view["stowed"] = True
    if tag.question:
        view["question"] = tag.question
    return view


@presents(Status)
def status_view(sight: Sight, status: Status) -> StatusView:
    view: StatusView = {
        "id": status.id,
        "name": status.name,
        "tier": status.tier,
        "pips": status.pips,
        "duration": status.duration,
        "hidden": status.hidden,
        "stance": status.stance,
        "spectrum": status.spectrum_id if sight.seat.sees_secrets else None,
        "maker": _maker(status),
    }
    if sight.campaign.game.status_track.has_boxes:
        view["pips"], view["boxes"] = 0, Level(status.tier, status.pips).boxes
    return view


@presents(Improvement)
def improvement_view(sight: Sight, improvement: Improvement) -> ImprovementView:
    return {
        "id": improvement.id,
        "name": improvement.name,
        "text": improvement.text,
        "uses_per_session": improvement.uses_per_session,
        "used": improvement.used,
        "dynamite_move": improvement.dynamite_move,
        "dynamite_always": improvement.dynamite_always,
    }


@presents(Batch)
def batch_view(sight: Sight, batch: Batch) -> BatchView:
    return {
        "id": batch.id,
        "amount": batch.amount,
        "method": batch.method,
        "source": batch.source,
        "banked": batch.banked,
        "improvements": batch.improvements,
        "special": batch.special,
        "extra_scenes": batch.extra_scenes,
    }


@kept
def _themes(sight: Sight, folder: Folder, sheet: Sheet, *, lost: bool) -> list[ThemeView]:
    themes = [theme for theme in folder.parts(Theme, sheet.id) if theme.lost == lost]
    themes.sort(key=lambda theme: theme.kind in BESIDE_THE_THEMES)
    tags = seen(sight, folder, Tag, sheet) if themes else []
    return [
        {
            "id": theme.id,
            "title": theme.title,
            "kind": theme.kind,
            "themebook": theme.themebook,
            "motivation": theme.motivation,
            "attention": theme.attention,
            "decay": theme.decay,
            "milestone": theme.milestone,
            "flipside": theme.flipside,
            "nascent": theme.nascent,
            "improvements_due": theme.improvements_due,
            "tags": [tag_view(sight, tag) for tag in tags if tag.theme_id == theme.id],
            "improvements": [
                improvement_view(sight, each)
                for each in folder.parts(Improvement, sheet.id)
                if each.theme_id == theme.id
            ],
        }
        for theme in themes
    ]


@presents(Theme)
def theme_view(sight: Sight, theme: Theme) -> ThemeView:
    folder = Folder.holding(sight.table, theme.sheet_id)
    return next(view for view in _themes(sight, folder, theme.sheet, lost=theme.lost) if view["id"] == theme.id)


@describes("character")
def _character(sight: Sight, folder: Folder, sheet: Sheet) -> dict[str, Any]:
    bonds = [bond for bond in folder.parts(Bond, sheet.id) if bond.help or bond.hurt]
    return {
        "notes": sheet.notes,
        "mythos": sheet.mythos,
        "logos": sheet.logos,
        "pronouns": sheet.pronouns,
        "nemeses": sheet.nemeses,
        "build_up": sheet.build_up,
        "evolutions_due": sheet.evolutions_due,
        "moments": sheet.moments,
        "flashback_used": sheet.flashback_used,
        "lost_themes": _themes(sight, folder, sheet, lost=True),
        "bonds": [BondView(toward=bond.toward_id, help=bond.help, hurt=bond.hurt) for bond in bonds],
        **(sight.campaign.game.describe(sight, folder, sheet) or {}),
    }


@describes("crew")
def _crew(sight: Sight, folder: Folder, sheet: Sheet) -> dict[str, Any]:
    return {"notes": sheet.notes, "lost_themes": _themes(sight, folder, sheet, lost=True)}


@kept
def _build(sight: Sight, folder: Folder, sheet: Sheet) -> SheetView:
    secrets = sight.seat.sees_secrets
    statuses = seen(sight, folder, Status, sheet)
    batches = folder.parts(Batch, sheet.id)
    owner = sight.table.seats.get(sheet.owner_id or "")
    view: SheetView = {
        "id": sheet.id,
        "url": sheet.url,
        "kind": sheet.kind,
        "name": sheet.name_for(sight.seat),
        "owner": owner.id if owner and not owner.removed else None,
        "portrait": sheet.portrait_url,
        "notes": sheet.notes if secrets else "",
        "mc_notes": sheet.mc_notes if secrets else "",
        "condition": CONDITIONS.get(max((status.tier for status in statuses), default=0), ""),
        "themes": _themes(sight, folder, sheet, lost=False),
        "story_tags": [tag_view(sight, tag) for tag in seen(sight, folder, Tag, sheet) if tag.kind == "story"],
        "statuses": [status_view(sight, status) for status in statuses],
        "clues": [batch_view(sight, batch) for batch in batches if batch.kind == "clue"],
        "juice": [batch_view(sight, batch) for batch in batches if batch.kind == "juice"],
    }
    if sheet.kind in Sheet.PLAYABLE:
        view["retired"], view["epilogue"] = sheet.retired, sheet.epilogue
    view.update(DESCRIBERS[sheet.kind](sight, folder, sheet))  # type: ignore[typeddict-item]
    return view


@kept
def _readers(table: Table, folder: Folder, sheet_id: str) -> frozenset[str]:
    """The seats that have been let in on something on this sheet. All other players see the same."""
    effects = [*folder.parts(Tag, sheet_id), *folder.parts(Status, sheet_id)]
    return frozenset(seat_id for effect in effects if effect.hidden for seat_id in effect.readers)


def _view(sight: Sight, folder: Folder, sheet: Sheet) -> SheetView:
    personal = sight.seat.id in _readers(sight.table, folder, sheet.id)
    return _build(sight if personal else sight.impersonal, folder, sheet)


def views_in(sight: Sight, folder: Folder) -> list[SheetView]:
    """Seats share these values, so never change them."""
    return [_view(sight, folder, sheet) for sheet in folder.sheets.values() if sight.seat.may_see(sheet.audience())]


@kept
def find_sheet(sight: Sight, sheet_id: str) -> SheetView | None:
    """On stage or not."""
    folder = Folder.holding(sight.table, sheet_id)
    sheet = folder.sheets.get(sheet_id)
    return _view(sight, folder, sheet) if sheet and sight.seat.may_see(sheet.audience()) else None


def sheet_by_id(sight: Sight, sheet_id: str) -> SheetView:
    if view := find_sheet(sight, sheet_id):
        return view
    raise NotFound(_("That sheet isn't here. It may have been removed."))


@kept
def sheet_without_statuses(sight: Sight, sheet_id: str) -> SheetView:
    """Statuses are what changes most, and what reads only this isn't worked out again for them."""
    view = sheet_by_id(sight, sheet_id).copy()
    del view["statuses"]  # type: ignore[misc]
    return view


@kept
def _let_in(table: Table) -> frozenset[str]:
    """The seats that have been let in on something on stage."""
    folder = Folder.in_play(table)
    return frozenset().union(*[_readers(table, folder, sheet_id) for sheet_id in Folder.on_stage(table).sheets])


@kept
def sight_of_stage(sight: Sight) -> Sight:
    """One that sees the same sheets, and that most seats share."""
    return sight if sight.seat.id in _let_in(sight.table) else sight.impersonal


def of_kind(sight: Sight, *kinds: str) -> list[SheetView]:
    """The sheets on stage that this seat may see. A scene that is only prepared isn't, nor are its dangers."""
    return _of_kind(sight_of_stage(sight), *kinds)


@kept
def _of_kind(sight: Sight, *kinds: str) -> list[SheetView]:
    sheets = [sheet for sheet in Folder.on_stage(sight.table).sheets.values() if sheet.kind in kinds]
    # A person whom the players know may yet be there unseen.
    seen_here = (sheet for sheet in sheets if sheet.kind != "person" or sheet.id in in_open_scenes(sight.impersonal))
    return [view for sheet in seen_here if (view := find_sheet(sight, sheet.id))]


def names_of(sight: Sight, kind: str) -> dict[str, str]:
    """By id. What reads only this isn't worked out again each time that somebody takes a status."""
    return _names_of(sight_of_stage(sight), kind)


@kept
def _names_of(sight: Sight, kind: str) -> dict[str, str]:
    return {view["id"]: view["name"] for view in _of_kind(sight, kind)}


def in_play(sight: Sight) -> list[SheetView]:
    return of_kind(sight, *KINDS)


def may_edit(sight: Sight, view: SheetView) -> bool:
    return Folder.holding(sight.table, view["id"]).sheets[view["id"]].editable_by(sight.seat)


@presents(Sheet)
def sheet_view(sight: Sight, sheet: Sheet) -> SheetView:
    return sheet_by_id(sight, sheet.id)


@reading("sheets/{sheet}")
def read_sheet(sight: Sight, *, sheet: Sheet) -> SheetView:
    """A sheet, as far as this seat may see it."""
    return sheet_by_id(sight, sheet.id)

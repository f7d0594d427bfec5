"""A character's page, and the crew's."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, kept
from campaigns.live.regions import Part, Region, fills, live_page, render_live
from campaigns.live.shelf import sight_for_page
from campaigns.views.routing import seat_page
from sheets.selectors.notes import notes_on
from sheets.selectors.sheets import may_edit, names_of, of_kind, sheet_by_id, sheet_without_statuses, sight_of_stage
from sheets.selectors.values import SheetView, ThemeView

SLOTS = "board_tab nameplate standing prompts head statuses taking themes about scene others log drafts roller"
live_page("character", "sheets/character.html", SLOTS, guard=sheet_by_id)


@seat_page("sheet/<slug:sheet_id>")
def sheet_page(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    with sight_for_page(sight) as sight:
        view, game = sheet_by_id(sight, sheet_id), sight.campaign.game
        values = {"title": view["name"], "rolls": can_roll(sight, view), "books": game.themebooks}
        return render_live(request, sight, game.sheet_pages[view["kind"]], sheet_id, **values)


def can_roll(sight: Sight, view: SheetView) -> bool:
    return view["kind"] == "character" and may_edit(sight, view)


@kept
def rolls_on(sight: Sight, sheet_id: str) -> bool:
    return can_roll(sight, sheet_without_statuses(sight, sheet_id))


def only(view: Any, names: str) -> dict[str, Any]:
    """Just the fields that a region shows, so that it isn't sent again when others change."""
    return {name: view.get(name) for name in names.split()}


def player_of(sight: Sight, view: SheetView) -> str:
    return sight.table.seats[view["owner"]].name if view["owner"] else ""


def _may_claim(sight: Sight, view: SheetView) -> bool:
    return sight.seat.is_player and view["kind"] == "character" and not (view["owner"] or view["retired"])


def _has_purse(sight: Sight, view: SheetView) -> bool:
    return view["kind"] == "character" and sight.campaign.game.has("clues")


@fills("nameplate", feature="tags")
def nameplate(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    counts = only(purse(view), "clues_total juice_total") if _has_purse(sight, view) else None
    values = {"sheet": only(view, "id name portrait"), "counts": counts}
    yield Region(sight, "nameplate", "sheets/character.html#nameplate", **values)


@fills("standing", feature="tags")
def standing(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    if view["kind"] == "character":
        values = {"sheet": only(view, "id condition"), "claim": _may_claim(sight, view)}
        yield Region(sight, "standing", "sheets/character.html#standing", **values)


@fills("head", feature="tags")
def head(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    if _has_purse(sight, view):
        yield Region(sight, "purse", "sheets/counters.html#purse", sheet=purse(view), edit=may_edit(sight, view))
    yield Region(
        sight,
        "head",
        "sheets/character.html#head",
        sheet=only(view, "id kind name mythos logos pronouns portrait"),
        player=player_of(sight, view),
        two_lives=sight.campaign.game.has("two_lives"),
        edit=may_edit(sight, view),
        mine=view["owner"] == sight.seat.id,
        claim=_may_claim(sight, view),
    )


@fills("statuses", feature="tags")
def statuses(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_by_id(sight, sheet_id)
    yield Region(sight, "statuses", "sheets/holdings.html#statuses", sheet=only(view, "statuses"))


@fills("statuses", feature="tags")
def story_tags(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    values = {"sheet": only(view, "story_tags"), "edit": may_edit(sight, view), "pick": can_roll(sight, view)}
    yield Region(sight, "story-tags", "sheets/holdings.html#story_tags", **values)


@fills("taking", feature="tags")
def taking(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    if may_edit(sight, view):
        yield Region(sight, "taking", "sheets/holdings.html#taking", sheet=only(view, "id story_tags"), edit=True)


def purse(view: SheetView) -> dict[str, Any]:
    totals = {f"{kind}_total": sum(batch["amount"] for batch in view[kind]) for kind in ("clues", "juice")}
    return only(view, "id name clues juice") | totals


def _theme_kinds(sight: Sight) -> list[tuple[str, str]]:
    return [(kind, _(words["kind"])) for kind, words in sight.campaign.game.theme_words.items()]


def tracks_of(sight: Sight, theme: ThemeView) -> list[dict[str, Any]]:
    """Those that its kind of theme has. `term` is a track's key in the glossary."""
    words = sight.campaign.game.theme_words[theme["kind"]]
    tracks = (
        ("attention", words["growth"], theme["attention"]),
        ("decay", words["decay"], theme["decay"]),
        ("milestone", words["milestone"], theme["milestone"]),
    )
    return [
        {"name": name, "label": _(word), "term": word.lower(), "marks": marks} for name, word, marks in tracks if word
    ]


@kept
def theme_region(sight: Sight, theme: ThemeView, *, edit: bool, pick: bool) -> Region:
    game = sight.campaign.game
    return Region(
        sight,
        f"theme-{theme['id']}",
        "sheets/theme_in_play.html",
        theme=theme,
        words=game.theme_words[theme["kind"]],
        tracks=tracks_of(sight, theme),
        two_lives=game.has("two_lives"),
        offer=game.theme_offer(theme) if edit else None,
        kinds=_theme_kinds(sight),
        dynamite_moves=[("", _("none")), *game.dynamite_moves.items()] if theme["improvements"] else [],
        edit=edit,
        pick=pick,
    )


def _new_theme(sight: Sight, view: SheetView) -> Region:
    values = {"kinds": _theme_kinds(sight), "empty": not view["themes"], "crew": view["kind"] == "crew"}
    return Region(sight, "new-theme", "sheets/character.html#new_theme", id=view["id"], **values)


@fills("themes", feature="tags")
def themes(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    edit, pick = may_edit(sight, view), can_roll(sight, view)
    yield from (theme_region(sight, theme, edit=edit, pick=pick) for theme in view["themes"])
    if edit and not view["themes"]:
        yield _new_theme(sight, view)


@fills("about", feature="tags")
def about(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    edit = may_edit(sight, view)
    if view["kind"] == "character" and sight.campaign.game.has("bonds"):
        held = {bond["toward"]: bond for bond in view["bonds"]}
        bonds = [
            {"toward": other, "name": name, "help": 0, "hurt": 0} | held.get(other, {})
            for other, name in names_of(sight, "character").items()
            if other != sheet_id and (edit or other in held)
        ]
        if bonds:
            yield Region(sight, "bonds", "sheets/counters.html#bonds", id=sheet_id, bonds=bonds, edit=edit)
    if edit and view["themes"]:
        yield _new_theme(sight, view)
    values = {"sheet": only(view, "id kind notes nemeses mc_notes"), "secrets": sight.seat.sees_secrets}
    values["two_lives"] = sight.campaign.game.has("two_lives")
    yield Region(sight, "notes", "sheets/character.html#notes", edit=edit, written=notes_on(sight, view), **values)


@kept
def _other(sight: Sight, view: SheetView, pick: bool) -> Region:
    named = only(view, "kind name url condition")
    values = {
        "heading": Part(sight, "sheets/character.html#other_heading", sheet=named, player=player_of(sight, view)),
        "statuses": view["statuses"],
        "tags": Part(sight, "sheets/holdings.html#story_tags", sheet=only(view, "story_tags"), pick=pick),
    }
    return Region(sight, f"other-{view['id']}", "sheets/character.html#other", pick=pick, **values)


@kept
def _crewmates(sight: Sight, pick: bool) -> list[tuple[SheetView, Region]]:
    shared = sight.impersonal
    return [(view, _other(shared, view, pick)) for view in of_kind(sight, "crew", "character")]


@kept
def _crew_themes(sight: Sight, crew: SheetView, pick: bool) -> list[Region]:
    return [theme_region(sight, each, edit=may_edit(sight, crew), pick=pick) for each in crew["themes"]]


@fills("others", feature="tags")
def others(sight: Sight, sheet_id: str) -> Iterator[Region]:
    """The rest of the crew. Its themes, and their statuses and story tags, can count in this character's roll."""
    pick = rolls_on(sight, sheet_id)
    for view, region in _crewmates(sight_of_stage(sight), pick):
        if view["id"] != sheet_id:
            if view["kind"] == "crew":
                yield from _crew_themes(sight, view, pick)
            yield region

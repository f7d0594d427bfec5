"""The page of a danger, a person or a scene: an editor for the MC, and for anyone else what they may see of it."""

from collections.abc import Iterator

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, live_page, render_in
from campaigns.views.routing import seat_page
from sheets.models import Case, DangerMove, Sheet, Spectrum
from sheets.selectors.dangers import spectrum_view
from sheets.selectors.inheritance import every_template, template_called
from sheets.selectors.notes import notes_on
from sheets.selectors.sheets import sheet_by_id
from sheets.selectors.values import SheetView
from sheets.views.sheet import only
from sheets.views.stage import card, lead_names

for name in Sheet.OF_THE_MC:
    live_page(name, "sheets/dossier.html", "prompts cover dossier in_play", guard=sheet_by_id)

THERE = Q(ended=False) | Q(left_behind=True)
STILL_TO_PLAY = Q(hidden=False) | ~Q(case__state="closed")
DANGER_FIELDS = "id name alias name_shown rating collective_size mythos logos is_template in_library"


def scene_choices(sight: Sight, also: str = "") -> list[dict[str, object]]:
    """Where a danger can be put, open scenes first. `also` may be the id of a place that has been left."""
    rows = sorted(sight.rows(Sheet, STILL_TO_PLAY, kind="scene", ended=False), key=lambda scene: scene.hidden)
    rows += sight.rows(Sheet, id=also, ended=True, case__isnull=False) if also else []
    return [{"id": each.id, "hidden": each.hidden, "name": each.called} for each in rows]


def _edited(sight: Sight, sheet_id: str) -> SheetView | None:
    view = sheet_by_id(sight, sheet_id)
    return view if sight.seat.sees_secrets and view["kind"] in Sheet.OF_THE_MC else None


@fills("cover")
def cover(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_by_id(sight, sheet_id)
    edit = bool(_edited(sight, sheet_id))
    yield Region(
        sight,
        "cover",
        "sheets/dossier.html#cover",
        sheet=only(view, "id url kind name portrait hidden ended left_behind in_library is_template scene"),
        scenes=scene_choices(sight, view["scene"] or "") if edit and view["kind"] == "danger" else [],
        edit=edit,
    )


def _danger_regions(sight: Sight, view: SheetView) -> Iterator[Region]:
    template, sheet, game = "sheets/danger_editor.html", only(view, "id in_library"), sight.campaign.game
    if view["kind"] == "danger":
        yield Region(
            sight,
            "identity",
            f"{template}#identity",
            sheet=only(view, DANGER_FIELDS),
            two_lives=game.has("two_lives"),
            edit=True,
        )
    spectrums = [{"progress": False, "on_max": "", **each} for each in view["spectrums"] if "template" not in each]
    yield Region(
        sight,
        "spectrums",
        f"{template}#spectrums",
        sheet=sheet,
        spectrums=spectrums,
        has_progress=game.has("progress"),
        edit=True,
    )
    moves = [each for each in view["moves"] if "template" not in each]
    # An import may have brought another game's kinds.
    offered = dict.fromkeys([*game.danger_moves, *(move["kind"] for move in moves)])
    kinds = [(kind, DangerMove.Kind(kind).label) for kind in offered]
    yield Region(sight, "moves", f"{template}#moves", sheet=sheet, moves=moves, kinds=kinds, edit=True)
    followed = {reference: template_called(sight.table, reference) for reference in view["templates"]}
    others = [each for each in every_template(sight.table).sheets.values() if each not in followed.values()]
    yield Region(
        sight,
        "templates",
        f"{template}#templates",
        sheet=sheet,
        followed=[
            {"reference": reference, "name": each and each.name, "url": each and each.url}
            for reference, each in followed.items()
        ],
        others=[{"id": each.id, "name": each.name} for each in others if each.id != view["id"]],
    )


@fills("dossier")
def dossier(sight: Sight, sheet_id: str) -> Iterator[Region]:
    if not (view := _edited(sight, sheet_id)):
        return
    if view["kind"] == "danger":
        yield from _danger_regions(sight, view)
    sheet = only(view, "id kind description description_shown notes mc_notes")
    yield Region(sight, "prose", "sheets/dossier.html#prose", sheet=sheet, written=notes_on(sight, view), edit=True)
    if view["kind"] == "person" and sight.campaign.game.has_tags:
        yield from _danger_regions(sight, view)
    if view["kind"] == "scene":
        handouts = [{**each, "leads": lead_names(sight, view, each)} for each in view["handouts"]]
        values = {"sheet": {"id": sheet_id, "handouts": handouts}, "has_tags": sight.campaign.game.has_tags}
        values["has_cases"] = bool(sight.rows(Case, limit=1))
        yield Region(sight, "handouts", "sheets/dossier.html#handouts", edit=True, **values)


@fills("in_play")
def as_in_play(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view, run = sheet_by_id(sight, sheet_id), sight.seat.sees_secrets
    if view["kind"] not in Sheet.OF_THE_MC:
        return
    dangers = sight.rows(Sheet, THERE, scene_id=sheet_id, in_library=False)
    for each in [view, *(sheet_by_id(sight, danger.id) for danger in dangers)]:
        yield card(sight, each, pick=False, run=run)
    if run and view["kind"] == "scene" and sight.campaign.game.has_tags and (view["case"] or not view["ended"]):
        yield Region(sight, "add-danger", "sheets/dossier.html#add_danger", id=sheet_id)


@seat_page("spectrum/<slug:spectrum_id>", mc_only=True, feature="tags")
def spectrum_dialog(request: HttpRequest, sight: Sight, spectrum_id: str) -> HttpResponse:
    spectrum = sight.find(Spectrum, _("That spectrum is gone."), id=spectrum_id)
    view = sheet_by_id(sight, spectrum.sheet_id)
    statuses = [status for status in view["statuses"] if status["spectrum"] == spectrum_id]
    # Not the spectrum's own name, which is a secret.
    name = next((status["name"] for status in statuses if not status["hidden"]), _("pressed"))
    values = {"sheet": view, "spectrum": spectrum_view(sight, spectrum), "statuses": statuses, "name": name}
    return render_in(request, sight, "sheets/stage.html#spectrum", dialog=True, edit=True, **values)

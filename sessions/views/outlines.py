"""The page on which a case is written as an outline, and a case's two downloads."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.games import Game
from campaigns.live.regions import Region, fills, frame_context, render_aside, render_in
from campaigns.operations import dispatch, operation_of
from campaigns.views.forms import GET_OR_POST
from campaigns.views.routing import seat_page
from sessions.files.outline_preview import OutlinePreview
from sessions.files.parsers.decoding import plain_line_ends
from sessions.files.parsers.outline.writing import MOVE_KEYS
from sessions.files.parsers.typed_labels import shown
from sessions.services.exporting import export_case
from sessions.services.outlines import export_outline, preview_outline
from sheets.cases.selectors.cases import case_by_id
from sheets.notes.links import key_of, keys_in, written_name
from sheets.selectors.notes import LinkView, Note, note

LABELS = ("Hook", "Truth", "depth", "Person", "Danger", "Spectrums", "Clock", "Notes", "Alias", "Description")
EXAMPLE = """# {title}
{Hook}: {hook}
{Truth}: {truth}

## {first} ({depth} 1)
{seen}{tags}
- {Person}: {person}
  - {Notes}: {about}
- {Found}: {clue} -> {second}

## {second} ({depth} 2)
{danger}- {Clock}: {clock}, 4
"""


def _labels(game: Game) -> dict[str, str]:
    """What to type, in this game's words and the active language."""
    english = {label: game.own_words.get(label.lower(), label) for label in LABELS}
    english |= {"Found": "Clue" if game.has_tags else "Handout", "Move": MOVE_KEYS[game.danger_moves[0]]}
    return {name: shown(label) for name, label in english.items()}


def _example(has_tags: bool, labels: dict[str, str]) -> str:
    danger = f"- {labels['Danger']}: {_('Sleepwalker')} x2\n  - {labels['Spectrums']}: {_('wake 3, hurt 2')}\n"
    return EXAMPLE.format(
        **labels,
        title=_("The Night Baker"),
        hook=_("Everyone on Mill Street has stopped dreaming."),
        truth=_("Somebody is kneading their dreams into the bread."),
        first=_("The bakery"),
        seen=_("Warm, and far too quiet."),
        tags=f" [{_('flour in the air')}] [{_('hot ovens')}]" if has_tags else "",
        person=_("The apprentice"),
        about=_("Hasn't slept for a week, on purpose."),
        clue=_("Flour sacks from a mill that closed years ago"),
        second=_("The old mill"),
        danger=danger if has_tags else "",
        clock=_("The morning batch"),
    )


def _own_names(preview: OutlinePreview) -> list[dict[str, str]]:
    labels = {"person": _("person"), "danger": _("danger")}
    holders = [*filter(None, [preview["case"]]), *preview["places"]]
    things = (thing for holder in holders for thing in holder["things"] if thing["kind"] in labels)
    names = {place["name"]: _("place") for place in preview["places"]}
    names |= {thing["name"]: labels[thing["kind"]] for thing in things}
    return [{"name": written_name(name), "label": label} for name, label in names.items()]


def _preview(request: HttpRequest, sight: Sight) -> HttpResponse:
    preview = dispatch.perform(operation_of(preview_outline), sight.seat, {}, request.POST, "", dispatch.api_answer)
    names, lines = _own_names(preview), plain_line_ends(request.POST["text"]).split("\n")
    own = {key_of(each["name"]) for each in names}

    def formatted(text: str, effects: bool = True) -> Note | None:
        if made := note(sight, text, effects=effects):
            made["links"] |= {key: LinkView(url="", hidden=True) for key in keys_in(text) if key in own}
        return made

    holders: list[Any] = [*filter(None, [preview["case"]]), *preview["places"]]
    for holder in holders:
        holder |= {
            name: formatted(holder[name]) for name in ("hook", "truth", "description", "notes") if name in holder
        }
        for thing in holder["things"]:
            thing["text"] = formatted(thing["text"], effects=False)
    for problem in preview["problems"]:
        problem["text"] = lines[min(problem["line"], len(lines)) - 1]
    html = render_to_string("cases/outline.html#preview", frame_context(sight) | preview, request)
    return JsonResponse({"html": html, "names": names, "problems": preview["problems"]})


@seat_page("outline", methods=GET_OR_POST, mc_only=True)
def outline_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    """With `?case=`, for places to add to that case. A POST is its script asking for a preview."""
    if request.method == "POST":
        return _preview(request, sight)
    case = case_by_id(sight, request.GET["case"]) if request.GET.get("case") else None
    labels = _labels(sight.campaign.game)
    example = _example(sight.campaign.game.has_tags, labels)
    within = case and {"id": case.id, "name": case.name, "url": case.url}
    return render_aside(
        request,
        sight,
        "cases/outline.html",
        within=within,
        labels=labels,
        example=example[example.index("## ") :] if case else example,
    )


@seat_page("cases/<slug:case_id>/outline", mc_only=True)
def outline_download(request: HttpRequest, sight: Sight, case_id: str) -> HttpResponse:
    return export_outline(sight, case=case_by_id(sight, case_id))


@seat_page("cases/<slug:case_id>/export", mc_only=True)
def case_download(request: HttpRequest, sight: Sight, case_id: str) -> HttpResponse:
    return export_case(sight, case=case_by_id(sight, case_id))


@seat_page("cases/<slug:case_id>/take", mc_only=True)
def case_export_dialog(request: HttpRequest, sight: Sight, case_id: str) -> HttpResponse:
    return render_in(request, sight, "cases/outline.html#export", id=case_by_id(sight, case_id).id)


@fills("case_tools", order=20)
def writing_tools(sight: Sight, case_id: str) -> Iterator[Region]:
    if sight.seat.sees_secrets:
        yield Region(sight, "writing-tools", "cases/outline.html#tools", id=case_id)

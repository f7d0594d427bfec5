"""The shared screen, which a spectator's link opens, and the MC's control of it. Each game fills `readied`."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse
from django.utils import translation

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.history.events import EVENTS, text_of
from campaigns.live.regions import Region, fills, live_page, render_in, render_live
from campaigns.models import Entry
from campaigns.views.frame import entry_region
from campaigns.views.routing import seat_page
from sessions.selectors.screen import is_showing, opening, read_screen, read_screen_language
from sessions.selectors.sessions import last_ended, latest_session
from sheets.board.views import seen_from_afar
from sheets.cases.selectors.cases import current_case
from sheets.models import Sheet
from sheets.models.sheet import UNNAMED
from sheets.selectors.notes import note, notes_on
from sheets.selectors.sheets import of_kind
from sheets.selectors.values import SheetView
from sheets.views.sheet import only
from sheets.views.stage import laid_out

LINES, FACES_THAT_FIT = 5, 6
# Entries that keep the books, and are no part of the story.
UNTOLD = ("edit", "seats", "undo", "rules", "import", "screen")

live_page("screen", "screen/page.html", "backdrop setting threats exhibit moment readied lines faces spoken")


def render_screen(request: HttpRequest, sight: Sight) -> HttpResponse:
    language = read_screen_language(sight)["language"] or str(translation.get_language())
    with translation.override(language):
        response = render_live(request, sight, sight.campaign.game.screen)
    response["Content-Language"] = language
    return response


@fills("spoken")
def spoken(sight: Sight, subject: str) -> Iterator[Region]:
    """The page loads itself again when this changes."""
    yield Region(sight, "spoken", "screen/parts.html#spoken", **read_screen_language(sight))


def _scenes(sight: Sight) -> list[SheetView]:
    return of_kind(sight.public, "scene")


def _known(sight: Sight, view: SheetView) -> dict[str, object]:
    """What the table knows of a scene, a danger or a person."""
    parts = view["handouts"] if view["kind"] == "scene" else view["moves"]
    return {
        "sheet": only(view, "kind name portrait statuses story_tags spectrums"),
        "description": notes_on(sight, view)["description"],
        "parts": laid_out(sight, view, parts),
    }


@fills("backdrop")
def backdrop(sight: Sight, subject: str) -> Iterator[Region]:
    if picture := next(filter(None, (view["portrait"] for view in _scenes(sight))), None):
        yield Region(sight, "backdrop", "screen/parts.html#backdrop", picture=picture)


@fills("setting")
def setting(sight: Sight, subject: str) -> Iterator[Region]:
    """The campaign's name stands in for a scene that has none."""
    for view in _scenes(sight):
        title = sight.campaign.name if view["name"] == UNNAMED else view["name"]
        yield Region(sight, f"place-{view['id']}", "screen/parts.html#place", title=title, **_known(sight.public, view))
    if not _scenes(sight):
        yield Region(sight, "no-place", "screen/parts.html#place", title=sight.campaign.name)


@fills("threats")
def threats(sight: Sight, subject: str) -> Iterator[Region]:
    for view in (*of_kind(sight.public, "danger"), *of_kind(sight.public, "person")):
        overcome = any(spectrum["overcome"] for spectrum in view["spectrums"])
        yield Region(
            sight, f"threat-{view['id']}", "screen/parts.html#threat", overcome=overcome, **_known(sight.public, view)
        )


def monogram(name: str) -> str:
    initials = [word[0] for word in name.split() if word[0].isalnum()]
    return "".join(initials[:1] + initials[1:][-1:]) or name[:1]


@fills("faces")
def faces(sight: Sight, subject: str) -> Iterator[Region]:
    """At a crowded table, those that nobody plays and nothing ails are left out."""
    cast = of_kind(sight.public, *Sheet.PLAYABLE)
    busy = [view for view in cast if view["owner"] or view["statuses"] or view.get("injuries")]
    for view in cast if len(cast) <= FACES_THAT_FIT else busy or cast[:FACES_THAT_FIT]:
        sheet = only(view, "name portrait condition statuses story_tags injuries pp")
        yield Region(sight, f"face-{view['id']}", "screen/parts.html#face", sheet=sheet, mark=monogram(view["name"]))


def _story(sight: Sight) -> list[Entry]:
    """Newest first."""
    return [entry for entry in log.recent_entries(sight.public) if not entry.undone and entry.kind not in UNTOLD][
        :LINES
    ]


@fills("lines")
def lines(sight: Sight, subject: str) -> Iterator[Region]:
    for entry in reversed(_story(sight)):
        events = log.events_for(sight.public.seat, entry)
        text = text_of([each for each in events if EVENTS[each["code"]].headline] or events)
        yield Region(sight, f"line-{entry.seq}", "screen/parts.html#line", text=text)


@fills("moment")
def moment(sight: Sight, subject: str) -> Iterator[Region]:
    """The last roll and what has come of it, until the story moves on. The page lets it fade after a while."""
    public, game, since = sight.public, sight.campaign.game, list[Entry]()
    for entry in _story(sight):
        if entry.kind in ("scene", "session"):
            return
        if entry.kind == "roll" and entry.detail:
            sequel = [each for each in reversed(since) if entry.roll_id and each.roll_id == entry.roll_id]
            yield Region(
                sight,
                f"moment-{entry.seq}",
                "screen/parts.html#moment",
                detail_template=game.screen_roll or game.entry_detail,
                roll=entry.detail,
                rest=entry_region(public, entry).values["rest"],
                sequel=[log.text_for(public.seat, each) for each in sequel],
                at=[entry, *sequel][-1].at.isoformat(timespec="seconds"),
            )
            return
        since.append(entry)


@fills("exhibit")
def exhibit(sight: Sight, subject: str) -> Iterator[Region]:
    view = read_screen(sight)["exhibit"]
    if view and view["what"] == "board":
        wall = seen_from_afar(sight.public, view["case"] or "")
        yield Region(sight, "exhibit-board", "board/page.html#afar", title=view["title"], **wall)
    elif view:
        text = note(sight.public, view["text"])
        yield Region(
            sight, f"exhibit-{view['handout'] or view['what']}", "screen/parts.html#exhibit", exhibit=view, text=text
        )


@fills("alerts", order=80)
def previously(sight: Sight, subject: str) -> Iterator[Region]:
    """For tables with no TV. Each person closes it for themselves."""
    if sight.seat.role != "spectator" and (view := opening(sight.public)) and (now := latest_session(sight.table)):
        values = {"exhibit": view, "text": note(sight.public, view["text"]), "session": now.id}
        yield Region(sight, f"previously-{now.id}", "screen/control.html#previously", **values)


@fills("tools", order=80)
def screen_tool(sight: Sight, subject: str) -> Iterator[Region]:
    if sight.seat.is_mc:
        yield Region(sight, "screen-tool", "screen/control.html#tool", showing=is_showing(sight))


@seat_page("screen")
def screen_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    sight.seat.require_mc()
    return render_in(
        request,
        sight,
        "screen/control.html#dialog",
        exhibit=read_screen(sight)["exhibit"],
        spoken=read_screen_language(sight)["language"],
        handouts=[handout for view in _scenes(sight) for handout in view["handouts"]],
        has_board=sight.campaign.game.has("clues") or bool(current_case(sight.table)),
        ended=last_ended(sight) is not None,
    )

"""The list of sessions, each one's recap, the dashboard's session buttons, and a character's timeline."""

from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, render_aside, render_in
from campaigns.views.frame import MENU, MenuItem
from campaigns.views.routing import seat_page
from sessions.models import Session
from sessions.selectors.recap import read_recap, whole_scene
from sessions.selectors.sessions import every_session, latest_session, read_sessions, session_view
from sessions.selectors.timeline import read_timeline
from sessions.services.recap_file import download_recap
from sessions.services.sessions import next_opener
from sheets.models import Sheet
from sheets.selectors.sheets import of_kind
from sheets.views.sheet import only

MENU.append(MenuItem(gettext_lazy("Sessions and recaps"), "sessions_page", "clapperboard", order=34))


def session_by_id(sight: Sight, session_id: str) -> Session:
    return sight.find(Session, _("That session isn't here. Its start may have been undone."), id=session_id)


def _controls(sight: Sight) -> dict[str, Any]:
    last = latest_session(sight.table)
    running = last is not None and last.last_seq is None
    opener = None if running else next_opener(sight.table)
    return {
        "last": last and only(session_view(sight, last), "id url number opener"),
        "running": running,
        "next_opener": opener.name if opener else "",
    }


@fills("tools", order=10)
def session_tools(sight: Sight, subject: str) -> Iterator[Region]:
    if sight.seat.is_mc:
        yield Region(sight, "session-tools", "sessions/sessions.html#tools", **_controls(sight))


@seat_page("sessions")
def sessions_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    return render_aside(
        request, sight, "sessions/sessions.html", follows=True, **read_sessions(sight), **_controls(sight)
    )


@seat_page("session/<slug:session_id>/details")
def session_dialog(request: HttpRequest, sight: Sight, session_id: str) -> HttpResponse:
    sight.seat.require_mc()
    session = session_by_id(sight, session_id)
    cast = [only(view, "id name") for view in of_kind(sight, "character")]
    values = {"session": session_view(sight, session), "cast": cast, "opener_id": session.opener_id}
    return render_in(request, sight, "sessions/sessions.html#details", dialog=True, edit=True, **values)


@seat_page("session/<slug:session_id>")
def recap_page(request: HttpRequest, sight: Sight, session_id: str) -> HttpResponse:
    session = session_by_id(sight, session_id)
    recap, sessions = read_recap(sight, session=session), every_session(sight)
    place = sessions.index(session)
    return render_aside(
        request,
        sight,
        "sessions/recap.html",
        follows=True,
        **recap,
        edit=sight.seat.is_mc,
        has_secrets=any(moment["secret"] for part in recap["parts"] for moment in part["moments"]),
        earlier=session_view(sight, sessions[place - 1]) if place else None,
        later=session_view(sight, sessions[place + 1]) if sessions[place + 1 :] else None,
    )


@seat_page("session/<slug:session_id>/scene/<slug:key>", mc_only=True)
def retelling_dialog(request: HttpRequest, sight: Sight, session_id: str, key: str) -> HttpResponse:
    session = session_by_id(sight, session_id)
    scene, moments = whole_scene(sight, session, key)
    lines = [(each, each["seq"] in session.left_out) for each in moments]
    return render_in(request, sight, "sessions/recap.html#retelling", session_id=session.id, scene=scene, lines=lines)


@seat_page("session/<slug:session_id>/markdown")
def recap_file(request: HttpRequest, sight: Sight, session_id: str) -> HttpResponse:
    return download_recap(sight, session=session_by_id(sight, session_id), private=request.GET.get("private") == "true")


@seat_page("sheet/<slug:sheet_id>/timeline", feature="tags")
def timeline_page(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    sheet = sight.find(Sheet, _("That sheet isn't here. It may have been removed."), id=sheet_id)
    timeline = read_timeline(sight, sheet=sheet)
    lost = [(theme, sight.campaign.game.theme_words[theme["kind"]]) for theme in timeline["lost_themes"]]
    return render_aside(request, sight, "sessions/timeline.html", follows=True, **timeline, lost=lost, url=sheet.url)

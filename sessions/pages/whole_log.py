"""The whole log, and the MC's dialog for whispering."""

from django.http import HttpRequest, HttpResponse
from django.utils.safestring import mark_safe

from campaigns import log, performing
from campaigns.browser import seat_page
from campaigns.errors import BadInput, NotYours
from campaigns.operations import operation_of
from campaigns.pages.frame import MENU, MenuItem, entry_region
from campaigns.regions import render_in
from campaigns.sight import Sight
from sessions.chronicle import every_session
from sheets.models import Sheet
from sheets.pages.sheet import only
from sheets.reading import of_kind

MENU.append(MenuItem("The whole log", "log", "scroll-text", order=35))

# Any other kind is shown by its own name.
KIND_NAMES = {
    "roll": "Rolls",
    "note": "Notes",
    "scene": "Scenes",
    "session": "Sessions",
    "handout": "Handouts",
    "answer": "Answers",
    "question": "Questions",
    "choice": "Choices",
    "clue": "Clues",
    "tag": "Tags",
    "status": "Statuses",
    "incoming": "Statuses on their way",
    "injury": "Injuries",
    "danger": "Dangers",
    "sheet": "Sheets",
    "edit": "Edits by hand",
    "seats": "People and links",
}


@seat_page("log")
def log_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    query, sessions = request.GET.copy(), every_session(sight)
    for session in sessions:
        if session.id == query.get("session"):
            query["since"] = str(session.first_seq)
            if session.last_seq is not None and not query.get("before"):
                query["before"] = str(session.last_seq + 1)
    try:
        page, problem = performing.look(operation_of(log.read_log), sight.seat, {}, query), ""
    except BadInput as refusal:
        page, problem = log.LogPage(entries=[], next_before=None), refusal.message
    kinds = log.visible_entries(sight.seat).order_by().values_list("kind", flat=True).distinct()
    return render_in(
        request,
        sight,
        "sessions/whole_log.html",
        400 if problem else 200,
        entries=[mark_safe(entry_region(sight, entry).html()) for entry in page["entries"]],
        next_before=page["next_before"],
        problem=problem,
        asked={name: request.GET.get(name, "") for name in ("search", "sheet", "kind", "session", "before")},
        kinds=sorted((KIND_NAMES.get(kind, kind.capitalize()), kind) for kind in kinds),
        cast=[only(view, "id name") for view in of_kind(sight, *Sheet.PLAYABLE)],
        sessions=[{"id": each.id, "number": each.number} for each in reversed(sessions)],
    )


@seat_page("whisper")
def whisper_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    if not sight.seat.is_mc:
        raise NotYours(f"A player can whisper only to the {sight.campaign.game.mc}.")
    players = [{"id": s.id, "name": s.name} for s in sight.table.seats.values() if s.is_player and not s.removed]
    return render_in(request, sight, "sessions/whole_log.html#whisper", players=players)

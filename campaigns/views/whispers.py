"""The MC's dialog for whispering, and the flag that a whisper raises until it is read."""

from collections.abc import Iterator

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.live.regions import Region, fills, render_in
from campaigns.services.notes import unread_whispers
from campaigns.views.routing import seat_page


@seat_page("whisper")
def whisper_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    sight.seat.require_mc()
    players = [{"id": s.id, "name": s.name} for s in sight.table.seats.values() if s.is_player]
    return render_in(request, sight, "campaigns/whispers.html#write", players=players)


@fills("unread")
def flag(sight: Sight, subject: str) -> Iterator[Region]:
    """It is named for the newest, so that each is announced."""
    if unread := unread_whispers(sight.seat):
        yield Region(sight, f"unread-{unread[-1].seq}", "campaigns/whispers.html#flag", count=len(unread))


@seat_page("whispers")
def unread_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    entries = [log.shown_entry(sight, entry) for entry in unread_whispers(sight.seat)]
    return render_in(request, sight, "campaigns/whispers.html#unread", entries=entries)

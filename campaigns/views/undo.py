"""The dialog behind the top bar's Undo. It names one entry, and undoes that one, whatever arrives meanwhile."""

from django.http import HttpRequest, HttpResponse

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.live.regions import render_in
from campaigns.operations.act import require_writer
from campaigns.services.undo import why_not_offered
from campaigns.views.routing import seat_page

# How many that can't be undone it lists on its way back to one that can.
MOST_PASSED = 3


@seat_page("undo")
def undo_dialog(request: HttpRequest, sight: Sight) -> HttpResponse:
    """The MC's takes the table's last change, and a player's their own. Undos are passed over, to go further back."""
    seat = sight.seat
    require_writer(seat)
    entries = log.standing_entries(seat).exclude(kind="undo").exclude(seat__role="spectator")
    passed, offered = [], None
    for entry in (entries if seat.is_mc else entries.filter(seat=seat))[:MOST_PASSED]:
        if not (refusal := why_not_offered(seat, entry)):
            offered = log.shown_entry(sight, entry)
            break
        passed.append({"entry": log.shown_entry(sight, entry), "why": refusal.message})
    return render_in(request, sight, "campaigns/undo.html", passed=passed if offered else passed[:1], offered=offered)

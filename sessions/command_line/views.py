"""The list under the command line."""

from django.http import HttpRequest, HttpResponse

from campaigns.access import rates
from campaigns.access.visibility import Sight
from campaigns.live.regions import render_in
from campaigns.operations import operation_of
from campaigns.operations.inputs import validate
from campaigns.views.routing import seat_page
from sessions.command_line.services import preview, preview_command


@seat_page("command", methods=("POST",), mc_only=True)
def command_options(request: HttpRequest, sight: Sight) -> HttpResponse:
    rates.ACTIONS.count(sight.seat.id)
    typed = validate(operation_of(preview_command).fields, request.POST.dict())
    return render_in(request, sight, "sessions/command_line.html#options", **typed, **preview(sight.seat, **typed))

"""The pages for import, export and restore."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from campaigns.access import host_password
from campaigns.access.cookies import sign_in
from campaigns.access.visibility import Sight
from campaigns.live.regions import Region, fills, render_aside, render_in
from campaigns.operations import dispatch, operation_of
from campaigns.operations.act import Act, require_writer
from campaigns.views.forms import GET_OR_POST, ServiceForm
from campaigns.views.frame import MENU, MenuItem
from campaigns.views.routing import open_page, seat_page
from sessions.files.sheet_file import KINDS
from sessions.services.exporting import export_campaign, export_sheet, restore_campaign
from sessions.services.importing import import_file, preview_import
from sessions.views.import_preview import page_values
from sheets.models import Sheet
from sheets.selectors.sheets import sheet_without_statuses

MENU.append(MenuItem(_("Import"), "import_page", "upload", order=70, roles=("mc", "player")))
MENU.append(MenuItem(_("Export the campaign"), "campaign_download", "download", order=71, roles=("mc",)))
STAT_BLOCK = _(
    "Night Porter ★★\nKeeps the keys, and a list.\nOUTWIT 3 / BRIBE 2 / SCARE -\n• Slams the gate (pinned-2)"
)


class RestoreForm(ServiceForm):
    file = forms.FileField(
        label=_("The campaign's file"),
        help_text=_("Its name ends in .lamplight.json or .lamplight.json.gz. At most 96 MB."),
    )


@seat_page("import", methods=GET_OR_POST)
def import_page(request: HttpRequest, sight: Sight) -> HttpResponse:
    """Its script posts the form twice, to look and then to confirm, so that the server keeps nothing in between."""
    require_writer(sight.seat)
    if request.method != "POST":
        return render_aside(
            request,
            sight,
            "sessions/import.html",
            most_files=settings.DATA_UPLOAD_MAX_NUMBER_FILES,
            example=STAT_BLOCK if sight.seat.is_mc else _("Your character's name, then each theme with its tags"),
        )
    data = request.POST.copy()
    data.update(request.FILES)  # type: ignore[arg-type]
    service = import_file if "confirm" in data else preview_import
    key = request.headers.get("Idempotency-Key", "")
    answer: Any = dispatch.perform(operation_of(service), sight.seat, {}, data, key, dispatch.api_answer)
    if service is preview_import:
        return render_in(request, sight, "sessions/import_preview.html", **answer | page_values(sight, answer))
    return render_in(request, sight, "sessions/import.html#done", **answer)


@seat_page("export", mc_only=True)
def campaign_download(request: HttpRequest, sight: Sight) -> HttpResponse:
    return export_campaign(sight)


@seat_page("sheet/<slug:sheet_id>/export")
def sheet_download(request: HttpRequest, sight: Sight, sheet_id: str) -> HttpResponse:
    return export_sheet(sight, sheet=Act(sight.seat).find(Sheet, sheet_id))


@open_page("restore", methods=GET_OR_POST)
def restore_page(request: HttpRequest) -> HttpResponse:
    if host_password.is_locked(request):
        return redirect("home")
    form = RestoreForm.of(request, files=request.FILES or None)
    if mc := form.submit_open(restore_campaign, request):
        return sign_in(request, redirect(mc.campaign.url("people") + "?restored"), mc)
    return render(request, "sessions/restore.html", {"form": form}, status=form.status)


@fills("about", order=90)
def take_away(sight: Sight, sheet_id: str) -> Iterator[Region]:
    view = sheet_without_statuses(sight, sheet_id)
    if view["kind"] in (*Sheet.PLAYABLE, "crew"):
        yield Region(sight, "take-away", "sessions/import.html#links", sheet_id=view["id"], file=view["kind"] in KINDS)

"""Taking a sheet or a whole campaign out, and bringing a campaign back."""

import json
import threading

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.errors import NotAllowed
from campaigns.models import Campaign, Seat
from campaigns.operations import open_operation, reading
from campaigns.operations.slow_work import slow_work
from sessions.files.campaign_file import campaign_file, read_archive, stage
from sessions.files.case_file import case_file
from sessions.files.downloads import download, in_pieces
from sessions.files.envelope import refusing
from sessions.files.parsers import Limits
from sessions.files.planning import MOST_ROWS
from sessions.files.sheet_file import sheet_file
from sheets.models import Case, Sheet

# A long campaign takes many seconds, so whole campaigns queue apart from other tables' pictures and imports.
_turn = threading.RLock()


@reading("export", mc_only=True)
def export_campaign(sight: Sight) -> HttpResponse:
    """The whole campaign as one file, with its secrets, log and portraits, and with no link or key."""
    name = f"{sight.campaign.name[:45]} {timezone.now():%Y-%m-%d}"
    with slow_work(_turn):
        return download(in_pieces(campaign_file(sight.campaign.id)), name)


@reading("sheets/{sheet}/export")
def export_sheet(sight: Sight, *, sheet: Sheet) -> HttpResponse:
    """A sheet as a file for `POST /import`. It holds only what this seat may see; a danger's is for the MC alone."""
    return download(iter([json.dumps(sheet_file(sight, sheet.id), indent=1)]), sheet.name)


@reading("cases/{case}/export", mc_only=True)
def export_case(sight: Sight, *, case: Case) -> HttpResponse:
    """A case as a file for `POST /import`, with its pictures, people and dangers, and without this table's progress."""
    content = case_file(case)
    text, rows = json.dumps(content, indent=1), sum(map(len, content["rows"].values())) + len(content["portraits"])
    if len(text) > Limits().file_bytes or rows > MOST_ROWS:
        message = _(
            "It is too large to be imported again: the limits are {megabytes} MB and {rows:,} things. "
            "Remove some pictures, or export the whole campaign."
        )
        raise NotAllowed(message.format(megabytes=Limits().file_bytes // 10**6, rows=MOST_ROWS), code="limit")
    return download(iter([text]), case.name)


def _staged(*, file: UploadedFile) -> str:
    with refusing("file"):
        with slow_work(_turn):
            game, records = read_archive(file.read())
        return stage(game, records)


@open_operation("restore", prepare=_staged)
def restore_campaign(campaign_id: str) -> Seat:
    """Make a new campaign from a multipart `file` that `GET /export` gave. Every seat gets a new link."""
    # The log gains no entry, so that the campaign exports as it came.
    Campaign.objects.filter(id=campaign_id).update(expires_at=None)
    return Seat.objects.select_related("campaign").get(campaign_id=campaign_id, role="mc")

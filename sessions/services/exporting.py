"""Taking a sheet or a whole campaign out, and bringing a campaign back."""

from typing import Annotated, Any

from django.http import HttpResponse
from django.utils import timezone
from rest_framework.serializers import FileField

from campaigns.access.visibility import Sight
from campaigns.models import Seat
from campaigns.operations import open_operation, reading
from sessions.files.campaign_file import Archive, campaign_file, read_archive, restore
from sessions.files.envelope import download, refusing
from sessions.files.sheet_file import sheet_file
from sheets.models import Sheet


class ArchiveUpload(FileField):
    """Read as an input, which is before the write begins: parsing a long campaign then holds no other table up."""

    def to_internal_value(self, data: Any) -> Any:
        with refusing("file"):
            return read_archive(super().to_internal_value(data).read())


@reading("export", mc_only=True)
def export_campaign(sight: Sight) -> HttpResponse:
    """The whole campaign as one file, with its secrets, log and portraits, and with no link or key."""
    name = f"{sight.campaign.name[:45]} {timezone.now():%Y-%m-%d}"
    return download(campaign_file(sight.campaign.id), name)


@reading("sheets/{sheet}/export")
def export_sheet(sight: Sight, *, sheet: Sheet) -> HttpResponse:
    """A sheet as a file for `POST /import`. It holds only what this seat may see; a danger's is for the MC alone."""
    return download(sheet_file(sight, sheet.id), sheet.name, indent=1)


@open_operation("restore")
def restore_campaign(*, file: Annotated[Archive, ArchiveUpload()]) -> Seat:
    """Make a new campaign from a multipart `file` that `GET /export` gave. Every seat gets a new link."""
    with refusing("file"):
        return restore(file)

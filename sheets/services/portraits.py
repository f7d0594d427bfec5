"""Portraits of characters, Heroes and dangers."""

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse

from campaigns.access.visibility import Sight
from campaigns.errors import NotAllowed, NotFound
from campaigns.models import Seat
from campaigns.operations import operation, reading
from campaigns.operations.act import Act
from sheets.models import Portrait, Sheet
from sheets.permissions import require_edit
from sheets.portraits import CONTENT_TYPE, reencode

# Replaced portraits count too, since undo may want them back.
MOST_PORTRAITS = 2000


def _require_room(act: Act, sheet: Sheet) -> None:
    require_edit(act, sheet)
    if sheet.kind not in (*Sheet.PLAYABLE, "danger"):
        raise NotAllowed(f"A {sheet.kind} has no portrait.")
    if Portrait.objects.filter(campaign=act.campaign).count() >= MOST_PORTRAITS:
        raise NotAllowed(f"A campaign holds at most {MOST_PORTRAITS:,} portraits, replaced ones too.", code="limit")


def _decoded(seat: Seat, *, sheet: Sheet, file: UploadedFile) -> bytes:
    _require_room(Act(seat), sheet)
    return reencode(file.read())


@operation("POST sheets/{sheet}/portrait", kind="edit", prepare=_decoded)
def set_portrait(act: Act, image: bytes, *, sheet: Sheet) -> Sheet:
    """Upload a JPEG, PNG, WebP or GIF of at most 10 MB. It is re-encoded, at most 512 pixels a side."""
    _require_room(act, sheet)
    act.update(sheet, portrait=Portrait.objects.create(campaign=act.campaign, image=image).id)
    act.say(f"{sheet.shown_name} has a new portrait.", sheet)
    return sheet


@operation("DELETE sheets/{sheet}/portrait", kind="edit")
def remove_portrait(act: Act, *, sheet: Sheet) -> Sheet:
    """Take a sheet's portrait away."""
    require_edit(act, sheet)
    if sheet.portrait:
        act.update(sheet, portrait="")
        act.say(f"{sheet.shown_name}'s portrait is removed.", sheet)
    return sheet


@reading("sheets/{sheet}/portrait")
def read_portrait(sight: Sight, *, sheet: Sheet) -> HttpResponse:
    """A sheet's portrait, as a WebP."""
    portrait = Portrait.objects.filter(campaign_id=sight.campaign.id, id=sheet.portrait).first()
    if portrait is None:
        raise NotFound("That portrait isn't here.")
    return HttpResponse(bytes(portrait.image), content_type=CONTENT_TYPE)

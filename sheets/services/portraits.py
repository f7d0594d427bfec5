"""Portraits of characters, Heroes and dangers."""

from django.core.files.uploadedfile import UploadedFile
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.errors import NotAllowed, NotFound
from campaigns.history.events import event
from campaigns.models import Seat
from campaigns.operations import operation, reading
from campaigns.operations.act import Act
from sheets.models import Portrait, Sheet
from sheets.permissions import require_edit
from sheets.pictures import CONTENT_TYPE
from sheets.portraits import reencode

# Replaced portraits count too, since undo may want them back.
MOST_PORTRAITS = 2000

SET = event("portrait-set", gettext_lazy("{who} has a new portrait."))
REMOVED = event("portrait-removed", gettext_lazy("{who}'s portrait is removed."))


def _require_room(act: Act, sheet: Sheet) -> None:
    require_edit(act, sheet)
    if sheet.kind not in (*Sheet.PLAYABLE, *Sheet.EXTRAS):
        raise NotAllowed(_("A scene has no portrait.") if sheet.kind == "scene" else _("A crew has no portrait."))
    if Portrait.objects.filter(campaign=act.campaign).count() >= MOST_PORTRAITS:
        message = _("A campaign holds at most {most:,} portraits, replaced ones too.")
        raise NotAllowed(message.format(most=MOST_PORTRAITS), code="limit")


def _decoded(seat: Seat, *, sheet: Sheet, file: UploadedFile) -> bytes:
    _require_room(Act(seat), sheet)
    return reencode(file.read())


@operation("POST sheets/{sheet}/portrait", kind="edit", prepare=_decoded)
def set_portrait(act: Act, image: bytes, *, sheet: Sheet) -> Sheet:
    """Upload a JPEG, HEIC, PNG, WebP or GIF of at most 25 MB. It is re-encoded, at most 512 pixels a side."""
    _require_room(act, sheet)
    act.update(sheet, portrait=Portrait.objects.create(campaign=act.campaign, image=image).id)
    act.say(SET(who=sheet.shown_name), sheet)
    return sheet


@operation("DELETE sheets/{sheet}/portrait", kind="edit")
def remove_portrait(act: Act, *, sheet: Sheet) -> Sheet:
    """Take a sheet's portrait away."""
    require_edit(act, sheet)
    if sheet.portrait:
        act.update(sheet, portrait="")
        act.say(REMOVED(who=sheet.shown_name), sheet)
    return sheet


@reading("sheets/{sheet}/portrait")
def read_portrait(sight: Sight, *, sheet: Sheet) -> HttpResponse:
    """A sheet's portrait, as a WebP."""
    portrait = Portrait.objects.filter(campaign_id=sight.campaign.id, id=sheet.portrait).first()
    if portrait is None:
        raise NotFound(_("That portrait isn't here."))
    return HttpResponse(bytes(portrait.image), content_type=CONTENT_TYPE)

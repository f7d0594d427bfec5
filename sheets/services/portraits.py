"""Portraits of characters, Heroes, people and dangers, and the pictures of scenes."""

from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import NotAllowed
from campaigns.history.events import event
from campaigns.models import Seat
from campaigns.operations import operation
from campaigns.operations.act import Act
from sheets.models import Sheet
from sheets.permissions import require_edit
from sheets.portraits import in_every_size
from sheets.services.pictures import give_picture

SET = event("portrait-set", gettext_lazy("{who} has a new portrait."))
REMOVED = event("portrait-removed", gettext_lazy("{who}'s portrait is removed."))
BACKDROP_SET = event("backdrop-set", gettext_lazy("{who} has a new picture."))
BACKDROP_REMOVED = event("backdrop-removed", gettext_lazy("The picture of {who} is removed."))


def _require_sitter(act: Act, sheet: Sheet) -> None:
    require_edit(act, sheet)
    if sheet.kind == "crew":
        raise NotAllowed(_("A crew has no portrait."))


def _decoded(seat: Seat, *, sheet: Sheet, file: UploadedFile) -> dict[str, bytes]:
    _require_sitter(Act(seat), sheet)
    return in_every_size(file.read(), large=sheet.kind == "scene")


@operation("POST sheets/{sheet}/portrait", kind="edit", prepare=_decoded)
def set_portrait(act: Act, columns: dict[str, bytes], *, sheet: Sheet) -> Sheet:
    """Upload a JPEG, HEIC, PNG, WebP or GIF of at most 25 MB. It is kept at 512 pixels a side, or 1,920 for a scene."""
    _require_sitter(act, sheet)
    give_picture(act, sheet, columns)
    act.say((BACKDROP_SET if sheet.kind == "scene" else SET)(who=sheet.shown_name), sheet)
    return sheet


@operation("DELETE sheets/{sheet}/portrait", kind="edit")
def remove_portrait(act: Act, *, sheet: Sheet) -> Sheet:
    """Take a sheet's portrait, or a scene's picture, away."""
    require_edit(act, sheet)
    if sheet.portrait:
        act.update(sheet, portrait="")
        act.say((BACKDROP_REMOVED if sheet.kind == "scene" else REMOVED)(who=sheet.shown_name), sheet)
    return sheet

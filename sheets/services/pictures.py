"""Keeping a picture within the campaign's limits, a handout's picture, and showing one to everyone."""

from collections.abc import Mapping
from typing import Any, Literal

from django.core.files.uploadedfile import UploadedFile
from django.db.models import Q, Sum
from django.db.models.functions import Length
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.errors import NotAllowed
from campaigns.history.events import event
from campaigns.models import MC_ONLY, Row, Seat
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Id
from sheets.models import Handout, Portrait, Showing
from sheets.portraits import in_every_size
from sheets.selectors.pictures import OWNERS, Shown, in_use, kind_of, picture_id, read_showing

# Those in use go in the campaign's file, which must stay within `settings.LARGEST_RESTORE`.
MOST_MEGABYTES_IN_USE = 64
# Replaced pictures count toward these too, since undo may want them back.
MOST_PICTURES, MOST_MEGABYTES_KEPT = 5000, 256

HANDOUT_SET = event("handout-picture-set", gettext_lazy("A handout in {scene} has a new picture."))
HANDOUT_REMOVED = event("handout-picture-removed", gettext_lazy("The picture of a handout in {scene} is removed."))
SHOWN = event("picture-shown", gettext_lazy("Everyone is shown a picture."))
DISMISSED = event("picture-dismissed", gettext_lazy("The picture is put away."))


def _megabytes(which: Q) -> float:
    return float(Portrait.objects.filter(which).aggregate(size=Sum(Length("image")))["size"] or 0) / 2**20


def require_room_for_pictures(campaign_id: str, *, coming: int = 0, going: str = "") -> None:
    """For `coming` more bytes, in place of the picture `going`."""
    ours, more = Q(campaign_id=campaign_id), coming / 2**20
    if _megabytes(in_use(campaign_id) & ~Q(id=going)) + more > MOST_MEGABYTES_IN_USE:
        message = _("A campaign's pictures can come to at most {most} MB. Remove some that are no longer needed.")
        raise NotAllowed(message.format(most=MOST_MEGABYTES_IN_USE), code="limit")
    if Portrait.objects.filter(ours).count() >= MOST_PICTURES or _megabytes(ours) + more > MOST_MEGABYTES_KEPT:
        message = _(
            "A campaign keeps at most {most:,} pictures and {megabytes} MB, replaced ones too. "
            "Export it and restore it to be rid of those."
        )
        raise NotAllowed(message.format(most=MOST_PICTURES, megabytes=MOST_MEGABYTES_KEPT), code="limit")


def keep_picture(act: Act, columns: Mapping[str, Any], *, going: str = "") -> str:
    """Store what `in_every_size` made, or a file's checked record, and give its id."""
    require_room_for_pictures(act.campaign.id, coming=len(columns["image"]), going=going)
    return Portrait.objects.create(campaign=act.campaign, **columns).id


def give_picture(act: Act, row: Row, columns: Mapping[str, bytes]) -> None:
    column, old = OWNERS[kind_of(row)].column, picture_id(row)
    # Copies of a danger share its portrait, which then stays in use.
    shared = type(row)._default_manager.filter(campaign=act.campaign, **{column: old}).exclude(id=row.id)
    act.update(row, **{column: keep_picture(act, columns, going=old if old and not shared.exists() else "")})


def _decoded(seat: Seat, *, file: UploadedFile) -> dict[str, bytes]:
    return in_every_size(file.read(), large=True)


@operation("POST handouts/{handout}/picture", kind="edit", mc_only=True, prepare=_decoded)
def set_handout_picture(act: Act, columns: dict[str, bytes], *, handout: Handout) -> Handout:
    """Upload a JPEG, HEIC, PNG, WebP or GIF of at most 25 MB. It is re-encoded, at most 1,920 pixels a side."""
    give_picture(act, handout, columns)
    act.say(HANDOUT_SET(scene=handout.sheet.shown_name), handout, audience=MC_ONLY)
    return handout


@operation("DELETE handouts/{handout}/picture", kind="edit", mc_only=True)
def remove_handout_picture(act: Act, *, handout: Handout) -> Handout:
    """Take a clue's or a handout's picture away."""
    if handout.picture:
        act.update(handout, picture="")
        act.say(HANDOUT_REMOVED(scene=handout.sheet.shown_name), handout, audience=MC_ONLY)
    return handout


@operation("POST showing", kind="screen", mc_only=True)
def show_everyone(act: Act, *, kind: Literal["sheet", "handout", "card"], owner: Id) -> Shown:
    """Put the picture of something that the table can see on every screen. `owner` is that thing's id."""
    row = act.find(OWNERS[kind].model, owner)
    if not picture_id(row):
        raise NotAllowed(_("That has no picture to show."), code="nothing_to_show")
    if row.audience() is not None:
        raise NotAllowed(_("The table can't see that yet. Reveal it first."), code="nothing_to_show")
    # A new row each time, so that it comes up again for those who have closed it.
    act.delete(*Showing.objects.filter(campaign=act.campaign))
    act.create(Showing, kind=kind, owner_id=row.id)
    act.say(SHOWN(), row)
    return read_showing(Sight.of(act.seat))


@operation("DELETE showing", kind="screen", mc_only=True)
def stop_showing(act: Act) -> Shown:
    """Take the picture off every screen."""
    if row := Showing.objects.filter(campaign=act.campaign).first():
        act.delete(row)
        act.say(DISMISSED())
    return Shown(showing=None)

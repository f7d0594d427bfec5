"""Pictures are read through whatever owns them, and so are exactly as secret."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, TypedDict

from django.db.models import Q
from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, Table
from campaigns.errors import NotFound
from campaigns.models import Row, Seat
from campaigns.operations import reading
from campaigns.routes import route
from sheets.models import Handout, Portrait, Sheet, Showing
from sheets.pictures import CONTENT_TYPE
from sheets.selectors.links import said_aloud

Size = Literal["small", "medium", "full"]


@dataclass(frozen=True)
class Owner:
    """A kind of row that can have a picture."""

    model: type[Row]
    column: str
    # What the table calls such a row, and whether a seat may change its picture.
    title: Callable[[Table, Any], str]
    editable: Callable[[Any, Seat], bool]
    # The routes of the buttons that do so.
    setter: str
    remover: str


OWNERS = {
    "sheet": Owner(
        Sheet, "portrait", lambda table, row: row.shown_name, Sheet.editable_by, "do:set_portrait", "do:remove_portrait"
    ),
    "handout": Owner(
        Handout,
        "picture",
        lambda table, row: said_aloud(table, row.name, row.sheet.shown_name, row.sheet.case_id or ""),
        lambda handout, seat: seat.is_mc,
        "do:set_handout_picture",
        "do:remove_handout_picture",
    ),
}


class ShownPicture(TypedDict):
    id: str
    # "sheet", "handout" or "card", and that thing's id.
    kind: str
    owner: str
    title: str
    picture: str


class Shown(TypedDict):
    showing: ShownPicture | None


def kind_of(row: Row) -> str:
    return next(kind for kind, owner in OWNERS.items() if type(row) is owner.model)


def picture_id(row: Row) -> str:
    return str(getattr(row, OWNERS[kind_of(row)].column))


def picture_url(row: Row) -> str | None:
    """Add `?size=small` or `?size=medium` for a lighter copy."""
    if isinstance(row, Sheet):
        return row.portrait_url
    return route("picture", row.campaign_id, kind_of(row), row.id, picture) if (picture := picture_id(row)) else None


def find_owner(sight: Sight, kind: str, owner_id: str) -> Row | None:
    return next(iter(sight.rows(OWNERS[kind].model, id=owner_id)), None) if kind in OWNERS else None


def in_use(campaign_id: str) -> Q:
    """Of a campaign's `Portrait`s, those that something has now. The rest are kept for undo."""
    used = Q()
    for owner in OWNERS.values():
        used |= Q(id__in=owner.model._default_manager.filter(campaign_id=campaign_id).values(owner.column))
    return Q(campaign_id=campaign_id) & used


def picture_response(row: Row, size: str) -> HttpResponse:
    """A picture that is small already has no copies."""
    stored = Portrait.objects.filter(campaign_id=row.campaign_id, id=picture_id(row))
    for column in {"small": ("small", "image"), "medium": ("medium", "image")}.get(size, ("image",)):
        if image := stored.values_list(column, flat=True).first():
            return HttpResponse(bytes(image), content_type=CONTENT_TYPE)
    raise NotFound(_("That picture isn't here."))


@reading("sheets/{sheet}/portrait")
def read_portrait(sight: Sight, *, sheet: Sheet, size: Size = "full") -> HttpResponse:
    """A sheet's portrait, or a scene's picture, as a WebP."""
    return picture_response(sheet, size)


@reading("handouts/{handout}/picture")
def read_handout_picture(sight: Sight, *, handout: Handout, size: Size = "full") -> HttpResponse:
    """A clue's or a handout's picture, as a WebP."""
    return picture_response(handout, size)


@reading("showing")
def read_showing(sight: Sight) -> Shown:
    """The picture that the MC is showing everyone, if there is one."""
    for row in sight.table.rows(Showing):
        if (owner := find_owner(sight.public, row.kind, row.owner_id)) and (url := picture_url(owner)):
            title = OWNERS[row.kind].title(sight.table, owner)
            return Shown(showing=ShownPicture(id=row.id, kind=row.kind, owner=owner.id, title=title, picture=url))
    return Shown(showing=None)

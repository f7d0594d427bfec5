"""Preparing by writing: a case or some places from an outline, and a case as an outline again."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.database import snapshot
from campaigns.errors import BadInput
from campaigns.models import Seat
from campaigns.operations import operation, reading
from campaigns.operations.act import Act, require_room
from campaigns.operations.editing import require_unveiled
from sessions.files.bringing import Brought
from sessions.files.downloads import text_download
from sessions.files.envelope import refusing
from sessions.files.outline_export import outline_of
from sessions.files.outline_preview import OutlinePreview, preview_of
from sessions.files.parsers import FoundOutline, found_outline
from sessions.files.parsers.outline.writing import write_outline
from sessions.files.planning import Plan
from sessions.services.importing import Pasted, Ready, carry_out, plan_outline, ready
from sheets.models import Case


def _found(seat: Seat, text: str, case: Case | None) -> FoundOutline:
    seat.require_mc()
    require_unveiled(Act(seat))
    with refusing("text"):
        return found_outline(text, case.id if case else "")


def _ready(seat: Seat, *, text: Pasted, case: Case | None = None) -> Ready:
    if not text.strip():
        raise BadInput.on("text", _("Write a title or a place first."))
    return ready(seat, Brought(own=[("", _found(seat, text, case))]))


@operation("POST outlines", kind="import", created=True, mc_only=True, prepare=_ready)
def write_up(act: Act, ready: Ready) -> Plan:
    """Make a case from a Markdown outline. One with no title adds its places to `case`, or else prepares scenes.

    It is refused whole if any line can't be read.
    """
    return carry_out(act, ready)


@snapshot()
def _previewed(seat: Seat, *, text: Pasted, case: Case | None = None) -> OutlinePreview:
    plan = Plan(seat, [])
    planner = plan_outline(plan, _found(seat, text, case))
    require_room(plan.made)
    return preview_of(planner)


@operation("POST outlines/preview", mc_only=True, prepare=_previewed, writes=False)
def preview_outline(act: Act, preview: OutlinePreview) -> OutlinePreview:
    """What `POST /outlines` would make, and each line that it can't read. Nothing changes."""
    return preview


@reading("cases/{case}/outline", mc_only=True)
def export_outline(sight: Sight, *, case: Case) -> HttpResponse:
    """A case as the Markdown that `POST /outlines` reads, without its pictures or this table's progress."""
    return text_download(write_outline(outline_of(case)), case.name, "md", "text/markdown")

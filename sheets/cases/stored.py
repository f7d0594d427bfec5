"""What must be true of the records of a case in a file."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import LINE_LENGTH
from campaigns.stored import Misfit, rule
from sheets.models import Appearance, Clock, Involvement, Lead, Sheet
from sheets.models.cases import MOST_SEGMENTS

Lookup = Callable[[str], Any]


def _require_kind(row: Lookup, holder: Any, column: str, *kinds: str) -> None:
    if (sheet_id := getattr(holder, column)) and row(sheet_id).kind not in kinds:
        raise Misfit(column, _("what it names is the wrong kind of sheet."))


@rule(Sheet)
def _sheet(sheet: Sheet, row: Lookup) -> None:
    if sheet.case_id and sheet.kind != "scene":
        raise Misfit("case_id", _("only a scene can be a place."))
    if bool(sheet.case_id) != bool(sheet.depth):
        raise Misfit("depth", _("a place has a depth, and no other sheet does."))
    if sheet.kind == "person" and sheet.scene_id:
        raise Misfit("scene_id", _("a person is in a scene only through its cast."))


@rule(Lead)
def _lead(lead: Lead, row: Lookup) -> None:
    _require_kind(row, lead, "target_id", "scene", "person")


@rule(Appearance)
def _appearance(appearance: Appearance, row: Lookup) -> None:
    _require_kind(row, appearance, "scene_id", "scene")
    _require_kind(row, appearance, "sheet_id", "person", *Sheet.PLAYABLE)


@rule(Involvement)
def _involvement(involvement: Involvement, row: Lookup) -> None:
    _require_kind(row, involvement, "person_id", "person")


@rule(Clock)
def _clock(clock: Clock, row: Lookup) -> None:
    if bool(clock.case_id) == bool(clock.holder_id):
        raise Misfit("holder_id", _("a clock is on either a case or a sheet."))
    _require_kind(row, clock, "holder_id", "scene", "person")
    if not 1 <= len(clock.segments) <= MOST_SEGMENTS or max(map(len, clock.segments)) > LINE_LENGTH:
        cause = _("a clock has from 1 to {most} segments, of at most {length:,} characters each.")
        raise Misfit("segments", cause.format(most=MOST_SEGMENTS, length=LINE_LENGTH))
    if clock.filled > len(clock.segments):
        raise Misfit("filled", _("it is more than the clock has segments."))

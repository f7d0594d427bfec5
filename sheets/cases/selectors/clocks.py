"""What a seat may see of clocks."""

from typing import Any, TypedDict

from campaigns.access.visibility import Sight, kept
from campaigns.operations import presents, reading
from campaigns.queries import parents_of
from sheets.cases.selectors.values import ClockView
from sheets.models import Case, Clock
from sheets.move_text import without_braces
from sheets.selectors.links import said_aloud
from sheets.selectors.ties import load_sheets


class Clocks(TypedDict):
    clocks: list[ClockView]


@presents(Clock)
def clock_view(sight: Sight, clock: Clock) -> ClockView:
    secrets = sight.seat.sees_secrets
    return ClockView(
        id=clock.id,
        name=clock.name if secrets else without_braces(clock.name),
        case=clock.case_id,
        holder=clock.holder_id,
        size=len(clock.segments),
        filled=clock.filled,
        full=clock.filled == len(clock.segments),
        segments=clock.segments
        if secrets
        else [said_aloud(sight.table, text) for text in clock.segments[: clock.filled]],
        hidden=clock.hidden,
    )


def clocks_where(sight: Sight, **where: Any) -> list[ClockView]:
    clocks = sight.table.rows(Clock, **where)
    load_sheets(sight.table, clocks, "holder")
    ids = tuple(sorted({clock.case_id for clock in clocks if clock.case_id}))
    cases = {case.id: case for case in sight.table.rows(Case, id__in=ids)}
    for clock in clocks:
        parents_of(clock)["case"] = cases.get(clock.case_id or "")
    return [clock_view(sight, clock) for clock in clocks if sight.seat.may_see(clock.audience())]


@kept
def clocks_of(sight: Sight, case_id: str, people: str) -> list[ClockView]:
    """A case's own, its places', and those of the `people`, whose ids are spaced."""
    own, of_places = clocks_where(sight, case_id=case_id), clocks_where(sight, holder__case_id=case_id)
    return own + of_places + clocks_where(sight, holder_id__in=tuple(people.split()))


@reading("clocks")
def read_clocks(sight: Sight) -> Clocks:
    """Every clock that this seat may see."""
    return Clocks(clocks=clocks_where(sight))

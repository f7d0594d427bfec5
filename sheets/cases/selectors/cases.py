"""What a seat may see of a case."""

from typing import TypedDict

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight, Table, kept
from campaigns.errors import NotFound
from campaigns.operations import presents, reading
from sheets.cases.selectors.clocks import clocks_of
from sheets.cases.selectors.people import people_of
from sheets.cases.selectors.places import clues_of, gaps_in, places_of
from sheets.cases.selectors.values import CaseSummary, CaseView
from sheets.models import Case
from sheets.selectors.links import for_players, readable
from sheets.selectors.loading import Folder

STATES = ("open", "prepared", "closed")


class Cases(TypedDict):
    cases: list[CaseSummary]


def told_truth(table: Table, case: Case) -> str:
    """Braces round the whole of it only say that it is a secret until it is shown. Any others hold."""
    inner, depth = case.truth[1:-1], 0
    wrapped = case.truth[:1] + case.truth[-1:] == "{}"
    for character in inner if wrapped else "":
        depth += {"{": 1, "}": -1}.get(character, 0)
        wrapped = wrapped and depth >= 0
    return for_players(table, inner if wrapped and not depth else case.truth, case_id=case.id)


def truth_for(sight: Sight, case: Case) -> str:
    return case.truth if sight.seat.sees_secrets else told_truth(sight.table, case) if case.truth_shown else ""


def case_summary(sight: Sight, case: Case) -> CaseSummary:
    hook = readable(sight, case.hook, case_id=case.id)
    return CaseSummary(id=case.id, url=case.url, name=case.name, state=case.state, hook=hook)


@kept
def cases_of(sight: Sight) -> list[CaseSummary]:
    """Open ones, prepared ones and closed ones, each newest first."""
    cases = sorted(sight.rows(Case, order="-id"), key=lambda case: STATES.index(case.state))
    return [case_summary(sight, case) for case in cases]


@kept
def open_cases(table: Table) -> list[Case]:
    """Those with a place that is open come first, and then the newest."""
    playing = {sheet.case_id for sheet in Folder.on_stage(table).sheets.values()}
    return sorted(table.rows(Case, state="open", order="-id"), key=lambda case: case.id not in playing)


def current_case(table: Table) -> Case | None:
    return next(iter(open_cases(table)), None)


def case_by_id(sight: Sight, case_id: str) -> Case:
    return sight.find(Case, _("That isn't here. It may have been removed."), id=case_id)


@presents(Case)
def case_view(sight: Sight, case: Case) -> CaseView:
    secrets = sight.seat.sees_secrets
    if not sight.seat.may_see(case.audience()):
        raise NotFound(_("That isn't here. It may have been removed."))
    people = people_of(sight, case.id)
    view = CaseView(
        **case_summary(sight, case),
        truth=truth_for(sight, case),
        truth_shown=case.truth_shown,
        notes=case.notes if secrets else "",
        places=places_of(sight, case.id),
        clues=clues_of(sight, case.id),
        people=people,
        clocks=clocks_of(sight, case.id, " ".join(person["id"] for person in people)),
    )
    if secrets:
        view["gaps"] = gaps_in(sight.table, case.id)
    return view


@reading("cases")
def read_cases(sight: Sight) -> Cases:
    """The cases that this seat may see."""
    return Cases(cases=cases_of(sight))


@reading("cases/{case}")
def read_case(sight: Sight, *, case: Case) -> CaseView:
    """A case, with the places, clues, people and clocks that this seat may know of. The MC also gets its `gaps`."""
    return case_view(sight, case)

"""Where a person, a place or a clue appears, and what has happened to it."""

from itertools import groupby, islice
from typing import TypedDict

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.history.events import EVENTS
from campaigns.models import Entry
from campaigns.operations import reading
from campaigns.operations.inputs import Count
from campaigns.routes import route
from campaigns.wording import worded
from sessions.selectors.moments import Moment, Part, moment_of
from sessions.selectors.sessions import every_session
from sessions.selectors.timeline import when
from sheets.cases.selectors.places import leads_where
from sheets.models import Appearance, Case, Handout, Involvement, Sheet
from sheets.notes.links import as_words
from sheets.permissions import require_kind
from sheets.selectors.links import read_out
from sheets.selectors.pictures import picture_url

# Entries that prepare it or keep the books.
UNTOLD = ("edit", "undo", "import", "screen")
CALLED_LENGTH = 80


class Link(TypedDict):
    name: str
    # None where this seat knows its name alone.
    url: str | None


class Ties(TypedDict):
    key: str
    heading: str
    links: list[Link]


class History(TypedDict):
    name: str
    # A clue's, as the table would read it.
    text: str
    picture: str | None
    # Its own page, or for a clue that of its scene.
    url: str
    ties: list[Ties]
    # By session, newest first.
    parts: list[Part]
    # The `before` that gives the next page.
    older: int | None


def _sheet(sight: Sight, sheet: Sheet) -> Link:
    name = sheet.name if sight.seat.sees_secrets and sheet.kind != "scene" else worded(sheet.shown_name)
    return Link(name=name, url=sheet.url if sight.seat.may_see(sheet.audience()) else None)


def _clue(clue: Handout) -> Link:
    name, text = read_out(clue)
    url = route("clue_history", clue.campaign_id, clue.id)
    nameless = _("A clue") if clue.kind == "clue" else _("Handout")
    return Link(name=as_words(name or text)[:CALLED_LENGTH] or nameless, url=url)


def _case(case: Case) -> Link:
    return Link(name=case.name, url=case.url)


def _moment(sight: Sight, entry: Entry, row_id: str) -> Moment:
    events = log.events_for(sight.seat, entry)
    return moment_of(
        sight, entry, [each for each in events if row_id in each["about"] or EVENTS[each["code"]].headline]
    )


def _history(sight: Sight, row: Sheet | Handout, before: int | None, ties: list[Ties], called: Link) -> History:
    entries = log.standing_entries(sight.seat).exclude(kind__in=UNTOLD)
    entries = entries if before is None else entries.filter(seq__lt=before)
    page, sessions = list(islice(log.about_sheet(sight.seat, entries, row.id), log.PAGE_SIZE + 1)), every_session(sight)
    return History(
        name=called["name"],
        text=read_out(row)[1] if isinstance(row, Handout) else "",
        picture=picture_url(row),
        url=row.url if isinstance(row, Sheet) else row.sheet.url,
        ties=[each for each in ties if each["links"]],
        parts=[
            Part(key="history", heading=heading, moments=[_moment(sight, entry, row.id) for entry in some])
            for heading, some in groupby(page[: log.PAGE_SIZE], lambda entry: when(sessions, entry))
        ],
        older=page[log.PAGE_SIZE - 1].seq if page[log.PAGE_SIZE :] else None,
    )


@reading("sheets/{sheet}/history")
def read_history(sight: Sight, *, sheet: Sheet, before: Count | None = None) -> History:
    """Where a person, a danger or a scene appears, and what has happened to it, as far as this seat may know."""
    require_kind(sheet, "scene", *Sheet.EXTRAS)
    leads = [each for each in leads_where(sight.table, target_id=sheet.id) if sight.seat.may_see(each.audience())]
    cases = [each.case for each in sight.rows(Involvement, person_id=sheet.id)] + sight.rows(
        Case, id=sheet.case_id or ""
    )
    places = [each.scene for each in sight.rows(Appearance, sheet_id=sheet.id)] + sight.rows(
        Sheet, id=sheet.scene_id or ""
    )
    cast = [each.sheet for each in sight.rows(Appearance, scene_id=sheet.id)]
    ties = [
        Ties(key="cases", heading=str(sight.campaign.game.case_words["many"]), links=list(map(_case, cases))),
        Ties(key="places", heading=_("Appears in"), links=[_sheet(sight, each) for each in places]),
        Ties(key="cast", heading=_("Who was there"), links=[_sheet(sight, each) for each in cast]),
        Ties(key="clues", heading=_("Found there"), links=list(map(_clue, sight.rows(Handout, sheet_id=sheet.id)))),
        Ties(key="leads", heading=_("What leads here"), links=[_clue(each.handout) for each in leads]),
    ]
    return _history(sight, sheet, before, ties, _sheet(sight, sheet))


@reading("handouts/{handout}/history")
def read_clue_history(sight: Sight, *, handout: Handout, before: Count | None = None) -> History:
    """Where a clue is found, where it leads, and what has happened to it."""
    leads = [each for each in leads_where(sight.table, handout_id=handout.id) if sight.seat.may_see(each.audience())]
    ties = [
        Ties(key="places", heading=_("Found in"), links=[_sheet(sight, handout.sheet)]),
        Ties(key="leads", heading=_("Leads to"), links=[_sheet(sight, each.target) for each in leads]),
    ]
    return _history(sight, handout, before, ties, _clue(handout))

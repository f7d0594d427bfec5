"""How a character has changed in play: its growth in the log, session by session."""

from itertools import groupby
from typing import TypedDict

from django.utils.translation import gettext as _

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.models import Entry
from campaigns.operations import reading
from sessions.models import Session
from sessions.selectors.moments import Part, moment_of, session_named
from sessions.selectors.sessions import every_session
from sheets.models import Sheet
from sheets.permissions import require_kind
from sheets.selectors.sheets import sheet_by_id
from sheets.selectors.values import ThemeView


class Timeline(TypedDict):
    name: str
    # Newest first.
    parts: list[Part]
    lost_themes: list[ThemeView]


def _place(sessions: list[Session], entry: Entry) -> int:
    """Where in the log it counts. A late answer to a session's end counts with that end."""
    named = session_named(entry)
    return next((each.last_seq or entry.seq for each in sessions if each.id == named), entry.seq)


def when(sessions: list[Session], entry: Entry) -> str:
    seq = _place(sessions, entry)
    session = next((each for each in reversed(sessions) if each.first_seq <= seq), None)
    if session is None:
        return _("Before session {number}").format(number=sessions[0].number) if sessions else _("So far")
    after = session.last_seq is not None and entry.seq > session.last_seq
    return (_("After session {number}") if after else _("Session {number}")).format(number=session.number)


@reading("sheets/{sheet}/timeline", feature="tags")
def read_timeline(sight: Sight, *, sheet: Sheet) -> Timeline:
    """How a character, or the crew, has changed in play, and the themes lost on the way."""
    require_kind(sheet, "character", "crew")
    view, sessions = sheet_by_id(sight, sheet.id), every_session(sight)
    growth = log.standing_entries(sight.seat).filter(kind="growth", sheet_id=sheet.id)
    entries = sorted(growth, key=lambda entry: (_place(sessions, entry), entry.seq), reverse=True)
    return Timeline(
        name=view["name"],
        parts=[
            Part(key="changes", heading=heading, moments=[moment_of(sight, entry) for entry in some])
            for heading, some in groupby(entries, lambda entry: when(sessions, entry))
        ],
        lost_themes=view["lost_themes"][::-1],
    )

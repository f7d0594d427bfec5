"""Reading a campaign's sessions."""

from typing import TypedDict

from campaigns.access.visibility import Sight, Table
from campaigns.operations import presents, reading
from moves.spotlight import being_played
from sessions.models import Session


class SessionView(TypedDict):
    id: str
    url: str
    number: int
    title: str
    played_on: str
    first_seq: int
    last_seq: int | None
    summary: str
    # The character whose player opens it, in games that have a monologue.
    opener: str


class Sessions(TypedDict):
    sessions: list[SessionView]


def latest_session(table: Table) -> Session | None:
    return next(iter(table.rows(Session, order="-first_seq", limit=1)), None)


def every_session(sight: Sight) -> list[Session]:
    """Oldest first."""
    return sorted(sight.rows(Session), key=lambda session: session.first_seq)


def last_ended(sight: Sight) -> Session | None:
    return next((each for each in reversed(every_session(sight)) if each.last_seq is not None), None)


@presents(Session)
def session_view(sight: Sight, session: Session) -> SessionView:
    return SessionView(
        id=session.id,
        url=session.url,
        number=session.number,
        title=session.title,
        played_on=session.played_on.isoformat(),
        first_seq=session.first_seq,
        last_seq=session.last_seq,
        summary=session.summary,
        opener=session.opener,
    )


@reading("sessions")
def read_sessions(sight: Sight) -> Sessions:
    """Every session, newest first. One with no `last_seq` is running."""
    return Sessions(sessions=[session_view(sight, each) for each in reversed(every_session(sight))])


def cast_so_far(table: Table, session: Session) -> list[str]:
    """Those who were there at the start, and those who have come since."""
    late = [sheet.id for sheet in being_played(table)] if session.last_seq is None else []
    return list(dict.fromkeys([*session.cast, *late]))

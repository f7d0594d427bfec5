"""A session's recap, and a character's timeline: the log, sifted. Each seat gets only what it may read there."""

from collections import Counter
from collections.abc import Collection
from itertools import groupby
from typing import TypedDict

from django.db.models import Q

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.models import Entry
from campaigns.operations import reading
from moves.tags.services.statuses import OVERCOME
from sessions.models import Session
from sessions.selectors.sessions import SessionView, every_session, session_view
from sessions.services.sessions import cast_so_far
from sheets.models import Sheet
from sheets.permissions import require_kind
from sheets.selectors.sheets import sheet_by_id
from sheets.selectors.values import ThemeView

# Each part of a recap, and the kinds of entry that it gathers.
PARTS = {
    "Scenes": ("scene",),
    "Dangers": ("danger",),
    "Key rolls": ("roll", "narration"),
    "Answers found": ("answer", "handout"),
    "Who changed": ("growth", "injury"),
    "Notes": ("note",),
}


class Moment(TypedDict):
    seq: int
    text: str
    # Not everyone at the table can read all of it.
    secret: bool


class Part(TypedDict):
    heading: str
    moments: list[Moment]


class Share(TypedDict):
    name: str
    rolls: int
    percent: int


class Recap(TypedDict):
    campaign: str
    session: SessionView
    # Only the parts that have something in them.
    parts: list[Part]
    spotlight: list[Share]


class Timeline(TypedDict):
    name: str
    # Newest first.
    parts: list[Part]
    lost_themes: list[ThemeView]


def _moment(sight: Sight, entry: Entry, narrated: Collection[str] = ()) -> Moment:
    """A roll whose story was written down needs none of the move's stock words."""
    view, headline = log.shown_entry(sight, entry), entry.detail.get("headline", "")
    brief = headline and entry.roll_id in narrated and view["text"].startswith(headline)
    return Moment(seq=view["seq"], text=headline if brief else view["text"], secret=view["secret"])


def _entries(sight: Sight, session: Session) -> list[Entry]:
    """Characters go on changing after the end, by Session End and Montage, so that counts until the next start."""
    gathered = Q(kind__in=sum(PARTS.values(), ())) | Q(text__contains=OVERCOME) | Q(secret_text__contains=OVERCOME)
    entries = log.standing_entries(sight.seat).filter(gathered, seq__gte=session.first_seq)
    if following := next((each for each in every_session(sight) if each.first_seq > session.first_seq), None):
        entries = entries.filter(seq__lt=following.first_seq)
    if session.last_seq is not None:
        played = entries.filter(seq__lte=session.last_seq, kind="roll").values("roll_id")
        cliffhanger = Q(kind="narration", roll_id__in=played)
        entries = entries.filter(Q(seq__lte=session.last_seq) | Q(kind="growth") | cliffhanger)
    return list(entries.order_by("seq"))


def _kind(sight: Sight, entry: Entry) -> str:
    """Any blow can be the one that overcomes a danger. What the MC does with one unseen is only preparation."""
    if entry.kind not in ("note", "undo") and OVERCOME in log.text_for(sight.seat, entry):
        return "danger"
    return "" if entry.kind == "danger" and not entry.text else entry.kind


def _spotlight(sight: Sight, session: Session, rolls: list[Entry]) -> list[Share]:
    cast = cast_so_far(sight.table, session)
    names = {entry.sheet_id: entry.detail.get("who", "Someone") for entry in rolls}
    names |= {
        sheet.id: sheet.shown_name
        for kind in Sheet.PLAYABLE
        for sheet in sight.rows(Sheet, kind=kind)
        if sheet.id in names or sheet.id in cast
    }
    counts = Counter(entry.sheet_id for entry in rolls)
    return [
        Share(name=names[each], rolls=counts[each], percent=round(100 * counts[each] / len(rolls)))
        for each in sorted(names, key=lambda each: (-counts[each], each))
    ]


@reading("sessions/{session}/recap")
def read_recap(sight: Sight, *, session: Session) -> Recap:
    """What happened in a session, as far as this seat may know. Whatever was undone is left out."""
    entries = _entries(sight, session)
    rolls = [
        each for each in entries if each.kind == "roll" and "notable" in each.detail and "teammate" not in each.detail
    ]
    narrated = {entry.roll_id for entry in entries if entry.kind == "narration"}
    kind = {entry.seq: _kind(sight, entry) for entry in entries}
    told = [
        each for each in entries if kind[each.seq] != "roll" or each.detail.get("notable") or each.roll_id in narrated
    ]
    # A roll's story may be written down after the next roll.
    rolled_at = {entry.roll_id: entry.seq for entry in rolls}
    told.sort(
        key=lambda entry: rolled_at.get(entry.roll_id, entry.seq) if entry.kind in PARTS["Key rolls"] else entry.seq
    )
    parts = [
        Part(heading=heading, moments=[_moment(sight, each, narrated) for each in told if kind[each.seq] in kinds])
        for heading, kinds in PARTS.items()
    ]
    return Recap(
        campaign=sight.campaign.name,
        session=session_view(sight, session),
        parts=[part for part in parts if part["moments"]],
        spotlight=_spotlight(sight, session, rolls) if rolls else [],
    )


def _when(sessions: list[Session], seq: int) -> str:
    session = next((each for each in reversed(sessions) if each.first_seq <= seq), None)
    if session is None:
        return f"Before session {sessions[0].number}" if sessions else "So far"
    after = session.last_seq is not None and seq > session.last_seq
    return f"After session {session.number}" if after else f"Session {session.number}"


@reading("sheets/{sheet}/timeline", feature="tags")
def read_timeline(sight: Sight, *, sheet: Sheet) -> Timeline:
    """How a character, or the crew, has changed in play, and the themes lost on the way."""
    require_kind(sheet, "character", "crew")
    view, sessions = sheet_by_id(sight, sheet.id), every_session(sight)
    entries = log.standing_entries(sight.seat).filter(kind="growth", sheet_id=sheet.id)
    return Timeline(
        name=view["name"],
        parts=[
            Part(heading=heading, moments=[_moment(sight, entry) for entry in some])
            for heading, some in groupby(entries, lambda entry: _when(sessions, entry.seq))
        ],
        lost_themes=view["lost_themes"][::-1],
    )

"""A session's recap: the log's events, sifted. Each seat gets only what it may read there."""

from collections import Counter, defaultdict
from operator import itemgetter
from typing import TypedDict

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.errors import NotFound
from campaigns.history import log
from campaigns.history.events import EVENTS, RecapPart
from campaigns.models import Entry
from campaigns.operations import reading
from campaigns.phrases import Wording
from sessions.models import Session
from sessions.selectors.moments import Moment, Part, filed, moment_of, session_named, told_once
from sessions.selectors.sessions import (
    SessionView,
    cast_so_far,
    every_session,
    last_ended,
    latest_session,
    session_view,
)
from sessions.selectors.story import Chapter, still_open, story_of
from sheets.models import Sheet

HEADINGS: dict[RecapPart, Wording] = {
    "scenes": gettext_lazy("Scenes"),
    "dangers": gettext_lazy("Dangers"),
    "rolls": gettext_lazy("Key rolls"),
    "answers": gettext_lazy("Answers found"),
    "changes": gettext_lazy("Who changed"),
    "notes": gettext_lazy("Notes"),
}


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
    # The same, scene by scene. There are none for a session that was logged before entries had events.
    scenes: list[Chapter]
    # Leads not followed, open questions and running clocks. Only the latest sessions have any.
    still_open: list[str]


def _entries(sight: Sight, session: Session) -> list[Entry]:
    """Characters go on changing after the end, by Session End and Montage, so that counts until the next start."""
    entries, late = log.standing_entries(sight.seat).filter(seq__gte=session.first_seq).order_by("seq"), []
    if following := next((each for each in every_session(sight) if each.first_seq > session.first_seq), None):
        late = list(entries.filter(seq__gte=following.first_seq, kind="growth", events__icontains=session.id))
        entries = entries.filter(seq__lt=following.first_seq)
    end = sight.campaign.seq if session.last_seq is None else session.last_seq
    found = [each for each in (*entries, *late) if session_named(each) in ("", session.id)]
    played = {each.roll_id for each in found if each.kind == "roll" and each.seq <= end}
    return [
        each
        for each in found
        if each.seq <= end
        or each.kind == "growth"
        or (each.kind == "narration" and each.roll_id in played)
        or any(EVENTS[told["code"]].recap == "changes" for told in log.events_for(sight.seat, each))
    ]


def _spotlight(sight: Sight, session: Session, rolls: list[Entry]) -> list[Share]:
    cast = cast_so_far(sight.table, session)
    names = {entry.sheet_id: entry.detail.get("who", _("Someone")) for entry in rolls}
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
    # A roll's story may be written down after the next roll.
    rolled_at = {entry.roll_id: entry.seq for entry in rolls}
    told: dict[RecapPart, list[tuple[int, Moment]]] = defaultdict(list)
    for entry, readable in told_once(sight, entries):
        for part, events in filed(entry, readable, narrated).items():
            place = rolled_at.get(entry.roll_id, entry.seq) if part == "rolls" else entry.seq
            told[part].append((place, moment_of(sight, entry, events)))
    return Recap(
        campaign=sight.campaign.name,
        session=session_view(sight, session),
        parts=[
            Part(key=key, heading=str(heading), moments=[each[1] for each in sorted(told[key], key=itemgetter(0))])
            for key, heading in HEADINGS.items()
            if key in told
        ],
        spotlight=_spotlight(sight, session, rolls) if rolls else [],
        scenes=story_of(sight, session, entries),
        still_open=still_open(sight.public) if session in (latest_session(sight.table), last_ended(sight)) else [],
    )


def whole_scene(sight: Sight, session: Session, key: str) -> tuple[Chapter, list[Moment]]:
    """A scene of the story, with a line for each of its entries, whether or not the MC has left that out."""
    for scene in story_of(sight, session, _entries(sight, session), whole=True):
        if scene["key"] == key:
            lines = {each["seq"]: each for part in reversed(scene["parts"]) for each in part["moments"]}
            return scene, [lines[seq] for seq in sorted(lines)]
    raise NotFound(_("That scene isn't in this session's story. It may have been undone."))

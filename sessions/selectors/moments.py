"""The lines that recaps and timelines are made of, and where in a recap each event goes."""

from collections import defaultdict
from collections.abc import Collection
from typing import TypedDict

from campaigns.access.visibility import Sight
from campaigns.history import log
from campaigns.history.events import EVENTS, OLD_VICTORY, LoggedEvent, RecapPart, text_of
from campaigns.models import Entry
from moves.tags.services.dangers import BEATEN
from moves.tags.status_events import OVERCOME

# Where an event goes that names no part of its own, by the kind of its entry.
PART_OF_KIND: dict[str, RecapPart] = {
    "scene": "scenes",
    "danger": "dangers",
    "roll": "rolls",
    "narration": "rolls",
    "answer": "answers",
    "handout": "answers",
    "growth": "changes",
    "injury": "changes",
    "note": "notes",
}
# Entries whose other events only keep the books. In any other they say how it came about.
BOOKKEEPING = ("session", "edit")


class Moment(TypedDict):
    seq: int
    text: str
    # Not everyone at the table can read all of it.
    secret: bool


class Part(TypedDict):
    key: str
    heading: str
    moments: list[Moment]


def is_secret(events: list[LoggedEvent]) -> bool:
    return any(each["audience"] == "readers" for each in events)


def moment_of(sight: Sight, entry: Entry, events: list[LoggedEvent] | None = None) -> Moment:
    events = events or log.events_for(sight.seat, entry)
    return Moment(seq=entry.seq, text=text_of(events), secret=is_secret(events))


def session_named(entry: Entry) -> str:
    """The id of the session that it belongs to, whenever it was written, if it names one."""
    return next((each["params"]["session"] for each in entry.events if "session" in each["params"]), "")


def told_once(sight: Sight, entries: list[Entry]) -> list[tuple[Entry, list[LoggedEvent]]]:
    """Each entry with the events that this seat may read. A win that was announced is told by the announcement."""
    told, announced = [], set[str]()
    for entry in reversed(entries):
        events = log.events_for(sight.seat, entry)
        announced.update(danger for each in BEATEN.among(events) for danger in each["about"][:1])
        repeated = [each for each in OVERCOME.among(events) if announced.intersection(each["about"])]
        told.append((entry, [each for each in events if each not in repeated]))
    return told[::-1]


def filed(entry: Entry, events: list[LoggedEvent], narrated: Collection[str]) -> dict[RecapPart, list[LoggedEvent]]:
    """The events that the recap tells, by part."""
    if OLD_VICTORY.among(events):
        return {"dangers": events}
    if entry.kind == "danger" and not entry.text:
        # What the MC does with a danger that nobody sees is only preparation.
        return {}
    usual = PART_OF_KIND.get(entry.kind, "")
    if entry.kind == "roll" and not (entry.detail.get("notable") or entry.roll_id in narrated):
        usual = ""
    if not usual and entry.kind not in BOOKKEEPING:
        usual = next(filter(None, (EVENTS[each["code"]].recap for each in events)), "")
    parts = defaultdict(list)
    for each in events:
        parts[EVENTS[each["code"]].recap or usual].append(each)
    if entry.roll_id in narrated and (brief := [each for each in parts["rolls"] if EVENTS[each["code"]].headline]):
        # A roll whose story was written down needs none of the move's stock words.
        parts["rolls"] = brief
    return {part: some for part, some in parts.items() if part and some}

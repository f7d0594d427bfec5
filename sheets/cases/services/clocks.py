"""Clocks: what comes nearer while the players look elsewhere."""

from typing import Annotated, Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.history.events import Event, event
from campaigns.models import LINE_LENGTH, MC_ONLY
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, field_changed, real_changes, require_unveiled
from campaigns.operations.inputs import Line, Name, Text, between
from sheets.labels import FIELD_LABELS
from sheets.models import Case, Clock, Sheet
from sheets.models.cases import MOST_SEGMENTS
from sheets.move_text import without_braces
from sheets.permissions import require_kind
from sheets.selectors.links import said_aloud

Size = Annotated[int, between(1, MOST_SEGMENTS)]
USUAL_SIZE = 4

SET = event("clock-set", gettext_lazy("A clock is set: {name}."))
STANDS = event("clock-stands", gettext_lazy("{name}: {filled} of {size}."), recap="changes", cost=True)
REACHED = event("clock-reached", gettext_lazy("{name}: {filled} of {size}. {text}"), recap="changes", cost=True)
FULL = event("clock-full", gettext_lazy("The clock is full: {name}."), recap="changes", cost=True)
REWRITTEN = event("clock-rewritten", gettext_lazy("{name}: its segments are rewritten."))
REMOVED = event("clock-removed", gettext_lazy("A clock is removed: {name}."))


def _segments(texts: list[str], size: int | None) -> list[str]:
    written = max((number for number, text in enumerate(texts, 1) if text), default=0)
    if max(written, size or len(texts)) > MOST_SEGMENTS:
        raise BadInput.on("segments", _("A clock has at most {most} segments.").format(most=MOST_SEGMENTS))
    if size and written > size:
        raise BadInput.on(
            "size", _("There is text for segment {number}, so it can't have fewer.").format(number=written)
        )
    if any(len(text) > LINE_LENGTH for text in texts):
        raise BadInput.on("segments", _("A segment holds at most {most:,} characters.").format(most=LINE_LENGTH))
    return (texts + [""] * MOST_SEGMENTS)[: size or len(texts) or USUAL_SIZE]


def _standing(clock: Clock, since: int) -> Event:
    """With the text of the segments reached since that one."""
    table = Table(clock.campaign)
    text = " ".join(filter(None, (said_aloud(table, each) for each in clock.segments[since : clock.filled])))
    counts = {"name": without_braces(clock.name), "filled": clock.filled, "size": len(clock.segments)}
    return REACHED(text=text, **counts) if text else STANDS(**counts)


@operation("POST clocks", kind="clock", created=True, mc_only=True)
def create_clock(
    act: Act,
    *,
    name: Name,
    size: Size | None = None,
    segments: list[Line] | None = None,
    case: Case | None = None,
    holder: Sheet | None = None,
    hidden: bool = True,
) -> Clock:
    """A clock on a `case`, or on a `holder`: a scene or a person. `segments` are their texts, which may be empty.

    With neither those nor a `size`, it has four. Unless it is `hidden`, players see it, and the texts that it reaches.
    """
    if bool(case) == bool(holder):
        raise BadInput.on("holder", _("Give a clock either a case or a holder."))
    if holder:
        require_kind(holder, "scene", "person", field="holder")
    texts = _segments(segments or [], size)
    clock = act.create(Clock, name=name, segments=texts, case=case, holder=holder, hidden=hidden)
    act.say(SET(name=without_braces(name)), clock.on, clock)
    return clock


@operation("PATCH clocks/{clock}", kind="edit", mc_only=True, more_fields=editable(Clock, "name hidden"))
def edit_clock(act: Act, *, clock: Clock, **given: Any) -> Clock:
    """Rename a clock, or show it to the players."""
    require_unveiled(act)
    called, changes = clock.name, real_changes(clock, given)
    act.update(clock, **changes)
    for name, value in changes.items():
        if name == "hidden" and not value:
            act.kind = "clock"
            act.say(_standing(clock, 0), clock.on, clock)
        else:
            act.say(field_changed(called, FIELD_LABELS[name], value), clock.on, clock, audience=MC_ONLY)
    return clock


@operation("POST clocks/{clock}/segments", kind="edit", mc_only=True)
def write_segments(
    act: Act, *, clock: Clock, size: Size | None = None, segments: list[Line] | None = None, lines: Text | None = None
) -> Clock:
    """Change how many segments a clock has, or their texts: as a list, or as `lines` like `3: The ferry leaves`."""
    require_unveiled(act)
    if lines is not None:
        segments = _read_lines(lines)
    texts = _segments(
        clock.segments if segments is None else segments, size or (None if segments else len(clock.segments))
    )
    if texts != clock.segments:
        act.update(clock, segments=texts, filled=min(clock.filled, len(texts)))
        act.say(REWRITTEN(name=clock.name), clock.on, clock, audience=MC_ONLY)
    return clock


def _read_lines(lines: str) -> list[str]:
    """A line with no number is the next segment's."""
    texts: list[str] = []
    for line in filter(None, map(str.strip, lines.splitlines())):
        number, colon, text = line.partition(":")
        if colon and number.isdecimal() and len(number) <= 2 and int(number) > len(texts):
            texts += [""] * (int(number) - len(texts) - 1) + [text.strip()]
        else:
            texts.append(line)
    return texts


@operation("POST clocks/{clock}/tick", kind="clock", mc_only=True)
def tick_clock(act: Act, *, clock: Clock, by: Annotated[int, between(-MOST_SEGMENTS, MOST_SEGMENTS)] = 1) -> Clock:
    """Fill segments, or with a negative number empty them."""
    before, size = clock.filled, len(clock.segments)
    filled = max(0, min(size, before + by))
    if filled == before:
        if by:
            raise NotAllowed(_("That clock is full.") if by > 0 else _("That clock is empty."))
        return clock
    act.update(clock, filled=filled)
    act.say(_standing(clock, before), clock.on, clock)
    if filled == size:
        act.say(FULL(name=without_braces(clock.name)), clock.on, clock)
    return clock


@operation("DELETE clocks/{clock}", kind="edit", mc_only=True)
def remove_clock(act: Act, *, clock: Clock) -> None:
    """Remove a clock."""
    act.say(REMOVED(name=without_braces(clock.name)), clock.on, clock)
    act.delete(clock)

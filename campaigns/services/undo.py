"""One undo for every action: put back the fields that an entry recorded, unless something newer is in the way."""

from collections.abc import Callable
from textwrap import shorten
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from campaigns.errors import BadInput, NotAllowed, NotFound, NotYours, Refusal
from campaigns.history import log
from campaigns.history.changes import Change, Fields, NewRows, erase, model_of, rows_by_id
from campaigns.history.events import Event, LoggedEvent, event
from campaigns.history.obstacles import Blocked, essentials, require_clear, require_fit
from campaigns.models import Entry, Row, Seat, narrowest
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.inputs import Count

MOST_TOGETHER = 10
# For a model whose rows are referred to by something other than their ids. After undo has changed one, this is given
# the row, the fields that it had until now, and the ids of all that the undone entry touched.
AFTER_UNDO: dict[type[Row], Callable[[Act, Any, Fields, set[str]], None]] = {}

UNDID = event("undid", gettext_lazy("Undid: {what}"), separator="\n")
REDID = event("redid", gettext_lazy("Redid: {what}"), separator="\n")
ENTRY = event("entry", "{events}", separator=" ")


def why_not_undoable(seat: Seat, entry: Entry) -> Refusal | None:
    """Whatever can be said without trying."""
    if entry.undo_by == "nobody" and entry.seat.role == "spectator":
        return NotAllowed(_("That was done without a name, so it is nobody's to undo."))
    if entry.undo_by == "nobody":
        return NotAllowed(_("Changes to seats and links can't be undone."))
    if not log.may_undo(seat, entry):
        mc_only = entry.undo_by == "mc"
        words = _("Only the {mc} can undo that.") if mc_only else _("Only its author or the {mc} can undo that.")
        return NotYours(words.format(mc=seat.campaign.game.mc))
    return _why_out_of_reach(seat, entry)


def _why_out_of_reach(seat: Seat, entry: Entry) -> Refusal | None:
    if entry.undone:
        return NotAllowed(_("That has already been undone."), code="already_undone")
    if entry.seq <= seat.campaign.undo_floor:
        return NotAllowed(_("That happened before this campaign was restored or upgraded, so it can't be undone."))
    return None


@operation("POST log/{seq}/undo", kind="undo")
def undo(act: Act, *, seq: Count, together: list[Count] | None = None) -> Entry:
    """Undo a log entry. Undoing an undo does the change again.

    `together` names up to 10 more to undo in the same step. When later changes are in the way, and this seat may undo
    them all, the refusal lists them in `fields.together`.
    """
    if len(together or ()) > MOST_TOGETHER:
        message = _("At most {most} more entries can be undone in one step.")
        raise BadInput.on("together", message.format(most=MOST_TOGETHER))
    seqs = {seq, *(together or ())}
    try:
        with transaction.atomic():
            entries = _take_back_all(act, seqs)[::-1]
    except Blocked as blocked:
        raise _with_a_way_out(act.seat, seq, seqs, blocked) from None
    act.sheet_id, act.roll_id = entries[0].sheet_id, entries[0].roll_id
    act.undo_by = "mc" if any(entry.undo_by == "mc" for entry in entries) else "author"
    readers = narrowest(*(frozenset(entry.readers.split()) for entry in entries if entry.secret_text))
    act.record(*_reversed([log.events_of(entry, secrets=True) for entry in entries]), readers)
    if readers is not None and (public := [log.events_of(entry, secrets=False) for entry in entries if entry.text]):
        act.record(*_reversed(public), None, instead=True)
    return act.finish()


def _reversed(told: list[list[LoggedEvent]]) -> tuple[Event, list[str]]:
    """The event that takes back these entries' events, and what it is about."""
    first, about = told[0][0], [row_id for events in told for each in events for row_id in each["about"]]
    if len(told) == 1 and first["code"] in (UNDID.code, REDID.code):
        # It names the change itself again, so that going to and fro nests nothing.
        return (REDID if first["code"] == UNDID.code else UNDID)(**first["params"]), about
    entries = [ENTRY(events=[Event(code=each["code"], params=each["params"]) for each in some]) for some in told]
    return UNDID(what=entries), about


def _take_back_all(act: Act, seqs: set[int]) -> list[Entry]:
    """Newest first. Each is read when its turn comes, since taking back an undo revives what that had struck."""
    entries = []
    for seq in sorted(seqs, reverse=True):
        entry = log.visible_entries(act.seat).filter(seq=seq).first()
        if entry is None:
            raise NotFound(_("There is no such entry in the log."))
        if refusal := why_not_undoable(act.seat, entry):
            raise refusal
        take_back(act, entry)
        entries.append(entry)
    return entries


def _with_a_way_out(seat: Seat, asked: int, seqs: set[int], blocked: Blocked) -> Refusal:
    """Rehearse with each culprit added in turn, to find all that would have to go too."""
    later: dict[int, str] = {}
    culprit = blocked.culprit
    while culprit and culprit.kind != "undo" and culprit.seq not in seqs | later.keys():
        if len(seqs) + len(later) > MOST_TOGETHER:
            break
        later[culprit.seq] = log.text_for(seat, culprit)
        try:
            with transaction.atomic():
                _take_back_all(Act(seat), seqs | later.keys())
                transaction.set_rollback(True)
        except Blocked as again:
            culprit = again.culprit
        except Refusal:
            break
        else:
            many = ngettext("A later change is in the way:", "{count} later changes are in the way:", len(later))
            listed = "".join(f"\n• {shorten(later[seq], 140)}" for seq in sorted(later))
            together = sorted((seqs | later.keys()) - {asked})
            return Blocked(many.format(count=len(later)) + listed, fields={"together": list(map(str, together))})
    return blocked


def _clear_to_undo(seat: Seat, entry: Entry) -> tuple[list[Change], dict[str, Row]]:
    """The changes to put back, and those of their rows that exist."""
    changes: list[Change] = entry.changes
    rows = rows_by_id((model_of(change), change["id"]) for change in changes)
    changes = [change for change in changes if change["id"] in rows or essentials(change) != {}]
    require_clear(seat, entry, changes, rows)
    return changes, rows


def why_not_offered(seat: Seat, entry: Entry) -> Refusal | None:
    """For a seat's own last entries. Whatever is in their way is somebody else's, or can't be undone either."""
    if refusal := why_not_undoable(seat, entry):
        return refusal
    try:
        _clear_to_undo(seat, entry)
    except Blocked as blocked:
        return blocked
    return None


def take_back(act: Act, entry: Entry) -> None:
    """Reverse an entry's changes as part of this act, and strike it through."""
    if refusal := _why_out_of_reach(act.seat, entry):
        raise refusal
    changes, rows = _clear_to_undo(act.seat, entry)

    restored, gone = [], []
    for change in changes:
        row = rows.get(change["id"])
        if change["before"] is None:
            continue
        if row is None:
            row = model_of(change)(id=change["id"], campaign=act.campaign, **change["before"])
            gone.append(row)
        else:
            act.update(row, **change["before"])
        restored.append(row)
    NewRows(gone).insert(act.changes)
    made = [rows[each["id"]] for each in changes if each["before"] is None and each["id"] in rows]
    erase(act.changes, made, just_read=True)
    require_fit(act.seat, entry, restored)
    for change in changes:
        if change["before"] and change["after"] and (follow := AFTER_UNDO.get(model_of(change))):
            follow(act, rows[change["id"]], change["after"], {each["id"] for each in entry.changes})

    act.strikes.append(entry.seq)
    _flip(entry)


def _flip(entry: Entry) -> None:
    """Strike an entry through, or revive it; what it had struck goes the other way, and so on down."""
    entries = Entry.objects.filter(campaign_id=entry.campaign_id)
    flipped, waiting, strikes = {entry.seq}, list(entry.strikes), dict[int, list[int]]()
    while waiting:
        seq = waiting.pop()
        if seq not in strikes:
            # Going to and fro makes a long chain of neighbours, so they are read together.
            nearby = entries.filter(seq__range=(seq - len(flipped) * 8, seq))
            strikes |= {seq: []} | dict(nearby.values_list("seq", "strikes"))
        flipped ^= {seq}
        waiting += strikes[seq]
    entry.undone = not entry.undone
    entries.filter(seq__in=flipped).update(undone=~F("undone"))

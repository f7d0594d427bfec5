"""One undo for every action: put back the fields that an entry recorded, unless something newer is in the way."""

from collections.abc import Callable
from textwrap import shorten
from typing import Any

from django.db import transaction
from django.db.models import ForeignKey, QuerySet

from campaigns import log
from campaigns.changes import Change, Fields, erase, fields_of, model_of, rows_by_id, with_dependants
from campaigns.errors import BadInput, NotAllowed, NotFound, NotYours, Refusal
from campaigns.inputs import Count
from campaigns.models import Entry, Row, Seat, narrowest
from campaigns.operations import operation
from campaigns.writing import Act

MOST_TOGETHER = 10
# For a model whose rows are referred to by something other than their ids. After undo has changed one, this is given
# the row, the fields that it had until now, and the ids of all that the undone entry touched.
AFTER_UNDO: dict[type[Row], Callable[[Act, Any, Fields, set[str]], None]] = {}


class Blocked(NotAllowed):
    code = "undo_conflict"
    # The later entry that is in the way, if the acting seat may know of it.
    culprit: Entry | None = None


@operation("POST log/{seq}/undo", kind="undo")
def undo(act: Act, *, seq: Count, together: list[Count] | None = None) -> Entry:
    """Undo a log entry. Undoing an undo does the change again.

    `together` names up to 10 more to undo in the same step. When later changes are in the way, and this seat may undo
    them all, the refusal lists them in `fields.together`.
    """
    if len(together or ()) > MOST_TOGETHER:
        raise BadInput.on("together", f"At most {MOST_TOGETHER} more entries can be undone in one step.")
    seqs = {seq, *(together or ())}
    try:
        with transaction.atomic():
            entries = _take_back_all(act, seqs)
    except Blocked as blocked:
        raise _with_a_way_out(act.seat, seqs, blocked) from None
    act.sheet_id, act.roll_id = entries[-1].sheet_id, entries[-1].roll_id
    act.undo_by = "mc" if any(entry.undo_by == "mc" for entry in entries) else "author"
    public = "\n".join(entry.text for entry in reversed(entries) if entry.text)
    if secrets := [frozenset(entry.readers.split()) for entry in entries if entry.secret_text]:
        whole = "\n".join(entry.secret_text or entry.text for entry in reversed(entries))
        act.say(_reversed(whole), audience=narrowest(*secrets), otherwise=public and _reversed(public))
    else:
        act.say(_reversed(public))
    return act.finish()


def _take_back_all(act: Act, seqs: set[int]) -> list[Entry]:
    """Newest first. Each is read when its turn comes, since taking back an undo revives what that had struck."""
    entries = []
    for seq in sorted(seqs, reverse=True):
        entry = log.visible_entries(act.seat).filter(seq=seq).first()
        if entry is None:
            raise NotFound("There is no such entry in the log.")
        if entry.undo_by == "nobody":
            raise NotAllowed("Changes to seats and links can't be undone.")
        if not log.may_undo(act.seat, entry):
            mc = act.campaign.game.mc
            whose = f"Only the {mc}" if entry.undo_by == "mc" else f"Only its author or the {mc}"
            raise NotYours(f"{whose} can undo that.")
        take_back(act, entry)
        entries.append(entry)
    return entries


def _with_a_way_out(seat: Seat, seqs: set[int], blocked: Blocked) -> Refusal:
    """Rehearse with each culprit added in turn, to find all that would have to go too."""
    later: dict[int, str] = {}
    culprit = blocked.culprit
    while culprit and not culprit.strikes and culprit.seq not in seqs and len(seqs) + len(later) <= MOST_TOGETHER:
        if culprit.seq in later:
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
            listed = "".join(f"\n• {shorten(later[seq], 140)}" for seq in sorted(later))
            many = f"{len(later)} later changes are" if len(later) > 1 else "A later change is"
            together = sorted(seqs | later.keys())[1:]
            return Blocked(f"{many} in the way:{listed}", fields={"together": list(map(str, together))})
    return blocked


def _reversed(text: str) -> str:
    if text.startswith("Undid: "):
        return "Redid: " + text.removeprefix("Undid: ")
    return "Undid: " + text.removeprefix("Redid: ")


def take_back(act: Act, entry: Entry) -> None:
    """Reverse an entry's changes as part of this act, and strike it through."""
    if entry.undone:
        raise NotAllowed("That has already been undone.", code="already_undone")
    if entry.seq <= act.campaign.undo_floor:
        raise NotAllowed("That happened before this campaign was restored or upgraded, so it can't be undone.")
    changes: list[Change] = entry.changes
    rows = rows_by_id((model_of(change), change["id"]) for change in changes)
    changes = [change for change in changes if change["id"] in rows or _essentials(change) != {}]
    for change in changes:
        _check_unchanged(act, entry, change, rows.get(change["id"]))
    made = [rows[change["id"]] for change in changes if change["before"] is None and change["id"] in rows]
    for dependant in with_dependants(*made):
        # A row that came with no entry, like a roll that is being built, is in nobody's way.
        if dependant.id not in rows and _later(entry, dependant.id).exists():
            raise _blocked(act, entry, dependant.id)

    restored = []
    for change in changes:
        row = rows.get(change["id"])
        if change["before"] is None:
            continue
        if row is None:
            row = model_of(change)(id=change["id"], campaign=act.campaign, **change["before"])
            row.save(force_insert=True)
            act.changes.record(row, None, fields_of(row))
        else:
            act.update(row, **change["before"])
        restored.append(row)
    erase(act.changes, made)
    _check_fit(act, entry, restored)
    for change in changes:
        if change["before"] and change["after"] and (follow := AFTER_UNDO.get(model_of(change))):
            follow(act, rows[change["id"]], change["after"], set(entry.touched.split()))

    act.strikes.append(entry.seq)
    _flip(entry)


def _flip(entry: Entry) -> None:
    """Strike an entry through, or revive it; what it had struck goes the other way."""
    entry.undone = not entry.undone
    entry.save(update_fields=["undone"])
    for struck in Entry.objects.filter(campaign_id=entry.campaign_id, seq__in=entry.strikes):
        _flip(struck)


def _essentials(change: Change) -> Fields | None:
    """What the change left, less the fields that a model calls `incidental`: habits, which contradict nothing."""
    incidental, after = getattr(model_of(change), "incidental", ()), change["after"]
    return None if after is None else {name: value for name, value in after.items() if name not in incidental}


def _check_unchanged(act: Act, entry: Entry, change: Change, row: Row | None) -> None:
    after = _essentials(change)
    if row is None:
        # A row that left with no entry, like a prompt that cleared itself, is in nobody's way.
        if after is not None and (change["before"] is not None or _deleted_since(entry, change["id"])):
            raise _blocked(act, entry, change["id"])
    elif after is None:
        raise _blocked(act, entry, row.id)
    elif changed := [name for name, value in fields_of(row, list(after)).items() if value != after[name]]:
        raise _blocked(act, entry, row.id, changed)


def _check_fit(act: Act, entry: Entry, restored: list[Row]) -> None:
    """Restored rows need the rows that they hang from, and places that nothing newer has taken."""
    parents = [
        (parent, parent_id)
        for row in restored
        for field in row._meta.concrete_fields
        if isinstance(field, ForeignKey) and issubclass(parent := field.related_model, Row)
        if (parent_id := getattr(row, field.attname))
    ]
    present = rows_by_id(parents)
    for _, parent_id in parents:
        if parent_id not in present:
            raise _blocked(act, entry, parent_id)
    for rival in (rival for row in restored for rival in row.rivals()):
        if _later(entry, rival.id).filter(undone=False, strikes=[]).exists():
            raise _blocked(act, entry, rival.id)


def _later(entry: Entry, row_id: str) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign_id=entry.campaign_id, seq__gt=entry.seq, touched__contains=row_id)


def _change_to(row_id: str, entry: Entry) -> Change:
    changes: list[Change] = entry.changes
    return next(change for change in changes if change["id"] == row_id)


def _deleted_since(entry: Entry, row_id: str) -> bool:
    last = _later(entry, row_id).order_by("-seq").first()
    return last is not None and _change_to(row_id, last)["after"] is None


def _blocked(act: Act, entry: Entry, row_id: str, fields: list[str] | None = None) -> Blocked:
    def touches(later: Entry) -> bool:
        change = _change_to(row_id, later)
        return not fields or change["after"] is None or any(name in change["after"] for name in fields)

    standing = [later for later in _later(entry, row_id).filter(undone=False).order_by("-seq")[:50] if touches(later)]
    # An undo of something later only cancels it out, so an ordinary change is the better culprit.
    culprit = next((later for later in standing if not later.strikes), standing[0] if standing else None)
    if culprit and (text := log.text_for(act.seat, culprit)):
        blocked = Blocked(f"A later change is in the way: “{text}” Undo that first.")
        blocked.culprit = culprit
        return blocked
    return Blocked("A later change is in the way, so this can't be undone.")

"""What stands in the way of undoing an entry."""

from collections.abc import Collection, Iterator
from functools import reduce
from operator import or_

from django.db.models import ForeignKey, Q, QuerySet
from django.utils.translation import gettext as _

from campaigns.errors import NotAllowed
from campaigns.history import log
from campaigns.history.changes import Change, Fields, dependants, fields_of, model_of, rows_by_id
from campaigns.models import Entry, Row, Seat

# By a row's id: some of its fields, or None for the row itself, which was made or deleted.
Claims = dict[str, Collection[str] | None]
# Up to this many rows, it finds their entries sooner than it can hand over all the rest.
SOUGHT_BY_THE_DATABASE = 12


class Blocked(NotAllowed):
    code = "undo_conflict"
    # The later entry that is in the way, if the acting seat may know of it.
    culprit: Entry | None = None


def essentials(change: Change) -> Fields | None:
    """What the change left, less the fields that a model calls `incidental`: habits, which contradict nothing."""
    incidental, after = getattr(model_of(change), "incidental", ()), change["after"]
    return None if after is None else {name: value for name, value in after.items() if name not in incidental}


def _claims(changes: list[Change]) -> Claims:
    claims = {change["id"]: None if change["before"] is None else essentials(change) for change in changes}
    return {row_id: fields for row_id, fields in claims.items() if fields != {}}


def _meet(ours: Claims, theirs: Claims) -> bool:
    shared = ((ours[row_id], theirs[row_id]) for row_id in ours.keys() & theirs.keys())
    return any(one is None or other is None or set(one) & set(other) for one, other in shared)


def _standing_after(entry: Entry, row_ids: Collection[str]) -> Iterator[Entry]:
    """Those that touched one of these rows, newest first. One pass, since an import has thousands of rows."""
    later = Entry.objects.filter(campaign_id=entry.campaign_id, seq__gt=entry.seq, undone=False).order_by("-seq")
    if not row_ids:
        return
    if len(row_ids) <= SOUGHT_BY_THE_DATABASE:
        later = later.filter(reduce(or_, (Q(touched__contains=row_id) for row_id in row_ids)))
    for pk, touched in list(later.values_list("pk", "touched")):
        if any(row_id in row_ids for row_id in touched.split()):
            yield later.get(pk=pk)


def _obstacle(entry: Entry) -> Entry | None:
    """It goes by entries and not by values, which may have come round to the same again."""
    ours, redoing = _claims(entry.changes), entry.kind == "undo"
    revived = Entry.objects.filter(campaign_id=entry.campaign_id, seq__in=entry.strikes if redoing else ())
    needed: Claims = {
        row_id: names for used in revived.values_list("used", flat=True) for row_id, names in used.items()
    }
    for later in _standing_after(entry, ours.keys() | needed.keys()):
        theirs = _claims(later.changes)
        if later.kind != "undo":
            if _meet(ours, theirs) or _meet(ours, later.used):
                return later
        # An undo of something later only cancels it out. One that reached further back took away what a redo needs.
        elif redoing and min(later.strikes) < entry.seq and (_meet(ours, theirs) or _meet(needed, theirs)):
            return later
    return None


def require_clear(seat: Seat, entry: Entry, changes: list[Change], rows: dict[str, Row]) -> None:
    """Before an entry is taken back. `rows` are those of its changes that exist."""
    if later := _obstacle(entry):
        raise _blocked_by(seat, later)
    # Rows change with no entry too, and an entry's records may be older than the rule above.
    for change in changes:
        row, after = rows.get(change["id"]), essentials(change)
        if row is None:
            # One that left with no entry, like a prompt that cleared itself, is in nobody's way.
            if after is not None and change["before"] is not None:
                raise _blocked_at(seat, entry, change["id"])
        elif after is None or fields_of(row, list(after)) != after:
            raise _blocked_at(seat, entry, row.id)
    made = [rows[change["id"]] for change in changes if change["before"] is None and change["id"] in rows]
    for _model, row_id in dependants(made):
        # Nor is one that came with no entry, like a roll that is being built.
        if row_id not in rows and _later(entry, row_id).exists():
            raise _blocked_at(seat, entry, row_id)


def require_fit(seat: Seat, entry: Entry, restored: list[Row]) -> None:
    """Restored rows need the rows that they hang from, and places that nothing newer has taken."""
    parents = [
        (parent, parent_id)
        for row in restored
        for field in row._meta.concrete_fields
        if isinstance(field, ForeignKey) and issubclass(parent := field.related_model, Row)
        if (parent_id := getattr(row, field.attname))
    ]
    present = rows_by_id(parents)
    for _model, parent_id in parents:
        if parent_id not in present:
            raise _blocked_at(seat, entry, parent_id)
    for rival in (rival for row in restored for rival in row.rivals()):
        if _later(entry, rival.id).filter(undone=False).exclude(kind="undo").exists():
            raise _blocked_at(seat, entry, rival.id)


def _later(entry: Entry, row_id: str) -> QuerySet[Entry]:
    return Entry.objects.filter(campaign_id=entry.campaign_id, seq__gt=entry.seq, touched__contains=row_id)


def _blocked_at(seat: Seat, entry: Entry, row_id: str) -> Blocked:
    standing = _later(entry, row_id).filter(undone=False).order_by("-seq")
    return _blocked_by(seat, standing.exclude(kind="undo").first() or standing.first())


def _blocked_by(seat: Seat, culprit: Entry | None) -> Blocked:
    if culprit and (text := log.text_for(seat, culprit)):
        words = (
            _("A later change is in the way: “{text}” Undo that first.")
            if seat.is_mc or log.may_undo(seat, culprit)
            else _("A later change is in the way: “{text}” The {mc} can undo both.")
        )
        blocked = Blocked(words.format(text=text, mc=seat.campaign.game.mc))
        blocked.culprit = culprit
        return blocked
    return Blocked(_("A later change is in the way, so this can't be undone."))

"""Notes in the log, and whispers, which stay flagged until they are read."""

from typing import Annotated

from campaigns.errors import BadInput, NotYours
from campaigns.history import log
from campaigns.models import MC_ONLY, Entry, Seat
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import require_unveiled
from campaigns.operations.inputs import Count, Id, Words

NOTE_LENGTH = 4000
Note = Annotated[str, Words(NOTE_LENGTH, lines=True)]


@operation("POST notes", kind="note", created=True)
def write_note(act: Act, *, text: Note, private: bool = False, to: Id | None = None) -> Entry:
    """Write in the log, for the whole table.

    A player's `private` note is whispered to the MC. The MC whispers by naming a player's seat in `to`; with
    `private` alone, nobody else reads it.
    """
    seat, mc = act.seat, act.campaign.game.mc
    other = Seat.objects.filter(campaign=act.campaign, id=to, removed=False).first() if to else None
    if to and (other is None or other.role == "spectator"):
        raise BadInput.on("to", "That player isn't at this table.")
    if other and other.is_player and not seat.is_mc:
        raise NotYours(f"A player can whisper only to the {mc}.")
    if other and other.is_player:
        act.say(f"{seat.name} whispers to {other.name}: {text}", audience=frozenset([other.id]))
        _flag(act, id=other.id)
    elif not (private or other):
        act.say(f"{seat.name}: {text}")
    elif seat.is_mc:
        act.say(f"{seat.name}, privately: {text}", audience=MC_ONLY)
    else:
        act.say(f"{seat.name} whispers to the {mc}: {text}", audience=frozenset([seat.id]))
        _flag(act, role="mc")
    return act.finish()


def _flag(act: Act, **whom: str) -> None:
    Seat.objects.filter(campaign=act.campaign, unread_from=0, **whom).update(unread_from=act.campaign.seq + 1)


def unread_whispers(seat: Seat) -> list[Entry]:
    """Oldest first, and no more than a dialog can show."""
    if not seat.unread_from:
        return []
    notes = log.standing_entries(seat).filter(kind="note", text="", seq__gte=seat.unread_from)
    return list(notes.exclude(seat=seat).order_by("seq")[: log.RECENT])


@operation("POST whispers/read")
def mark_whispers_read(act: Act, *, seq: Count) -> None:
    """Stop flagging the whispers to this seat, up to and including the log entry `seq`."""
    seat = act.seat
    require_unveiled(act)
    if seat.unread_from:
        seat.unread_from = max(seat.unread_from, min(seq, act.campaign.seq) + 1)
        Seat.objects.filter(id=seat.id).update(unread_from=seat.unread_from if unread_whispers(seat) else 0)

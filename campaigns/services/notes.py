"""Notes in the log, and whispers, which stay flagged until they are read."""

from typing import Annotated

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.errors import BadInput, NotYours
from campaigns.history import log
from campaigns.history.events import event
from campaigns.models import MC_ONLY, Entry, Seat
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import require_unveiled
from campaigns.operations.inputs import Count, Id, Words

NOTE_LENGTH = 4000
Note = Annotated[str, Words(NOTE_LENGTH, lines=True)]

NOTE = event("note", gettext_lazy("{who}: {text}"))
PRIVATE_NOTE = event("note-private", gettext_lazy("{who}, privately: {text}"))
WHISPER = event("whisper", gettext_lazy("{who} whispers to {to}: {text}"))
WHISPER_TO_MC = event("whisper-to-mc", gettext_lazy("{who} whispers to the {mc}: {text}"))


@operation("POST notes", kind="note", created=True)
def write_note(act: Act, *, text: Note, private: bool = False, to: Id | None = None) -> Entry:
    """Write in the log, for the whole table.

    A player's `private` note is whispered to the MC. The MC whispers by naming a player's seat in `to`; with
    `private` alone, nobody else reads it.
    """
    seat, mc = act.seat, act.campaign.game.mc
    other = Seat.objects.filter(campaign=act.campaign, id=to, removed=False).first() if to else None
    if to and (other is None or other.role == "spectator"):
        raise BadInput.on("to", _("That player isn't at this table."))
    if other and other.is_player and not seat.is_mc:
        raise NotYours(_("A player can whisper only to the {mc}.").format(mc=mc))
    if other and other.is_player:
        act.say(WHISPER(who=seat.name, to=other.name, text=text), audience=frozenset([other.id]))
        flag_unread(act, id=other.id)
    elif not (private or other):
        act.say(NOTE(who=seat.name, text=text))
    elif seat.is_mc:
        act.say(PRIVATE_NOTE(who=seat.name, text=text), audience=MC_ONLY)
    else:
        act.say(WHISPER_TO_MC(who=seat.name, mc=mc, text=text), audience=frozenset([seat.id]))
        flag_unread(act, role="mc")
    return act.finish()


def flag_unread(act: Act, **whom: str) -> None:
    """Keep the entry that is being written before these seats' eyes, until they have read it."""
    Seat.objects.filter(campaign=act.campaign, unread_from=0, **whom).update(unread_from=act.campaign.seq + 1)


def unread_whispers(seat: Seat) -> list[Entry]:
    """Oldest first, and no more than a dialog can show."""
    if not seat.unread_from:
        return []
    # A private answer is whispered to whoever asked. The MC may read those too, but isn't who they are for.
    kinds = ("note",) if seat.is_mc else ("note", "answer")
    notes = log.standing_entries(seat).filter(kind__in=kinds, text="", seq__gte=seat.unread_from)
    return list(notes.exclude(seat=seat).order_by("seq")[: log.RECENT])


@operation("POST whispers/read")
def mark_whispers_read(act: Act, *, seq: Count) -> None:
    """Stop flagging the whispers to this seat, up to and including the log entry `seq`."""
    seat = act.seat
    require_unveiled(act)
    if seat.unread_from:
        seat.unread_from = max(seat.unread_from, min(seq, act.campaign.seq) + 1)
        Seat.objects.filter(id=seat.id).update(unread_from=seat.unread_from if unread_whispers(seat) else 0)

"""Notes in the log."""

from typing import Annotated

from campaigns.errors import BadInput, NotYours
from campaigns.inputs import Id, Words
from campaigns.models import MC_ONLY, Entry, Seat
from campaigns.operations import operation
from campaigns.writing import Act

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
    elif not (private or other):
        act.say(f"{seat.name}: {text}")
    elif seat.is_mc:
        act.say(f"{seat.name}, privately: {text}", audience=MC_ONLY)
    else:
        act.say(f"{seat.name} whispers to the {mc}: {text}", audience=frozenset([seat.id]))
    return act.finish()

"""Notes, whispers and sessions."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from campaigns.models import Seat
from campaigns.services.notes import write_note
from sessions.command_line.names import matches
from sessions.command_line.offers import Offer, command, step
from sessions.command_line.stage import Stage
from sessions.selectors.sessions import latest_session
from sessions.services.sessions import end_session, start_session
from sheets.models import Sheet


@command(
    gettext_noop("note {text}"),
    gettext_lazy("Write in the log"),
    example={"text": gettext_lazy("they owe the ferryman")},
    order=60,
)
def note(stage: Stage, text: str) -> Iterator[Offer]:
    public = Offer(_("For the whole table"), steps=[step(write_note, text=text)])
    steps = [step(write_note, text=text, private=True)]
    yield Offer(_("A note for you alone"), steps=steps, icon="pencil", variants=[public])


@command(
    gettext_noop("whisper {who} {text}"),
    gettext_lazy("Tell one player"),
    example={"text": gettext_lazy("you know that face")},
    kinds=Sheet.PLAYABLE,
    order=61,
)
def whisper(stage: Stage, who: str, text: str) -> Iterator[Offer]:
    def names(seat: Seat) -> list[str]:
        return [seat.name, *(sheet.name for sheet in stage.present(*Sheet.PLAYABLE) if sheet.owner_id == seat.id)]

    for fit, seat in matches(who, (each for each in stage.table.seats.values() if each.is_player), names):
        steps = [step(write_note, text=text, to=seat.id)]
        yield Offer(_("Whisper to {name}").format(name=seat.name), fit, steps, icon="lock")


@command(gettext_noop("start session"), gettext_lazy("Start the next session"), order=80)
def start(stage: Stage) -> Iterator[Offer]:
    yield Offer(_("Start session"), steps=[step(start_session)], icon="play")


@command(gettext_noop("end session"), gettext_lazy("End the session"), order=81)
def end(stage: Stage) -> Iterator[Offer]:
    if session := latest_session(stage.table):
        yield Offer(_("End session"), steps=[step(end_session, session=session)], icon="check")

"""Starting, ending and describing a session."""

from datetime import date
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight, Table
from campaigns.errors import BadInput, NotAllowed
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import editable, field_changed, real_changes
from campaigns.operations.inputs import OptionalName
from moves.prompts.services import clear_spoken
from moves.spotlight import being_played
from moves.tags.rules.turns import next_in_turn
from sessions.events import BEGINS, BEGINS_TITLED, CALLED, DANGER_UNDER_WAY, ENDS, MONOLOGUE, SCENE_UNDER_WAY
from sessions.models import HIGHEST_SESSION, Session
from sessions.selectors.sessions import cast_so_far, latest_session
from sheets.models import Sheet
from sheets.permissions import require_kind
from sheets.selectors.loading import Folder
from sheets.selectors.ties import in_open_scenes
from sheets.services.entrances import JOINS, PRESENT
from sheets.services.scenes import UNNAMED

FIELDS = {
    "number": gettext_lazy("number"),
    "title": gettext_lazy("title"),
    "played_on": gettext_lazy("date"),
    "summary": gettext_lazy("summary"),
}


def next_opener(table: Table) -> Sheet | None:
    """Whose monologue the next session has: it goes round the table."""
    if not table.campaign.game.has("downtime"):
        return None
    cast, last = {sheet.id: sheet for sheet in being_played(table)}, latest_session(table)
    return cast.get(next_in_turn(list(cast), last.opener_id if last else ""))


def _next_number(table: Table) -> int:
    """After the highest that there can be, the lowest that is free."""
    taken = set(Session.objects.filter(campaign=table.campaign).values_list("number", flat=True))
    following = max(taken, default=0) + 1
    return following if following <= HIGHEST_SESSION else min(set(range(1, following)) - taken)


@operation("POST sessions", kind="session", created=True, mc_only=True)
def start_session(act: Act, *, title: OptionalName = "", played_on: date | None = None) -> Session:
    """Start the next session. In City of Mist it renews Flashbacks and improvements, and names who opens."""
    table = Table(act.campaign)
    if (last := latest_session(table)) and last.last_seq is None:
        raise NotAllowed(
            _("Session {number} is still running. End it first.").format(number=last.number), code="session_running"
        )
    session = act.create(
        Session,
        number=_next_number(table),
        title=title,
        played_on=played_on or timezone.localdate(),
        first_seq=act.campaign.seq + 1,
        cast=[sheet.id for sheet in being_played(table)],
    )
    act.say(BEGINS_TITLED(number=session.number, title=title) if title else BEGINS(number=session.number))
    _set_the_stage(act, table)
    if opener := next_opener(table):
        _name_opener(act, session, opener)
    act.campaign.game.on_session_start(act, session)
    return session


def _set_the_stage(act: Act, table: Table) -> None:
    """What was opened or revealed before the session began belongs in its recap too."""
    seen = [sheet for sheet in Folder.on_stage(table).sheets.values() if sheet.audience() is None]
    for scene in (each for each in seen if each.kind == "scene" and each.name != UNNAMED):
        act.say(SCENE_UNDER_WAY(name=scene.shown_name), scene)
    for danger in (each for each in seen if each.kind == "danger"):
        act.say(DANGER_UNDER_WAY(name=danger.shown_name), danger, danger.scene)
    for each in in_open_scenes(Sight.of(act.seat).public).values():
        who, where = each.sheet.shown_name, each.scene.shown_name
        act.say(
            PRESENT(who=who) if each.sheet.kind == "person" else JOINS(who=who, scene=where), each.sheet, each.scene
        )


def _name_opener(act: Act, session: Session, sheet: Sheet) -> None:
    act.update(session, opener_id=sheet.id, opener=sheet.name)
    act.say(MONOLOGUE(who=sheet.name))


@operation("POST sessions/{session}/monologue", kind="session", mc_only=True, feature="downtime")
def pass_monologue(act: Act, *, session: Session, sheet: Sheet) -> Session:
    """Give the opening monologue to another character. The turn goes on from them."""
    require_kind(sheet, "character")
    if sheet.audience() is not None:
        raise BadInput.on("sheet", _("The table can't see that character."))
    _name_opener(act, session, sheet)
    return session


@operation("POST sessions/{session}/end", kind="session", mc_only=True)
def end_session(act: Act, *, session: Session) -> Session:
    """End a session. In City of Mist every player is then offered the Session End choices."""
    if session.last_seq is not None:
        raise NotAllowed(_("Session {number} has already ended.").format(number=session.number), code="session_ended")
    table = Table(act.campaign)
    act.update(session, last_seq=act.campaign.seq + 1, cast=cast_so_far(table, session))
    act.say(ENDS(number=session.number))
    clear_spoken(act)
    act.campaign.game.on_session_end(act, session)
    return session


@operation(
    "PATCH sessions/{session}",
    kind="edit",
    mc_only=True,
    more_fields=editable(Session, " ".join(FIELDS)),
)
def edit_session(act: Act, *, session: Session, **given: Any) -> Session:
    """Change a session's number, title or date, or write the summary that the whole table reads in its recap."""
    changes, called = real_changes(session, given), CALLED(number=session.number)
    if "number" in changes and Session.objects.filter(campaign=act.campaign, number=changes["number"]).exists():
        raise BadInput.on("number", _("There is already a session {number}.").format(number=changes["number"]))
    act.update(session, **changes)
    for name, value in changes.items():
        act.say(field_changed(called, FIELDS[name], value.isoformat() if isinstance(value, date) else value))
    return session

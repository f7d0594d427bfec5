"""The MC's edits to the story of a session. The log itself is never changed."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.access.visibility import Sight
from campaigns.errors import BadInput
from campaigns.history.events import event
from campaigns.operations import operation
from campaigns.operations.act import Act
from campaigns.operations.editing import require_unveiled
from campaigns.operations.inputs import Count, Line, Text
from sessions.models import Session
from sessions.selectors.recap import whole_scene

RETOLD = event("recap-edited", gettext_lazy("The recap of session {number} is edited."))


@operation("POST sessions/{session}/story", kind="edit", mc_only=True)
def retell_scene(
    act: Act, *, session: Session, scene: Line, text: Text | None = None, leave_out: list[Count] | None = None
) -> Session:
    """Edit one of a recap's `scenes`, by its `key`: your own `text`, and the `seq` of each line to leave out."""
    require_unveiled(act)
    lines = {each["seq"] for each in whole_scene(Sight.of(act.seat), session, scene)[1]}
    if set(leave_out or ()) - lines:
        raise BadInput.on("leave_out", _("One of those lines isn't in this scene."))
    retold = session.retold if text is None else session.retold | {scene: text}
    retold = {key: words for key, words in retold.items() if words}
    left_out = session.left_out if leave_out is None else sorted((set(session.left_out) - lines) | set(leave_out))
    if (retold, left_out) != (session.retold, session.left_out):
        act.update(session, retold=retold, left_out=left_out)
        act.say(RETOLD(number=session.number))
    return session

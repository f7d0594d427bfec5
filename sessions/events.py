"""What the log says of sessions, and of a scene's end. The story of a session is divided by these."""

from django.utils.translation import gettext_lazy

from campaigns.history.events import event

BEGINS = event("session-begins", gettext_lazy("Session {number} begins."))
BEGINS_TITLED = event("session-begins-titled", gettext_lazy("Session {number} begins: “{title}”."))
CALLED = event("session", gettext_lazy("Session {number}"))
ENDS = event("session-ends", gettext_lazy("Session {number} ends."))
MONOLOGUE = event("monologue", gettext_lazy("The opening monologue is {who}'s."))
SCENE_UNDER_WAY = event("scene-under-way", gettext_lazy("The scene is set: {name}."), recap="scenes")
DANGER_UNDER_WAY = event("danger-under-way", gettext_lazy("{name} is here."), recap="dangers")
SCENE_ENDS = event("scene-ends", gettext_lazy("The scene ends: {name}."))
UNNAMED_SCENE_ENDS = event("unnamed-scene-ends", gettext_lazy("The scene ends."))

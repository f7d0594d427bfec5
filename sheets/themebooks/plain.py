"""Questions that fit any idea, each with an example, for a theme without a themebook."""

from campaigns.phrases import _

PLAIN_POWERS = (
    (_("What is the first thing that this lets you do?"), _("picks any lock")),
    (_("What do you have, or who do you know, because of it?"), _("a friend in the police")),
    (_("How does it get you out of trouble?"), _("quick on my feet")),
    (_("What about it would surprise people?"), _("never forgets a face")),
)
PLAIN_WEAKNESSES = ((_("How does it get you into trouble?"), _("can't resist a dare")),)

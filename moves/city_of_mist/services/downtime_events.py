"""What the log says of Montages and Session End."""

from django.utils.translation import gettext_lazy

from campaigns.history.events import event

RENEWED = event("uses-renewed", gettext_lazy("Flashbacks and improvements are renewed."))
MONTAGE = event("montage", gettext_lazy("Montage: each character picks how to spend the downtime."))
MONTAGE_WAITS = event(
    "montage-waits", gettext_lazy("The last Montage's choices still wait for {who}, and aren't offered twice.")
)
DEEDS = {
    pick: event(f"montage-{pick}", sentence, recap="changes")
    for pick, sentence in {
        "attention": gettext_lazy("In the Montage, {who} gives time to their everyday life."),
        "mythos": gettext_lazy("In the Montage, {who} explores their Mythos."),
        "clues": gettext_lazy("In the Montage, {who} works the case."),
        "juice": gettext_lazy("In the Montage, {who} gets ready."),
        "recover": gettext_lazy("In the Montage, {who} gathers their strength."),
        "heal": gettext_lazy("In the Montage, {who} rests, for as much good as the MC allows."),
    }.items()
}
RESTED = event("rested", gettext_lazy("{who} has rested."), recap="changes")
SESSION_END_WAITS = event(
    "session-end-waits", gettext_lazy("The last Session End's choices still wait for {who}, and aren't offered twice.")
)
# `session` is the id of the session that ended, which may no longer be the latest.
LOOKS_BACK = event("looks-back", gettext_lazy("{who} looks back on the session."))
FLIPSIDE = event("flipside", gettext_lazy("The flipside of “{theme}”: {flipside}"), recap="changes")

"""What the log says of how characters change."""

from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from campaigns.history.events import event
from moves.tags.services.growth import change

BUILD_UP = change("build-up", ngettext_lazy("That gives {count} Build-Up.", "That gives {count} Build-Up.", "count"))
MOMENTS = change(
    "moments-earned",
    ngettext_lazy("It earns a Moment of Evolution.", "It earns {count} Moments of Evolution.", "count"),
)
EVOLVES = change("evolves", _("{who} has a Moment of Evolution."))
EVOLVES_INTO = change("evolves-into", _("{who} has a Moment of Evolution: {text}"))

# By whether it tells backstory, and whether any was typed.
FLASHBACKS = {
    (False, False): change("flashback", _("{who} has a Flashback, to make a move in the past.")),
    (False, True): change("flashback-told", _("{who} has a Flashback, to make a move in the past: {text}")),
    (True, False): change("backstory", _("{who} has a Flashback, to tell some backstory.")),
    (True, True): change("backstory-told", _("{who} has a Flashback, to tell some backstory: {text}")),
}
UNREWARDED = event("flashback-unrewarded", _("{who}'s Flashback is its own reward."))
# The `cause` brings its own full stop, since a Mystery ends in a question mark.
SACRIFICE = change("hard-choice-sacrifice", _("{who} makes a hard choice, a sacrifice for {cause}"))
PASSES_UP = change("hard-choice-passes-up", _("{who} makes a hard choice, passing up an answer to {cause}"))
GOES_AGAINST = change("hard-choice-goes-against", _("{who} makes a hard choice, going against {cause}"))
ANSWERS = change("some-answers", _("{who} finally has some answers to “{mystery}”"))
ANSWERS_OF = change("some-answers-of", _("{who} finally has some answers to the Mystery of “{theme}”."))
NEW_MYSTERY = change("new-mystery", _("The new Mystery: “{mystery}”"))
PAYS = event("pays-price", _("{who} pays for not holding back."), recap="changes", cost=True)

"""City of Mist's terms, in our own words."""

from django.utils.translation import gettext_lazy as _

from campaigns.views.frame import GLOSSARY
from moves.city_of_mist import GAME

GLOSSARY[GAME] = {
    "mythos": (_("Mythos"), _("The legend that lives in a character. Mythos themes hold their uncanny powers.")),
    "logos": (_("Logos"), _("A character's everyday life. Logos themes hold their work, ties, habits and belongings.")),
    "mist": (_("Mist theme"), _("A power that comes from the Mist itself. It has a Directive, and Strikes in place of Cracks.")),
    "extra": (_("Extra theme"), _("An ally, a base or a ride, beside the usual four themes. Its power tags burn when used.")),
    "crew": (_("Crew theme"), _("What the whole crew shares. Anyone in it can use its power tags, which burn when used.")),
    "mystery": (_("Mystery"), _("The question that a Mythos theme drives you to answer. Pass up an answer, and it Fades.")),
    "identity": (_("Identity"), _("What a Logos theme has you believe. Act against it, and it Cracks.")),
    "motivation": (_("Mystery or Identity"), _("A crew or extra theme has one or the other: a question to answer, or a belief to live by.")),
    "directive": (_("Directive"), _("What a Mist theme orders you to do. Disobey it, and mark a Strike.")),
    "attention": (_("Attention"), _("A theme gains Attention when one of its weaknesses hinders a roll, or when you give it your time. The third mark clears the track and earns an improvement.")),
    "fade": (_("Fade"), _("Marked when you pass up an answer to this theme's Mystery. At the third, the theme is lost.")),
    "crack": (_("Crack"), _("Marked when you act against this theme's Identity. At the third, the theme is lost.")),
    "strike": (_("Strike"), _("Marked when you go against this theme's Directive. At the third, the theme is lost.")),
    "nascent": (_("Nascent"), _("A theme that has just replaced a lost one. It starts with one power tag, gains a second at its first Attention, and a third at its third.")),
    "flipside": (_("Flipside"), _("Your note of what would take this theme's place, if you lost it.")),
    "improvement": (_("Improvement"), _("What three Attention earn: a new power tag, a changed weakness or a named ability.")),
    "build-up": (_("Build-Up"), _("What a lost theme leaves behind. Five points earn a lasting change: a Moment of Evolution.")),
    "evolution": (_("Moment of Evolution"), _("A lasting change in who a character is, earned by five Build-Up. Agree on it with the MC.")),
    "montage": (_("Montage"), _("Downtime between the action. Each character does one thing: gives a theme Attention, works the case, prepares, recovers burnt tags or rests.")),
    "flashback": (_("Flashback"), _("Once a session, go back in time: make a move in the past, or tell some backstory, for which the MC may give 1 Juice or 1 Clue.")),
    "tags": (_("Tags"), _("Short phrases that count in a roll. A power tag adds 1 when it helps. A weakness takes 1 away when it hinders, and earns its theme Attention. Any tag can be flipped to count the other way.")),
    "story-tags": (_("Story tags"), _("Things and circumstances picked up in play. Each counts +1 or −1, as the roller says.")),
    "burn": (_("Burning"), _("Give up one of your own power tags and there are no dice: the roll is 7 and its Power 3. Statuses, Help and Hurt still count. A burnt tag is out of use until it is recovered, usually in a Montage.")),
    "status": (_("Statuses"), _("A condition with a tier from 1 to 6, like bruised-2. In a roll, only the highest that helps and the highest that hinders count. Like statuses stack along the track. Tier 5 is OUT: you can't go on. At tier 6 the character is in the MC's hands.")),
    "power": (_("Power"), _("What is added to two dice. A total of 6 or less misses, 7-9 hits at a cost, and 10+ hits in full.")),
    "dynamite": (_("Dynamite"), _("An improvement, or the MC, can make a move Dynamite. Then a total of 12+ does even more.")),
    "clues": (_("Clues"), _("Each buys one question, to the MC or another player. How you got it limits what it can tell.")),
    "juice": (_("Juice"), _("Points for changing the situation. Each makes a story tag, burns a tag, or gives or removes one tier of a status. It fades when the scene ends.")),
    "help": (_("Help and Hurt"), _("Points held toward one crewmate. Spend them on that crewmate's roll, for +1 or −1 each.")),
    "spectrum": (_("Spectrum"), _("One way to overcome a danger. When a status on it reaches its limit, the danger gives way.")),
}  # fmt: skip

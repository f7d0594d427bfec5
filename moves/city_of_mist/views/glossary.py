"""City of Mist's terms, in our own words."""

from campaigns.views.frame import GLOSSARY
from moves.city_of_mist import GAME

GLOSSARY[GAME] = {
    "mythos": ("Mythos", "The legend that lives in a character. Mythos themes hold their uncanny powers."),
    "logos": ("Logos", "A character's everyday life. Logos themes hold their work, ties, habits and belongings."),
    "mist": (
        "Mist theme",
        "A power that comes from the Mist itself. It has a Directive, and Strikes in place of Cracks.",
    ),
    "extra": ("Extra theme", "An ally, a base or a ride, beside the usual four themes. Its power tags burn when used."),
    "crew": ("Crew theme", "What the whole crew shares. Anyone in it can use its power tags, which burn when used."),
    "mystery": ("Mystery", "The question that a Mythos theme drives you to answer. Pass up an answer, and it Fades."),
    "identity": ("Identity", "What a Logos theme has you believe. Act against it, and it Cracks."),
    "motivation": (
        "Mystery or Identity",
        "A crew or extra theme has one or the other: a question to answer, or a belief to live by.",
    ),
    "directive": ("Directive", "What a Mist theme orders you to do. Disobey it, and mark a Strike."),
    "attention": (
        "Attention",
        "A theme gains Attention when one of its weaknesses hinders a roll, or when you give it your time. "
        "The third mark clears the track and earns an improvement.",
    ),
    "fade": ("Fade", "Marked when you pass up an answer to this theme's Mystery. At the third, the theme is lost."),
    "crack": ("Crack", "Marked when you act against this theme's Identity. At the third, the theme is lost."),
    "strike": ("Strike", "Marked when you go against this theme's Directive. At the third, the theme is lost."),
    "nascent": (
        "Nascent",
        "A theme that has just replaced a lost one. It starts with one power tag, gains a second at its first "
        "Attention, and a third at its third.",
    ),
    "flipside": ("Flipside", "Your note of what would take this theme's place, if you lost it."),
    "improvement": (
        "Improvement",
        "What three Attention earn: a new power tag, a changed weakness or a named ability.",
    ),
    "build-up": ("Build-Up", "What a lost theme leaves behind. Five of it earn a Moment of Evolution."),
    "evolution": (
        "Moment of Evolution",
        "A lasting change in who a character is, earned by five Build-Up. Agree on it with the MC.",
    ),
    "montage": (
        "Montage",
        "Downtime between the action. Each character does one thing: gives a theme Attention, works the case, "
        "prepares, recovers burnt tags or rests.",
    ),
    "flashback": (
        "Flashback",
        "Once a session, go back in time: make a move in the past, or tell some backstory, for which the MC may give "
        "1 Juice or 1 Clue.",
    ),
    "tags": (
        "Tags",
        "Short phrases that count in a roll. A power tag adds 1 when it helps. A weakness takes 1 away when it "
        "hinders, and earns its theme Attention. Any tag can be flipped to count the other way.",
    ),
    "story-tags": (
        "Story tags",
        "Things and circumstances picked up in play. Each counts +1 or −1, as the roller says.",
    ),
    "burn": (
        "Burning",
        "Give up one of your own power tags and there are no dice: the roll is 7 and its Power 3. Statuses, Help "
        "and Hurt still count. A burnt tag is out of use until it is recovered, usually in a Montage.",
    ),
    "status": (
        "Statuses",
        "A condition with a tier from 1 to 6, like bruised-2. In a roll, only the highest that helps and the highest "
        "that hinders count. Like statuses stack along the track. Tier 5 is OUT: you can't go on. At tier 6 the "
        "character is in the MC's hands.",
    ),
    "power": (
        "Power",
        "What is added to two dice. A total of 6 or less misses, 7-9 hits at a cost, and 10+ hits in full.",
    ),
    "dynamite": (
        "Dynamite",
        "An improvement, or the MC, can make a move Dynamite. Then a total of 12+ does even more.",
    ),
    "clues": ("Clues", "Each buys one question, to the MC or another player. How you got it limits what it can tell."),
    "juice": (
        "Juice",
        "Points for changing the situation. Each makes a story tag, burns a tag, or gives or removes one tier of a "
        "status. It fades when the scene ends.",
    ),
    "help": (
        "Help and Hurt",
        "Points held toward one crewmate. Spend them on that crewmate's roll, for +1 or −1 each.",
    ),
    "spectrum": (
        "Spectrum",
        "One way to overcome a danger. When a status on it reaches its limit, the danger gives way.",
    ),
}

"""Who is at the demo's table. Everyone is our own invention."""

from campaigns.phrases import _
from sessions.ready_made.registry import ReadyTheme

# For each character: name, pronouns, Mythos, Logos and themes.
CAST = (
    ("Odile Marsh", _("she/her"), _("Ariadne"), _("Night-shift cab driver"), (
        ReadyTheme("mythos", _("Relic"), _("The red thread"), _("Who is holding the other end?"),
                   (_("unbreakable thread"), _("always finds the way out"), _("trip line")), _("snags on old promises")),
        ReadyTheme("mythos", _("Divination"), _("Every maze has a heart"), _("What waits at the middle of this city?"),
                   (_("senses hidden doors"), _("reads a crowd like a map"), _("feels a dead end coming")), _("drawn to the monster")),
        ReadyTheme("logos", _("Routine"), _("Twelve years of fares"), _("I get everyone home."),
                   (_("knows every back street"), _("people talk in cabs"), _("drives like water")), _("never sleeps enough")),
        ReadyTheme("logos", _("Defining Event"), _("Left at the pier"), _("Nobody leaves me behind again."),
                   (_("spots a liar"), _("a cold fury"), _("travels light")), _("expects betrayal")),
    )),
    ("Tobias Crane", _("he/him"), _("Baba Yaga's hut"), _("Disbarred lawyer"), (
        ReadyTheme("mythos", _("Bastion"), _("The house that walks"), _("Who lived in me before?"),
                   (_("a door where none was"), _("walls close ranks"), _("stilt-legged stride")), _("groans when he lies")),
        ReadyTheme("logos", _("Training"), _("Twenty years at the bar"), _("Everyone deserves a defence."),
                   (_("cross-examination"), _("finds the loophole"), _("courthouse contacts")), _("struck off")),
        ReadyTheme("logos", _("Personality"), _("Rumpled charm"), _("I can talk my way out of this."),
                   (_("disarming smile"), _("a story for everything"), _("seems harmless")), _("one drink too many")),
        ReadyTheme("logos", _("Possessions"), _("The old briefcase"), _("I never throw evidence away."),
                   (_("other people's secrets"), _("a pocket recorder"), _("heavy brass corners")), _("can't let it go")),
    )),
    ("Juno Vale", _("they/them"), _("The thunderbird"), _("Boxer on the way down"), (
        ReadyTheme("mythos", _("Expression"), _("Storm in the knuckles"), _("Why did the sky choose me?"),
                   (_("lightning jab"), _("thunderclap"), _("shorts out the lights")), _("static when angry")),
        ReadyTheme("mythos", _("Mobility"), _("Updraft"), _("What is above the clouds?"),
                   (_("rooftop leap"), _("rides the wind"), _("falls like a feather")), _("useless underground")),
        ReadyTheme("mythos", _("Adaptation"), _("Weather eye"), _("What storm is coming?"),
                   (_("calls the rain"), _("smells trouble"), _("cloak of fog")), _("moods show in the sky")),
        ReadyTheme("logos", _("Defining Relationship"), _("Coach Amadi"), _("I won't throw another fight."),
                   (_("ring craft"), _("takes a punch"), _("the gym's back room")), _("owes the bookies")),
    )),
)  # fmt: skip

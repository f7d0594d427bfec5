"""Who is at the demo's table, and what they face. Everyone is our own invention."""

from typing import NamedTuple

from campaigns.phrases import _


class DemoTheme(NamedTuple):
    kind: str
    themebook: str
    title: str
    motivation: str
    # The last is its weakness.
    tags: tuple[str, ...]


# For each character: name, pronouns, Mythos, Logos and themes.
CAST = (
    ("Odile Marsh", _("she/her"), _("Ariadne"), _("Night-shift cab driver"), (
        DemoTheme("mythos", _("Relic"), _("The red thread"), _("Who is holding the other end?"),
                  (_("unbreakable thread"), _("always finds the way out"), _("trip line"), _("snags on old promises"))),
        DemoTheme("mythos", _("Divination"), _("Every maze has a heart"), _("What waits at the middle of this city?"),
                  (_("senses hidden doors"), _("reads a crowd like a map"), _("feels a dead end coming"), _("drawn to the monster"))),
        DemoTheme("logos", _("Routine"), _("Twelve years of fares"), _("I get everyone home."),
                  (_("knows every back street"), _("people talk in cabs"), _("drives like water"), _("never sleeps enough"))),
        DemoTheme("logos", _("Defining Event"), _("Left at the pier"), _("Nobody leaves me behind again."),
                  (_("spots a liar"), _("a cold fury"), _("travels light"), _("expects betrayal"))),
    )),
    ("Tobias Crane", _("he/him"), _("Baba Yaga's hut"), _("Disbarred lawyer"), (
        DemoTheme("mythos", _("Bastion"), _("The house that walks"), _("Who lived in me before?"),
                  (_("a door where none was"), _("walls close ranks"), _("stilt-legged stride"), _("groans when he lies"))),
        DemoTheme("logos", _("Training"), _("Twenty years at the bar"), _("Everyone deserves a defence."),
                  (_("cross-examination"), _("finds the loophole"), _("courthouse contacts"), _("struck off"))),
        DemoTheme("logos", _("Personality"), _("Rumpled charm"), _("I can talk my way out of this."),
                  (_("disarming smile"), _("a story for everything"), _("seems harmless"), _("one drink too many"))),
        DemoTheme("logos", _("Possessions"), _("The old briefcase"), _("I never throw evidence away."),
                  (_("other people's secrets"), _("a pocket recorder"), _("heavy brass corners"), _("can't let it go"))),
    )),
    ("Juno Vale", _("they/them"), _("The thunderbird"), _("Boxer on the way down"), (
        DemoTheme("mythos", _("Expression"), _("Storm in the knuckles"), _("Why did the sky choose me?"),
                  (_("lightning jab"), _("thunderclap"), _("shorts out the lights"), _("static when angry"))),
        DemoTheme("mythos", _("Mobility"), _("Updraft"), _("What is above the clouds?"),
                  (_("rooftop leap"), _("rides the wind"), _("falls like a feather"), _("useless underground"))),
        DemoTheme("mythos", _("Adaptation"), _("Weather eye"), _("What storm is coming?"),
                  (_("calls the rain"), _("smells trouble"), _("cloak of fog"), _("moods show in the sky"))),
        DemoTheme("logos", _("Defining Relationship"), _("Coach Amadi"), _("I won't throw another fight."),
                  (_("ring craft"), _("takes a punch"), _("the gym's back room"), _("owes the bookies"))),
    )),
)  # fmt: skip

# For each danger: its fields, its spectrums, its story tags, and its moves with their kinds.
DANGERS: tuple[tuple[dict[str, str | int], dict[str, int | None], tuple[str, ...], tuple[tuple[str, str], ...]], ...] = (
    ({"name": _("Charon's purser"), "alias": _("The ticket collector"), "rating": 3, "notes": _("He is one passenger short, and any will do.")},
     {_("hurt"): 4, _("outwit"): 3, _("scare"): None}, (_("a brass ticket punch"),), (
        ("soft", _("$name asks for a fare that nobody remembers owing. {It is a memory.}")),
        ("hard", _("Punches a hole in your shadow: [hollow-2]")),
        ("hard", _("Calls the river up: [s: black water] and [a,t: sure-footed-2]")),
    )),
    ({"name": _("Drowned deckhands"), "rating": 2, "collective_size": 1, "hidden": True},
     {_("hurt"): 3, _("lay to rest"): 2}, (_("boat hooks"),), (
        ("entrance", _("Wet footprints cross the deck, with nobody in them.")),
        ("hard", _("Drag someone to the rail: [held-1] or [soaked-1]")),
    )),
    ({"name": _("Harbour patrol"), "rating": 1, "hidden": True, "in_library": True},
     {_("hurt"): 2, _("bribe"): 2}, (_("a searchlight"),), (
        ("soft", _("Wants names, and writes them down.")),
        ("hard", _("Reaches for the cuffs: [restrained-2]")),
    )),
)  # fmt: skip

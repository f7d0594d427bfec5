"""A table to try City of Mist on. Everyone in it is our own invention."""

from typing import Any

from campaigns.models import Seat
from campaigns.operations.act import Act
from moves.tags.services.statuses import Blow, land
from sheets.models import Bond, DangerMove, Handout, Sheet, Spectrum, Tag, Theme
from sheets.services.holdings import gain
from sheets.services.scenes import new_scene
from sheets.services.themes import make_theme

# For each character: name, pronouns, Mythos, Logos, and themes as "kind | themebook | title | motivation | tags".
CAST = (
    ("Odile Marsh", "she/her", "Ariadne", "Night-shift cab driver", (
        "mythos | Relic | The red thread | Who is holding the other end? | unbreakable thread, always finds the way out, trip line, snags on old promises",
        "mythos | Divination | Every maze has a heart | What waits at the middle of this city? | senses hidden doors, reads a crowd like a map, feels a dead end coming, drawn to the monster",
        "logos | Routine | Twelve years of fares | I get everyone home. | knows every back street, people talk in cabs, drives like water, never sleeps enough",
        "logos | Defining Event | Left at the pier | Nobody leaves me behind again. | spots a liar, a cold fury, travels light, expects betrayal",
    )),
    ("Tobias Crane", "he/him", "Baba Yaga's hut", "Disbarred lawyer", (
        "mythos | Bastion | The house that walks | Who lived in me before? | a door where none was, walls close ranks, stilt-legged stride, groans when he lies",
        "logos | Training | Twenty years at the bar | Everyone deserves a defence. | cross-examination, finds the loophole, courthouse contacts, struck off",
        "logos | Personality | Rumpled charm | I can talk my way out of this. | disarming smile, a story for everything, seems harmless, one drink too many",
        "logos | Possessions | The old briefcase | I never throw evidence away. | other people's secrets, a pocket recorder, heavy brass corners, can't let it go",
    )),
    ("Juno Vale", "they/them", "The thunderbird", "Boxer on the way down", (
        "mythos | Expression | Storm in the knuckles | Why did the sky choose me? | lightning jab, thunderclap, shorts out the lights, static when angry",
        "mythos | Mobility | Updraft | What is above the clouds? | rooftop leap, rides the wind, falls like a feather, useless underground",
        "mythos | Adaptation | Weather eye | What storm is coming? | calls the rain, smells trouble, cloak of fog, moods show in the sky",
        "logos | Defining Relationship | Coach Amadi | I won't throw another fight. | ring craft, takes a punch, the gym's back room, owes the bookies",
    )),
)  # fmt: skip

# For each danger: its fields, its spectrums, its story tags, and moves as "kind | text".
DANGERS: tuple[tuple[dict[str, Any], dict[str, int | None], tuple[str, ...], tuple[str, ...]], ...] = (
    ({"name": "Charon's purser", "alias": "The ticket collector", "rating": 3, "notes": "He is one passenger short, and any will do."},
     {"hurt": 4, "outwit": 3, "scare": None}, ("a brass ticket punch",), (
        "soft | $name asks for a fare that nobody remembers owing. {It is a memory.}",
        "hard | Punches a hole in your shadow: [hollow-2]",
        "hard | Calls the river up: [s: black water] and [a,t: sure-footed-2]",
    )),
    ({"name": "Drowned deckhands", "rating": 2, "collective_size": 1, "hidden": True},
     {"hurt": 3, "lay to rest": 2}, ("boat hooks",), (
        "entrance | Wet footprints cross the deck, with nobody in them.",
        "hard | Drag someone to the rail: [held-1] or [soaked-1]",
    )),
    ({"name": "Harbour patrol", "rating": 1, "hidden": True, "in_library": True},
     {"hurt": 2, "bribe": 2}, ("a searchlight",), (
        "soft | Wants names, and writes them down.",
        "hard | Reaches for the cuffs: [restrained-2]",
    )),
)  # fmt: skip


def _set_the_scene(act: Act) -> None:
    scene = Sheet.objects.get(campaign=act.campaign, kind="scene")
    description = "The last ferry knocks against the pilings, every lamp lit. {Its engine is cold.}"
    act.update(scene, name="Pier Nine", description=description, description_shown=True)
    for name in ("rolling fog", "slick planks"):
        act.create(Tag, sheet=scene, name=name)
    act.create(Handout, sheet=scene, name="The passenger list", text="Forty names, thirty-nine of them crossed out. {The last is Odile's.}")  # fmt: skip
    act.create(Handout, sheet=scene, name="Two old coins", text="Left on every seat, and still wet.")
    for fields, spectrums, tags, moves in DANGERS:
        danger = act.create(Sheet, kind="danger", scene=None if fields.get("in_library") else scene, **fields)
        for name, limit in spectrums.items():
            act.create(Spectrum, sheet=danger, name=name, limit=limit)
        for name in tags:
            act.create(Tag, sheet=danger, name=name)
        for kind, text in (move.split(" | ") for move in moves):
            act.create(DangerMove, sheet=danger, kind=kind, text=text)
    later = new_scene(act, "The harbourmaster's office", description="One lamp, and a wall of ledgers.")
    act.create(Handout, sheet=later, name="The 1931 ledger", text="The same ferry, the same night, the same names.")


def _theme(line: str) -> Any:
    kind, themebook, title, motivation, tags = line.split(" | ")
    *powers, weakness = tags.split(", ")
    theme = {"kind": kind, "themebook": themebook, "title": title, "motivation": motivation}
    return theme | {"power_tags": powers, "weakness_tags": [weakness]}


def set_up_demo(act: Act, players: list[Seat]) -> None:
    crew = Sheet.objects.get(campaign=act.campaign, kind="crew")
    act.update(crew, name="The Late Fares")
    theme = Theme.objects.get(sheet=crew)
    act.update(theme, title="The all-night diner", motivation="Who keeps paying our tab?")
    for kind, name in (("power", "the corner booth"), ("power", "a waitress who hears all"), ("weakness", "everyone knows where we sit")):  # fmt: skip
        act.create(Tag, sheet=crew, theme=theme, kind=kind, name=name)

    cast = []
    for seat, (name, pronouns, mythos, logos, themes) in zip(players, CAST, strict=True):
        sheet = act.create(
            Sheet, kind="character", name=name, pronouns=pronouns, mythos=mythos, logos=logos, owner=seat
        )
        for line in themes:
            make_theme(act, sheet, _theme(line))
        cast.append(sheet)
    odile, tobias, juno = cast
    act.create(Bond, sheet=odile, toward=juno, help=1)
    act.create(Bond, sheet=tobias, toward=odile, help=2)
    act.create(Bond, sheet=juno, toward=tobias, hurt=1)
    act.create(Tag, sheet=odile, name="a borrowed flashlight")

    _set_the_scene(act)

    act.say("A ferry has come in with nobody aboard, and the crew is first on the pier.")
    gain(act, odile, "clue", 2, method="people talk in cabs", source="a dock worker's fare")
    land(act, juno, Blow("winded", 2))

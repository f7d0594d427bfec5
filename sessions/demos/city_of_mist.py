"""A table to try City of Mist on. Everyone in it is our own invention."""

from typing import Any

from campaigns.models import Seat
from campaigns.writing import Act
from moves.services.statuses import Blow, land
from sheets.models import Bond, Sheet, Tag, Theme
from sheets.services.holdings import gain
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

    act.say("A ferry has come in with nobody aboard, and the crew is first on the pier.")
    gain(act, odile, "clue", 2, method="people talk in cabs", source="a dock worker's fare")
    land(act, juno, Blow("winded", 2))

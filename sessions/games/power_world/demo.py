"""A table to try Power World on. Everyone in it is our own invention."""

from campaigns.models import Seat
from campaigns.operations.act import Act
from moves.power_world.rules.starter import ATTRIBUTES
from sheets.models import Injury, Perseverance, Power, Score, Sheet

# For each Hero: name, pronouns, scores in the starter Attributes, PP, notes and powers.
CAST = (
    ("Kilowatt Kid", "she/her", (1, 3, 2, 0), 2, "Dee Okafor, bicycle courier. Late for everything but trouble.", {
        "Ride the wires": "Goes wherever the current goes, and comes out smelling of ozone.",
        "Static fist": "A punch that stops watches.",
    }),
    ("Old Granite", "he/him", (3, -1, 1, 2), 1, "Walt Brandt, retired quarryman. Feeds the pigeons that perch on him.", {
        "Living stone": "Nothing smaller than a bus makes him blink.",
        "Hears the ground": "Knows every footstep within a block.",
    }),
    ("Paper Moth", "they/them", (0, 2, 3, 1), 0, "Sunny Ito, night librarian. Has read your file.", {
        "Fold flat": "Slips under doors and between pages.",
        "A thousand wings": "Loose paper rises and does as it is told.",
    }),
)  # fmt: skip


def set_up_demo(act: Act, players: list[Seat]) -> None:
    heroes = []
    for seat, (name, pronouns, scores, pp, notes, powers) in zip(players, CAST, strict=True):
        sheet = act.create(Sheet, kind="hero", name=name, pronouns=pronouns, notes=notes, owner=seat)
        act.create(Perseverance, sheet=sheet, points=pp)
        for attribute, value in zip(ATTRIBUTES, scores, strict=True):
            act.create(Score, sheet=sheet, attribute=attribute, value=value)
        for power, text in powers.items():
            act.create(Power, sheet=sheet, name=power, text=text)
        heroes.append(sheet)
    act.create(Injury, sheet=heroes[1], name="cracked shoulder", penalty=1)
    act.update(
        Sheet.objects.get(campaign=act.campaign, kind="scene"),
        name="The runaway monorail",
        description="Six cars, no driver, and the bridge ahead is still being built. Doctor Magnet is on the roof.",
        description_shown=True,
    )
    act.say("The 8:15 monorail has just gone through Central without stopping.")

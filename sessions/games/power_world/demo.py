"""A table to try Power World on. Everyone in it is our own invention."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, gettext_noop

from campaigns.history.events import event
from campaigns.models import Seat
from campaigns.operations.act import Act
from moves.power_world.rules.starter import ATTRIBUTES
from sessions.games.power_world.demo_adventure import open_the_adventure
from sheets.models import Injury, Perseverance, Power, Score, Sheet

OPENING = event("hero-demo-opened", gettext_lazy("The 8:15 monorail has just gone through Central without stopping."))
# For each Hero: name, pronouns, scores in the starter Attributes, PP, notes and powers.
CAST = (
    (
        gettext_noop("Kilowatt Kid"),
        gettext_noop("she/her"),
        (1, 3, 2, 0),
        2,
        gettext_noop("Dee Okafor, bicycle courier. Late for everything but trouble."),
        {
            gettext_noop("Ride the wires"): gettext_noop(
                "Goes wherever the current goes, and comes out smelling of ozone."
            ),
            gettext_noop("Static fist"): gettext_noop("A punch that stops watches."),
        },
    ),
    (
        gettext_noop("Old Granite"),
        gettext_noop("he/him"),
        (3, -1, 1, 2),
        1,
        gettext_noop("Walt Brandt, retired quarryman. Feeds the pigeons that perch on him."),
        {
            gettext_noop("Living stone"): gettext_noop("Nothing smaller than a bus makes him blink."),
            gettext_noop("Hears the ground"): gettext_noop("Knows every footstep within a block."),
        },
    ),
    (
        gettext_noop("Paper Moth"),
        gettext_noop("they/them"),
        (0, 2, 3, 1),
        0,
        gettext_noop("Sunny Ito, night librarian. Has read your file."),
        {
            gettext_noop("Fold flat"): gettext_noop("Slips under doors and between pages."),
            gettext_noop("A thousand wings"): gettext_noop("Loose paper rises and does as it is told."),
        },
    ),
)


def set_up_demo(act: Act, players: list[Seat]) -> None:
    heroes = []
    for seat, (name, pronouns, scores, pp, notes, powers) in zip(players, CAST, strict=True):
        sheet = act.create(Sheet, kind="hero", name=_(name), pronouns=_(pronouns), notes=_(notes), owner=seat)
        act.create(Perseverance, sheet=sheet, points=pp)
        for attribute, value in zip(ATTRIBUTES, scores, strict=True):
            act.create(Score, sheet=sheet, attribute=_(attribute), value=value)
        for power, text in powers.items():
            act.create(Power, sheet=sheet, name=_(power), text=_(text))
        heroes.append(sheet)
    act.create(Injury, sheet=heroes[1], name=_("cracked shoulder"), penalty=1)
    open_the_adventure(act)
    act.say(OPENING())

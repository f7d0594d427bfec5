"""The standing cast, at a table of Legend in the Mist or :Otherscape."""

from tests.cast import ids
from tests.copies import copied_cast

LEGEND, OTHERSCAPE = GAMES = ("legend-in-the-mist", "otherscape")
MISS, PARTIAL, SUCCESS = [1, 1], [3, 3], [6, 6]


def heroes(game=LEGEND):
    """Vera and Max each have four themes, and the group's theme has the power tag `banner`."""
    cast = copied_cast(game)
    (group,) = cast.mc.sheets("crew")
    cast.mc.post(f"themes/{group['themes'][0]['id']}/tags", name="banner")
    cast.group = cast.mc.sheet(group)
    return cast


def act(cast, move="detailed", tags=(), dice=SUCCESS, **more):
    """Vera rolls."""
    return cast.ana.roll(cast.vera, move, tags=ids(cast.vera, *tags), dice=dice, **more)


def pool(cast, power):
    return act(cast, modifier=power)


def spend(caller, roll, on, **more):
    return caller.post(f"rolls/{roll['id']}/spend", on=on, **more)


def boxes(caller, sheet):
    return {each["name"]: each["boxes"] for each in caller.sheet(sheet)["statuses"]}


def burnt(caller, sheet):
    return [tag["name"] for theme in caller.sheet(sheet)["themes"] for tag in theme["tags"] if tag["burnt"]]


def theme(caller, sheet, place=0):
    return caller.sheet(sheet)["themes"][place]

"""The standing cast, at a Power World table."""

from tests.copies import copied_cast

GAME = "power-world"


def add_heroes(cast):
    """Ana plays `volt`, who has 2 PP, and Ben plays `moth`."""
    cast.volt = cast.ana.post("heroes", name="Volt", attributes={"Might": 2, "Speed": 1, "Heart": -1}, pp=2)
    cast.moth = cast.ben.post("heroes", name="Moth", attributes={"Might": 1, "Wits": 3})
    return cast


def heroes_table():
    return add_heroes(copied_cast(GAME, characters=False))


def roll(caller, hero, attribute="Might", **more):
    return caller.post("rolls", sheet=hero["id"], attribute=attribute, **more)


def named(rows, name):
    return next(row for row in rows if row["name"] == name)

"""The shared screen."""

from tests.routes import MC, TABLE, case


def revealed(cast):
    scene = cast.mc.post("scenes", name="The docks")
    handout = cast.mc.post(f"scenes/{scene['id']}/handouts", name="Ticket", text="One way. {Forged.}")
    cast.mc.patch(f"handouts/{handout['id']}", hidden=False)
    return {"handout": handout["id"]}


def showing(cast):
    cast.mc.post("screen", **revealed(cast))
    return {}


case("POST screen", MC, revealed)
case("POST screen/clear", MC, showing)
case("GET screen", TABLE, showing)
case("PAGE screen", MC, showing)

"""Cases, places, leads, people, casts and clocks."""

from tests.routes import MC, TABLE, case
from tests.routes.core import renamed
from tests.routes.stage import danger, handout, prepared, scene


def prepared_case(cast, **more):
    return {"case": cast.mc.post("cases", name="Low Tide", hook="Who rang the bell?")["id"], **more}


def open_case(cast, **more):
    arguments = prepared_case(cast, **more)
    cast.mc.post(f"cases/{arguments['case']}/open")
    return arguments


def place(cast, **more):
    return {"place": cast.mc.post("scenes", name="The belfry", prepared=True, **open_case(cast))["id"], **more}


def person(cast):
    return cast.mc.post("people", name="The sexton")["id"]


def involved(cast):
    arguments = open_case(cast, person=person(cast))
    cast.mc.post(f"cases/{arguments['case']}/people", person=arguments["person"])
    return arguments


def in_a_cast(cast):
    arguments = scene(cast, sheet=person(cast))
    cast.mc.post(f"scenes/{arguments['scene']}/cast", sheet=arguments["sheet"])
    return arguments


def clock(cast, **more):
    return {"clock": cast.mc.post("clocks", name="High water", hidden=False, **open_case(cast))["id"], **more}


def revealed(cast):
    arguments = handout(cast)
    cast.mc.patch(f"handouts/{arguments['handout']}", hidden=False)
    return arguments


def told_scene(cast, **more):
    session = cast.mc.post("sessions")["id"]
    cast.mc.post("scenes", name="The belfry")
    cast.ana.post("notes", text="A bell rings.")
    return {"session": session, "scene": cast.mc.get(f"sessions/{session}/recap")["scenes"][-1]["key"], **more}


def met(cast):
    return {"sheet": in_a_cast(cast)["sheet"]}


case("POST cases", MC, lambda c: {"name": "Low Tide"})
case("GET cases", TABLE)
case("GET cases/{case}", TABLE, open_case)
case("PATCH cases/{case}", MC, lambda c: open_case(c, hook="Who?"))
case("DELETE cases/{case}", MC, open_case)
case("POST cases/{case}/open", MC, prepared_case)
case("POST cases/{case}/close", MC, open_case)
case("POST cases/{case}/places", MC, lambda c: open_case(c, scenes=[prepared(c)], depth=2))
case("DELETE places/{place}", MC, place)
case("POST places/{place}/visit", MC, place)
case("POST places/{place}/mention", MC, place)
case("POST handouts/{handout}/leads", MC, lambda c: handout(c, leads_to=[prepared(c)]))
case("POST handouts/{handout}/move", MC, lambda c: handout(c, scene=prepared(c)))

case("POST people", MC, lambda c: open_case(c, name="The sexton", **scene(c)))
case("GET people", TABLE)
case("POST cases/{case}/people", MC, lambda c: open_case(c, person=person(c)))
case("DELETE cases/{case}/people/{person}", MC, involved)
case("POST dangers/{danger}/person", MC, danger)
case("POST scenes/{scene}/cast", MC, lambda c: scene(c, sheet=person(c)))
case("DELETE scenes/{scene}/cast/{sheet}", MC, in_a_cast)

case("POST clocks", MC, lambda c: open_case(c, name="High water"))
case("GET clocks", TABLE)
case("PATCH clocks/{clock}", MC, lambda c: clock(c, name="Flood"))
case("POST clocks/{clock}/segments", MC, lambda c: clock(c, size=6))
case("POST clocks/{clock}/tick", MC, clock)
case("DELETE clocks/{clock}", MC, clock)

case("PAGE cases", TABLE)
case("PAGE who", TABLE)
case("PAGE cases/<slug:case_id>", TABLE, renamed(open_case, case_id="case"))
for dialog in ("close", "gather", "people"):
    case(f"PAGE cases/<slug:case_id>/{dialog}", MC, renamed(open_case, case_id="case"))
case("PAGE places/<slug:place_id>/way-in", MC, renamed(place, place_id="place"))
case("PAGE scenes/<slug:scene_id>/cast", MC, renamed(scene, scene_id="scene"))
case("PAGE handouts/<slug:handout_id>/leads", MC, renamed(handout, handout_id="handout"))
case("PAGE clocks/<slug:clock_id>", MC, renamed(clock, clock_id="clock"))

case("GET cases/{case}/file", TABLE, open_case)
case("PAGE cases/<slug:case_id>/file", TABLE, renamed(open_case, case_id="case"))
case("GET sheets/{sheet}/history", TABLE, met)
case("PAGE sheet/<slug:sheet_id>/history", TABLE, renamed(met, sheet_id="sheet"))
case("GET handouts/{handout}/history", TABLE, revealed)
case("PAGE clue/<slug:handout_id>", TABLE, renamed(revealed, handout_id="handout"))
case("POST sessions/{session}/story", MC, lambda c: told_scene(c, text="It rained."))
case("PAGE session/<slug:session_id>/scene/<slug:key>", MC, renamed(told_scene, session_id="session", key="scene"))

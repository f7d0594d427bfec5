"""Heroes, their rolls and the playbook."""

from functools import partial

from django.core.files.uploadedfile import SimpleUploadedFile

from tests.power_world import GAME, add_heroes, roll
from tests.routes import MC, OWNER, PLAYERS, TABLE
from tests.routes import case as any_case

case = partial(any_case, game=GAME)


def volt(cast, **more):
    return {"sheet": add_heroes(cast).volt["id"], **more}


def part(cast, kind, kinds, **more):
    return {kind: cast.ana.post(f"sheets/{volt(cast)['sheet']}/{kinds}", name="Old")["id"], **more}


def declared(cast, **more):
    return {"roll": cast.ana.post("rolls/declare", **volt(cast), attribute="Might")["id"], **more}


def with_bonus(cast):
    made = cast.ana.post("rolls/declare", **volt(cast), attribute="Might", bonus=1)
    return {"roll": made["id"], "term": made["terms"][-1]["id"]}


def joining(cast):
    volt(cast)
    return {"roll": roll(cast.ben, cast.moth, dice=[1])["id"], "sheet": cast.volt["id"]}


def choosing(cast, **more):
    return {"roll": cast.ana.post("rolls", **volt(cast), move="throw-down", dice=[4, 4])["id"], **more}


def first(cast, kind, key=None, **more):
    return {key or kind: cast.mc.get("playbook")[f"{kind}s"][0]["id"], **more}


def exported(cast):
    return {"file": SimpleUploadedFile("playbook.json", cast.mc.send("GET", "playbook/export").content)}


case("POST heroes", PLAYERS, lambda cast: {"name": "Volt"})
case("POST sheets/{sheet}/attributes", OWNER, partial(volt, name="Might", score=3))
case("POST sheets/{sheet}/pp", OWNER, partial(volt, by=1))
for one, many in (("injury", "injuries"), ("power", "powers")):
    case(f"POST sheets/{{sheet}}/{many}", OWNER, partial(volt, name="New"))
    case(f"PATCH {many}/{{{one}}}", OWNER, partial(part, kind=one, kinds=many, name="New"))
    case(f"DELETE {many}/{{{one}}}", OWNER, partial(part, kind=one, kinds=many))

case("POST rolls", OWNER, partial(volt, attribute="Might"))
case("POST rolls/declare", OWNER, partial(volt, attribute="Might"))
case("GET rolls", TABLE)
case("GET rolls/{roll}", TABLE, declared)
case("PATCH rolls/{roll}", OWNER, partial(declared, spend_pp=1))
case("DELETE rolls/{roll}", OWNER, declared)
case("POST rolls/{roll}/terms", MC, partial(declared, reason="outnumbered"))
case("POST rolls/{roll}/waive", MC, with_bonus)
case("POST rolls/{roll}/roll", OWNER, declared)
case("POST rolls/{roll}/team-up", OWNER, joining)
case("POST rolls/{roll}/resolve", OWNER, partial(choosing, choices=["1"]))
case("POST rolls/{roll}/choices", OWNER, partial(choosing, choices=["1"]))
case("POST rolls/{roll}/narrate", MC, partial(choosing, text="The floor gives way."))
case("POST rolls/{roll}/veto", MC, partial(choosing, choice="1"))

case("GET playbook", TABLE)
case("POST playbook/attributes", MC, lambda cast: {"name": "Luck"})
case("PATCH playbook/attributes/{attribute}", MC, partial(first, kind="attribute", name="Luck"))
case("DELETE playbook/attributes/{attribute}", MC, partial(first, kind="attribute"))
case("POST playbook/moves", MC, lambda cast: {"name": "Soar"})
case("PATCH playbook/moves/{move}", MC, partial(first, kind="move", name="Soar"))
case("DELETE playbook/moves/{move}", MC, partial(first, kind="move"))
case("GET playbook/export", MC)
case("POST playbook/import", MC, exported)
case("PATCH house-rules", MC, lambda cast: {"pp_dice": 2})
case("GET narrator-notes", MC)
case(
    "PATCH narrator-notes/{notes}",
    MC,
    lambda cast: {"notes": cast.mc.get("narrator-notes")["notes"][0]["id"], "text": "The butler."},
    secret=True,
)

case("PAGE new-hero", PLAYERS)
case("PAGE how-to-play", TABLE)
case("PAGE how-to-play/<slug:move_id>", TABLE, partial(first, kind="move", key="move_id"))
case("PAGE hero-roll/<slug:roll_id>", TABLE, lambda cast: {"roll_id": choosing(cast)["roll"]})
case("PAGE sheet/<slug:sheet_id>/call", MC, lambda cast: {"sheet_id": volt(cast)["sheet"]})
case("PAGE playbook", MC)
case("PAGE playbook/export", MC)
case("PAGE playbook/move", MC)
case("PAGE playbook/move/<slug:move_id>", MC, partial(first, kind="move", key="move_id"))

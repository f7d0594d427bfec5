"""Dangers, scenes and portraits."""

from tests.pictures import upload
from tests.routes import MC, OWNER, TABLE, case
from tests.routes.core import renamed, theme, vera


def danger(cast, **more):
    return {"danger": cast.danger()["id"], **more}


def scene(cast, **more):
    return {"scene": cast.mc.post("scenes", name="The docks")["id"], **more}


def prepared(cast):
    return cast.mc.post("scenes", name="The morgue", prepared=True)["id"]


def templated(cast):
    return {
        "danger": cast.danger(in_library=True)["id"],
        "template": cast.danger("Armed", is_template=True)["id"],
    }


def following(cast):
    arguments = templated(cast)
    cast.mc.post(f"dangers/{arguments['danger']}/templates", template=arguments["template"])
    return arguments


def spectrum(cast, **more):
    return {"spectrum": cast.danger()["spectrums"][0]["id"], **more}


def move(cast, **more):
    return {"move": cast.danger(moves=[{"text": "Shoots"}])["moves"][0]["id"], **more}


def handout(cast, **more):
    return {"handout": cast.mc.post(f"scenes/{scene(cast)['scene']}/handouts", text="A ticket")["id"], **more}


def ending(cast):
    rope = cast.mc.post(f"sheets/{cast.vera['id']}/tags", name="rope", duration="temporary")
    return scene(cast, keep=[rope["id"]], next=prepared(cast))


def pictured(cast):
    sheet = cast.ana.client.post(f"/api/v1/sheets/{cast.vera['id']}/portrait", {"file": upload()}).json()
    return {"sheet_id": sheet["id"], "portrait_id": sheet["portrait"].split("/")[-1]}


case("POST dangers/{danger}/copies", MC, lambda c: danger(c, count=2, **scene(c)))
case("POST dangers/{danger}/move", MC, lambda c: danger(c, scene=prepared(c)))
for action in ("shelve", "reveal", "hide", "leave"):
    case(f"POST dangers/{{danger}}/{action}", MC, danger)
case("POST dangers/{danger}/templates", MC, templated)
case("POST dangers/{danger}/drop-template", MC, following)
case("POST dangers/{danger}/spectrums", MC, lambda c: danger(c, name="scare", limit=2))
case("PATCH spectrums/{spectrum}", MC, lambda c: spectrum(c, limit=5))
case("DELETE spectrums/{spectrum}", MC, spectrum)
case("POST dangers/{danger}/moves", MC, lambda c: danger(c, text="Shoots"))
case("PATCH danger-moves/{move}", MC, lambda c: move(c, hidden=False))
case("DELETE danger-moves/{move}", MC, move)
case("POST sheets/{sheet}/effects", MC, lambda c: {"sheet": c.danger()["id"], "effect": "s: thick fog"})
case("POST tags", MC, lambda c: {"targets": [c.vera["id"]], "name": "rope"})

case("POST scenes", MC, lambda c: {"name": "The docks"})
case("POST scenes/{scene}/open", MC, lambda c: {"scene": prepared(c)})
case("GET scenes/{scene}/ending", MC, scene)
case("POST scenes/{scene}/end", MC, ending)
case("POST scenes/{scene}/handouts", MC, lambda c: scene(c, text="A ticket"))
case("PATCH handouts/{handout}", MC, lambda c: handout(c, hidden=False))
case("DELETE handouts/{handout}", MC, handout)

case("POST sheets/{sheet}/portrait", OWNER, lambda c: vera(c, file=upload()))
case("DELETE sheets/{sheet}/portrait", OWNER, renamed(pictured, sheet="sheet_id"))
case("GET sheets/{sheet}/portrait", TABLE, renamed(pictured, sheet="sheet_id"))

for route in ("dangers", "dangers/add", "dangers/departed", "scenes", "scenes/earlier"):
    case(f"PAGE {route}", MC)
case("PAGE theme-card/<slug:theme_id>", MC, renamed(theme, theme_id="theme"))
case("PAGE scenes/<slug:scene_id>/end", MC, renamed(scene, scene_id="scene"))
case("PAGE spectrum/<slug:spectrum_id>", MC, renamed(spectrum, spectrum_id="spectrum"))
case("PAGE sheet/<slug:sheet_id>/portrait", OWNER, renamed(vera, sheet_id="sheet"))
case("PAGE sheet/<slug:sheet_id>/portrait/<slug:portrait_id>", TABLE, pictured)

"""Sending files to the API, and tables with something in every corner to take out."""

import json

from django.core.files.uploadedfile import SimpleUploadedFile

from tests import pictures
from tests.cast import Caller, Cast, ids
from tests.sessions.files.parsers.files import LADDERS, STAT_BLOCK


def as_upload(content):
    if not isinstance(content, str | bytes):
        content = json.dumps(content)
    return SimpleUploadedFile("brought", content.encode() if isinstance(content, str) else content)


def send(caller, content, path="import", expect=201):
    response = caller.client.post(f"/api/v1/{path}", {"file": as_upload(content)})
    assert response.status_code == expect, response.content
    return response.json()


def refusal(caller, content, path="import", expect=400):
    return send(caller, content, path, expect)["error"]["message"]


def restore(content):
    return Caller(send(Caller(), content, "restore")["token"])


def give_portrait(caller, sheet):
    response = caller.client.post(f"/api/v1/sheets/{sheet['id']}/portrait", {"file": pictures.upload()})
    assert response.status_code == 200, response.content


def busy_city():
    cast = Cast()
    mc, ana, vera = cast.mc, cast.ana, cast.vera
    mc.patch("house-rules", order_free=True)
    mc.post("moves", name="Pray")
    mc.post("sessions")
    send(mc, LADDERS)
    send(mc, STAT_BLOCK)
    give_portrait(ana, vera)
    gunman = cast.danger(alias="A shadow")
    mc.post(f"scenes/{mc.sheets('scene')[0]['id']}/handouts", name="A torn ticket")
    mc.patch(f"sheets/{vera['id']}", mc_notes="She is the mole.")
    mc.give(vera, "cursed-2", hidden=True)
    mc.give(gunman, "shot-2")
    ana.post(f"themes/{vera['themes'][0]['id']}/improvements", name="Steady")
    ana.post(f"sheets/{vera['id']}/bonds", toward=cast.max["id"], help=2)
    ana.roll(vera, "investigate", tags=ids(vera, "nosy", "glow"), dice=[6, 5])
    ana.post(f"clues/{ana.sheet(vera)['clues'][0]['id']}/spend", question="Who paid?", private=True)
    ana.roll(vera, "hit-with-all-youve-got", tags=ids(vera, "flare"), dice=[6, 5], target=gunman["id"])
    cast.ben.post("rolls/declare", sheet=cast.max["id"], move="convince", tags=ids(cast.max, "nosy"))
    mc.delete(f"seats/{cast.join('Gone').seat.id}")
    return cast


def busy_world():
    cast = Cast("power-world", characters=False)
    attribute = cast.mc.get("playbook")["attributes"][0]["name"]
    powers = [{"name": "Flight"}]
    cast.hero = hero = cast.ana.post("heroes", name="Kite", attributes={attribute: 2}, pp=3, powers=powers)
    give_portrait(cast.ana, hero)
    cast.mc.post(f"sheets/{hero['id']}/injuries", name="sprain", penalty=1)
    cast.mc.patch(f"narrator-notes/{cast.mc.get('narrator-notes')['notes'][0]['id']}", text="The mayor is a robot.")
    roll = cast.ana.post("rolls", sheet=hero["id"], attribute=attribute, dice=[2])
    cast.mc.post(f"rolls/{roll['id']}/resolve")
    cast.ana.post("rolls", sheet=hero["id"], attribute=attribute, bonus=1, dice=[3, 1])
    return cast


BUSY = {"city-of-mist": busy_city, "power-world": busy_world}

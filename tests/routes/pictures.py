"""Handouts' pictures, and showing one to everyone."""

from tests.pictures import upload
from tests.routes import MC, TABLE, case
from tests.routes.core import renamed
from tests.routes.screen import revealed


def pictured(cast):
    handout = revealed(cast)["handout"]
    url = cast.mc.client.post(f"/api/v1/handouts/{handout}/picture", {"file": upload()}).json()["picture"]
    return {"kind": "handout", "owner_id": handout, "portrait_id": url.split("/")[-1]}


def to_show(cast):
    return {"kind": "handout", "owner": pictured(cast)["owner_id"]}


def showing(cast):
    cast.mc.post("showing", **to_show(cast))
    return {}


case("POST handouts/{handout}/picture", MC, lambda c: revealed(c) | {"file": upload()})
case("DELETE handouts/{handout}/picture", MC, renamed(pictured, handout="owner_id"))
case("GET handouts/{handout}/picture", TABLE, renamed(pictured, handout="owner_id"))
case("POST showing", MC, to_show)
case("DELETE showing", MC, showing)
case("GET showing", TABLE, showing)
case("PAGE picture/<slug:kind>/<slug:owner_id>", TABLE, renamed(pictured, kind="kind", owner_id="owner_id"))
case("PAGE picture/<slug:kind>/<slug:owner_id>/<slug:portrait_id>", TABLE, pictured)

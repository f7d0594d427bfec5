"""Import, export and print."""

from tests.routes import ANYONE, MC, PLAYERS, TABLE, case
from tests.sessions.files.carrying import as_upload
from tests.sessions.files.parsers.files import CHARACTER


def vera(cast):
    return {"sheet_id": cast.vera["id"]}


case("POST import", PLAYERS, lambda cast: {"file": as_upload(CHARACTER)})
case("POST import/preview", PLAYERS, lambda cast: {"file": as_upload(CHARACTER)})
case("GET export", MC)
case("GET sheets/{sheet}/export", TABLE, lambda cast: {"sheet": cast.vera["id"]})
case("POST restore", ANYONE, lambda cast: {"file": as_upload(cast.mc.get("export"))})
case("GET status-ladders", TABLE)
case("DELETE status-ladders", MC)
case("GET status-names", TABLE)

case("PAGE import", PLAYERS)
case("PAGE export", MC)
case("PAGE /restore", ANYONE)
case("PAGE ladders", TABLE)
case("PAGE status-names", TABLE)
case("PAGE sheet/<slug:sheet_id>/export", TABLE, vera)
case("PAGE sheet/<slug:sheet_id>/print", TABLE, vera)

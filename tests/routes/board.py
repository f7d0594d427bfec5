"""The board."""

from tests.pictures import upload
from tests.routes import OWNER, PLAYERS, TABLE, case
from tests.routes.cases import open_case
from tests.routes.core import renamed


def card(cast, **more):
    board = open_case(cast)["case"]
    return {"card": cast.ana.post(f"cases/{board}/cards", text="The sexton did it")["id"], "case": board, **more}


def pictured(cast):
    arguments = card(cast)
    cast.ana.client.post(f"/api/v1/cards/{arguments['card']}/picture", {"file": upload()})
    return arguments


def ends(cast, path="cards"):
    return [cast.ana.post(path, text=text)["id"] for text in ("Who?", "Why?")]


def to_tie(cast):
    board = open_case(cast)["case"]
    return {"case": board, "ends": ends(cast, f"cases/{board}/cards"), "label": "because"}


def string(cast, **more):
    return {"string": cast.ana.post("strings", ends=ends(cast))["id"], **more}


case("GET board", TABLE)
case("GET cases/{case}/board", TABLE, renamed(card, case="case"))
case("POST cards", PLAYERS, lambda c: {"text": "Who?", "kind": "question"})
case("POST cases/{case}/cards", PLAYERS, lambda c: open_case(c, text="The sexton did it"))
case("PATCH cards/{card}", OWNER, lambda c: {"card": card(c)["card"], "text": "The bishop did it"})
case("DELETE cards/{card}", OWNER, renamed(card, card="card"))
case("POST cards/{card}/move", PLAYERS, lambda c: card(c, x=40, y=50))
case("POST cards/carry", OWNER, lambda c: open_case(c, cards=ends(c)))
case("POST cards/{card}/picture", OWNER, lambda c: {"card": card(c)["card"], "file": upload()})
case("DELETE cards/{card}/picture", OWNER, renamed(pictured, card="card"))
case("GET cards/{card}/picture", TABLE, renamed(pictured, card="card"))
case("POST strings", PLAYERS, lambda c: {"ends": ends(c), "label": "because"})
case("POST cases/{case}/strings", PLAYERS, to_tie)
case("PATCH strings/{string}", PLAYERS, lambda c: string(c, label="despite"))
case("DELETE strings/{string}", PLAYERS, string)

case("PAGE board/now", TABLE)
case("PAGE cases/<slug:case_id>/board", TABLE, renamed(card, case_id="case"))
case("PAGE board/<slug:board>/<slug:card_id>", TABLE, renamed(card, board="case", card_id="card"))

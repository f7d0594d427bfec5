"""Seats, sheets and rolls."""

from tests.cast import ids
from tests.routes import ANYONE, MC, OWNER, PLAYERS, TABLE, case


def vera(cast, **more):
    return {"sheet": cast.vera["id"], **more}


def theme(cast, **more):
    return {"theme": cast.vera["themes"][0]["id"], **more}


def glow(cast, **more):
    return {"tag": ids(cast.vera, "glow")[0], **more}


def burnt(cast):
    cast.mc.post(f"tags/{glow(cast)['tag']}/burn")
    return glow(cast)


def status(cast, **more):
    return {"status": cast.mc.give(cast.vera, "bruised-2")["id"], **more}


def improvement(cast, **more):
    return {"improvement": cast.ana.post(f"themes/{theme(cast)['theme']}/improvements", name="Steady")["id"], **more}


def batch(cast, kind="clues", **more):
    return {"batch": cast.mc.post(f"sheets/{cast.vera['id']}/{kind}", amount=3)[kind][0]["id"], **more}


def finding(cast, **more):
    return {"finding": cast.ana.post(f"clues/{batch(cast)['batch']}/spend", question="Who?")["id"], **more}


def picks(cast):
    return {
        "move": "hit-with-all-youve-got",
        "tags": ids(cast.vera, "glow"),
        "inverted": ids(cast.vera, "moths"),
        "helpful": [cast.mc.give(cast.vera, "alert-1")["id"]],
        "detrimental": [status(cast)["status"]],
        "target": cast.max["id"],
    }


def draft(cast, **more):
    return {"roll": cast.ana.post("rolls/declare", **vera(cast), **picks(cast))["id"], **more}


def rolled(cast, **more):
    return {"roll": cast.ana.roll(cast.vera, "hit-with-all-youve-got", dice=[4, 4])["id"], **more}


def helping(cast):
    cast.ana.post(f"sheets/{cast.vera['id']}/bonds", toward=cast.max["id"], help=1)
    return vera(cast, roll=cast.ben.post("rolls/declare", sheet=cast.max["id"])["id"], points=1)


def incoming(cast):
    cast.mc.post("statuses", targets=[cast.vera["id"]], name="shot-3")
    return {"prompt": cast.ana.prompts()[0]["id"]}


def counter(cast):
    roll = cast.ben.roll(cast.max, "go-toe-to-toe", dice=[4, 4], target=cast.vera["id"])
    cast.ben.post(f"rolls/{roll['id']}/resolve", choices=["goal"])
    return {"prompt": cast.ana.prompts()[0]["id"], "tags": ids(cast.vera, "glow")}


def placing(cast):
    danger = cast.danger(spectrums=[("hurt", 3), ("scare", 2)])
    cast.mc.post("statuses", targets=[danger["id"]], name="cut-1")
    return {"prompt": cast.mc.prompts()[0]["id"], "spectrum": danger["spectrums"][0]["id"]}


def hidden_effect(cast, on, listed):
    juice = cast.mc.post(f"sheets/{cast.vera['id']}/juice", amount=3, improvements=True)["juice"][0]
    made = cast.ana.post(f"juice/{juice['id']}/spend", on=on, name="sly", improvements=["hide"])[listed][0]
    return {on: made["id"], "seat": cast.ben.seat.id}


def custom(cast, **more):
    return {"move": cast.mc.post("moves", name="Pray")["id"], **more}


def renamed(arguments, **names):
    def prepare(cast):
        given = arguments(cast)
        return {new: given[old] for new, old in names.items()}

    return prepare


case("POST campaigns", ANYONE, lambda c: {"name": "Another"})
case("POST demo", ANYONE)
case("POST join", ANYONE, lambda c: {"invite": c.made["invite"], "name": "Cy"})
for route in ("table", "log", "seats", "prompts", "rules", "rolls", "findings"):
    case(f"GET {route}", TABLE)
case("PATCH seats/{seat}", OWNER, lambda c: {"seat": c.ana.seat.id, "name": "Anna"})
case("POST seats/{seat}/replace-link", OWNER, lambda c: {"seat": c.ana.seat.id})
case("DELETE seats/{seat}", MC, lambda c: {"seat": c.ana.seat.id})
case("POST invite/replace", MC)
case("PATCH campaign", MC, lambda c: {"invite_open": False})
case("POST campaign/delete", MC, lambda c: {"name": "Night Shift"})
case("POST log/{seq}/undo", OWNER, lambda c: c.ana.give(c.vera, "wet-1") and {"seq": c.ana.last_entry()["seq"]})

case("POST characters", PLAYERS, lambda c: {"name": "Cy"})
case("POST dangers", MC, lambda c: {"name": "Gunman"})
case("GET sheets/{sheet}", TABLE, vera)
case("PATCH sheets/{sheet}", OWNER, lambda c: vera(c, name="Vee"))
case("DELETE sheets/{sheet}", OWNER, vera)
case("POST sheets/{sheet}/claim", ("ana", "ben"), lambda c: {"sheet": c.mc.post("characters", name="Cy")["id"]})
case("POST sheets/{sheet}/assign", MC, lambda c: vera(c, seat=c.ben.seat.id))
case("POST sheets/{sheet}/duplicate", MC, vera)
case("POST sheets/{sheet}/themes", OWNER, lambda c: vera(c, kind="logos"))
case("POST sheets/{sheet}/tags", OWNER, lambda c: vera(c, name="rope"))
case("POST sheets/{sheet}/clues", OWNER, lambda c: vera(c, amount=1))
case("POST sheets/{sheet}/juice", OWNER, lambda c: vera(c, amount=1))
case("POST sheets/{sheet}/bonds", OWNER, lambda c: vera(c, toward=c.max["id"], help=1))
case("PATCH themes/{theme}", OWNER, lambda c: theme(c, attention=2))
case("DELETE themes/{theme}", OWNER, theme)
case("POST themes/{theme}/tags", OWNER, lambda c: theme(c, name="spark"))
case("POST themes/{theme}/improvements", OWNER, lambda c: theme(c, name="Steady"))
case("PATCH improvements/{improvement}", OWNER, lambda c: improvement(c, used=1))
case("DELETE improvements/{improvement}", OWNER, improvement)
case("PATCH tags/{tag}", OWNER, lambda c: glow(c, note="faint"))
case("DELETE tags/{tag}", OWNER, glow)
case("POST tags/{tag}/burn", OWNER, glow)
case("POST tags/{tag}/recover", OWNER, burnt)
case("POST tags/{tag}/let-in", OWNER, lambda c: hidden_effect(c, "tag", "story_tags"), secret=True)
case("POST statuses/{status}/let-in", OWNER, lambda c: hidden_effect(c, "status", "statuses"), secret=True)

case("POST sheets/{sheet}/statuses", OWNER, lambda c: vera(c, name="cut", tier=1, stack_with=status(c)["status"]))
case("POST statuses", MC, lambda c: {"targets": [c.vera["id"]], "name": "wet-1", "source": c.danger()["id"]})
case("POST statuses/{status}/reduce", OWNER, lambda c: status(c, tiers=1))
case("POST statuses/{status}/oppose", OWNER, lambda c: status(c, name="fresh-1"))
case("PATCH statuses/{status}", OWNER, lambda c: status(c, name="sore"))
case("DELETE statuses/{status}", OWNER, status)

case("POST rolls", OWNER, lambda c: vera(c, burn=ids(c.vera, "flare")[0], **picks(c)))
case("POST rolls/declare", OWNER, lambda c: vera(c, **picks(c)))
case("POST sheets/{sheet}/withdraw", OWNER, vera)
case("GET rolls/{roll}", TABLE, rolled)
case("POST rolls/{roll}/roll", OWNER, draft)
case("POST rolls/{roll}/review", MC, lambda c: draft(c, strike=ids(c.vera, "glow"), add=ids(c.vera, "deadline")))
case("POST rolls/{roll}/help", OWNER, helping)
case("POST rolls/{roll}/amend", OWNER, lambda c: rolled(c, **picks(c)))
case("POST rolls/{roll}/amend/preview", OWNER, lambda c: rolled(c, **picks(c)))
case("POST rolls/{roll}/resolve", OWNER, lambda c: rolled(c, choices=["cover"], target=c.max["id"]))
case("POST prompts/{prompt}/take", OWNER, incoming)
case("POST prompts/{prompt}/stack", OWNER, incoming)
case("POST prompts/{prompt}/dismiss", MC, incoming)
case("POST prompts/clear", MC, lambda c: incoming(c) and vera(c))
case("POST prompts/{prompt}/counter", OWNER, counter)
case("POST prompts/{prompt}/place", MC, placing)

case("PATCH batches/{batch}", OWNER, lambda c: batch(c, method="asking"))
case("DELETE batches/{batch}", OWNER, batch)
case("POST batches/{batch}/adjust", OWNER, lambda c: batch(c, by=1))
case("POST clues/{batch}/spend", OWNER, lambda c: batch(c, asked_of=c.max["id"]))
case("POST juice/{batch}/spend", OWNER, lambda c: batch(c, "juice", on="tag", name="rope", target=c.max["id"]))
case("POST findings", PLAYERS, lambda c: {"answer": "The butler."})
case("POST findings/{finding}/answer", OWNER, lambda c: finding(c, answer="The butler."))
case("PATCH findings/{finding}", OWNER, lambda c: finding(c, question="Why?"))
case("DELETE findings/{finding}", OWNER, finding)
case("PATCH house-rules", MC, lambda c: {"grit": True})
case("POST moves", MC, lambda c: {"name": "Pray"})
case("PATCH moves/{move}", MC, lambda c: custom(c, name="Beg"))
case("DELETE moves/{move}", MC, custom)

for route in ("/", "/healthz"):
    case(f"PAGE {route}", ANYONE)
case("PAGE /demo", ANYONE, lambda c: {"POST": {}})
case("PAGE /join/<str:invite>", ANYONE, lambda c: {"invite": c.made["invite"]})
case("PAGE /s/<str:token>", ANYONE, lambda c: {"token": c.ana.token})
for route in ("", "menu", "people", "lobby", "board", "rules"):
    case(f"PAGE {route}", TABLE)
for route in ("house-rules", "moves", "aim"):
    case(f"PAGE {route}", MC)
case("PAGE build", PLAYERS)
case("PAGE undo", PLAYERS)
case("PAGE sit/<slug:seat_id>", (), lambda c: {"seat_id": c.mc.seat.id, "POST": {}})
case("PAGE people/<slug:seat_id>", OWNER, lambda c: {"seat_id": c.ana.seat.id}, secret=True)
case("PAGE term/<slug:key>", TABLE, lambda c: {"key": "nascent"})
case("PAGE rules/<str:key>", TABLE, lambda c: {"key": "convince"})
case("PAGE moves/<slug:move_id>", MC, renamed(custom, move_id="move"))
case("PAGE sheet/<slug:sheet_id>", TABLE, renamed(vera, sheet_id="sheet"))
case("PAGE theme/<slug:theme_id>/card", TABLE, renamed(theme, theme_id="theme"))
case("PAGE sheet/<slug:sheet_id>/purse", TABLE, renamed(vera, sheet_id="sheet"))
case("PAGE tag/<slug:tag_id>", TABLE, renamed(glow, tag_id="tag"))
case("PAGE status/<slug:status_id>", TABLE, renamed(status, status_id="status"))
case("PAGE spend/<slug:batch_id>", OWNER, renamed(batch, batch_id="batch"))
case("PAGE roll/<slug:roll_id>/amend", OWNER, renamed(rolled, roll_id="roll"))
case("PAGE roll/<slug:roll_id>/amend/preview", OWNER, lambda c: {"roll_id": rolled(c)["roll"], "POST": {}})
case("PAGE waiting", TABLE)

"""Sessions, notes, recaps and growth."""

from tests.routes import MC, OWNER, PLAYERS, TABLE, case
from tests.routes.core import theme, vera


def session(cast, **more):
    return {"session": cast.mc.post("sessions")["id"], **more}


def session_page(cast):
    return {"session_id": session(cast)["session"]}


def full(cast, track, **more):
    cast.ana.patch(f"themes/{theme(cast)['theme']}", **{track: 3})
    return theme(cast, **more)


def waiting(cast, kind, **more):
    prompt = next(each for each in cast.mc.prompts(kind) if each["sheet"] == cast.vera["id"])
    return {"prompt": prompt["id"], **more}


def montage(cast, **more):
    cast.mc.post("montage")
    return waiting(cast, "montage", **more)


def healing(cast):
    status = cast.mc.give(cast.vera, "bruised-2")
    cast.ana.post(f"prompts/{montage(cast)['prompt']}/montage", pick="heal")
    return waiting(cast, "healing", tiers={status["id"]: 1})


def session_end(cast):
    cast.mc.post(f"sessions/{session(cast)['session']}/end")
    crew = cast.mc.sheets("crew")[0]["themes"][0]["id"]
    return waiting(cast, "session-end", crew=crew, toward=cast.max["id"], flipside="A quiet life", **theme(cast))


def backstory(cast):
    cast.ana.post(f"sheets/{cast.vera['id']}/flashback", backstory=True)
    return waiting(cast, "flashback", reward="clue")


def price(cast):
    cast.ana.post(f"sheets/{cast.vera['id']}/stop-holding-back", sacrifice="significant", dice=[6, 6])
    return waiting(cast, "price", **theme(cast))


def built_up(cast):
    cast.ana.patch(f"sheets/{cast.vera['id']}", build_up=5)
    return vera(cast)


case("GET sessions", TABLE)
case("POST sessions", MC)
case("PATCH sessions/{session}", MC, lambda cast: session(cast, summary="Rain."))
case("POST sessions/{session}/end", MC, session)
case("POST sessions/{session}/monologue", MC, lambda cast: session(cast, sheet=cast.max["id"]))
case("GET sessions/{session}/recap", TABLE, session)
case("GET sessions/{session}/markdown", TABLE, session)
case("POST notes", PLAYERS, lambda cast: {"text": "Mind the gap.", "to": cast.mc.seat.id})
case("PAGE sessions", TABLE)
case("PAGE session/<slug:session_id>", TABLE, session_page)
case("PAGE session/<slug:session_id>/details", MC, session_page)
case("PAGE session/<slug:session_id>/markdown", TABLE, session_page)
case("PAGE log", TABLE)
case("PAGE log/panel", TABLE)
case("PAGE whisper", MC)

case("POST montage", MC)
case("POST prompts/{prompt}/montage", OWNER, lambda cast: montage(cast, pick="mythos", **theme(cast)))
case("POST prompts/{prompt}/heal", MC, healing)
case("POST prompts/{prompt}/session-end", OWNER, session_end)
case("POST prompts/{prompt}/reward", MC, backstory)
case("POST prompts/{prompt}/pay", OWNER, price)
case("POST themes/{theme}/improve", OWNER, lambda cast: full(cast, "attention", take="power", name="dazzle"))
case("POST themes/{theme}/lose", OWNER, lambda cast: full(cast, "decay"))
case("POST themes/{theme}/hard-choice", OWNER, theme)
case("POST themes/{theme}/answers", OWNER, lambda cast: theme(cast, decay=cast.vera["themes"][2]["id"]))
case("POST sheets/{sheet}/evolve", OWNER, built_up)
case("POST sheets/{sheet}/flashback", OWNER, vera)
case("POST sheets/{sheet}/stop-holding-back", OWNER, lambda cast: vera(cast, sacrifice="no-return"))
case("GET sheets/{sheet}/timeline", TABLE, vera)
case("PAGE sheet/<slug:sheet_id>/timeline", TABLE, lambda cast: {"sheet_id": cast.vera["id"]})
case("PAGE sheet/<slug:sheet_id>/move/<slug:key>", OWNER, lambda cast: {"sheet_id": cast.vera["id"], "key": "answers"})
case("PAGE theme/<slug:theme_id>/improve", OWNER, lambda cast: {"theme_id": theme(cast)["theme"]})
case("PAGE theme/<slug:theme_id>/lose", OWNER, lambda cast: {"theme_id": theme(cast)["theme"]})
case("PAGE whispers", TABLE)
case("POST whispers/read", PLAYERS, lambda cast: {"seq": 1})

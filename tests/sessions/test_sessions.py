"""Starting and ending sessions."""

import re

from django.utils.html import strip_tags

from tests.cast import Cast


def play_one(cast, **given):
    return cast.mc.post(f"sessions/{cast.mc.post('sessions', **given)['id']}/end")


def test_sessions_are_numbered_dated_and_span_the_log(cast):
    first = cast.mc.post("sessions", played_on="2031-03-04", title="Rain")
    assert (first["number"], first["played_on"], first["last_seq"]) == (1, "2031-03-04", None)
    assert cast.ana.last_entry()["seq"] == first["first_seq"]
    cast.mc.post("sessions", expect=409)
    assert cast.mc.post(f"sessions/{first['id']}/end")["last_seq"] == cast.ana.last_entry()["seq"]
    cast.mc.post(f"sessions/{first['id']}/end", expect=409)

    cast.mc.patch(f"sessions/{first['id']}", number=12)
    second = cast.mc.post("sessions")
    cast.mc.patch(f"sessions/{second['id']}", number=12, expect=400)
    assert [each["number"] for each in cast.spectator.get("sessions")["sessions"]] == [13, 12]


def test_a_changed_date_can_be_undone(cast):
    session = cast.mc.post("sessions", played_on="2031-03-04")
    cast.mc.patch(f"sessions/{session['id']}", played_on="2031-03-05", was={"played_on": "2031-03-04"})
    cast.mc.undo()
    assert cast.mc.get("sessions")["sessions"] == [session]


def test_starting_renews_flashbacks_and_uses_and_can_be_undone(cast):
    cast.ana.post(f"themes/{cast.vera['themes'][0]['id']}/improvements", name="Steady", uses_per_session=2, used=2)
    spent = cast.ana.post(f"sheets/{cast.vera['id']}/flashback")
    cast.mc.post("sessions")
    vera = cast.ana.sheet(cast.vera)
    assert (vera["flashback_used"], vera["themes"][0]["improvements"][0]["used"]) == (False, 0)
    cast.mc.undo()
    assert (cast.ana.sheet(cast.vera), cast.ana.get("sessions")["sessions"]) == (spent, [])


def test_the_monologue_goes_round_from_whoever_gave_the_last(cast):
    assert [play_one(cast)["opener"] for _ in range(3)] == ["Vera", "Max", "Vera"]
    session = cast.mc.post("sessions")
    assert cast.mc.post(f"sessions/{session['id']}/monologue", sheet=cast.vera["id"])["opener"] == "Vera"
    cast.mc.post(f"sessions/{session['id']}/end")
    assert play_one(cast)["opener"] == "Max"


def test_an_end_can_be_undone_until_the_next_session_starts(cast):
    play_one(cast)
    cast.mc.undo()
    (session,) = cast.mc.get("sessions")["sessions"]
    assert (session["last_seq"], cast.mc.prompts()) == (None, [])
    ended = cast.mc.post(f"sessions/{session['id']}/end")
    cast.mc.post("sessions")
    assert "Session 2 begins" in cast.mc.undo(ended["last_seq"], expect=409)["error"]["message"]


def test_power_world_has_sessions_in_its_own_words(db):
    cast = Cast("power-world", characters=False)
    hero = cast.ana.post("heroes", name="Comet", attributes={"Might": 2})
    session = cast.mc.post("sessions")
    cast.ana.post("rolls", sheet=hero["id"], attribute="Might")
    cast.mc.post(f"sheets/{hero['id']}/injuries", name="singed cape")
    cast.ana.post("notes", text="Psst.", private=True)
    cast.mc.post(f"sessions/{session['id']}/end")
    cast.mc.post("montage", expect=409)
    assert cast.ana.get(f"sessions/{session['id']}/recap")["spotlight"] == [
        {"name": "Comet", "rolls": 1, "percent": 100}
    ]
    assert "singed cape" in cast.ben.browser().get(session["url"]).text
    recap = f"session/{session['id']}"
    for path in ("", "sessions", "log", "whisper", recap, f"{recap}/details", f"{recap}/markdown?private=true"):
        response = cast.mc.browser().get(cast.root + path)
        assert response.status_code == 200
        words = re.findall(r"(?i)\b(?:tag|theme|juice|clue|montage|flashback|MC)s?\b", strip_tags(response.text))
        assert words == [], path


def test_what_could_be_said_aloud_does_not_outlive_the_session(cast):
    session = cast.mc.post("sessions")
    cast.ana.roll(cast.vera, "investigate", dice=[4, 4])
    assert [prompt["spoken"] for prompt in cast.mc.prompts("choice")] == [True]
    cast.mc.post(f"sessions/{session['id']}/end")
    assert cast.mc.prompts("choice") == []


def test_no_session_gets_a_number_that_a_restore_would_refuse(cast):
    session = cast.mc.post("sessions")["id"]
    cast.mc.patch(f"sessions/{session}", number=9999)
    cast.mc.post(f"sessions/{session}/end")
    assert cast.mc.post("sessions")["number"] == 1

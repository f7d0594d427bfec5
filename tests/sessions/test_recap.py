import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from sessions.services.recap_file import as_text

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
HOSTILE = "<img src=x> [a](http://example.org) **b** `c` | d &amp;\n# e\n\n    f\n1. g\n---"


@pytest.fixture
def session(cast):
    return cast.mc.post("sessions")


def parts(caller, session):
    recap = caller.get(f"sessions/{session['id']}/recap")
    return {part["heading"]: [each["text"] for each in part["moments"]] for part in recap["parts"]}


def download(caller, session, query=""):
    return caller.send("GET", f"sessions/{session['id']}/markdown{query}")


def test_it_gathers_what_stood_out_in_that_session_alone(cast):
    cast.ana.post("notes", text="Too early.")
    session = cast.mc.post("sessions")
    cast.ana.roll(cast.vera, dice=[1, 1])
    cast.ana.roll(cast.vera, dice=[5, 5])
    cast.ana.roll(cast.vera, "sneak-around", dice=[1, 2])
    cast.mc.undo()
    cast.ana.post("findings", question="Who?", answer="The ferryman.")
    cast.ana.post("notes", text="In time.")
    cast.mc.post(f"sessions/{session['id']}/end")
    cast.ben.roll(cast.max, dice=[1, 1])
    cast.mc.post("montage")
    cast.ana.post(f"prompts/{cast.ana.prompts('montage')[0]['id']}/montage", pick="clues")
    cast.mc.post("sessions")
    cast.ana.post(f"sheets/{cast.vera['id']}/flashback")

    found = parts(cast.spectator, session)
    (miss,) = found.pop("Key rolls")
    assert "Take the Risk: 2, a miss" in miss
    assert found == {
        "Answers found": ["Ana pins to the case board: Who? The ferryman."],
        "Who changed": ["In the Montage, Vera works the case. Vera gains 3 Clues."],
        "Notes": ["Ana: In time."],
    }
    assert cast.ben.get(f"sessions/{session['id']}/recap")["spotlight"] == [
        {"name": "Vera", "rolls": 2, "percent": 100},
        {"name": "Max", "rolls": 0, "percent": 0},
    ]


def test_it_tells_of_the_fight_as_far_as_each_seat_saw_it(cast, session):
    cast.danger("Lurker", hidden=True)
    gunman = cast.danger()
    cast.mc.give(gunman, "shot-1")
    cast.mc.give(gunman, "mistaken-5")
    cast.mc.undo()
    cast.mc.give(gunman, "stabbed-4")
    blow = "Gunman takes stabbed-4: shot-1 becomes stabbed-4. Gunman is overcome: hurt 4."
    assert parts(cast.mc, session) == {"Dangers": ["Gunman appears.", blow]}
    assert parts(cast.ana, session) == {"Dangers": ["Gunman appears."]}
    cast.mc.post(f"dangers/{gunman['id']}/leave", overcome=True)
    for seat in (cast.mc, cast.ana):
        assert parts(seat, session) == {"Dangers": ["Gunman appears.", "Gunman is overcome, and leaves play."]}
        assert str(seat.get(f"sessions/{session['id']}/recap")["scenes"]).count("is overcome") == 1


@pytest.mark.parametrize("played_in", [False, True])
def test_a_scene_left_open_last_time_is_told_only_if_it_was_played_in(cast, played_in):
    def names():
        return [scene["name"] for scene in cast.mc.get(f"sessions/{session['id']}/recap")["scenes"]]

    docks = cast.mc.post("scenes", name="The docks")
    cast.danger("Rat")
    session = cast.mc.post("sessions")
    assert names() == ["The docks"]
    if played_in:
        cast.ana.roll(cast.vera, dice=[5, 5])
    cast.mc.post(f"scenes/{docks['id']}/end")
    cast.mc.post("scenes", name="The morgue")
    assert names() == ["The docks"] * played_in + ["The morgue"]


def test_a_line_is_filed_by_what_happened_whatever_it_says(cast, session):
    scene = cast.mc.post("scenes", name="The docks")
    clue = cast.mc.post(f"scenes/{scene['id']}/handouts", text="The curse is overcome: by salt")
    cast.mc.patch(f"handouts/{clue['id']}", hidden=False)
    cast.ana.patch(f"sheets/{cast.vera['id']}", mythos="All is overcome: by love")
    found = parts(cast.ana, session)
    assert list(found) == ["Scenes", "Answers found"]
    assert "by salt" in found["Answers found"][0]


def test_it_has_what_was_set_before_it_began_and_what_a_prepared_scene_brought(cast):
    cast.mc.post("scenes", name="The docks")
    cast.danger("Rat")
    cast.danger("zzlurker", hidden=True)
    morgue = cast.mc.post("scenes", name="The morgue", prepared=True)
    cast.danger("Coroner", scene=morgue["id"])
    cast.danger("zzghost", hidden=True, scene=morgue["id"])
    session = cast.mc.post("sessions")
    cast.mc.post(f"scenes/{morgue['id']}/open")
    found = parts(cast.ana, session)
    assert found["Scenes"] == ["The scene is set: The docks.", "The scene opens: The morgue."]
    assert [text.split()[0] for text in found["Dangers"]] == ["Rat", "Coroner"]
    assert "zz" not in str(found)


def test_it_tells_who_was_taken_out_and_who_rested(cast, session):
    cast.mc.give(cast.vera, "wet-1")
    cast.mc.give(cast.max, "shot-5")
    cast.mc.post("montage")
    cast.ana.post(f"prompts/{cast.ana.prompts('montage')[0]['id']}/montage", pick="heal")
    out, rest = parts(cast.spectator, session)["Who changed"]
    assert ("Max takes shot-5" in out, "OUT" in out, "Vera" in rest) == (True, True, True)


def test_a_late_answer_to_a_sessions_end_is_filed_under_that_session(cast, session):
    cast.mc.post(f"sessions/{session['id']}/end")
    following = cast.mc.post("sessions")
    prompt = cast.ana.prompts("session-end")[0]
    cast.ana.post(f"prompts/{prompt['id']}/session-end", pick="help", toward=cast.max["id"])
    assert (list(parts(cast.ana, session)), parts(cast.ana, following)) == (["Who changed"], {})
    assert [part["heading"] for part in cast.ana.get(f"sheets/{cast.vera['id']}/timeline")["parts"]] == [
        "After session 1"
    ]


def test_a_latecomer_who_never_rolls_is_in_the_spotlight(cast, session):
    path = f"sessions/{session['id']}"
    cast.ana.roll(cast.vera)
    cast.join("Cy").post("characters", name="Late")
    assert {"name": "Late", "rolls": 0, "percent": 0} in cast.mc.get(f"{path}/recap")["spotlight"]
    cast.mc.post(f"{path}/end")
    cast.join("Di").post("characters", name="Later")
    assert [share["name"] for share in cast.mc.get(f"{path}/recap")["spotlight"]] == ["Vera", "Max", "Late"]


def test_an_amended_roll_counts_once_and_outlives_its_character(cast, session):
    roll = cast.ana.roll(cast.vera, dice=[5, 5])
    cast.ana.post(f"rolls/{roll['id']}/amend", modifier=1)
    cast.mc.delete(f"sheets/{cast.vera['id']}")
    assert cast.mc.get(f"sessions/{session['id']}/recap")["spotlight"][0] == {
        "name": "Vera",
        "rolls": 1,
        "percent": 100,
    }


def test_secrets_reach_only_their_readers_and_no_file_unless_asked_for(cast, session):
    cast.mc.post("notes", text="MARKER", to=cast.ana.seat.id)
    cast.ana.post("findings", answer="MARKER", private=True)
    hidden = cast.mc.post(f"sheets/{cast.vera['id']}/tags", name="MARKER", hidden=True)
    cast.mc.roll(cast.vera, tags=[hidden["id"]], dice=[1, 1])

    for caller, count in ((cast.mc, 3), (cast.ana, 2), (cast.ben, 0), (cast.spectator, 0)):
        browser = caller.browser()
        assert str(parts(caller, session)).count("MARKER") == count
        assert browser.get(session["url"]).text.count("MARKER") == count
        assert download(caller, session, "?private=true").text.count("MARKER") == count
        for public in (download(caller, session), browser.get(f"{session['url']}/markdown")):
            assert "a miss" in public.text
            assert "MARKER" not in public.text

    veiled = cast.mc.browser()
    veiled.cookies["veiled"] = cast.campaign.id
    for url in (session["url"], f"{session['url']}/markdown?private=true", f"{cast.root}log"):
        assert "MARKER" not in veiled.get(url).text


def test_users_text_stays_text_in_the_page_and_the_file(cast, session):
    line = " ".join(HOSTILE.split())
    cast.mc.patch(f"sessions/{session['id']}", title=line, summary=HOSTILE)
    cast.ana.patch(f"sheets/{cast.vera['id']}", name=line)
    cast.ana.roll(cast.vera, dice=[1, 1])
    cast.ana.post("notes", text=HOSTILE)
    assert "<img src=x>" not in cast.ben.browser().get(session["url"]).text

    response = download(cast.ben, session)
    assert response["Content-Disposition"] == 'attachment; filename="session-1.md"'
    tokens = MARKDOWN.parse(response.text)
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} == {"text", "hardbreak"}
    kinds = [token.type for token in tokens]
    assert [kinds.count(kind) for kind in ("heading_open", "list_item_open", "td_open")] == [4, 2, 6]
    assert line in [child.content for child in inline]


@given(st.lists(st.sampled_from([*"\\`*_[]()<>#|~&!-+=.:;1a \t\n", "    ", "amp", "```", "---", "www."])).map("".join))
def test_any_text_renders_as_itself(words):
    tokens = MARKDOWN.parse(as_text(words))
    assert {token.type for token in tokens} <= {"paragraph_open", "inline", "paragraph_close"}
    inline = [child for token in tokens for child in token.children or ()]
    assert {child.type for child in inline} <= {"text", "hardbreak"}
    shown = [child.content for child in inline if child.content]
    assert shown == [line.strip() for line in words.splitlines() if line.strip()]

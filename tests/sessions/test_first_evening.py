import pytest

from campaigns.games import GAMES
from campaigns.models import Campaign
from tests.cast import THEMES, Cast
from tests.screens import Screens


@pytest.fixture
def cast(db):
    return Cast(characters=False)


def done(cast):
    return [step["key"] for step in cast.mc.get("first-evening")["steps"] if step["done"]]


def mentions(cast):
    """The MC's pages that offer the path."""
    browser, link = cast.mc.browser(), f"{cast.root}first-evening"
    return [page or "dashboard" for page in ("", "people", "menu") if link in browser.get(cast.root + page).text]


@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_every_game_opens(db, game):
    cast = Cast(game, characters=False)
    steps = cast.mc.get("first-evening")["steps"]
    assert ("crew" in [step["key"] for step in steps]) == ("crew" in GAMES[game].sheet_pages)
    for step in steps:
        cast.mc.post("first-evening", step=step["key"])
        assert cast.mc.get("first-evening")["step"] == step["key"]
        assert f'id="evening-{step["key"]}"' in cast.mc.browser().get(f"{cast.root}first-evening").text


def test_a_game_without_a_crew_refuses_that_step(db):
    cast = Cast("power-world", characters=False)
    assert list(cast.mc.post("first-evening", step="crew", expect=400)["error"]["fields"]) == ["step"]


def test_what_is_done_follows_the_table(cast):
    assert done(cast) == ["invite"]
    cast.mc.post("first-evening")
    cast.mc.patch("series", city="A port")
    cast.ben.post("safety/limits", kind="veil", text="Surgery")
    cast.ana.post("ready-mades/ines/take")
    cast.mc.post("cases", name="The last tram")
    assert done(cast) == ["series", "safety", "invite", "case"]
    cast.ben.post("characters", name="Max", themes=THEMES)
    cast.ana.post("ready-mades/crew")
    assert len(done(cast)) == 6
    cast.ana.undo()
    assert "crew" not in done(cast)


def test_the_mc_sees_each_player_get_on(cast, monkeypatch):
    screens = Screens(cast, monkeypatch)
    page = screens.open(cast.mc, "first_evening")
    assert screens.update()[page].count("is choosing who to play") == 2
    cast.ana.post("ready-mades/teo/take")
    assert "plays <bdi>Teo Barros" in screens.update()[page]
    cast.ben.post("drafts", name="Max")
    assert "is making <bdi>Max</bdi>: step 1 of" in screens.update()[page]


def test_the_players_are_asked_for_their_lines_and_veils(cast, monkeypatch):
    screens, vera = Screens(cast, monkeypatch), cast.ana.post("characters", name="Vera")
    sheet, lobby = screens.open(cast.ana, "character", vera["id"]), screens.open(cast.ben, "lobby")

    def calls():
        screens.check()
        return ["evening-call" in slot for slot in (sheet.shown.slots["standing"], lobby.shown.slots["series"])]

    assert calls() == [False, False]
    for step, wanted in (("safety", [True, True]), ("invite", [False, True])):
        cast.mc.post("first-evening", step=step)
        assert calls() == wanted
    cast.mc.post("first-evening/end")
    assert calls() == [False, False]


def test_starting_to_play_begins_one_session_and_skipping_begins_none(cast):
    cast.mc.post("first-evening/end")
    assert cast.mc.get("sessions")["sessions"] == []
    cast.mc.post("crew/gather")
    for _ in range(2):
        cast.mc.post("first-evening/end", begin=True, played_on="2030-01-02")
    assert [each["played_on"] for each in cast.mc.get("sessions")["sessions"]] == ["2030-01-02"]
    assert cast.ana.prompts() == []


def test_the_offer_fades_for_a_table_that_just_plays(cast):
    assert mentions(cast) == ["dashboard", "people", "menu"]
    cast.ana.post("characters", name="Vera")
    assert mentions(cast) == ["menu"]
    cast.mc.post(f"sessions/{cast.mc.post('sessions')['id']}/end")
    assert mentions(cast) == []


def test_a_campaign_from_before_the_path_is_never_offered_it(cast):
    Campaign.objects.update(first_evening=Campaign._meta.get_field("first_evening").get_default())
    assert mentions(cast) == []


def test_the_series_is_read_in_the_lobby_and_can_be_undone(cast):
    def lobby():
        return cast.ana.browser().get(f"{cast.root}lobby").text

    assert "The series" not in lobby()
    cast.mc.patch("series", concept="Night *workers*", was={"concept": ""})
    assert "Night <em>workers</em>" in lobby()
    refusal = cast.mc.patch("series", concept="Thieves", was={"concept": ""}, expect=409)
    assert refusal["error"]["code"] == "edit_conflict"
    cast.mc.undo()
    assert cast.spectator.get("series") == {"concept": "", "city": ""}


def test_an_unfinished_path_is_left_to_the_menu_once_a_session_has_ended(cast):
    cast.mc.post("first-evening")
    session = cast.mc.post("sessions")
    assert mentions(cast) == ["dashboard", "people", "menu"]
    cast.mc.post(f"sessions/{session['id']}/end")
    assert mentions(cast) == ["menu"]

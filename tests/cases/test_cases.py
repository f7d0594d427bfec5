"""A case from preparation to its close, and what each seat knows of it on the way."""

import json

import pytest

from sessions.files.campaign_file import read_archive
from sessions.files.parsers import ReadError
from sheets.cases.selectors.gaps import find_gaps
from sheets.services import scenes
from tests.cases.mystery import Mystery
from tests.cast import Cast
from tests.sessions.files.carrying import restore
from tests.sessions.files.test_campaign_file import exported, renumbered


def names(things):
    return [each["name"] for each in things]


def test_a_case_is_secret_until_it_opens_and_its_truth_until_it_is_shown(cast, mystery):
    assert (mystery.case["state"], cast.ana.get("cases")["cases"]) == ("prepared", [])
    cast.ana.get(mystery.path, expect=404)
    cast.mc.post(f"{mystery.path}/close", expect=409)

    cast.mc.post(f"{mystery.path}/open")
    seen = cast.ana.get(mystery.path)
    assert (seen["hook"], seen["truth"], seen["places"], seen["people"]) == ("Who rang the bell?", "", [], [])
    assert "gaps" not in seen
    assert cast.ana.last_entry()["text"] == "“Low Tide” begins. Who rang the bell?"

    assert cast.mc.post(f"{mystery.path}/close", show_truth=True)["state"] == "closed"
    assert cast.spectator.get(mystery.path)["truth"] == "The sea did."
    cast.mc.undo()
    assert [cast.ana.get(mystery.path)[name] for name in ("state", "truth")] == ["open", ""]


@pytest.mark.parametrize(
    ("truth", "read"),
    [("Plain.", "Plain."), ("{All {but this} of it}", "All  of it"), ("{One} and {two}", "and"), ("{Open {end}", "")],
)
def test_only_braces_round_the_whole_truth_fall_away_when_it_is_shown(cast, mystery, truth, read):
    cast.mc.post(f"{mystery.path}/open")
    cast.mc.patch(mystery.path, truth=truth, truth_shown=True)
    assert cast.ana.get(mystery.path)["truth"] == read


def test_a_revealed_lead_gives_a_places_name_and_no_more(cast, mystery):
    mystery.visit(mystery.quay)
    assert mystery.places(cast.ana) == {"Quay": "here"}
    mystery.reveal(mystery.rope)
    assert cast.ana.last_entry()["text"] == "A clue is revealed. A wet rope (It leads to Belfry.)"
    assert mystery.places(cast.ana) == {"Quay": "here", "Belfry": "known"}
    assert mystery.places(cast.mc) == {"Quay": "here", "Belfry": "known", "Crypt": "hidden"}
    cast.ana.get(f"sheets/{mystery.belfry['id']}", expect=404)

    # Marked as found in a place that nobody has been to, a clue tells nothing yet.
    mystery.reveal(mystery.key)
    cast.mc.patch(f"handouts/{mystery.rope['id']}", hidden=True)
    assert mystery.places(cast.ana) == {"Quay": "here"}
    cast.mc.post(f"places/{mystery.crypt['id']}/mention")
    assert mystery.places(cast.ana) == {"Quay": "here", "Crypt": "known"}


def test_a_lead_to_a_person_is_secret_until_they_are_met(cast, mystery):
    widow = cast.mc.post("people", name="The widow")
    mystery.visit(mystery.quay)
    mystery.reveal(mystery.clue(mystery.quay, "A veil", widow))
    assert "widow" not in str(cast.ana.get("log"))
    assert [clue["leads_to"] for clue in cast.ana.sheet(mystery.quay)["handouts"]] == [[]]
    mystery.put(widow, mystery.quay)
    assert [clue["leads_to"] for clue in cast.ana.get(mystery.path)["clues"]] == [[widow["id"]]]


def test_a_place_is_found_as_it_was_left(cast, mystery):
    quay = mystery.quay
    gulls = cast.danger("Gulls", scene=quay["id"])
    beaten = cast.danger("Dog", scene=quay["id"])
    mystery.visit(quay)
    mystery.reveal(mystery.rope)
    cast.mc.post(f"sheets/{gulls['id']}/effects", effect="a: angry-2")
    cast.mc.post(f"dangers/{beaten['id']}/leave")
    for effect in ("slippery", "p: cursed", "t: a passing shower"):
        cast.mc.post(f"sheets/{quay['id']}/effects", effect=effect)

    mystery.visit(mystery.belfry)
    assert mystery.places(cast.ana) == {"Quay": "visited", "Belfry": "here"}
    assert (cast.ana.sheets("danger"), cast.ana.sheet(mystery.belfry)["story_tags"]) == ([], [])
    assert [clue["text"] for clue in cast.ana.get(mystery.path)["clues"]] == ["A wet rope"]
    cast.danger("Ambusher", scene=quay["id"])
    assert "Ambusher" not in str(cast.ana.get("log"))

    mystery.visit(quay)
    assert names(cast.ana.sheets("danger")) == ["Gulls", "Ambusher"]
    assert cast.ana.statuses(gulls) == ["angry-2"]
    back = cast.ana.sheet(quay)
    assert (names(back["story_tags"]), back["cast"]) == (["slippery", "cursed"], [mystery.sexton["id"]])


def test_going_to_a_place_is_one_step_to_undo(cast, mystery):
    before = cast.mc.get(mystery.path), cast.mc.sheets()
    mystery.visit(mystery.quay)
    assert (names(cast.ana.sheets("scene")), cast.ana.get(mystery.path)["state"]) == (["Quay"], "open")
    mystery.visit(mystery.quay, expect=409)
    cast.mc.undo()
    assert (cast.mc.get(mystery.path), cast.mc.sheets()) == before


def test_a_place_opened_by_itself_keeps_its_prepared_case_secret(cast, mystery):
    cast.mc.post(f"scenes/{mystery.quay['id']}/open")
    assert mystery.case["id"] not in str([cast.ana.get("table"), cast.ana.get("log")])


def test_gaps_close_as_leads_are_added(cast, mystery):
    cellar = mystery.place("Cellar", 2)
    assert mystery.gaps() == {"Belfry": "single-lead", "Crypt": "single-lead", "Cellar": "unreachable"}
    mystery.clue(mystery.quay, "Tar on the steps", mystery.belfry, cellar, cellar)
    cast.mc.post(f"handouts/{mystery.key['id']}/leads", leads_to=[cellar["id"]])
    assert mystery.gaps() == {"Crypt": "unreachable"}


@pytest.mark.parametrize(
    ("leads", "gaps"),
    [
        ("", "b:unreachable c:unreachable d:unreachable"),
        ("ab ab ac bc ad ad", ""),
        ("bc cb ad ad", "b:unreachable c:unreachable"),
        ("bc bd cd", "b:unreachable c:single-lead"),
        ("xb ab bc cb xd", "c:single-lead d:single-lead"),
    ],
)
def test_gaps(leads, gaps):
    """a is at the top, and x is a scene outside the case."""
    assert " ".join(f"{gap['place']}:{gap['kind']}" for gap in find_gaps("abcd", "a", leads.split())) == gaps


def test_what_a_campaign_already_holds_moves_into_a_case(cast, mystery):
    docks = cast.mc.post("scenes", name="Docks")
    ticket = mystery.clue(docks, "A ticket", mystery.crypt)
    gunman = cast.danger()
    cast.mc.post(f"scenes/{docks['id']}/end")
    cast.mc.post(f"{mystery.path}/open")
    cast.mc.post(f"{mystery.path}/places", scenes=[docks["id"]], depth=2)
    assert mystery.places(cast.ana) == {"Docks": "visited"}

    assert cast.mc.post(f"handouts/{ticket['id']}/move", scene=mystery.crypt["id"])["leads_to"] == []
    cast.mc.post(f"dangers/{gunman['id']}/move", scene=mystery.crypt["id"])
    mystery.visit(mystery.crypt)
    assert [each["text"] for each in cast.mc.sheet(mystery.crypt)["handouts"]] == ["A ticket"]
    assert not cast.mc.sheet(gunman)["ended"]
    assert cast.mc.delete(f"places/{docks['id']}")["case"] is None
    cast.ana.get(f"sheets/{docks['id']}", expect=404)


def test_deleting_a_case_keeps_what_was_played_and_can_be_undone(cast, mystery):
    mystery.visit(mystery.quay)
    cast.mc.post("clocks", name="Tide", case=mystery.case["id"])
    before = cast.mc.get(mystery.path)
    cast.mc.delete(mystery.path)
    assert {"Quay", "Abel Finch"} <= set(left := names(cast.mc.sheets()))
    assert "Belfry" not in left
    cast.mc.undo()
    assert cast.mc.get(mystery.path) == before


def test_bad_input_is_refused_with_its_cause(cast, mystery, monkeypatch):
    quay, case, seq = mystery.quay["id"], mystery.case["id"], cast.mc.get("table")["seq"]
    monkeypatch.setattr(scenes, "MOST_PLACES", 3)
    for path, body, cause in (
        ("scenes", {"depth": 2}, "Only a place has a depth"),
        ("scenes", {"case": case, "depth": 10}, "from 1 to 9"),
        ("scenes", {"case": case}, "limit of 3 places"),
        (f"scenes/{quay}/handouts", {"text": "A", "leads_to": [quay]}, "where it is found"),
        (f"scenes/{quay}/handouts", {"text": "A", "leads_to": [cast.vera["id"]]}, "a scene or a person"),
        (f"scenes/{quay}/cast", {"sheet": quay}, "a person or a character"),
        (f"scenes/{quay}/cast", {"sheet": cast.vera["id"], "hidden": True}, "Only a person"),
        (f"{mystery.path}/places", {"scenes": [cast.vera["id"]]}, "isn't a scene"),
        ("clocks", {"name": "A"}, "either a case or a holder"),
        ("clocks", {"name": "A", "case": case, "size": 1, "segments": ["", "B"]}, "text for segment 2"),
        ("clocks", {"name": "A", "case": case, "segments": [""] * 13}, "at most 12 segments"),
    ):
        assert cause in cast.mc.send("POST", path, body).json()["error"]["message"]
    assert cast.mc.get("table")["seq"] == seq


@pytest.mark.parametrize(("game", "word"), [("city-of-mist", "Case"), ("power-world", "Adventure")])
def test_each_game_plays_a_case_in_its_own_words(db, game, word):
    cast = Cast(game, characters=False)
    mc, player = cast.mc.browser(), cast.ana.browser()
    assert f"{word}s<" in mc.get(f"{cast.root}menu").text
    assert f"{word}s<" not in player.get(f"{cast.root}menu").text
    for sign in ("case-bar", "case-buttons"):
        assert f'id="{sign}"' not in mc.get(cast.root).text

    mystery = Mystery(cast)
    mystery.visit(mystery.quay)
    assert f"{word}s<" in player.get(f"{cast.root}menu").text
    sheet = cast.ana.post("heroes" if game == "power-world" else "characters", name="Vera")
    assert f'/board/now">{word}</a>' in player.get(sheet["url"]).text
    assert "Abel Finch" in mc.get(cast.root).text
    assert "The sexton" in cast.spectator.browser().get(cast.root).text
    for page in (mystery.case, mystery.quay, mystery.sexton):
        assert "Abel Finch" in mc.get(page["url"]).text
        assert "The sexton" in player.get(page["url"]).text


def test_a_case_in_mid_play_comes_back_from_the_campaigns_file(cast, mystery):
    cast.danger("Gulls", scene=mystery.quay["id"])
    cast.mc.post("clocks", name="Tide", holder=mystery.sexton["id"], segments=["Wet feet.", ""])
    mystery.visit(mystery.quay)
    mystery.reveal(mystery.rope)
    mystery.visit(mystery.belfry)

    mc = restore(exported(cast.mc))
    case = mc.get(f"cases/{mc.get('cases')['cases'][0]['id']}")
    assert renumbered(case) == renumbered(cast.mc.get(mystery.path))
    mc.post(f"places/{case['places'][0]['id']}/visit")
    assert [each["ended"] for each in mc.sheets("danger")] == [False]


@pytest.mark.parametrize(
    ("model", "damage", "cause"),
    [
        ("clock", {"segments": []}, "from 1 to 12 segments"),
        ("clock", {"filled": 9}, "more than the clock has"),
        ("clock", {"case_id": None}, "either a case or a sheet"),
        ("sheet", {"depth": 2}, "a place has a depth"),
        ("lead", {"target_id": "crew"}, "wrong kind of sheet"),
        ("appearance", {"scene_id": "crew"}, "wrong kind of sheet"),
        ("involvement", {"person_id": "crew"}, "wrong kind of sheet"),
    ],
)
def test_a_damaged_case_in_a_file_is_refused(cast, mystery, model, damage, cause):
    cast.mc.post("clocks", name="Tide", case=mystery.case["id"])
    content = json.loads(exported(cast.mc))
    crew = content["rows"]["sheets.sheet"][0]["id"]
    content["rows"][f"sheets.{model}"][0] |= {
        name: crew if value == "crew" else value for name, value in damage.items()
    }
    with pytest.raises(ReadError, match=cause):
        read_archive(json.dumps(content).encode())


def test_the_dashboard_offers_the_way_into_a_lone_prepared_case(cast):
    def page(who):
        return who.browser().get(cast.root, follow=True).text

    case = cast.mc.post("cases", name="The Drowned Bell")["id"]
    cast.mc.post("scenes", name="Pier Nine", case=case, prepared=True)
    assert "Go to Pier Nine" in page(cast.mc)
    assert not any("Drowned" in page(who) or "Pier Nine" in page(who) for who in (cast.ana, cast.spectator))
    cast.mc.post("cases", name="Another")
    assert "Go to Pier Nine" not in page(cast.mc)

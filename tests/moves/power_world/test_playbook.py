import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.power_world import heroes_table, named, roll

SMALL = {"format": "lamplight-playbook", "version": 1, "attributes": [{"name": "Élan"}], "moves": [{"name": "Soar"}]}


def path_of(cast, kind, name):
    return f"playbook/{kind}/{named(cast.mc.get('playbook')[kind], name)['id']}"


def exported(cast):
    return cast.mc.send("GET", "playbook/export").content


def bring(cast, content, status=200, **more):
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    response = cast.mc.client.post("/api/v1/playbook/import", {"file": SimpleUploadedFile("p.json", data), **more})
    assert response.status_code == status, response.content
    return response.json()


def test_the_starter_set_fills_every_list_and_says_what_it_is(cast):
    playbook = cast.spectator.get("playbook")
    assert {move["group"] for move in playbook["moves"]} == {"core", "extended", "mortality", "narrator"}
    assert "not the published game's" in playbook["notice"]
    bring(cast, SMALL)
    assert cast.spectator.get("playbook")["notice"] == ""


def test_scores_moves_and_a_declared_roll_follow_a_renamed_attribute(cast):
    old = roll(cast.ana, cast.volt, dice=[5, 5])
    declared = cast.ana.post("rolls/declare", sheet=cast.volt["id"], move="throw-down")
    cast.mc.patch(path_of(cast, "attributes", "Might"), name="Brawn")
    assert cast.ana.sheet(cast.volt)["attributes"] == {"Brawn": 2, "Speed": 1, "Wits": 0, "Heart": -1}
    assert named(cast.ana.get("playbook")["moves"], "Throw Down")["attribute"] == "Brawn"
    assert cast.ana.get(f"rolls/{declared['id']}")["score"] == 2
    assert cast.ana.get(f"rolls/{old['id']}") == old
    cast.mc.undo()
    assert cast.ana.sheet(cast.volt) == cast.volt


def test_undoing_a_rename_carries_what_has_taken_up_the_name_since(cast):
    cast.mc.patch(path_of(cast, "attributes", "Might"), name="Brawn")
    renamed = cast.mc.last_entry()["seq"]
    late = cast.ben.post("heroes", name="Late", attributes={"Brawn": 3})
    declared = cast.ben.post("rolls/declare", sheet=late["id"], attribute="Brawn")
    for name, seq in (("Might", renamed), ("Brawn", None)):
        cast.mc.undo(seq)
        assert cast.ben.sheet(late)["attributes"][name] == cast.ben.get(f"rolls/{declared['id']}")["score"] == 3


def test_a_removed_attributes_scores_are_kept_and_come_back(cast):
    cast.mc.delete(path_of(cast, "attributes", "Might"))
    assert cast.ana.sheet(cast.volt)["former_attributes"] == {"Might": 2}
    assert named(cast.ana.get("playbook")["moves"], "Throw Down")["attribute"] == ""
    cast.mc.post("playbook/attributes", name="MIGHT")
    assert cast.ana.sheet(cast.volt)["attributes"]["MIGHT"] == 2
    assert named(cast.ana.get("playbook")["moves"], "Throw Down")["attribute"] == "MIGHT"


def test_renaming_onto_a_kept_score_loses_neither(cast):
    cast.mc.delete(path_of(cast, "attributes", "Might"))
    cast.mc.patch(path_of(cast, "attributes", "Speed"), name="Might")
    volt = cast.ana.sheet(cast.volt)
    assert (volt["attributes"]["Might"], volt["former_attributes"]) == (1, {"Might (old 1)": 2})


@pytest.mark.parametrize("zero_written", [True, False])
def test_renaming_an_attribute_to_a_removed_ones_name_brings_its_scores_back(cast, zero_written):
    cast.mc.delete(path_of(cast, "attributes", "Might"))
    cast.mc.post("playbook/attributes", name="Mite")
    for score in (1, 0) if zero_written else ():
        cast.ana.post(f"sheets/{cast.volt['id']}/attributes", name="Mite", score=score)
    before = cast.ana.sheet(cast.volt), cast.ana.get("playbook")
    cast.mc.patch(path_of(cast, "attributes", "Mite"), name="Might")
    for _ in range(2):
        volt = cast.ana.sheet(cast.volt)
        assert (volt["attributes"]["Might"], volt["former_attributes"]) == (2, {})
        cast.mc.undo()
        assert (cast.ana.sheet(cast.volt), cast.ana.get("playbook")) == before
        cast.mc.undo()


def test_editing_a_move_keeps_its_link_to_a_removed_attribute(cast):
    path = path_of(cast, "moves", "Throw Down")
    cast.mc.delete(path_of(cast, "attributes", "Might"))
    editor = cast.mc.browser().get(cast.root + path.replace("moves", "move")).content.decode()
    assert '<option value="Might" selected>Might (removed)' in editor
    assert cast.mc.patch(path, trigger="Whenever", attribute="Might")["former_attribute"] == "Might"
    cast.mc.post("playbook/attributes", name="Might")
    assert named(cast.ana.get("playbook")["moves"], "Throw Down")["attribute"] == "Might"


def test_house_rules_go_with_the_file_unless_it_is_only_added(cast):
    cast.mc.patch("house-rules", pp_cost=2, low_double_six=True)
    ours, elsewhere = cast.mc.get("playbook")["settings"], heroes_table()
    elsewhere.mc.patch("house-rules", team_up_dice=3)
    theirs = elsewhere.mc.get("playbook")["settings"]
    assert "house rules differ" in bring(elsewhere, exported(cast), merge=True)["warnings"][0]
    bring(elsewhere, SMALL)
    assert elsewhere.mc.get("playbook")["settings"] == theirs
    bring(elsewhere, exported(cast))
    assert (elsewhere.mc.get("playbook")["settings"], json.loads(exported(cast))["version"]) == (ours, 1)
    elsewhere.mc.undo()
    assert elsewhere.mc.get("playbook")["settings"] == theirs


def filled_in(page, **scores):
    """The builder's form, as a browser would send it."""
    names = re.findall(r'name="name_of_(score_\w+)" value="([^"]+)"', page.content.decode())
    form = {f"name_of_{key}": name for key, name in names} | {key: scores.get(name, "") for key, name in names}
    return form | {"name": "Late"}


def test_a_builder_that_was_open_while_the_playbook_was_replaced_says_so(cast):
    browser, path = cast.ana.browser(), cast.root + "new-hero"
    form = filled_in(browser.get(path), Might=3, Wits=2)
    bring(cast, SMALL | {"attributes": [{"name": "Élan"}, {"name": "Wits"}]})
    told = browser.post(path, form)
    assert (told.status_code, len(cast.mc.sheets("hero"))) == (400, 2)
    assert "no longer in the playbook: Might 3." in told.content.decode()
    assert re.search(r'name="score_\w+" value="2"', told.content.decode())
    # Replaced again, but by the same names: there is nothing to tell.
    bring(cast, exported(cast))
    assert browser.post(path, filled_in(told, Wits=2)).status_code == 302
    assert named(cast.mc.sheets("hero"), "Late")["attributes"] == {"Élan": 0, "Wits": 2}


def test_an_open_roll_outlives_its_move(cast):
    made = roll(cast.ana, cast.volt, move="throw-down", dice=[4, 4])
    cast.mc.patch(path_of(cast, "moves", "Throw Down"), name="Brawl", options=["a", "b"])
    cast.mc.delete(path_of(cast, "moves", "Brawl"))
    assert cast.ana.get(f"rolls/{made['id']}") == made
    cast.ana.post(f"rolls/{made['id']}/resolve", choices=["3"])
    assert cast.ana.last_entry()["text"] == "Volt picks “You draw them off a friend”."


@pytest.mark.parametrize(
    ("kind", "body", "words"),
    [
        ("attributes", {"name": "might"}, "already has"),
        ("moves", {"name": "throw down"}, "already has"),
        ("moves", {"name": "Soar", "attribute": "Luck"}, "no Attribute"),
        ("moves", {"name": "Soar", "options": ["a"], "picks": {"success": 2}}, "picks 2 on a 6"),
        ("moves", {"name": "Soar", "options": ["a"] * 13}, "at most 12"),
    ],
)
def test_a_bad_edit_is_refused(cast, kind, body, words):
    before = exported(cast)
    assert words in cast.mc.post(f"playbook/{kind}", expect=400, **body)["error"]["message"]
    assert exported(cast) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_playbook_crosses_to_another_campaign_whole(cast, encoding):
    cast.mc.post("playbook/attributes", name="勇気", about="Courage")
    cast.mc.post("playbook/moves", name="Élan", attribute="勇気", results={"critical": "“Wow”"}, group="mortality")
    elsewhere = heroes_table()
    assert bring(elsewhere, exported(cast).decode().encode(encoding))["warnings"] == []
    assert json.loads(exported(elsewhere)) == json.loads(exported(cast))


def test_an_import_replaces_or_merges_keeps_scores_and_can_be_undone(cast):
    before = exported(cast)
    bring(cast, SMALL)
    volt = cast.ana.sheet(cast.volt)
    assert (volt["attributes"], volt["former_attributes"]) == ({"Élan": 0}, {"Might": 2, "Speed": 1, "Heart": -1})
    cast.mc.undo()
    assert exported(cast) == before
    bring(cast, SMALL, merge=True)
    assert list(cast.ana.sheet(cast.volt)["attributes"]) == ["Might", "Speed", "Wits", "Heart", "Élan"]


def test_merging_rewrites_an_entry_whole_and_in_its_place(cast):
    before = exported(cast)
    bring(cast, SMALL | {"attributes": [{"name": "might"}], "moves": [{"name": "Throw Down"}]}, merge=True)
    playbook = cast.ana.get("playbook")
    assert (playbook["attributes"][0]["name"], playbook["attributes"][0]["about"]) == ("might", "")
    assert (playbook["moves"][0]["name"], playbook["moves"][0]["options"]) == ("Throw Down", [])
    cast.mc.undo()
    assert exported(cast) == before


def test_a_file_written_by_hand_may_quote_its_numbers_and_capitalise_its_lists(cast):
    move = {"name": "Soar", "group": "Extended ", "options": ["Up"], "picks": {"success": "1"}}
    bring(cast, SMALL | {"version": "1", "moves": [move]})
    (read,) = cast.ana.get("playbook")["moves"]
    assert (read["group"], read["picks"]) == ("extended", {"success": 1})


def test_what_an_import_leaves_out_is_named(cast):
    moves = [{"name": "Soar", "attribute": "Wings", "results": {"sucess": "Up"}}]
    misspelt, unknown = bring(cast, SMALL | {"moves": moves})["warnings"]
    assert "moves.0.results.sucess" in misspelt
    assert "Wings" in unknown


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (b"", 400, "empty"),
        (b'{"format": "lamplight-playbook", ', 400, "Line 1"),
        (b'{"name": "Soar"}', 400, "isn't a playbook"),
        (SMALL | {"format": "lamplight-campaign"}, 400, "isn't a playbook"),
        (SMALL | {"version": 2}, 400, "version 2, and this Lamplight reads version 1"),
        (SMALL | {"version": "one"}, 400, "must be a number"),
        (SMALL | {"moves": [{"name": "Soar"}, {"name": "soar"}]}, 400, "twice"),
        (SMALL | {"moves": [{"name": "Soar", "group": "epic"}]}, 400, "Moves.0.group"),
        (SMALL | {"house_rules": {"pp_cost": 0}}, 400, "from 1 to 5"),
        (SMALL | {"moves": "Soar"}, 400, "Moves"),
        (SMALL | {"attributes": [{"name": str(n)} for n in range(31)]}, 409, "at most 30 Attributes"),
    ],
)
def test_a_bad_file_says_why_and_changes_nothing(cast, content, status, words):
    before = exported(cast)
    assert words in bring(cast, content, status)["error"]["message"]
    assert exported(cast) == before


def test_the_editor_shows_the_picks_that_a_double_six_takes_from_a_six(cast):
    move = named(cast.mc.get("playbook")["moves"], "Size It Up")
    page = cast.mc.browser().get(cast.campaign.url("playbook_move_editor", move["id"])).text
    assert re.search(r'name="picks.critical".*?value="(\d+)" selected', page, re.DOTALL)[1] == "2"

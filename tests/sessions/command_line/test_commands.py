"""Lines, through the API: what they show, what they do, and that the two are the same."""

import pytest
from django.apps import apps

from campaigns.history.changes import fields_of
from campaigns.models import Entry, Row
from sheets.models import Spot
from tests.cast import Caller, ids
from tests.power_world import heroes_table
from tests.test_routes import rolled_back


def look(mc, line):
    return mc.post("commands/preview", line=line)


def titles(mc, line):
    return [each["title"] for each in look(mc, line)["options"] if not each["variant"]]


def rows():
    """Where cards hang is no part of the log, so undo leaves it."""
    models = (model for model in apps.get_models() if issubclass(model, Row) and model is not Spot)
    return {row.id: fields_of(row) for model in models for row in model.objects.all()}


@pytest.fixture
def table(cast):
    mc = cast.mc
    cast.zoe = cast.join("Cy").post("characters", name="Zoë St. Clair")
    cast.scene = mc.post("scenes", name="Pier Nine")
    mc.post("scenes", name="Lower deck", prepared=True)
    mc.post(f"scenes/{cast.scene['id']}/handouts", name="Ticket", text="One way. {Forged.}")
    mc.post(f"sheets/{cast.scene['id']}/tags", name="slick planks")
    mc.post(f"sheets/{cast.scene['id']}/tags", name="trapdoor", hidden=True)
    cast.danger("Ferry Thug", in_library=True)
    cast.danger("Gunman")
    cast.danger("Mr Hale", (("hurt", 4), ("bribe", None), ("scare", 2)), alias="The purser", hidden=True)
    case = mc.post("cases", name="Last Ferry")
    mc.post("scenes", name="Boiler room", prepared=True, case=case["id"])
    mc.post("clocks", name="The far bank", case=case["id"])
    cast.inez = mc.post("people", name="Inez Calloway", notes="Has a harpoon scar.")
    mc.post("people", name="Old Tom", scene=cast.scene["id"])
    mc.post("people", name="Lurker", scene=cast.scene["id"], hidden=True)
    mc.give(cast.vera, "bruised-2")
    mc.post(f"tags/{ids(cast.vera, 'glow')[0]}/burn")
    mc.post(f"sheets/{cast.vera['id']}/clues", amount=2)
    return cast


CITY_OF_MIST = {
    "max bruised-2": "Max takes bruised-2.",
    "VER bruised-3": "Vera takes bruised-3: bruised-2 becomes bruised-3.",
    "zoe badly hurt 2": "Zoë St. Clair takes badly hurt-2.",
    "zoe cla cold-1": "Zoë St. Clair takes cold-1.",
    "zoe c cold-1": "Zoë St. Clair takes c cold-1.",
    "all wet-1": "Vera takes wet-1. Max takes wet-1. Zoë St. Clair takes wet-1.",
    "max, zoe wet-1": "Max takes wet-1. Zoë St. Clair takes wet-1.",
    "gun shot-4": "Gunman takes shot-4. Gunman is overcome",
    "purser scare-1": "The purser takes scare-1.",
    "+thick fog": "“thick fog”",
    "+dark-2": "Pier Nine takes dark-2.",
    "scene dark-2": "Pier Nine takes dark-2.",
    "max +a crowbar": "“a crowbar”",
    "vera -bru": "Vera is no longer bruised-2.",
    "all -bruised-1": "Vera: bruised-2 drops to bruised-1.",
    "-slick": "“slick planks”",
    "thug x2": "Ferry Thug waits unseen. Ferry Thug 2 waits unseen.",
    "rat x2": "Rat waits unseen. Rat 2 waits unseen.",
    "ferry thug": "Ferry Thug waits unseen.",
    "gunman leaves": "Gunman leaves play.",
    "reveal hale": "The purser appears.",
    "reveal tick": "A handout is revealed. Ticket: One way.",
    "reveal trap": "trapdoor",
    "hide gun": "Gunman is out of sight.",
    "lower": "The scene opens: Lower deck.",
    "next The morgue": "The scene opens: The morgue.",
    "boiler": "The scene opens: Boiler room.",
    "go lower": "The scene opens: Lower deck.",
    "go to boiler": "The scene opens: Boiler room.",
    "inez": "Inez Calloway",
    "meet father Brandt": "Father Brandt is written down.",
    "tom scared-2": "Old Tom takes scared-2.",
    "tom leaves": "Old Tom leaves Pier Nine.",
    "hide tom": "Old Tom is out of sight.",
    "reveal lurk": "Lurker",
    "tick far": "The far bank: 1 of 4.",
    "max burn nosy": "Max's “nosy” burns.",
    "vera recovers": "Vera recovers “glow”.",
    "max +2 juice": "Max gains 2 Juice.",
    "max juice 2": "Max gains 2 Juice.",
    "vera -1 clue": "Vera crosses off 1 Clue.",
    "note max bruised-2": "privately: max bruised-2",
    "whisper zoe a man follows": "whispers to Cy: a man follows",
    "show board": "The case board is put on the shared screen.",
    "start session": "Session 1 begins.",
    "montage": "Montage",
}
POWER_WORLD = {
    "moth burned-2": "burned",
    "moth +a limp": "a limp",
    "all dazed-1": "Moth",
    "volt -spr": "sprain",
    "volt +1 pp": "3 PP",
    "volt pp -2": "0 PP",
    "volt rolls migh": "Might",
    "moth roll risk": "Risk",
    "meet The mayor": "The mayor is written down.",
    "next The bank": "The scene opens: The bank.",
}


def assert_each_does_what_it_shows(mc, lines):
    """Every option of every line: shown without a trace, run as one entry, and undone whole."""
    before, entries = rows(), Entry.objects.count()
    for line, said in lines.items():
        shown = look(mc, line)
        assert (rows(), Entry.objects.count()) == (before, entries), line
        assert not shown["ambiguous"], line
        assert said in shown["options"][0]["text"], (line, shown["options"][0])
        for place, option in enumerate(each for each in shown["options"] if each["choice"]):
            with rolled_back():
                entry = mc.post("commands", line=line, choice=option["choice"] if place else "")
                assert (entry["text"], Entry.objects.count()) == (option["text"], entries + 1), line
                mc.undo(entry["seq"])
                assert rows() == before, line


def test_city_of_mist(table):
    assert_each_does_what_it_shows(table.mc, CITY_OF_MIST)


def test_power_world(db):
    cast = heroes_table()
    cast.mc.post(f"sheets/{cast.volt['id']}/injuries", name="sprain")
    assert_each_does_what_it_shows(cast.mc, POWER_WORLD)
    cast.mc.post("commands", line="moth burned-2")
    assert [(each["name"], each["penalty"]) for each in cast.mc.sheet(cast.moth)["injuries"]] == [("burned", 2)]
    assert [titles(cast.mc, line) for line in ("+thick fog", "thug x3", "montage")] == [[], [], []]


def test_it_asks_when_two_match_until_they_are_told_apart(cast):
    for name in ("Odile Marsh", "Odile Kane", "Maxine", "Allison"):
        cast.mc.post("characters", name=name)
    assert look(cast.mc, "odile wet-1")["ambiguous"]
    refusal = cast.mc.post("commands", line="odile wet-1", expect=409)["error"]
    assert refusal["message"] == "That could mean several things: Odile Marsh: wet-1; Odile Kane: wet-1."
    assert cast.mc.post("commands", line="odile k wet-1")["text"] == "Odile Kane takes wet-1."
    assert cast.mc.post("commands", line="max wet-1")["text"] == "Max takes wet-1."
    assert titles(cast.mc, "all cold-1") == ["Vera, Max: cold-1", "Allison: cold-1"]


def test_it_asks_which_spectrum_and_which_scene(table):
    shown = look(table.mc, "hale shaken-2")
    assert shown["ambiguous"]
    assert [(each["title"].rpartition(", ")[2], each["problem"]) for each in shown["options"]] == [
        ("against hurt", ""),
        ("against bribe", "The purser is immune to bribe."),
        ("against scare", ""),
        ("against no spectrum", ""),
    ]
    table.mc.post("scenes", name="The roof")
    assert titles(table.mc, "+fog") == ["Pier Nine: fog", "The roof: fog"]
    assert titles(table.mc, "ferry thug x2") == [
        f"Ferry Thug ×2, from the library, in {scene}" for scene in ("Pier Nine", "The roof")
    ]
    assert titles(table.mc, "lower deck") == ["Open Lower deck"]


@pytest.mark.parametrize("meanwhile", ["max wet-2", "gunman leaves"])
def test_what_is_no_longer_as_it_was_shown_is_not_done(table, meanwhile):
    line = "max, gunman wet-2"
    choice = look(table.mc, line)["options"][0]["choice"]
    table.mc.post("commands", line=meanwhile)
    before = rows()
    assert table.mc.post("commands", line=line, choice=choice, expect=409)["error"]["code"] == "changed"
    assert rows() == before


def test_a_change_that_is_beside_the_point_stops_nothing(table):
    choice = look(table.mc, "max wet-2")["options"][0]["choice"]
    table.mc.post("commands", line="max cold-1")
    assert table.mc.post("commands", line="max wet-2", choice=choice)["text"] == "Max takes wet-2."


def test_a_refusal_is_shown_first_names_its_cause_and_changes_nothing(table):
    before = rows()
    for line, why in {
        "all -1 clue": "Max has 0 Clues.",
        "thug x40": "from 1 to 12",
        "rat x0": "from 1 to 12",
        f"+{'fog ' * 40}": "at most 120 characters",
        "show scene": "That would change nothing.",
    }.items():
        assert why in look(table.mc, line)["options"][0]["problem"], line
        assert why in table.mc.send("POST", "commands", {"line": line}).json()["error"]["message"]
    for line in ("nobody wet-1", "max wet-0", "vera", "{who} %s \\", ", wet-1"):
        assert "nothing that can be done" in table.mc.post("commands", line=line, expect=400)["error"]["message"]
    assert rows() == before


def test_a_name_leads_to_its_page(table):
    assert look(table.mc, "zoe")["options"][0]["url"] == table.zoe["url"]
    assert look(table.mc, "whole log")["options"][0]["url"] == f"{table.root}log"


def test_other_words_are_searched_for(table):
    assert [(each["title"], each["url"]) for each in look(table.mc, "HARP")["found"]] == [
        ("Inez Calloway", table.inez["url"])
    ]
    assert table.inez["url"] not in [each["url"] for each in look(table.mc, "inez")["found"]]
    assert look(table.mc, "vera bruised")["found"]
    assert look(table.mc, "vera bruised-2")["found"] == []
    for line in ("a b c d e f g h i j k l", "霧" * 60):
        assert look(table.mc, line)["found"] == []


def test_a_place_opens_with_its_case(table):
    assert titles(table.mc, "last fer") == ["Last Ferry"]
    table.mc.post("commands", line="boiler room")
    assert [each["name"] for each in table.ana.get("cases")["cases"]] == ["Last Ferry"]
    assert [each["name"] for each in table.ana.sheets("scene")] == ["Boiler room"]


def test_secrets_stay_secret(table):
    for line in ("thug x2", "purser scare-1", "note a traitor"):
        assert look(table.mc, line)["options"][0]["secret"]
        table.mc.post("commands", line=line)
    assert not any(word in str(table.ana.get("log")) for word in ("Thug", "scare", "traitor"))
    veiled = table.mc.browser()
    assert 'role="combobox"' in veiled.get(table.root).text
    veiled.cookies["veiled"] = table.campaign.id
    assert 'role="combobox"' not in veiled.get(table.root).text
    for path in ("command", "do/commands", "do/commands/preview"):
        assert veiled.post(table.root + path, {"line": "hale"}).status_code == 403


@pytest.mark.parametrize("game", ["city-of-mist", "power-world", "legend-in-the-mist", "otherscape"])
def test_every_suggestion_starts_a_line_of_its_command(db, game):
    mc = Caller(Caller().post("demo", game=game)["token"])
    suggestions = look(mc, "")["suggestions"]
    assert all(each["example"].startswith(each["start"].rstrip()) for each in suggestions)
    for each in suggestions[:2]:
        assert look(mc, each["example"])["options"][0]["choice"], each
    name = suggestions[0]["start"]
    assert {each["example"].startswith(name) for each in look(mc, name[:4])["suggestions"]} == {True}
    assert [each["start"] for each in look(mc, "whi")["suggestions"]] == [f"whisper {name}"]

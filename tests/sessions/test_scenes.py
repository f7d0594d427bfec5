import re

import pytest

from sheets.models import Batch
from tests.cast import Cast


def names(views):
    return [each["name"] for each in views]


def effect(cast, sheet, text, **more):
    return cast.mc.post(f"sheets/{sheet['id']}/effects", effect=text, **more)


def passing(cast, scene):
    return {each["label"]: each for each in cast.mc.get(f"scenes/{scene['id']}/ending")["passing"]}


def end(cast, scene, **more):
    return cast.mc.post(f"scenes/{scene['id']}/end", **more)


@pytest.fixture
def docks(cast):
    """A scene well under way."""
    scene = cast.mc.post("scenes", name="The docks")
    for sheet, texts in ((scene, "fog, flooded-2, p: a crater"), (cast.vera, "t: rope, t: alert-1, cut-2, a map")):
        for text in texts.split(", "):
            effect(cast, sheet, text)
    cast.mc.post(f"sheets/{cast.vera['id']}/juice", amount=2)
    cast.mc.post(f"sheets/{cast.vera['id']}/clues", amount=1)
    effect(cast, cast.danger(), "a,t: aiming-1")
    return scene


def test_a_scene_replaces_an_unnamed_one_only_if_that_is_unused(cast):
    effect(cast, cast.mc.sheets("scene")[0], "rain")
    cast.mc.post("scenes", name="The docks")
    assert names(cast.ana.sheets("scene")) == ["The scene", "The docks"]
    cast.mc.undo()
    cast.mc.delete(f"tags/{cast.mc.sheets('scene')[0]['story_tags'][0]['id']}")
    cast.mc.post("scenes", name="The docks")
    assert names(cast.ana.sheets("scene")) == ["The docks"]


def test_a_prepared_scene_opens_with_its_revealed_dangers(cast):
    scene = cast.mc.post("scenes", name="The morgue", prepared=True)
    cast.danger("Coroner", scene=scene["id"])
    cast.danger("Ghoul", scene=scene["id"], hidden=True)
    assert (names(cast.ana.sheets("scene")), cast.ana.sheets("danger")) == (["The scene"], [])
    cast.mc.post(f"scenes/{scene['id']}/end", expect=409)

    cast.mc.post(f"scenes/{scene['id']}/open")
    assert names(cast.ana.sheets("scene") + cast.ana.sheets("danger")) == ["The morgue", "Coroner"]
    assert [each["text"] for each in cast.ana.get(f"log?kind=scene&sheet={scene['id']}")["entries"]] == [
        "The scene opens: The morgue. Coroner appears."
    ]


def test_ending_takes_what_the_preview_says_and_is_undone_in_one_step(cast, docks):
    kept = {label: each["kept"] for label, each in passing(cast, docks).items()}
    going = ["Gunman", "flooded-2", "fog", "alert-1", "rope", "2 Juice", "aiming-1"]
    assert kept == dict.fromkeys(going, False) | {"a crater": True}
    before = cast.mc.sheets()

    end(cast, docks, next_name="The morgue")
    vera, (scene,) = cast.ana.sheet(cast.vera), cast.ana.sheets("scene")
    assert (names(vera["statuses"]), names(vera["story_tags"]), vera["juice"]) == (["cut"], ["a map"], [])
    assert (len(vera["clues"]), cast.ana.sheets("danger")) == (1, [])
    assert (scene["name"], names(scene["story_tags"] + scene["statuses"])) == ("The morgue", ["a crater"])
    assert "Vera loses alert-1, “rope”, 2 Juice." in cast.ana.last_entry()["text"]
    end(cast, docks, expect=409)

    cast.mc.undo()
    assert cast.mc.sheets() == before


def test_what_is_kept_stays_or_moves_on(cast, docks):
    morgue = cast.mc.post("scenes", name="The morgue", prepared=True)
    effect(cast, morgue, "flooded-1")
    before = cast.mc.sheets()
    end(cast, docks, next=morgue["id"], keep=[each["id"] for each in passing(cast, docks).values()])
    (gunman,) = cast.ana.sheets("danger")
    assert (gunman["scene"], names(gunman["statuses"])) == (morgue["id"], ["aiming"])
    assert (cast.ana.statuses(morgue), cast.ana.statuses(cast.vera)) == (["flooded-2"], ["alert-1", "cut-2"])
    assert names(cast.ana.sheet(morgue)["story_tags"]) == ["fog", "a crater"]
    cast.mc.undo()
    assert cast.mc.sheets() == before


def test_a_wrong_choice_ends_nothing(cast, docks):
    before = cast.mc.sheets()
    for wrong in ({"keep": [cast.vera["id"]]}, {"next": docks["id"]}, {"next": cast.vera["id"]}):
        assert end(cast, docks, expect=400, **wrong)["error"]["fields"].keys() == wrong.keys()
    assert cast.mc.sheets() == before


def test_juice_from_a_montage_lasts_through_the_next_scene(cast, docks):
    Batch.objects.filter(kind="juice").update(extra_scenes=1)
    assert passing(cast, docks)["2 Juice"]["outlasts"]
    end(cast, docks)
    assert cast.ana.sheet(cast.vera)["juice"][0]["amount"] == 2
    end(cast, cast.ana.sheets("scene")[0])
    assert cast.ana.sheet(cast.vera)["juice"] == []


def test_one_half_of_a_split_crew_leaves_the_other_alone(cast, docks):
    roof = cast.mc.post("scenes", name="The roof")
    effect(cast, roof, "t: gusts")
    effect(cast, cast.danger("Sniper", scene=roof["id"]), "t: steady")
    assert not passing(cast, docks).keys() & {"gusts", "Sniper", "steady"}
    end(cast, docks)
    assert names(cast.ana.sheets("scene") + cast.ana.sheets("danger")) == ["The roof", "Sniper"]
    assert cast.ana.statuses(cast.vera) == ["alert-1", "cut-2"]


def test_a_scene_can_be_returned_to(cast, docks):
    end(cast, docks, keep=[])
    cast.mc.post(f"scenes/{docks['id']}/open")
    (scene,) = cast.ana.sheets("scene")
    assert (scene["name"], names(scene["story_tags"])) == ("The docks", ["fog", "a crater"])


def test_a_revealed_clue_is_logged_and_outlives_its_scene_on_the_case_board(cast, docks):
    clue = cast.mc.post(f"scenes/{docks['id']}/handouts", kind="clue", name="A ticket", text="One way. {To Hades.}")
    cast.mc.post(f"scenes/{docks['id']}/handouts", text="Never found")
    assert cast.ana.sheet(docks)["handouts"] == []
    cast.mc.patch(f"handouts/{clue['id']}", hidden=False)
    entry = cast.ana.last_entry()
    assert (entry["kind"], entry["text"]) == ("handout", "A clue is revealed. A ticket: One way.")

    end(cast, docks)
    cast.mc.post(f"scenes/{docks['id']}/open")
    end(cast, docks)
    assert [(each["question"], each["answer"]) for each in cast.ana.get("findings")["findings"]] == [
        ("A ticket", "One way.")
    ]


def test_scenes_use_no_word_of_city_of_mist_in_a_game_without_tags(db):
    cast = Cast("power-world", characters=False)
    scene, later = cast.mc.post("scenes", name="The roof"), cast.mc.post("scenes", name="The lair", prepared=True)
    note = cast.mc.post(f"scenes/{scene['id']}/handouts", text="A ransom note")
    cast.mc.patch(f"handouts/{note['id']}", hidden=False)
    mc, refetch = cast.mc.browser(), {"X-Refetch": "1"}
    shown = [mc.get(f"{cast.root}{path}").text for path in ("scenes", f"scenes/{scene['id']}/end")]
    for browser, address in ((mc, cast.root), (mc, scene["url"]), (cast.spectator.browser(), cast.root)):
        shown.append(" ".join(browser.get(address, headers=refetch).json()["html"].values()))
        assert "A ransom note" in shown[-1]
    assert re.findall(r"(?i)\btags?\b|status|danger|juice|clue|\bMC\b(?![^<>]*>)", " ".join(shown)) == []

    end(cast, scene, next=later["id"])
    end(cast, later)
    assert cast.ana.sheets("scene") == []

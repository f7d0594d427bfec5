import pytest


@pytest.fixture
def hale(cast):
    return cast.mc.post("people", name="Mr Hale", alias="The Ferryman")


def scene_saying(cast, text, **more):
    return cast.mc.post("scenes", name="Pier", description=text, **more)


def meet(cast, scene, person):
    cast.mc.post(f"scenes/{scene['id']}/cast", sheet=person["id"])


def page(caller, sheet):
    return caller.browser().get(sheet["url"]).content.decode()


def test_a_link_is_as_secret_as_its_target(cast, hale):
    scene = scene_saying(cast, "Ask [[mr hale]], or [[Mr Hale|the boatman]]. [[1d6]]")
    assert cast.ana.sheet(scene)["description"] == "Ask …, or the boatman. [[1d6]]"
    assert hale["id"] not in page(cast.ana, scene)
    assert f'<a class="unknown" href="{hale["url"]}"' in page(cast.mc, scene)
    meet(cast, scene, hale)
    assert cast.ana.sheet(scene)["description"] == "Ask [[The Ferryman]], or [[The Ferryman|the boatman]]. [[1d6]]"
    shown = page(cast.ana, scene)
    assert f'Ask <a href="{hale["url"]}">The Ferryman</a>' in shown
    assert "hale" not in shown.lower()


def test_no_door_gives_the_name_away(cast, hale):
    link = "See [[Mr Hale]]."
    case = cast.mc.post("cases", name="Ferry", hook=link, truth=f"{{{link}}}")
    cast.mc.post(f"cases/{case['id']}/open")
    scene = scene_saying(cast, link, case=case["id"])
    clue = cast.mc.post(f"scenes/{scene['id']}/handouts", name=link, text=link)
    cast.mc.patch(f"handouts/{clue['id']}", hidden=False)
    move = cast.mc.post(f"dangers/{cast.danger()['id']}/moves", text=link)
    cast.mc.patch(f"danger-moves/{move['id']}", hidden=False)
    clock = cast.mc.post("clocks", name="Tide", segments=[link], case=case["id"], hidden=False)
    cast.mc.post(f"clocks/{clock['id']}/tick")
    cast.mc.post("screen", handout=clue["id"])
    cast.mc.post(f"cases/{case['id']}/close", show_truth=True)
    for path in ("table", "log", "screen", "cases", f"cases/{case['id']}"):
        answer = str(cast.ana.get(path))
        assert "See …." in answer
        assert "Hale" not in answer


def test_a_place_that_is_only_heard_of_has_a_name_and_no_page(cast):
    case = cast.mc.post("cases", name="Ferry")
    deck = cast.mc.post("scenes", name="Lower deck", case=case["id"], prepared=True)
    scene = scene_saying(cast, "")
    clue = cast.mc.post(f"scenes/{scene['id']}/handouts", text="Try the [[Lower deck]].", leads_to=[deck["id"]])
    cast.mc.patch(f"handouts/{clue['id']}", hidden=False)
    shown = page(cast.ana, scene)
    assert "Try the <bdi>Lower deck</bdi>." in shown
    assert deck["url"] not in shown


def test_a_player_learns_nothing_by_trying_a_name(cast, hale):
    cast.ana.patch(f"sheets/{cast.vera['id']}", notes="[[Mr Hale]] [[Max]] {mine}")
    meet(cast, scene_saying(cast, ""), hale)
    assert f'[[Mr Hale]] <a href="{cast.max["url"]}">Max</a> {{mine}}' in page(cast.ana, cast.vera)
    assert cast.ana.get("names?q=hal") == cast.mc.get("names?q=hal&shared=true") == {"names": []}
    assert cast.ana.get("names?q=fer")["names"] == [{"name": "The Ferryman", "kind": "person", "hidden": False}]
    assert [each["name"] for each in cast.mc.get("names?q=hal")["names"]] == ["Mr Hale"]
    cast.mc.patch(f"sheets/{hale['id']}", name="Charon")
    assert cast.ana.sheet(cast.vera)["notes"].startswith("[[Mr Hale]]")


def test_links_follow_a_rename_and_its_undo(cast, hale):
    written = "[[Mr Hale]], [[mr hale|him]], [[The Ferryman]], [[Pier]]"
    case = cast.mc.post("cases", name="Ferry", notes=written)
    cast.mc.patch(f"sheets/{hale['id']}", name="Charon")
    assert cast.mc.get(f"cases/{case['id']}")["notes"] == "[[Charon]], [[Charon|him]], [[The Ferryman]], [[Pier]]"
    cast.mc.undo()
    assert cast.mc.get(f"cases/{case['id']}")["notes"] == written


def test_the_players_own_links_follow_an_unmasking(cast, hale):
    meet(cast, scene_saying(cast, ""), hale)
    cast.ana.patch(f"sheets/{cast.vera['id']}", notes="I owe [[The Ferryman]].")
    cast.mc.patch(f"sheets/{hale['id']}", name_shown=True)
    assert cast.ana.sheet(cast.vera)["notes"] == "I owe [[Mr Hale]]."


def test_of_namesakes_a_link_means_the_one_in_its_own_case(cast):
    cases = [cast.mc.post("cases", name=name, notes="[[Docks]]") for name in ("One", "Two")]
    docks = [cast.mc.post("scenes", name="Docks", case=case["id"], prepared=True) for case in cases]
    cast.mc.patch(f"sheets/{docks[1]['id']}", name="Wharf")
    assert [cast.mc.get(f"cases/{case['id']}")["notes"] for case in cases] == ["[[Docks]]", "[[Wharf]]"]


def test_a_new_name_cant_open_the_mcs_braces(cast):
    scene = scene_saying(cast, "Fog. {[[Vera]] is being followed}")
    cast.ana.patch(f"sheets/{cast.vera['id']}", name="V]] } x")
    assert cast.ana.sheet(scene)["description"] == "Fog."
    assert cast.mc.sheet(scene)["description"] == "Fog. {[[V x]] is being followed}"
    cast.ana.undo()
    assert cast.mc.sheet(scene)["description"] == "Fog. {[[Vera]] is being followed}"


def test_deleting_a_secret_doesnt_publish_its_name(cast, hale):
    scene = scene_saying(cast, "Ask [[Mr Hale|the boatman]]")
    cast.mc.delete(f"sheets/{hale['id']}")
    assert cast.ana.sheet(scene)["description"] == "Ask the boatman"


def test_the_mcs_notes_have_buttons(cast):
    scene = scene_saying(cast, "", notes="## If they fall\n- [wet-2] {[s: alarm]}")
    shown = page(cast.mc, scene)
    assert '<h3 dir="auto">If they fall</h3>' in shown
    assert f"aim?source={scene['id']}&amp;effect=wet-2" in shown
    assert 'value="s: alarm" hx-vals="{&quot;hidden&quot;: true}"' in shown

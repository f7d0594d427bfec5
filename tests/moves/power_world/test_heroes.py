import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.cast import Cast
from tests.power_world import roll


def test_a_hero_has_a_score_in_every_attribute(cast):
    assert (cast.volt["kind"], cast.volt["pp"], cast.moth["pp"]) == ("hero", 2, 0)
    assert cast.spectator.sheet(cast.volt)["attributes"] == {"Might": 2, "Speed": 1, "Wits": 0, "Heart": -1}


def test_only_the_narrators_new_names_join_the_playbook(cast):
    assert "no Attribute called “Luck”" in str(cast.ana.post("heroes", name="X", attributes={"Luck": 1}, expect=400))
    made = cast.mc.post("heroes", name="Spare", attributes={"Luck": 4, " might ": 1})
    assert (made["owner"], made["attributes"]["Luck"], made["attributes"]["Might"]) == (None, 4, 1)
    assert cast.ana.sheet(cast.volt)["attributes"]["Luck"] == 0


@pytest.mark.parametrize(
    "attributes", [{"": 1}, {"x" * 121: 1}, {"a\0": 1}, {"Might": 21}, {"Luck": 1, "LUCK": 2}, [1]]
)
def test_bad_attributes_make_no_hero(cast, attributes):
    cast.mc.post("heroes", name="Spare", attributes=attributes, expect=400)
    assert (len(cast.mc.sheets("hero")), len(cast.mc.get("playbook")["attributes"])) == (2, 4)


def test_scores_go_below_zero_and_pp_do_not(cast):
    path = f"sheets/{cast.moth['id']}"
    assert cast.ben.post(f"{path}/attributes", name="Speed", by=-2)["attributes"]["Speed"] == -2
    cast.ben.post(f"{path}/attributes", name="Speed", by=-19, expect=409)
    cast.ben.post(f"{path}/attributes", name="Speed", expect=400)
    cast.ben.post(f"{path}/pp", by=-1, expect=409)


def test_a_copy_has_everything_on_the_sheet(cast):
    cast.ana.post(f"sheets/{cast.volt['id']}/injuries", name="limp", penalty=2)
    cast.ana.post(f"sheets/{cast.volt['id']}/powers", name="Spark")
    copy = cast.mc.post(f"sheets/{cast.volt['id']}/duplicate")
    assert (copy["attributes"], copy["pp"]) == (cast.volt["attributes"], 2)
    assert (copy["injuries"][0]["penalty"], copy["powers"][0]["name"]) == (2, "Spark")


def test_each_game_refuses_the_others_sheets(cast):
    cast.ana.post("characters", name="Vera", expect=409)
    Cast().ana.post("heroes", name="Volt", expect=409)
    roll(cast.mc, cast.mc.sheets("scene")[0], expect=400)


def test_the_narrators_notes_are_private(cast):
    (notes,) = cast.mc.get("narrator-notes")["notes"]
    cast.mc.patch(f"narrator-notes/{notes['id']}", text="The mayor did it.")
    assert b"The mayor did it." in cast.mc.browser().get(cast.root).content
    for other in (cast.ana, cast.spectator):
        assert b"mayor" not in other.browser().get(cast.root, follow=True).content
        assert "notes" not in other.last_entry()["text"]


def test_names_stay_text_on_every_page(cast):
    name = '"><script>x</script>'
    hero = cast.mc.post("heroes", name=name, attributes={name: 1, "items": 2}, powers=[{"name": name, "text": name}])
    cast.mc.post(f"sheets/{hero['id']}/injuries", name=name)
    move = cast.mc.post("playbook/moves", name=name, trigger=name, options=[name], picks={"failure": 1})
    made = roll(cast.mc, hero, name, move=name, dice=[1, 1])
    paths = ["", "playbook", "how-to-play", "new-hero", f"playbook/move/{move['id']}", f"hero-roll/{made['id']}"]
    browser = cast.mc.browser()
    for path in [cast.root + path for path in paths] + [hero["url"] + end for end in ("", "/call", "/print")]:
        page = browser.get(path).content.decode()
        assert "&lt;script&gt;x" in page, path
        assert "<script>x" not in page, path


def test_pages_cost_no_more_queries_with_more_heroes_and_rolls(cast):
    browser = cast.mc.browser()

    def cost():
        with CaptureQueriesContext(connection) as queries:
            assert [browser.get(path).status_code for path in (cast.root, cast.volt["url"])] == [200, 200]
        return len(queries)

    roll(cast.ana, cast.volt, dice=[5, 5])
    before = cost()
    for number in range(4):
        roll(cast.mc, cast.mc.post("heroes", name=f"Extra {number}"), dice=[5, 5])
    assert cost() == before


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ({"name": "burned-2"}, ("burned", 2)),
        ({"name": "Concussion: 3"}, ("Concussion", 3)),
        ({"name": "shot by Agent 9"}, ("shot by Agent 9", 1)),
        ({"name": "mauled in Lab 3"}, ("mauled in Lab 3", 1)),
        ({"name": "winded"}, ("winded", 1)),
        ({"name": "hit by bus 42"}, ("hit by bus 42", 1)),
        ({"name": "rib 2", "penalty": 0}, ("rib 2", 0)),
    ],
)
def test_an_injurys_name_can_give_its_penalty(cast, given, kept):
    injury = cast.mc.post(f"sheets/{cast.volt['id']}/injuries", **given)
    assert (injury["name"], injury["penalty"]) == kept

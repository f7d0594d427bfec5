import pytest

from sheets.models import Sheet


def names(views):
    return [each["name"] for each in views]


def copies(cast, danger, **more):
    return cast.mc.post(f"dangers/{danger['id']}/copies", **more)


def effect(cast, sheet, text, **more):
    return cast.mc.post(f"sheets/{sheet['id']}/effects", effect=text, **more)


def test_players_get_only_what_the_mc_shows(cast):
    moves = [{"text": "$name glares. {He is afraid.}"}]
    danger = cast.danger(
        "Zeus", alias="A salesman", description="Tall. {A god.}", moves=moves, tags=["a suit"], rating=4
    )
    seen = cast.ana.sheet(danger)
    assert (seen["name"], seen["description"], seen["spectrums"], seen["moves"]) == ("A salesman", "", [], [])
    assert names(seen["story_tags"]) == ["a suit"]
    assert "rating" not in seen

    cast.mc.patch(f"danger-moves/{danger['moves'][0]['id']}", hidden=False)
    assert cast.ana.last_entry()["text"] == "A salesman shows a move. A salesman glares."
    cast.mc.patch(f"spectrums/{danger['spectrums'][0]['id']}", hidden=False)
    cast.mc.patch(f"sheets/{danger['id']}", description_shown=True, name_shown=True)
    assert cast.ana.last_entry()["text"] == "A salesman is Zeus."
    seen = cast.ana.sheet(danger)
    assert (seen["description"], seen["moves"][0]["text"], names(seen["spectrums"])) == (
        "Tall.",
        "Zeus glares.",
        ["hurt"],
    )


def test_copies_are_numbered_and_fight_apart_from_the_library(cast):
    master = cast.danger("Thug", alias="A bruiser", in_library=True, tags=["a pipe"])
    second = copies(cast, master, count=2, hidden=False)
    copies(cast, master)
    assert names(cast.ana.sheets("danger")) == ["A bruiser", "A bruiser 2"]
    assert names(cast.mc.sheets("danger")) == ["Thug", "Thug 2", "Thug 3", "Thug"]
    assert second["scene"] == cast.mc.sheets("scene")[0]["id"]

    cast.mc.give(second, "cut-3")
    cast.mc.give(second, "burnt-3")
    assert "overcome" in cast.mc.last_entry()["text"]
    assert [each["spectrums"][0]["overcome"] for each in cast.mc.sheets("danger")] == [False, True, False, False]
    cast.mc.post(f"dangers/{master['id']}/reveal", expect=409)


def test_shelving_keeps_the_danger_and_not_its_wounds(cast):
    danger = cast.danger(tags=["a pistol"])
    cast.mc.give(danger, "cut-2")
    effect(cast, danger, "a: alert-1")
    effect(cast, danger, "t: winded")
    kept = cast.mc.post(f"dangers/{danger['id']}/shelve")
    assert (kept["in_library"], names(kept["story_tags"]), names(kept["statuses"])) == (True, ["a pistol"], ["alert"])
    assert cast.mc.statuses(danger) == ["cut-2", "alert-1"]


def test_templates_show_in_the_library_and_are_copied_into_play(cast):
    armed = cast.danger("Armed", [("Hurt", 9), ("disarm", 2)], is_template=True, moves=[{"text": "Shoots"}])
    sly = cast.danger("Sly", [], is_template=True, moves=[{"text": "Lies"}])
    master = cast.danger("Thug", in_library=True)
    for danger, template in ((master, armed), (armed, sly), (sly, armed)):
        cast.mc.post(f"dangers/{danger['id']}/templates", template=template["id"])
    cast.mc.post(f"dangers/{master['id']}/templates", template=armed["id"], expect=409)

    copy = copies(cast, master)
    for view in (cast.mc.sheet(master), copy):
        assert [(each["name"], each["limit"]) for each in view["spectrums"]] == [("hurt", 4), ("disarm", 2)]
        assert [each["text"] for each in view["moves"]] == ["Shoots", "Lies"]
    assert cast.mc.give(copy, "fumbling-2", spectrum=copy["spectrums"][1]["id"])["tier"] == 2

    assert cast.mc.post(f"dangers/{master['id']}/drop-template", template=armed["id"])["moves"] == []
    assert len(cast.mc.sheet(copy)["moves"]) == 2


def test_an_imported_danger_finds_its_template_once_that_is_in_this_campaign(cast):
    master = cast.danger(in_library=True)
    Sheet.objects.filter(id=master["id"]).update(templates=["fromFile01"])
    for table, expected in ((type(cast)(), []), (cast, ["Shoots"])):
        template = table.danger("Armed", is_template=True, moves=[{"text": "Shoots"}])
        Sheet.objects.filter(id=template["id"]).update(origin="fromFile01")
        assert [move["text"] for move in copies(cast, master)["moves"]] == expected
        assert (b"in the library yet" in cast.mc.browser().get(master["url"]).content) == (not expected)


@pytest.mark.parametrize(
    ("text", "on", "name", "tier", "duration"),
    [
        ("a: alert-1", "danger", "alert", 3, "ongoing"),
        ("a,i,t: alert-1", "danger", "alert", 1, "temporary"),
        ("s: flooded-2", "scene", "flooded", 4, "ongoing"),
        ("s,p: thick fog", "scene", "thick fog", None, "permanent"),
        ("cut-2", "danger", "cut", 2, "ongoing"),
    ],
)
def test_an_effect_goes_where_its_prefix_says(cast, text, on, name, tier, duration):
    danger = cast.danger(collective_size=2)
    holder = effect(cast, danger, text)
    (made,) = holder["statuses"] + holder["story_tags"]
    assert (holder["kind"], made["name"], made.get("tier"), made["duration"]) == (on, name, tier, duration)
    assert cast.mc.sheet(danger)["spectrums"][0]["tier"] == (2 if text == "cut-2" else 0)


def test_spectrums_can_be_typed_on_one_line(cast):
    made = cast.mc.post("dangers", name="Doorman", spectrum_line="hurt or subdue 3 / scare-2, bribe -; turn: immune")
    limits = {each["name"]: each["limit"] for each in made["spectrums"]}
    assert limits == {"hurt or subdue": 3, "scare": 2, "bribe": None, "turn": None}
    for bad in ("hurt", "hurt 0", "hurt 100", "3"):
        assert f"“{bad}”" in cast.mc.post("dangers", name="Other", spectrum_line=bad, expect=400)["error"]["message"]
    assert names(cast.mc.sheets("danger")) == ["Doorman"]


def test_removing_a_spectrum_leaves_its_statuses(cast):
    danger = cast.danger()
    cast.mc.give(danger, "cut-2")
    cast.mc.delete(f"spectrums/{danger['spectrums'][0]['id']}")
    assert cast.ana.statuses(danger) == ["cut-2"]
    cast.mc.undo()
    assert cast.mc.sheet(danger)["spectrums"][0]["tier"] == 2


def test_a_danger_that_left_comes_back_hidden_and_as_it_was(cast):
    danger = cast.danger(spectrums=[("hurt", 4), ("scare", 2)])
    cast.mc.give(danger, "cut-2", spectrum=danger["spectrums"][0]["id"])
    effect(cast, danger, "shaken-1")
    assert len(cast.mc.prompts("spectrum")) == 1
    cast.mc.post(f"dangers/{danger['id']}/leave")
    assert (cast.ana.sheets("danger"), cast.ana.last_entry()["text"]) == ([], "Gunman leaves play.")
    back = cast.mc.post(f"dangers/{danger['id']}/move")
    assert (back["hidden"], back["ended"], cast.mc.statuses(danger), cast.mc.prompts()) == (True, False, ["cut-2"], [])


def test_the_dashboard_costs_the_same_however_long_the_library(
    cast, django_assert_num_queries, django_assert_max_num_queries
):
    cast.danger(moves=[{"text": "Shoots"}])
    mc = cast.mc.browser()
    with django_assert_max_num_queries(40) as before:
        mc.get(cast.root)
    count = len(before)
    for _ in range(3):
        cast.danger("Shelved", in_library=True)
        cast.danger()
    with django_assert_num_queries(count):
        assert b"Shelved</bdi>" not in mc.get(cast.root).content

import pytest

from tests.cast import ids, tag

DICE = {"plain": [2, 1], "improvements": [3, 3], "special": [6, 6]}


@pytest.fixture
def spend(cast):
    """Earns 5 Juice of the kind named, and gives a function that spends it."""

    def earn(kind):
        cast.ana.roll(cast.vera, "change-the-game", dice=DICE[kind], modifier=5, dynamite=True)
        batch = cast.ana.sheet(cast.vera)["juice"][-1]
        return lambda on, **more: cast.ana.post(f"juice/{batch['id']}/spend", on=on, **more)

    return earn


def left(cast):
    return sum(batch["amount"] for batch in cast.ana.sheet(cast.vera)["juice"])


def test_the_method_is_filled_in_from_the_tags(cast):
    cast.ana.roll(cast.vera, "change-the-game", dice=[4, 4], tags=ids(cast.vera, "glow", "flare", "moths"))
    assert cast.ana.sheet(cast.vera)["juice"][0]["method"] == "glow, flare"


def test_a_point_makes_a_temporary_tag_or_burns_one(cast, spend):
    juice = spend("plain")
    assert tag(juice("tag", name="smoke"), "smoke")["duration"] == "temporary"
    juice("burn", tag=ids(cast.max, "glow")[0])
    assert (tag(cast.ben.sheet(cast.max), "glow")["burnt"], left(cast)) == (True, 3)


def test_several_points_make_one_status_which_stacks(cast, spend):
    gunman, juice = cast.danger(), spend("plain")
    cast.mc.give(gunman, "dazed-2")
    juice("status", name="dazed", tiers=2, target=gunman["id"])
    assert cast.mc.statuses(gunman) == ["dazed-3"]
    juice("reduce", status=cast.ana.sheet(gunman)["statuses"][0]["id"], tiers=2)
    assert (cast.mc.statuses(gunman), left(cast)) == (["dazed-1"], 1)


def test_a_status_for_a_crewmate_waits_for_them(cast, spend):
    spend("plain")("status", name="covered-2", target=cast.max["id"], helpful=True)
    cast.ben.post(f"prompts/{cast.ben.prompts()[0]['id']}/take")
    (status,) = cast.ben.sheet(cast.max)["statuses"]
    assert (status["tier"], status["duration"], status["stance"]) == (2, "temporary", "helpful")


@pytest.mark.parametrize(
    ("kind", "order"),
    [
        ("plain", {"tiers": 6}),
        ("plain", {"improvements": ["prolong"]}),
        ("improvements", {"tiers": 5, "improvements": ["prolong"]}),
        ("improvements", {"special": "large"}),
    ],
)
def test_what_a_batch_cant_buy_is_refused(cast, spend, kind, order):
    spend(kind)("status", name="ready", expect=409, **order)
    assert (left(cast), cast.ana.statuses(cast.vera)) == (5, [])


def test_improvements_prolong_and_scale_up(cast, spend):
    one, other, juice = cast.danger("One"), cast.danger("Other"), spend("improvements")
    order = {"name": "blinded-2", "target": one["id"], "more_targets": [other["id"]]}
    juice("status", expect=409, **order)
    juice("status", improvements=["prolong", "scale"], **order)
    assert [sheet["statuses"][0]["duration"] for sheet in cast.mc.sheets("danger")] == ["ongoing", "ongoing"]
    assert left(cast) == 1


@pytest.mark.parametrize("how", [{"improvements": ["hide"]}, {"special": "mist"}])
@pytest.mark.parametrize(("on", "listed", "route"), [("tag", "story_tags", "tags"), ("status", "statuses", "statuses")])
def test_a_hidden_effect_is_seen_by_its_maker_the_mc_and_whoever_is_let_in(cast, spend, how, on, listed, route):
    made = spend("special")(on, name="zzsecret", **how)[listed][0]

    def sees(caller):
        return "zzsecret" in str([caller.get("table"), caller.get("log"), caller.prompts()])

    assert [sees(each) for each in (cast.ana, cast.mc, cast.ben, cast.spectator)] == [True, True, False, False]
    cast.ana.post(f"{route}/{made['id']}/let-in", seat=cast.ben.seat.id)
    assert (sees(cast.ben), sees(cast.spectator)) == (True, False)


def test_a_hidden_status_aimed_at_a_crewmate_goes_by_way_of_the_mc(cast, spend):
    spend("improvements")("status", name="tracked-1", target=cast.max["id"], improvements=["hide"])
    assert cast.ben.prompts() == []
    cast.mc.post(f"prompts/{cast.mc.prompts()[0]['id']}/take")
    assert (cast.ana.statuses(cast.max), cast.ben.statuses(cast.max)) == (["tracked-1"], [])
    assert "tracked" not in str(cast.ben.get("log"))


def test_one_special_to_a_batch_and_one_permanent_effect_to_a_character(cast, spend):
    gunman, juice = cast.danger(), spend("special")
    juice("tag", name="branded", special="permanent", target=gunman["id"])
    juice("tag", name="fog", special="large", expect=409)
    juice = spend("special")
    assert juice("status", name="warded-1", special="permanent", expect=409)["error"]["code"] == "one_permanent"
    cast.ana.delete(f"tags/{tag(cast.ana.sheet(gunman), 'branded')['id']}")
    assert juice("status", name="warded-1", special="permanent")["statuses"][0]["duration"] == "permanent"


def test_only_a_permanent_effect_undoes_one_and_never_at_tier_six(cast, spend):
    cursed, doomed = (cast.mc.give(cast.max, name, duration="permanent")["id"] for name in ("cursed-2", "doomed-6"))
    juice = spend("special")
    juice("reduce", status=cursed, expect=409)
    juice("reduce", status=doomed, special="permanent", expect=409)
    juice("reduce", status=cursed, tiers=2, special="permanent")
    assert (cast.mc.statuses(cast.max), left(cast)) == (["doomed-6"], 2)


def test_a_number_in_a_name_is_kept_when_the_tiers_are_given(cast, spend):
    spend("plain")("status", name="in room 12", tiers=2)
    assert cast.ana.statuses(cast.vera) == ["in room 12-2"]


@pytest.mark.parametrize(("held", "duration"), [("cursed-3", "permanent"), ("cursed-6", "ongoing")])
def test_adding_a_permanent_tier_doesnt_let_its_maker_drop_what_only_the_mc_may(cast, spend, held, duration):
    cursed = cast.mc.give(cast.max, held, duration=duration)["id"]
    spend("special")("status", name="cursed-1", target=cast.max["id"], special="permanent")
    cast.mc.post(f"prompts/{cast.mc.prompts()[0]['id']}/take")
    cast.ana.delete(f"statuses/{cursed}", expect=403)


def test_a_maker_may_drop_their_permanent_status_but_not_turn_it_into_another(cast, spend):
    gunman = cast.danger()
    spend("special")("status", name="marked-1", target=gunman["id"], special="permanent")
    path = f"statuses/{cast.ana.sheet(gunman)['statuses'][0]['id']}"
    cast.ana.post(f"{path}/oppose", name="dead-6", expect=403)
    assert cast.ana.delete(path)["statuses"] == []


@pytest.mark.parametrize("how", ["claim", "assign"])
def test_hidden_effects_go_with_their_maker_to_a_new_player(cast, spend, how):
    spend("special")("tag", name="zzward", special="mist")
    cy, path = cast.join("Cy"), f"sheets/{cast.vera['id']}"
    if how == "claim":
        cast.mc.post(f"{path}/assign")
        cy.post(f"{path}/claim")
    else:
        cast.mc.post(f"{path}/assign", seat=cy.seat.id)
    assert ["zzward" in str(each.sheet(cast.vera)) for each in (cy, cast.ana, cast.ben)] == [True, False, False]


def test_a_permanent_status_that_joins_one_in_the_next_scene_stays_its_makers(cast, spend):
    scene, pier = cast.mc.sheets("scene")[0], cast.mc.post("scenes", name="Pier 9", prepared=True)
    cast.mc.give(pier, "dark-1")
    spend("special")("status", name="dark-2", target=scene["id"], special="permanent")
    cast.mc.post(f"scenes/{scene['id']}/end", next=pier["id"])
    (dark,) = cast.ana.sheet(pier)["statuses"]
    assert (dark["tier"], dark["duration"], dark["maker"]) == (2, "permanent", cast.vera["id"])

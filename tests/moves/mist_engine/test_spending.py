import random

import pytest
from django.template.loader import render_to_string

from tests.cast import tag
from tests.mist_engine import MISS, SUCCESS, act, boxes, burnt, pool, spend

# With Power 2: what each kind of roll gives at each outcome, and whether that only lessens.
GIVES = {
    ("quick", "miss"): (0, False),
    ("quick", "partial"): (0, False),
    ("quick", "success"): (0, False),
    ("detailed", "miss"): (0, False),
    ("detailed", "partial"): (2, False),
    ("detailed", "success"): (2, False),
    ("reaction", "miss"): (0, False),
    ("reaction", "partial"): (2, True),
    ("reaction", "success"): (3, False),
}
DICE = {"miss": MISS, "partial": [3, 3], "success": SUCCESS}
COSTS = {"status": 2, "reduce": 2, "tag": 2, "scratch": 2, "recover": 2, "discover": 1, "feat": 1}


def state(cast, foe):
    vera, foe = cast.mc.sheet(cast.vera), cast.mc.sheet(foe)
    names = [each["name"] for each in vera["story_tags"] + foe["story_tags"]]
    return {"foe": boxes(cast.mc, foe), "vera": boxes(cast.mc, vera), "tags": names, "burnt": burnt(cast.mc, vera)}


@pytest.mark.parametrize(("move", "outcome"), GIVES)
def test_every_roll_at_every_outcome_with_every_effect(either, move, outcome):
    foe, glow = either.danger(tags=["armour"]), tag(either.vera, "glow")["id"]
    hurt = either.ana.give(either.vera, "hurt-3")["id"]
    either.ana.post(f"tags/{glow}/burn")
    effects = {
        "status": ({"target": foe["id"], "name": "cut", "tiers": 2}, {"foe": {"cut": [2]}}),
        "reduce": ({"status": hurt, "tiers": 2}, {"vera": {"hurt": [1]}}),
        "tag": ({"name": "high ground"}, {"tags": ["high ground", "armour"]}),
        "scratch": ({"tag": tag(foe, "armour")["id"]}, {"tags": []}),
        "recover": ({"tag": glow}, {"burnt": []}),
        "discover": ({"text": "Who sent him?"}, {}),
        "feat": ({}, {}),
    }
    (left, only_lessens), roll = GIVES[move, outcome], act(either, move, modifier=2, dice=DICE[outcome])
    assert (roll["outcome"], roll["to_spend"]) == (outcome, left)
    before = state(either, foe)
    for on, (body, changed) in effects.items():
        if not left or (only_lessens and on != "reduce"):
            spend(either.ana, roll, on, expect=409, **body)
        else:
            assert spend(either.ana, roll, on, **body)["to_spend"] == left - COSTS[on]
            assert state(either, foe) == before | changed
            either.ana.undo()
        assert (state(either, foe), either.ana.get(f"rolls/{roll['id']}")["to_spend"]) == (before, left)


def test_nobody_overspends_or_spends_anothers_power(either):
    roll = pool(either, 3)
    spend(either.ben, roll, "feat", expect=403)
    assert spend(either.ana, roll, "status", name="bold-4", expect=409)["error"]["code"] == "overspent"
    spend(either.ana, roll, "status", name="bold-2")
    spend(either.mc, roll, "status", name="calm-2", expect=409)
    assert spend(either.mc, roll, "feat")["state"] == "resolved"
    spend(either.ana, roll, "feat", expect=409)


def test_any_run_of_spending_keeps_the_books(legend):
    chance = random.Random(19)
    for _ in range(8):
        roll = pool(legend, left := chance.randint(1, 6))
        while left:
            on, tiers = chance.choice(["status", "tag", "feat"]), chance.randint(1, 3)
            price = {"status": tiers, "tag": min(left, 2), "feat": 1}[on]
            body = {"name": f"thing {chance.choice('abcdefghijklmnop')}", "tiers": tiers}
            spend(legend.mc, roll, on, expect=409 if price > left else 200, **body)
            left -= price * (price <= left)
            assert legend.ana.get(f"rolls/{roll['id']}")["to_spend"] == left


def test_the_last_point_buys_a_tag_for_one_use(either):
    spend(either.ana, pool(either, 1), "tag", name="an opening")
    (made,) = either.ana.sheet(either.vera)["story_tags"]
    assert either.ana.roll(either.vera, "quick", tags=[made["id"]])["power"] == 1
    assert either.ana.sheet(either.vera)["story_tags"] == []


def test_a_status_lands_on_a_limit_or_asks_which(either):
    one, two = either.danger(), either.danger("Mob", (("hurt", 4), ("scare", 2)))
    roll = pool(either, 6)
    spend(either.ana, roll, "status", target=one["id"], name="cut", tiers=4)
    assert either.mc.sheet(one)["spectrums"][0]["overcome"]
    spend(either.ana, roll, "status", target=two["id"], name="rattled")
    (asked,) = either.mc.prompts("spectrum")
    either.mc.post(f"prompts/{asked['id']}/place", spectrum=two["spectrums"][1]["id"])
    spend(either.ana, roll, "status", target=two["id"], name="rattled")
    assert [each["overcome"] for each in either.mc.sheet(two)["spectrums"]] == [False, True]


def test_a_companion_takes_a_gift_at_once_and_may_react_to_a_blow(either):
    roll = pool(either, 2)
    spend(either.ana, roll, "status", target=either.max["id"], name="covered")
    spend(either.ana, roll, "status", target=either.max["id"], name="shoved", helpful=False)
    assert boxes(either.ben, either.max) == {"covered": [1]}
    assert [each["about"]["name"] for each in either.ben.prompts("incoming")] == ["shoved"]


@pytest.mark.parametrize(
    ("dice", "lessen", "finish", "marked"),
    [(MISS, 0, False, [2, 3]), ([3, 3], 2, False, [1, 2]), ([3, 3], 1, True, [2, 3]), (SUCCESS, 3, False, [2])],
)
def test_a_consequence_is_lessened_before_it_lands(either, dice, lessen, finish, marked):
    either.ana.give(either.vera, "cut-2")
    either.mc.post("statuses", targets=[either.vera["id"]], name="cut-3")
    roll = act(either, "reaction", modifier=2, dice=dice)
    if lessen:
        assert boxes(either.ana, either.vera) == {"cut": [2]}
        spend(either.ana, roll, "reduce", tiers=lessen)
    if finish:
        either.ana.post(f"rolls/{roll['id']}/finish")
    assert boxes(either.ana, either.vera) == {"cut": marked}
    assert either.ana.prompts("incoming") == []


def test_tiers_that_are_not_there_cost_nothing(either):
    status = either.ana.give(either.vera, "wet-1")
    assert spend(either.ana, pool(either, 3), "reduce", status=status["id"], tiers=3)["to_spend"] == 2


@pytest.mark.parametrize(("move", "spent", "left"), [("quick", 0, 0), ("detailed", 0, 2), ("detailed", 1, 1)])
def test_a_success_is_pushed_once(either, move, spent, left):
    roll = act(either, move)
    for _ in range(spent):
        spend(either.ana, roll, "feat")
    pushed = either.ana.post(f"rolls/{roll['id']}/push")
    assert (pushed["pushed"], pushed["to_spend"], len(either.ana.prompts())) == (True, left, bool(left))
    either.ana.post(f"rolls/{roll['id']}/push", expect=409)
    either.ana.post(f"rolls/{act(either, move, dice=[4, 4])['id']}/push", expect=409)


def test_a_roll_that_is_over_is_not_pushed(either):
    earlier, finished = act(either, "quick"), act(either)
    either.ana.post(f"rolls/{finished['id']}/finish")
    for roll in (earlier, finished):
        assert "too late" in either.ana.post(f"rolls/{roll['id']}/push", expect=409)["error"]["message"]


def test_power_goes_with_the_scene_and_the_consequence_lands(either):
    roll = act(either, "reaction", incoming={"name": "cut-2"})
    (scene,) = either.mc.sheets("scene")
    either.mc.post(f"scenes/{scene['id']}/end")
    assert (either.ana.get(f"rolls/{roll['id']}")["to_spend"], boxes(either.ana, either.vera)) == (0, {"cut": [2]})


def test_bad_spending_names_its_cause_and_costs_nothing(either):
    roll, hidden = pool(either, 3), either.danger(hidden=True)
    for on, body, status in (
        ("status", {}, 400),
        ("status", {"name": "cut", "tiers": 0}, 400),
        ("status", {"name": "cut", "target": hidden["id"]}, 404),
        ("tag", {}, 400),
        ("reduce", {}, 400),
        ("recover", {"tag": tag(either.vera, "glow")["id"]}, 409),
        ("scratch", {"tag": tag(either.max, "glow")["id"]}, 409),
        ("scratch", {"tag": tag(either.vera, "moths")["id"]}, 409),
        ("juice", {}, 400),
    ):
        assert spend(either.ana, roll, on, expect=status, **body)["error"]["message"]
    assert either.ana.get(f"rolls/{roll['id']}")["to_spend"] == 3


def test_a_7_to_9_that_averts_the_consequence_buys_nothing_more(either):
    old = either.ana.give(either.vera, "wet-2")
    roll = act(either, "reaction", modifier=3, dice=[2, 2], incoming={"name": "cut-1"})
    assert spend(either.ana, roll, "reduce")["to_spend"] == 0
    spend(either.ana, roll, "reduce", status=old["id"], expect=409)
    assert boxes(either.ana, either.vera) == {"wet": [2]}


def test_a_roll_names_its_target_on_the_spot_and_keeps_it_when_amended(either):
    roll = act(either, modifier=2, target_name="Thug")
    either.ana.post(f"rolls/{roll['id']}/amend", modifier=3)
    spend(either.ana, roll, "status", name="hurt-3")
    (thug,) = either.mc.sheets("danger")
    assert (thug["name"], boxes(either.mc, thug), boxes(either.mc, either.vera)) == ("Thug", {"hurt": [3]}, {})


def test_a_blow_does_not_fill_a_lone_progress_limit_unasked(either):
    rite = either.mc.post(
        "dangers", name="Rite", hidden=False, spectrums=[{"name": "cast", "limit": 2, "progress": True}]
    )
    spend(either.ana, pool(either, 2), "status", target=rite["id"], name="disrupted-2")
    (asked,) = either.mc.prompts("spectrum")
    either.mc.post(f"prompts/{asked['id']}/place")
    assert [each["spectrum"] for each in either.mc.sheet(rite)["statuses"]] == [None]


def test_no_consequence_lands_on_one_who_has_retired(either):
    act(either, "reaction", modifier=1, incoming={"name": "cut-3"})
    either.ana.post(f"sheets/{either.vera['id']}/retire")
    either.mc.post(f"scenes/{either.mc.sheets('scene')[0]['id']}/end")
    assert boxes(either.mc, either.vera) == {}


def test_what_can_be_changed_is_listed_on_asking_and_leaves_the_prompt_as_it_was(either):
    foe = either.danger()
    either.mc.give(foe, "wet-1")
    pool(either, 3)
    (prompt,) = either.ana.prompts("spend")
    either.mc.give(foe, "dazed-2")
    either.mc.give(foe, "cursed-2", hidden=True)
    assert either.ana.prompts("spend") == [prompt]
    page = either.ana.browser().get(f"/c/{either.campaign.id}/spending/{prompt['id']}/reduce").text
    assert ("dazed" in page, "cursed" in page) == (True, False)


def test_ones_own_statuses_are_the_first_to_reduce(either):
    either.mc.give(either.danger(), "dazed-2")
    either.ana.give(either.vera, "winded-2")
    pool(either, 3)
    (prompt,) = either.ana.prompts("spend")
    page = either.ana.browser().get(f"/c/{either.campaign.id}/spending/{prompt['id']}/reduce").text
    assert page.index("winded") < page.index("dazed")


def test_power_is_told_before_what_the_roll_used_up_and_not_in_the_recap(either):
    session = either.mc.post("sessions")["id"]
    act(either, "detailed", ["glow"], burn=tag(either.vera, "glow")["id"], dice=[6, 6])
    text = either.ana.last_entry()["text"]
    assert text.index("3 Power to spend.") < text.index("glow")
    recap = str(either.ana.get(f"sessions/{session}/recap")["scenes"])
    assert ("a success" in recap, "to spend" in recap) == (True, False)


@pytest.mark.parametrize(("move", "costs"), [("detailed", True), ("reaction", False)])
def test_a_reactions_7_to_9_announces_no_further_consequence(either, move, costs):
    act(either, move, modifier=2, dice=[3, 3])
    entry = either.ana.last_entry()
    assert ("8, a success, with consequences." if costs else "8, a success.") in entry["text"]
    stamp = render_to_string("mist_engine/rolled.html#outcome", {"roll": entry["detail"]})
    assert stamp.strip() == ("At a cost" if costs else "Success")

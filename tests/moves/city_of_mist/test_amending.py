"""Amending a roll after the table has moved on."""

import pytest

from moves.models import Roll
from tests.cast import ids
from tests.moves.city_of_mist.test_following_up import HIT, resolve


def amend(caller, roll, **picks):
    return caller.post(f"rolls/{roll['id']}/amend", **picks)


def reviewed(cast, ruling, **picks):
    draft = cast.ana.post("rolls/declare", sheet=cast.vera["id"], move="take-the-risk", **picks)
    cast.mc.post(f"rolls/{draft['id']}/review", **ruling)
    return cast.ana.post(f"rolls/{draft['id']}/roll", dice=[4, 4])


def test_a_target_that_the_roll_itself_named_can_be_kept(cast):
    roll = cast.ana.roll(cast.vera, HIT, dice=[3, 3], modifier=1, target_name="the Doorman")
    amend(cast.ana, roll, target=cast.ana.sheets("danger")[0]["id"], modifier=2)
    resolve(cast.ana, roll, "cover")
    (doorman,) = cast.ana.sheets("danger")
    assert (doorman["name"], cast.ana.statuses(doorman)) == ("the Doorman", ["hurt-2"])


@pytest.mark.parametrize(
    "gone", [("DELETE", "sheets/{}"), ("POST", "dangers/{}/leave"), ("POST", "dangers/{}/hide")], ids=str
)
def test_a_target_that_has_gone_is_no_obstacle(cast, gone):
    clerk = cast.danger("Clerk")
    roll = cast.ana.roll(cast.vera, "investigate", dice=[5, 5], target=clerk["id"])
    cast.mc.call(gone[0], gone[1].format(clerk["id"]))
    assert amend(cast.ana, roll, modifier=2)["total"] == 12
    assert "Clerk" not in cast.ana.last_entry()["text"]


def test_a_hidden_danger_cant_be_made_the_target(cast):
    roll = cast.ana.roll(cast.vera, HIT, dice=[5, 5])
    amend(cast.ana, roll, target=cast.danger(hidden=True)["id"], expect=404)


def test_adding_a_status_leaves_the_mcs_rulings_standing(cast):
    glow, nosy, moths = ids(cast.vera, "glow", "nosy", "moths")
    limp = cast.mc.give(cast.vera, "limp-2")["id"]
    roll = reviewed(cast, {"strike": [glow], "add": [moths]}, tags=[glow, nosy])
    assert (roll["power"], amend(cast.mc, roll, detrimental=[limp])["power"]) == (0, -2)
    assert amend(cast.ana, roll, tags=[glow, nosy])["power"] == -2
    assert amend(cast.mc, roll, tags=[glow, nosy])["power"] == 0


def test_a_burn_that_was_struck_stays_a_roll(cast):
    glow, nosy = ids(cast.vera, "glow", "nosy")
    roll = reviewed(cast, {"strike": [glow]}, burn=glow)
    for more in ({}, {"replace": True, "burn": glow}):
        amended = amend(cast.mc, roll, tags=[nosy], **more)
        assert (amended["dice"], amended["total"]) == ([4, 4], 9)


def test_a_roll_and_a_burn_dont_change_into_each_other(cast):
    glow, nosy = ids(cast.vera, "glow", "nosy")
    amend(cast.ana, cast.ana.roll(cast.vera), burn=glow, expect=409)
    burn = cast.ana.roll(cast.vera, burn=glow)
    amend(cast.ana, burn, burn=None, expect=409)
    assert amend(cast.ana, burn, burn=nosy)["total"] == 10


@pytest.mark.parametrize("incoming", [None, {"name": "shot", "tier": 3}])
def test_old_dice_dont_face_a_status_that_came_later(cast, incoming):
    roll = cast.ana.roll(cast.vera, "face-danger", dice=[6, 6], incoming=incoming)
    cast.mc.post("statuses", targets=[cast.vera["id"]], name="shot-3")
    amend(cast.ana, roll, modifier=1)
    (waiting,) = cast.ana.prompts()
    amend(cast.ana, roll, facing=waiting["id"])
    assert cast.ana.prompts() == []


def test_another_status_can_be_named_in_place_of_the_one_faced(cast):
    cast.mc.post("statuses", targets=[cast.vera["id"]], name="shot-3")
    roll = cast.ana.roll(cast.vera, "face-danger", dice=[1, 1], facing=cast.ana.prompts()[0]["id"])
    amend(cast.ana, roll, incoming={"name": "wet", "tier": 1})
    assert (cast.ana.statuses(cast.vera), len(cast.ana.prompts())) == (["wet-1"], 1)


def test_a_roll_keeps_the_time_that_its_dice_fell(cast):
    roll = cast.ana.roll(cast.vera)
    fell = Roll.objects.get(id=roll["id"]).rolled_at
    amend(cast.ana, roll, modifier=1)
    assert Roll.objects.get(id=roll["id"]).rolled_at == fell


def test_an_amendment_passes_no_verdict_on_a_status_that_came_later(cast):
    beaten, dropped, _ = (cast.mc.give(cast.vera, name)["id"] for name in ("beaten-2", "tired-1", "wet-1"))
    roll = cast.ana.roll(cast.vera, detrimental=[beaten, dropped], dice=[6, 6])
    cast.mc.give(cast.vera, "broken-4")
    cast.mc.post(f"rolls/{roll['id']}/amend", replace=True, detrimental=[beaten])
    stances = {status["name"]: status["stance"] for status in cast.ana.sheet(cast.vera)["statuses"]}
    assert stances == {"beaten": "detrimental", "tired": "neutral", "wet": "neutral", "broken": "detrimental"}

"""The name and direction of a status that Juice or a move gives."""

import pytest

from tests.cast import ids
from tests.moves.city_of_mist.test_following_up import resolve
from tests.moves.city_of_mist.test_juice import left, spend  # noqa: F401


@pytest.fixture
def juice(spend):  # noqa: F811
    return spend("special")


def stances(cast, sheet):
    return [(f"{each['name']}-{each['tier']}", each["stance"]) for each in cast.mc.sheet(sheet)["statuses"]]


@pytest.mark.parametrize(
    ("meeting", "tiers", "after"),
    [
        ("stack", 2, [("wired-3", "detrimental")]),
        ("oppose", 1, [("wired-1", "detrimental")]),
        ("oppose", 3, [("wired-1", "helpful")]),
    ],
)
def test_a_helpful_status_named_like_a_hindrance_asks_first(cast, juice, meeting, tiers, after):
    cast.mc.give(cast.vera, "wired-2")
    assert juice("status", name="Wired", tiers=tiers, expect=409)["error"]["code"] == "stack_or_oppose"
    juice("status", name="wired", tiers=tiers, meeting=meeting)
    assert (stances(cast, cast.vera), left(cast)) == (after, 5 - tiers)


def test_a_moves_boon_never_feeds_a_hindrance(cast):
    cast.mc.give(cast.vera, "guarded-1")
    roll = cast.ana.roll(cast.vera, "face-danger", dice=[6, 6], dynamite=True)
    resolve(cast.ana, roll, "defend", expect=400)
    resolve(cast.ana, roll, "defend", status="braced")
    assert stances(cast, cast.vera) == [("guarded-1", "detrimental"), ("braced-1", "helpful")]


def test_a_helpful_status_for_a_crewmate_is_a_gift(cast, juice):
    for name in ("covered-1", "cheered-1"):
        juice("status", name=name, target=cast.max["id"], helpful=True)
    assert cast.ben.last_entry()["text"].endswith("Vera offers cheered-1 to Max.")
    page = cast.ben.browser().get(cast.max["url"]).text
    assert ("Accept" in page, "data-blow" in page, "is coming at" in page) == (True, False, False)
    cast.ben.roll(cast.max, "face-danger", dice=[6, 6])
    covered, cheered = cast.ben.prompts()
    cast.ben.post(f"prompts/{covered['id']}/take")
    cast.ben.post(f"prompts/{cheered['id']}/dismiss")
    assert (stances(cast, cast.max), cast.ben.prompts()) == ([("covered-1", "helpful")], [])


@pytest.mark.parametrize(
    ("name", "tiers", "lands"),
    [("blind-2", None, "blind-2"), ("blind-2", 1, "blind-2"), ("blind 2", None, "blind-2"), ("room 4", 2, "room 4-2")],
)
def test_a_tier_typed_with_the_name_is_the_tier(cast, juice, name, tiers, lands):
    juice("status", name=name, tiers=tiers)
    assert (cast.ana.statuses(cast.vera), left(cast)) == ([lands], 3)


def test_stacking_on_a_like_status_is_offered(cast, juice):
    thug = cast.danger(spectrums=())
    dazed = cast.mc.give(thug, "dazed-2")["id"]
    dialog = cast.ana.browser().get(f"{cast.root}spend/{cast.ana.sheet(cast.vera)['juice'][0]['id']}").text
    assert dazed in dialog.partition('name="meets"')[2].partition("</select>")[0]
    juice("status", name="stunned-2", meets=dazed)
    assert cast.mc.statuses(thug) == ["dazed-3"]


def test_what_would_do_nothing_is_not_charged(cast, juice):
    idle = {"improvements": ["prolong", "hide"], "special": "mist"}
    juice("reduce", status=cast.mc.give(cast.vera, "limp-2")["id"], **idle)
    assert cast.ben.last_entry()["text"].startswith("Vera spends 1 Juice.")
    juice("burn", tag=ids(cast.max, "glow")[0], **idle)
    assert left(cast) == 3
    juice("tag", name="fog", improvements=["hide"], special="mist")
    assert left(cast) == 1


BARGAIN = {
    "name": "Bargain",
    "outcomes": {"success": {"pick": 2}, "partial": {"pick": 1}},
    "options": [{"text": "Gain", "effect": "boon"}, {"text": "Pay", "effect": "cost"}],
}


@pytest.mark.parametrize(("second", "cost"), [({"second_status": "drained"}, "drained-2"), ({}, "strained-2")])
def test_a_custom_moves_cost_has_a_name_of_its_own(cast, second, cost):
    cast.mc.post("moves", **BARGAIN)
    roll = cast.ana.roll(cast.vera, "bargain", dice=[6, 6])
    assert "The status that it costs" in cast.ana.browser().get(cast.vera["url"]).text
    resolve(cast.ana, roll, "1", "2", status="mighty", second_status="Mighty", expect=400)
    resolve(cast.ana, roll, "1", "2", status="mighty", **second)
    assert stances(cast, cast.vera) == [("mighty-1", "helpful"), (cost, "detrimental")]


def test_where_only_the_cost_is_picked_one_name_is_enough(cast):
    cast.mc.post("moves", **BARGAIN)
    resolve(cast.ana, cast.ana.roll(cast.vera, "bargain", dice=[4, 4]), "2", status="drained")
    assert cast.ana.statuses(cast.vera) == ["drained-2"]

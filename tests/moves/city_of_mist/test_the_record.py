"""A roll keeps its terms as the dice found them, and what is shown is what lands."""

import json
import re

import pytest

from moves.models import Roll
from tests.cast import ids, tag
from tests.moves.city_of_mist.test_amending import amend
from tests.moves.city_of_mist.test_following_up import HIT, resolve


def page_of(caller, sheet):
    return caller.browser().get(sheet["url"]).text


def declared(caller, sheet):
    return json.loads(re.search(r'id="declared"[^>]*>(.*?)</script>', page_of(caller, sheet))[1])


def put_hurt(cast, **picks):
    cast.ben.post(f"sheets/{cast.max['id']}/bonds", toward=cast.vera["id"], hurt=2)
    draft = cast.ana.post("rolls/declare", sheet=cast.vera["id"], **picks)
    return cast.ben.post(f"rolls/{draft['id']}/help", sheet=cast.max["id"], points=-2)


@pytest.mark.parametrize("old", [False, True], ids=["with a record", "as the first release stored it"])
@pytest.mark.parametrize("change", [("PATCH", {"tier": 4}), ("DELETE", None)], ids=["changed", "removed"])
def test_a_status_counts_at_the_tier_that_it_had(cast, change, old):
    limp = cast.mc.give(cast.vera, "limp-2")["id"]
    roll = cast.ana.roll(cast.vera, detrimental=[limp], tags=ids(cast.vera, "moths"), dice=[6, 6])
    if old:
        result = Roll.objects.get(id=roll["id"]).result
        Roll.objects.filter(id=roll["id"]).update(result={k: v for k, v in result.items() if k != "record"})
        entry = cast.campaign.entries.get(roll_id=roll["id"])
        next(change for change in entry.changes if change["id"] == roll["id"])["after"]["result"].pop("record")
        entry.save()
    cast.mc.call(change[0], f"statuses/{limp}", change[1])
    assert 'aria-label="limp-2 hinders" checked' in cast.ana.browser().get(f"{cast.root}roll/{roll['id']}/amend").text
    assert (roll["total"], amend(cast.ana, roll, tags=ids(cast.vera, "moths", "glow"))["total"]) == (9, 10)


def test_a_forgotten_status_is_amended_in_as_it_was(cast):
    limp = cast.mc.give(cast.vera, "limp-2")["id"]
    roll = cast.ana.roll(cast.vera, dice=[6, 6])
    cast.mc.give(cast.vera, "limp-4")
    assert amend(cast.mc, roll, detrimental=[limp])["total"] == 10


def test_a_custom_move_is_amended_as_it_was_written(cast):
    move = cast.mc.post("moves", name="Pray", outcomes={"success": {"effect": "clue"}})
    roll = cast.ana.roll(cast.vera, "pray", dice=[4, 5])
    cast.mc.delete(f"moves/{move['id']}")
    amend(cast.ana, roll, modifier=1)
    assert [batch["amount"] for batch in cast.ana.sheet(cast.vera)["clues"]] == [1]


def test_a_player_amends_around_what_they_cant_see(cast):
    curse, lurker = cast.mc.give(cast.vera, "cursed-2", hidden=True), cast.danger("Lurker", hidden=True)
    roll = cast.mc.roll(cast.vera, detrimental=[curse["id"]], target=lurker["id"], dice=[6, 6])
    asked = {"replace": True, "target": None, "tags": ids(cast.vera, "glow")}
    assert "cursed" not in str(cast.ana.post(f"rolls/{roll['id']}/amend/preview", **asked))
    assert amend(cast.ana, roll, **asked)["total"] == 11
    assert Roll.objects.get(id=roll["id"]).picks["target"] == lurker["id"]


@pytest.mark.parametrize("named", [False, True])
def test_a_target_picked_in_the_prompt_stays(cast, named):
    aim = {"target_name": "Gunman"} if named else {"target": cast.danger()["id"]}
    roll = cast.ana.roll(cast.vera, HIT, dice=[4, 4])
    resolve(cast.ana, roll, "cover", **aim)
    amend(cast.ana, roll, modifier=1)
    assert cast.ana.prompts("choice")[0]["about"]["target"]["name"] == "Gunman"


def test_what_a_roll_counted_cant_be_undone_from_under_it(cast):
    limp, given = cast.mc.give(cast.vera, "limp-2"), cast.mc.last_entry()["seq"]
    rope, made = cast.ana.post(f"sheets/{cast.vera['id']}/tags", name="rope"), cast.mc.last_entry()["seq"]
    cast.ana.roll(cast.vera, detrimental=[limp["id"]], tags=[rope["id"]], dice=[6, 6])
    rolled = cast.mc.last_entry()["seq"]
    for seq in (given, made):
        assert "Take the Risk" in cast.mc.undo(seq, expect=409)["error"]["message"]
    for seq in (rolled, made, given):
        cast.mc.undo(seq)


@pytest.mark.parametrize(("part", "tier"), [("hurt", 1), ("burn", 3), ("modifier", 5)])
def test_a_strike_back_lands_the_tier_that_the_bar_shows(cast, part, tier):
    resolve(cast.ben, cast.ben.roll(cast.max, HIT, dice=[4, 4], target=cast.vera["id"]), "attention")
    tags = ids(cast.vera, "glow", "flare", "nosy")
    picks = {"tags": tags} | {"hurt": {}, "burn": {"burn": tags[0]}, "modifier": {"modifier": 2}}[part]
    put_hurt(cast, **picks) if part == "hurt" else cast.ana.post("rolls/declare", sheet=cast.vera["id"], **picks)
    assert f"you strike at tier {tier}." in page_of(cast.ana, cast.vera)
    cast.ana.post(f"prompts/{cast.ana.prompts('counter')[0]['id']}/counter", name="shoved", **picks)
    assert cast.ben.prompts("incoming")[0]["about"]["tier"] == tier
    assert tag(cast.ana.sheet(cast.vera), "glow")["burnt"] == (part == "burn")
    assert (cast.ana.get("rolls")["rolls"], sum(bond["hurt"] for bond in cast.ben.sheet(cast.max)["bonds"])) == ([], 0)


def test_hurt_outlasts_the_rollers_clearing_but_not_the_mcs(cast):
    put_hurt(cast, move="convince")
    withdraw = f"sheets/{cast.vera['id']}/withdraw"
    cast.ana.post(withdraw, outright=True, expect=403)
    cast.ana.post(withdraw)
    assert "Take back" in page_of(cast.ben, cast.max)
    assert cast.ana.roll(cast.vera, dice=[6, 6])["total"] == 10
    put_hurt(cast, move="convince")
    cast.mc.post(withdraw, outright=True)
    assert cast.ana.get("rolls")["rolls"] == []


def test_picks_from_before_a_roll_are_neither_declared_nor_rolled_again(cast):
    picks = {"sheet": cast.vera["id"], "move": "convince"}
    cast.ana.post("rolls/declare", **picks, draft=0)
    seen = declared(cast.ana, cast.vera)["number"]
    cast.ana.post("rolls", **picks, draft=seen)
    for path in ("rolls/declare", "rolls"):
        assert cast.ana.post(path, **picks, draft=seen, expect=409)["error"]["code"] == "draft_closed"
    now = declared(cast.ana, cast.vera)
    assert (now["picks"], now["closed"]) == (None, now["number"])
    cast.ana.post("rolls", **picks, draft=now["number"])


@pytest.mark.parametrize(
    ("typed", "dice", "total"),
    [("44", [4, 4], 8), ("1 1", [1, 1], 2), ("1,2", [1, 2], 3), ("21", [2, 1], 3), ("10", [], 10), ("7", [], 7)],
)
def test_real_dice_as_they_are_typed(cast, typed, dice, total):
    roll = cast.ana.roll(cast.vera, dice_typed=typed)
    assert (roll["dice"], roll["total"]) == (dice, total)


@pytest.mark.parametrize(
    ("typed", "said"), [("11", "or their total?"), ("12", "type 21"), ("17", "both"), ("1", "both")]
)
def test_dice_that_could_mean_two_things_or_nothing_are_asked_about(cast, typed, said):
    assert said in cast.ana.roll(cast.vera, dice_typed=typed, expect=400)["error"]["message"]


def test_facing_no_status_says_that_none_lands(cast):
    roll = cast.ana.roll(cast.vera, "face-danger", dice=[1, 1])
    assert cast.ana.last_entry()["text"].endswith("a miss. No status was named, so none lands.")
    amend(cast.ana, roll, incoming={"name": "shot-2"})
    assert cast.ana.statuses(cast.vera) == ["shot-2"]


def test_an_improvement_used_too_often_warns_and_still_works(cast):
    more = {"dynamite_move": "take-the-risk", "dynamite_always": True, "uses_per_session": 1}
    cast.ana.post(f"themes/{cast.vera['themes'][0]['id']}/improvements", name="Daring", **more)
    amend(cast.ana, cast.ana.roll(cast.vera, dice=[6, 6]), modifier=1)
    assert "one more" not in cast.ana.last_entry()["text"]
    cast.ana.post("rolls/declare", sheet=cast.vera["id"], move="take-the-risk")
    assert "“Daring” has no uses left" in page_of(cast.ana, cast.vera)
    assert cast.ana.roll(cast.vera, dice=[6, 6])["outcome"] == "dynamite"
    assert "“Daring” is good for 1 use in a session, and that was one more." in cast.ana.last_entry()["text"]


def test_a_roll_is_found_by_its_tags_and_its_target_but_not_by_a_hidden_term(cast):
    curse = cast.mc.give(cast.vera, "cursed-2", hidden=True)
    cast.mc.roll(cast.vera, tags=ids(cast.vera, "press pass"), detrimental=[curse["id"]], target=cast.max["id"])
    seq = cast.mc.last_entry()["seq"]
    for query, found in (("search=press", True), (f"sheet={cast.max['id']}", True), ("search=cursed", False)):
        assert (seq in [entry["seq"] for entry in cast.ben.get(f"log?{query}")["entries"]]) == found


def test_an_entry_is_found_by_each_of_its_targets(cast):
    cast.mc.post("statuses", targets=[cast.vera["id"], cast.max["id"]], name="wet-1")
    for sheet in (cast.vera, cast.max):
        assert "wet-1" in cast.ben.get(f"log?sheet={sheet['id']}")["entries"][0]["text"]


def test_a_rolls_event_has_all_that_a_message_about_it_needs(cast):
    put_hurt(cast)
    cast.ana.roll(cast.vera, "convince", tags=ids(cast.vera, "glow"), dice=[5, 4])
    told = cast.spectator.last_entry()["events"][0]
    assert [told[name] for name in ("who", "move", "dice", "total", "outcome")] == [
        "Vera",
        "Convince",
        [5, 4],
        8,
        "partial",
    ]
    assert [(term["kind"], term["value"]) for term in told["terms"]] == [("tag", 1), ("help", -2)]

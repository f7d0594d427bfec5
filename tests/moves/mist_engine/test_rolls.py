from itertools import product

import pytest

from moves.mist_engine.rules.rolling import odds, outcome_of
from tests.cast import ids, tag
from tests.mist_engine import MISS, PARTIAL, SUCCESS, act, boxes, burnt, spend, theme


@pytest.mark.parametrize("power", range(-9, 13))
def test_the_odds_count_the_doubles(power):
    def by_the_dice(one, other):
        total = 0 if one == other == 1 else 99 if one == other == 6 else one + other + power
        return "success" if total >= 10 else "partial" if total >= 7 else "miss"

    throws = list(product(range(1, 7), repeat=2))
    assert [outcome_of(sum(each), power) for each in throws] == [by_the_dice(*each) for each in throws]
    assert odds(power) == {name: sum(by_the_dice(*each) == name for each in throws) for name in odds(power)}


def test_a_title_is_a_power_tag_and_the_two_keep_in_step(either):
    first = theme(either.ana, either.vera)
    assert [each["name"] for each in first["tags"] if each["kind"] == "power"] == ["Lantern", "glow", "flare", "beacon"]
    assert either.ana.patch(f"themes/{first['id']}", title="Lamp")["tags"][0]["name"] == "Lamp"
    either.ana.patch(f"tags/{first['tags'][0]['id']}", name="Torch")
    assert theme(either.ana, either.vera)["title"] == "Torch"


def test_a_theme_of_another_game_is_refused(either):
    refusal = either.ana.post(f"sheets/{either.vera['id']}/themes", kind="logos", expect=400)
    assert "is of one of these kinds" in refusal["error"]["message"]


def test_power_is_tags_one_burn_and_the_highest_statuses(either):
    given = [either.ana.give(either.vera, name)["id"] for name in ("bold-1", "calm-2", "hurt-3", "wet-1")]
    roll = act(
        either,
        tags=["Lantern", "glow", "moths"],
        burn=tag(either.vera, "flare")["id"],
        helpful=given[:2],
        detrimental=given[2:],
        modifier=1,
        dice=[2, 3],
    )
    assert (roll["power"], roll["total"], roll["outcome"], roll["to_spend"]) == (4, 9, "partial", 4)
    assert burnt(either.ana, either.vera) == ["flare"]
    assert theme(either.ana, either.vera)["attention"] == 1
    either.mc.undo()
    assert (burnt(either.ana, either.vera), either.ana.prompts()) == ([], [])


def test_a_burnt_story_tag_is_gone(either):
    rope = either.ana.post(f"sheets/{either.vera['id']}/tags", name="rope")
    assert act(either, burn=rope["id"])["power"] == 3
    assert either.ana.sheet(either.vera)["story_tags"] == []


def test_group_and_relationship_tags_are_spent_by_use_and_never_burnt_for_three(either):
    bond = either.ana.post(f"sheets/{either.vera['id']}/relationships", toward=either.max["id"], name="trusts him")
    shared = [bond["id"], *ids(either.group, "banner")]
    for each in (*shared, *ids(either.vera, "moths")):
        act(either, burn=each, expect=409)
    assert either.ana.roll(either.vera, "quick", tags=shared)["power"] == 2
    assert burnt(either.ana, either.vera) + burnt(either.ana, either.group) == ["trusts him", "banner"]
    again = either.ana.post(f"sheets/{either.vera['id']}/relationships", toward=either.max["id"], name="doubts him")
    assert (again["id"], again["burnt"]) == (bond["id"], False)


@pytest.mark.parametrize(
    ("move", "power", "dice", "left"),
    [
        ("tracked", -2, SUCCESS, 1),
        ("detailed", 0, [4, 3], 1),
        ("detailed", 9, MISS, 0),
        ("mitigate", 0, [4, 3], 0),
        ("reaction", -3, SUCCESS, 1),
        ("reaction", 2, SUCCESS, 3),
    ],
)
def test_what_there_is_to_spend(either, move, power, dice, left):
    assert act(either, move, modifier=power, dice=dice)["to_spend"] == left


@pytest.mark.parametrize(
    ("trade", "power", "total", "left"), [("caution", 2, 9, 3), ("caution", 0, 7, 2), ("hedge", 2, 11, 1)]
)
def test_trading_power(legend, trade, power, total, left):
    roll = act(legend, modifier=power, trade=trade, dice=[4, 4])
    assert (roll["power"], roll["total"], roll["to_spend"]) == (power, total, left)


@pytest.mark.parametrize(
    "picks",
    [
        {"trade": "caution", "modifier": 3},
        {"trade": "hedge", "modifier": 1},
        {"trade": "hedge", "modifier": 2, "move": "quick"},
        {"themes": "self"},
        {"move": "blaze"},
        {"move": "sacrifice"},
        {"move": "downtime"},
        {"move": "investigate"},
    ],
)
def test_what_legend_refuses_leaves_no_trace(legend, picks):
    before = legend.mc.last_entry()
    act(legend, expect=400, **picks)
    assert (legend.mc.last_entry(), legend.mc.get("rolls")["rolls"]) == (before, [])


@pytest.mark.parametrize("picks", [{"trade": "caution"}, {"might": "favored"}, {"move": "sacrifice"}, {"move": "camp"}])
def test_what_otherscape_refuses(otherscape, picks):
    act(otherscape, expect=400, **picks)


def test_a_roll_may_count_themes_beside_its_tags(otherscape):
    assert act(otherscape, tags=["glow"], themes="mythos")["power"] == 3


def declared(cast, *tags, **more):
    return cast.ana.post("rolls/declare", sheet=cast.vera["id"], move="detailed", tags=ids(cast.vera, *tags), **more)


def test_the_narrator_reviews_and_calls_might(legend):
    legend.mc.patch("house-rules", review_tags=True)
    roll = act(legend, tags=["glow", "flare"], might="favored")
    assert (roll["state"], roll["review"], roll["power"]) == ("declared", "asked", 5)
    ruling = {"strike": ids(legend.vera, "flare"), "add": ids(legend.vera, "moths"), "might": "extremely-imperiled"}
    assert legend.mc.post(f"rolls/{roll['id']}/review", approve=True, **ruling)["power"] == -6
    assert legend.ana.post(f"rolls/{roll['id']}/roll", dice=[6, 5])["outcome"] == "miss"


def test_help_is_one_tag_whose_cost_falls_on_its_owner(either):
    bond = either.ben.post(f"sheets/{either.max['id']}/relationships", toward=either.vera["id"], name="owes her")
    path, max_ = f"rolls/{declared(either, 'glow')['id']}", either.max["id"]
    either.ben.post(f"{path}/help", sheet=max_, tag=tag(either.max, "nosy")["id"], burn=True, expect=409)
    either.ben.post(f"{path}/help", sheet=max_, tag=tag(either.vera, "nosy")["id"], expect=400)
    either.ana.post(f"{path}/help", sheet=max_, tag=bond["id"], expect=403)
    either.ben.post(f"{path}/help", sheet=max_, tag=tag(either.max, "nosy")["id"])
    assert either.ben.post(f"{path}/help", sheet=max_, tag=bond["id"])["power"] == 2
    assert either.ana.post(f"{path}/roll")["power"] == 2
    assert (burnt(either.ben, either.max), burnt(either.ana, either.vera)) == (["owes her"], [])


def test_acting_together_takes_one_tag_each_and_one_burn(either):
    act(either, tags=["glow", "flare"], together=True, expect=409)
    path = f"rolls/{declared(either, 'glow', together=True)['id']}"
    either.ben.post(f"{path}/help", sheet=either.max["id"], tag=tag(either.max, "nosy")["id"], burn=True)
    assert either.ana.post(f"{path}/roll")["power"] == 4
    assert (burnt(either.ben, either.max), burnt(either.ana, either.vera)) == (["nosy"], [])
    assert either.ana.post(f"{path}/amend", modifier=1)["power"] == 5
    assert burnt(either.ben, either.max) == ["nosy"]
    both = ids(either.vera, "glow") + ids(either.max, "glow")
    either.ana.roll(either.vera, "quick", tags=both, together=True, expect=403)
    assert either.mc.roll(either.vera, "quick", tags=both, together=True)["power"] == 2


def test_amending_keeps_the_dice_and_takes_back_what_was_spent(either):
    roll = act(either, tags=["glow"], burn=tag(either.vera, "flare")["id"], dice=[2, 2])
    spend(either.ana, roll, "status", name="bold", tiers=2)
    amended = either.ana.post(f"rolls/{roll['id']}/amend", burn=None, tags=ids(either.vera, "glow", "beacon", "nosy"))
    assert (amended["dice"], amended["total"], amended["to_spend"]) == ([2, 2], 7, 3)
    assert (boxes(either.ana, either.vera), burnt(either.ana, either.vera)) == ({}, [])


def test_amending_a_reaction_meets_the_same_consequence(either):
    either.mc.post("statuses", targets=[either.vera["id"]], name="cut-3")
    roll = act(either, "reaction", dice=[3, 2])
    assert boxes(either.ana, either.vera) == {"cut": [3]}
    assert either.ana.post(f"rolls/{roll['id']}/amend", modifier=2)["to_spend"] == 2
    spend(either.ana, roll, "reduce", tiers=2)
    assert boxes(either.ana, either.vera) == {"cut": [1]}


STAKES = {
    "sacrifice": {"painful": "one-tag all-tags", "scarring": "all-tags theme", "grave": "theme doom"},
    "blaze": {"significant": "two-tags all-tags", "no-return": "all-tags theme", "ultimate": "theme doom"},
}
PAID = {"one-tag": ["glow"], "two-tags": ["glow", "flare"], "all-tags": ["Lantern", "glow", "flare", "beacon"]}


@pytest.mark.parametrize("dice", [MISS, [4, 3], SUCCESS])
@pytest.mark.parametrize(("move", "stakes"), [(move, each) for move in STAKES for each in STAKES[move]])
def test_what_a_sacrifice_or_a_blaze_costs(request, move, stakes, dice):
    cast = request.getfixturevalue("legend" if move == "sacrifice" else "otherscape")
    roll = act(cast, move, ["nosy"], dice, stakes=stakes, **({"themes": "mythos"} if move == "blaze" else {}))
    price = STAKES[move][stakes].split()[dice != SUCCESS]
    assert (roll["power"], roll["to_spend"]) == (2 * (move == "blaze"), 0)
    if price == "doom":
        assert (list(boxes(cast.mc, cast.vera).values()), cast.mc.prompts()) == ([[6]], [])
        return
    (prompt,), first = cast.ana.prompts("stakes"), theme(cast.ana, cast.vera)
    if price in ("one-tag", "two-tags"):
        cast.ana.post(f"prompts/{prompt['id']}/pay", theme=first["id"], tags=ids(cast.vera, "nosy"), expect=400)
    cast.ana.post(f"prompts/{prompt['id']}/pay", theme=first["id"], tags=ids(cast.vera, *PAID.get(price, [])))
    assert burnt(cast.ana, cast.vera) == PAID.get(price, [])
    assert theme(cast.ana, cast.vera)["decay"] == 3 * (price == "theme")


def test_a_hidden_tag_counts_and_keeps_its_name(either):
    secret = either.mc.post(f"sheets/{either.vera['id']}/tags", name="cursed", hidden=True)
    roll = either.mc.roll(either.vera, "quick", inverted=[secret["id"]], dice=PARTIAL)
    assert roll["power"] == -1
    assert "cursed" not in str([either.ana.get(f"rolls/{roll['id']}"), either.ana.get("log")])


@pytest.mark.parametrize("stakes", ["painful", "scarring"])
def test_one_theme_does_not_pay_twice_while_another_can(legend, stakes):
    def pay(place, expect=None):
        (prompt,) = legend.ana.prompts("stakes")
        legend.ana.post(f"prompts/{prompt['id']}/pay", theme=legend.vera["themes"][place]["id"], expect=expect)
        return len(prompt["about"]["themes"])

    for place in range(4):
        act(legend, "sacrifice", dice=MISS, stakes=stakes)
        if place:
            pay(0, expect=400)
        assert pay(place) == 4 - place
    act(legend, "sacrifice", dice=MISS, stakes=stakes)
    assert pay(0) == 4


def test_a_struck_tag_does_not_crowd_those_who_act_together(either):
    picked = ids(either.vera, "glow", "nosy")
    draft = either.ana.post("rolls/declare", sheet=either.vera["id"], move="quick", tags=picked, together=True)
    either.mc.post(f"rolls/{draft['id']}/review", strike=picked[:1])
    assert either.ana.post(f"rolls/{draft['id']}/roll")["power"] == 1


@pytest.mark.parametrize(("move", "promised"), [("detailed", "2 to spend"), ("reaction", "2-3 to spend")])
def test_the_roll_bar_promises_no_more_than_a_success_may_give(either, move, promised):
    either.ana.post("rolls/declare", sheet=either.vera["id"], move=move, modifier=2)
    assert f"<small>{promised}</small>" in either.ana.browser().get(either.vera["url"]).text

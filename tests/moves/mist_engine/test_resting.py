import pytest

from tests.cast import ids, tag
from tests.mist_engine import act, boxes, burnt, spend, theme


def camp(cast, **more):
    cast.mc.post("camp", **more)
    return f"prompts/{cast.ana.prompts('camp')[0]['id']}"


def test_story_tags_and_story_themes_expire_unless_kept(legend):
    sheet = f"sheets/{legend.vera['id']}"
    rope, _ = (legend.ana.post(f"{sheet}/tags", name=name) for name in ("rope", "torch"))
    legend.ana.post(f"{sheet}/themes", kind="story", title="A hired mule")
    legend.ana.post("camp", expect=403)
    camp(legend, keep=[rope["id"]])
    vera = legend.ana.sheet(legend.vera)
    assert ([each["name"] for each in vera["story_tags"]], len(vera["themes"])) == (["rope"], 4)
    assert len(legend.ben.prompts("camp")) == 1
    legend.mc.undo()
    vera = legend.ana.sheet(legend.vera)
    assert (len(vera["story_tags"]), len(vera["themes"]), legend.mc.prompts()) == (2, 5, [])


def test_a_hero_rests_once_and_reflects_once(legend):
    legend.ana.give(legend.vera, "hurt-3")
    legend.ana.give(legend.vera, "bold-1", helpful=True)
    legend.ana.post(f"tags/{tag(legend.vera, 'glow')['id']}/burn")
    path, first = camp(legend, periods=3, rest_tiers=2), theme(legend.ana, legend.vera)["id"]
    for body in ({"activity": "rest"}, {"activity": "reflect", "theme": first}):
        legend.ana.post(f"{path}/camp", **body)
        legend.ana.post(f"{path}/camp", expect=409, **body)
    assert (boxes(legend.ana, legend.vera), burnt(legend.ana, legend.vera)) == ({"hurt": [1], "bold": [1]}, [])
    assert theme(legend.ana, legend.vera)["attention"] == 1
    assert legend.ana.prompts("camp")[0]["about"]["periods"] == 1


@pytest.mark.parametrize(
    ("stay", "rolled", "sure"), [("camp", 3, 2), ("days", 4, 2), ("weeks", 5, 3), ("months", 6, 3)]
)
def test_a_camp_action_takes_a_period_with_or_without_dice(legend, stay, rolled, sure):
    tags = ["glow", "flare", "nosy"]
    act(legend, "camp", tags, expect=409)
    camp(legend, stay=stay)
    assert act(legend, "camp", tags)["to_spend"] == rolled
    roll = act(legend, "camp-sure", tags, dice=None)
    assert (roll["dice"], roll["to_spend"]) == ([], sure)
    act(legend, "camp", tags, expect=409)
    assert legend.ana.post(f"rolls/{roll['id']}/amend", modifier=2)["to_spend"] == sure + 1
    legend.ana.post(f"rolls/{roll['id']}/amend", move="camp", expect=409)


def test_a_camp_actions_power_is_shown_above_the_camp(legend):
    camp(legend)
    act(legend, "camp", ["glow"])
    page = legend.ana.browser().get(f"/c/{legend.campaign.id}/sheet/{legend.vera['id']}").text
    assert page.index("Power left") < page.index("is at camp")


def test_camp_ends_with_one_tag_recovered_or_written(legend):
    legend.ana.roll(legend.vera, "quick", tags=ids(legend.group, "banner"), dice=[1, 1])
    legend.ana.post(f"tags/{tag(legend.vera, 'glow')['id']}/burn")
    path = camp(legend)
    legend.ana.post(f"{path}/break-camp", tag=tag(legend.vera, "glow")["id"], expect=400)
    legend.ana.post(f"{path}/break-camp", tag=tag(legend.group, "banner")["id"])
    (bens,) = legend.ben.prompts("camp")
    legend.ben.post(f"prompts/{bens['id']}/break-camp", toward=legend.vera["id"], name="in her debt")
    assert (burnt(legend.ana, legend.group), legend.mc.prompts()) == ([], [])
    assert theme(legend.ben, legend.max, -1)["tags"][0]["name"] == "in her debt"


def test_downtime_is_three_power_or_an_upgrade(otherscape):
    glow = tag(otherscape.vera, "glow")["id"]
    otherscape.ana.post(f"tags/{glow}/burn")
    otherscape.mc.post("downtime")
    otherscape.ana.post(f"prompts/{otherscape.ana.prompts('downtime')[0]['id']}/downtime")
    (power,) = otherscape.ana.prompts()
    assert spend(otherscape.ana, {"id": power["roll"]}, "recover", tag=glow)["to_spend"] == 2
    otherscape.ana.post(f"rolls/{power['roll']}/push", expect=409)
    chosen = theme(otherscape.ben, otherscape.max)["id"]
    otherscape.ben.post(f"prompts/{otherscape.ben.prompts()[0]['id']}/downtime", theme=chosen)
    assert (theme(otherscape.ben, otherscape.max)["attention"], otherscape.ben.prompts()) == (1, [])
    assert otherscape.ben.last_entry()["text"].startswith("Max works on an Upgrade. ")


def test_a_sessions_end_recovers_relationships_and_a_crew_tag_for_each_member(otherscape):
    mc, group = otherscape.mc, otherscape.group
    shared = [mc.post(f"themes/{group['themes'][0]['id']}/tags", name=name)["id"] for name in "abc"]
    bond = mc.post(f"sheets/{otherscape.vera['id']}/relationships", toward=otherscape.max["id"], name="pal")
    session = mc.post("sessions")
    mc.roll(otherscape.vera, "quick", tags=[*shared, bond["id"]], burn=tag(otherscape.vera, "glow")["id"])
    mc.post(f"sessions/{session['id']}/end")
    assert (burnt(mc, group), burnt(mc, otherscape.vera)) == (["c"], ["glow"])


def test_either_rest_ends_the_offer_to_push(legend, otherscape):
    for cast, rest in ((legend, "camp"), (otherscape, "downtime")):
        act(cast, "quick")
        assert [each["kind"] for each in cast.ana.prompts()] == ["spend"]
        cast.mc.post(rest)
        assert [each["kind"] for each in cast.ana.prompts()] == [rest]


def test_each_game_has_only_its_own_rest(legend, otherscape, cast):
    for caller, path in ((legend.mc, "downtime"), (otherscape.mc, "camp"), (legend.mc, "montage"), (cast.mc, "camp")):
        assert caller.post(path, expect=409)["error"]["code"] == "other_game"


def test_the_command_line_calls_either_rest_and_keeps_backpacks(legend, otherscape):
    legend.ana.post(f"sheets/{legend.vera['id']}/tags", name="rope")
    for cast, line in ((legend, "camp"), (otherscape, "downtime")):
        cast.mc.post("commands", line=line)
        assert [each["kind"] for each in cast.ana.prompts()] == [line]
    assert [each["name"] for each in legend.ana.sheet(legend.vera)["story_tags"]] == ["rope"]


def test_a_camp_that_undo_brings_back_beside_a_new_one_can_be_played(legend):
    legend.mc.post("camp")
    legend.ana.post(f"prompts/{legend.ana.prompts('camp')[0]['id']}/break-camp")
    left = legend.mc.last_entry()["seq"]
    legend.mc.post("camp")
    legend.mc.undo(left)
    act(legend, "camp")
    assert sorted(each["about"]["periods"] for each in legend.ana.prompts("camp")) == [1, 2]


def test_a_sessions_end_leaves_a_retired_sheet_as_it_is(otherscape):
    cast = otherscape
    cast.ana.post(f"sheets/{cast.vera['id']}/relationships", toward=cast.max["id"], name="owes him")
    cast.ana.roll(cast.vera, "quick", tags=ids(cast.ana.sheet(cast.vera), "owes him"))
    cast.ana.post(f"sheets/{cast.vera['id']}/retire")
    cast.mc.post(f"sessions/{cast.mc.post('sessions')['id']}/end")
    assert burnt(cast.mc, cast.vera) == ["owes him"]


def test_of_a_camp_the_recap_counts_only_what_changes_a_hero(legend):
    session = legend.mc.post("sessions")
    legend.ana.give(legend.vera, "hurt-3")
    path = camp(legend, periods=3)
    legend.ana.post(f"{path}/camp", activity="rest")
    legend.ana.post(f"{path}/camp", activity="reflect", theme=theme(legend.ana, legend.vera)["id"])
    legend.ana.post(f"{path}/camp", activity="pass")
    legend.ana.post(f"{path}/break-camp", toward=legend.max["id"], name="owes me")
    parts = {part["key"]: part["moments"] for part in legend.ben.get(f"sessions/{session['id']}/recap")["parts"]}
    reflected, related = (moment["text"] for moment in parts["changes"])
    assert reflected.startswith("Vera reflects.")
    assert related.startswith("Vera, toward Max: “owes me”.")

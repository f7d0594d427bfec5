import pytest

from moves.mist_engine.rules.growth import essences_of, evolution_from, promise_from
from tests.cast import tag
from tests.mist_engine import act, burnt, theme


def mark(cast, track, times=3, place=0, sheet=None):
    path = f"themes/{theme(cast.ana, sheet or cast.vera, place)['id']}"
    for _ in range(times):
        cast.ana.post(f"{path}/mark", track=track)
    return path


def test_the_third_weakness_earns_one_improvement(either):
    for _ in range(3):
        act(either, "quick", ["moths"], dice=[1, 1])
    first = theme(either.ana, either.vera)
    assert (first["attention"], first["improvements_due"], len(either.ana.prompts("owed"))) == (0, 1, 1)
    grown = either.ana.post(f"themes/{first['id']}/improve", take="improvement", name="Never gutters")
    assert ([each["name"] for each in grown["improvements"]], either.ana.prompts()) == (["Never gutters"], [])
    either.ana.post(f"themes/{first['id']}/improve", take="power", name="more", expect=409)


@pytest.mark.parametrize(
    ("held", "promise", "evolution"), [((3, 1, 0), 1, 1), ((5, 2, 1), 5, 5), ((1, 3, 0), 3, 1), ((4, 0, 0), 2, 1)]
)
def test_what_a_theme_leaves_behind(held, promise, evolution):
    assert (promise_from(*held), evolution_from(*held)) == (promise, evolution)


def test_a_replaced_theme_is_nascent_until_it_has_three_power_tags(either):
    either.ana.post(f"themes/{theme(either.ana, either.vera)['id']}/lose", expect=409)
    path = mark(either, "decay")
    either.ana.post(f"{path}/lose", replacement="crew", expect=400)
    vera = either.ana.post(f"{path}/lose", title="Ashes", weakness_tag="cold")
    new = vera["themes"][-1]
    assert (vera["build_up"], new["nascent"], [each["name"] for each in new["tags"]]) == (2, True, ["Ashes", "cold"])
    for name, nascent in (("ember", True), ("smoke", False)):
        path = mark(either, "growth", place=-1)
        either.ana.post(f"{path}/improve", take="improvement", name="Too soon", expect=409)
        assert either.ana.post(f"{path}/improve", take="power", name=name)["nascent"] == nascent


def test_the_fellowship_gives_no_promise(legend):
    legend.ana.post(f"{mark(legend, 'milestone', sheet=legend.group)}/evolve", title="Sworn")
    legend.ana.post(f"{mark(legend, 'decay', sheet=legend.group)}/lose")
    assert [each["promise"] for each in legend.ana.sheets("character")] == [0, 0]


def test_the_third_milestone_evolves_a_theme(legend):
    legend.ana.post(f"{mark(legend, 'milestone', 2)}/evolve", expect=409)
    evolved = legend.ana.post(f"{mark(legend, 'milestone', 1)}/evolve", kind="greatness", title="The sun")
    assert (evolved["kind"], evolved["milestone"], evolved["tags"][0]["name"]) == ("greatness", 0, "The sun")
    assert (legend.ana.sheet(legend.vera)["promise"], legend.ana.prompts()) == (1, [])


@pytest.mark.parametrize(("title", "told"), [("", "“{was}” evolves"), ("The sun", "“{was}” becomes “The sun”")])
def test_an_evolved_theme_becomes_another_only_if_its_title_changes(legend, title, told):
    was = theme(legend.ana, legend.vera)["title"]
    legend.ana.post(f"{mark(legend, 'milestone')}/evolve", kind="greatness", title=title)
    assert f"{told.format(was=was)} (Greatness)." in legend.ana.last_entry()["text"]


def test_five_promise_earn_a_moment_and_the_rest_carries_over(legend):
    sheet = f"sheets/{legend.vera['id']}"
    legend.ana.patch(sheet, build_up=4)
    legend.ana.post(f"{sheet}/evolve", expect=409)
    assert legend.ana.post(f"{mark(legend, 'decay')}/lose")["promise"] == 1
    legend.ana.post(f"{sheet}/evolve", moment="quintessence", expect=400)
    vera = legend.ana.post(f"{sheet}/evolve", moment="quintessence", name="Unquenched", rules="Her lamp never fails.")
    assert ([each["name"] for each in vera["quintessences"]], legend.ana.prompts()) == (["Unquenched"], [])
    legend.ana.undo()
    assert legend.ana.post(f"{sheet}/evolve", moment="retire", text="She goes home.")["retired"]


def test_a_track_that_a_theme_lacks_is_refused(otherscape):
    first = f"themes/{theme(otherscape.ana, otherscape.vera)['id']}"
    loadout = otherscape.ana.post(f"sheets/{otherscape.vera['id']}/themes", kind="loadout")
    otherscape.ana.post(f"{first}/mark", track="milestone", expect=400)
    otherscape.ana.patch(first, milestone=1, expect=400)
    otherscape.ana.post(f"themes/{loadout['id']}/mark", track="decay", expect=400)
    assert otherscape.ana.post(f"themes/{loadout['id']}/mark", track="growth")["attention"] == 1


@pytest.mark.parametrize(
    ("kinds", "essences"),
    [
        ("self", "real"),
        ("noise loadout", "singularity"),
        ("mythos", "avatar conduit"),
        ("self mythos", "spiritualist"),
        ("self noise", "cyborg"),
        ("mythos noise", "transhuman"),
        ("self mythos noise", "nexus"),
        ("loadout", ""),
    ],
)
def test_an_essence_follows_from_the_kinds_held(kinds, essences):
    assert essences_of(kinds.split()) == essences.split()


def test_the_player_confirms_an_essence(otherscape):
    path = f"sheets/{otherscape.vera['id']}/makeup"
    otherscape.ana.patch(path, essence="real", expect=400)
    vera = otherscape.ana.patch(path, essence="nexus", essence_special="All of it at once.")
    assert (vera["essence"], vera["essence_special"]) == ("nexus", "All of it at once.")


def test_gear_counts_only_while_loaded_and_the_budget_only_warns(otherscape):
    sheet = f"sheets/{otherscape.vera['id']}"
    gear = otherscape.ana.post(f"{sheet}/themes", kind="loadout", power_tags=["gun", "rope"], weakness_tags=["jams"])
    gun, rope, jams = (each["id"] for each in gear["tags"])
    assert not otherscape.ana.sheet(otherscape.vera)["loadout"]["over"], "No budget has been set."
    otherscape.ana.patch(f"{sheet}/makeup", loadout_budget=2)
    assert otherscape.ana.post(f"tags/{rope}/load", wildcard=True)["loadout"]["load"] == 3
    assert "budget is 2" in otherscape.ana.last_entry()["text"]
    assert not otherscape.ana.post(f"tags/{gun}/load", loaded=False)["loadout"]["over"]
    otherscape.ana.post(f"tags/{tag(otherscape.vera, 'glow')['id']}/load", expect=400)
    assert otherscape.ana.roll(otherscape.vera, "quick", tags=[gun], expect=409)["error"]["code"] == "not_loaded"
    assert otherscape.ana.roll(otherscape.vera, "quick", tags=[rope, jams])["power"] == 0
    assert (theme(otherscape.ana, otherscape.vera, -1)["attention"], burnt(otherscape.ana, otherscape.vera)) == (1, [])


def test_the_log_calls_a_loadout_by_its_kind(otherscape):
    loadout = otherscape.ana.post(f"sheets/{otherscape.vera['id']}/themes", kind="loadout")
    otherscape.ana.post(f"themes/{loadout['id']}/mark", track="growth")
    assert otherscape.ana.last_entry()["text"] == "“Loadout” marks Upgrade: 1 of 3."


def test_a_replacement_stands_with_the_characters_own_themes(otherscape):
    otherscape.ana.post(f"sheets/{otherscape.vera['id']}/themes", kind="loadout")
    vera = otherscape.ana.post(f"{mark(otherscape, 'decay')}/lose", replacement="noise", title="Skull jack")
    assert [each["kind"] for each in vera["themes"][-2:]] == ["noise", "loadout"]


def test_the_sheet_remembers_a_moment(either):
    sheet, browser = f"sheets/{either.vera['id']}", either.ana.browser()
    either.ana.patch(sheet, build_up=5)
    either.ana.post(f"{sheet}/evolve", text="She keeps the lighthouse")
    line = "A change of their own telling · She keeps the lighthouse"
    assert line in browser.get(either.vera["url"]).text
    either.ana.undo()
    assert line not in browser.get(either.vera["url"]).text


def test_a_relationship_tag_names_its_companion_where_it_is_picked(either):
    either.ana.post(f"sheets/{either.vera['id']}/relationships", toward=either.max["id"], name="owes me")
    assert "<bdi>owes me</bdi> <small><bdi>Max</bdi></small>" in either.ana.browser().get(either.vera["url"]).text

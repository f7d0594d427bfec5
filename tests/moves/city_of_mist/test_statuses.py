import pytest


def test_the_same_name_stacks_whatever_its_case_spaces_and_hyphens(cast):
    for name in ("Shaken up-2", "shaken-up 2", "SHAKENUP-1"):
        cast.mc.give(cast.vera, name)
    assert cast.ana.statuses(cast.vera) == ["Shaken up-3+1"]


def test_another_name_joins_only_when_told_and_can_be_renamed(cast):
    bruised = cast.mc.give(cast.vera, "bruised-2")
    cast.mc.give(cast.vera, "tired-1")
    cast.mc.give(cast.vera, "cut-2", stack_with=bruised["id"], rename="bleeding")
    assert cast.ana.statuses(cast.vera) == ["bleeding-3", "tired-1"]


def test_a_status_on_another_sheet_cant_be_joined(cast):
    theirs = cast.mc.give(cast.max, "bruised-2")
    cast.mc.give(cast.vera, "cut-2", stack_with=theirs["id"], expect=400)


def test_a_tier_above_six_lands_as_six(cast):
    assert cast.mc.give(cast.vera, "doomed", tier=9)["tier"] == 6


@pytest.mark.parametrize(
    "body", [{"name": "wet"}, {"name": "wet-0"}, {"name": "wet", "tier": 0}, {"name": " ", "tier": 1}]
)
def test_a_status_needs_a_name_and_a_tier(cast, body):
    assert cast.mc.post(f"sheets/{cast.vera['id']}/statuses", expect=400, **body)["error"]["fields"]
    assert cast.mc.statuses(cast.vera) == []


def test_reducing_takes_whole_tiers_and_clears_the_pips(cast):
    cast.mc.give(cast.vera, "bruised-3")
    status = cast.mc.give(cast.vera, "bruised-2")
    cast.ana.post(f"statuses/{status['id']}/reduce", tiers=1)
    assert cast.ana.statuses(cast.vera) == ["bruised-2"]
    assert cast.ana.post(f"statuses/{status['id']}/reduce", tiers=5)["statuses"] == []


@pytest.mark.parametrize(("opposite", "left"), [("calm-1", ["angry-2"]), ("calm-3", []), ("calm-5", ["calm-2"])])
def test_an_opposite_cancels_tier_for_tier(cast, opposite, left):
    status = cast.mc.give(cast.vera, "angry-3")
    cast.mc.post(f"statuses/{status['id']}/oppose", name=opposite)
    assert cast.ana.statuses(cast.vera) == left


def test_the_longer_duration_holds(cast):
    cast.mc.give(cast.vera, "wet-1", duration="temporary")
    assert cast.mc.give(cast.vera, "wet-1")["duration"] == "ongoing"
    assert cast.mc.give(cast.vera, "wet-1", duration="temporary")["duration"] == "ongoing"


def test_a_permanent_status_yields_to_the_mc_alone(cast):
    path = f"statuses/{cast.mc.give(cast.vera, 'cursed-2', duration='permanent')['id']}"
    cast.ana.post(f"{path}/reduce", expect=409)
    cast.ana.post(f"{path}/oppose", name="blessed-2", expect=409)
    cast.ana.patch(path, duration="ongoing", expect=409)
    cast.ana.patch(path, tier=1, expect=409)
    cast.ana.delete(path, expect=409)
    assert cast.mc.delete(path)["statuses"] == []


def test_tier_five_is_out_and_still_rolls_in_full(cast):
    status = cast.mc.give(cast.vera, "stabbed-5")
    assert cast.ben.sheet(cast.vera)["condition"] == "out"
    assert cast.ana.roll(cast.vera, detrimental=[status["id"]])["power"] == -5


def test_at_tier_six_only_the_mc_acts_until_the_mc_lowers_it(cast):
    status = cast.mc.give(cast.vera, "enthralled-6")
    assert "only the MC" in cast.ana.roll(cast.vera, expect=409)["error"]["message"]
    cast.ana.post(f"statuses/{status['id']}/reduce", expect=409)
    cast.ana.patch(f"statuses/{status['id']}", tier=2, expect=409)
    cast.mc.roll(cast.vera)
    cast.mc.post(f"statuses/{status['id']}/reduce")
    cast.ana.roll(cast.vera)


def test_a_hidden_status_never_shows_through_a_visible_one(cast):
    cast.mc.give(cast.vera, "poisoned-2", hidden=True)
    assert cast.ana.give(cast.vera, "poisoned-2")["tier"] == 2
    assert cast.ana.statuses(cast.vera) == ["poisoned-2"]
    assert cast.mc.statuses(cast.vera) == ["poisoned-2", "poisoned-2"]


def test_statuses_on_one_spectrum_stack_until_the_danger_is_overcome(cast):
    danger = cast.danger(spectrums=[("hurt", 3), ("scare", 2), ("bribe", None)])
    hurt, scare, bribe = (each["id"] for each in danger["spectrums"])
    assert "hurt, scare, bribe" in cast.mc.give(danger, "cut-2", expect=400)["error"]["message"]
    cast.mc.give(danger, "paid-1", spectrum=bribe, expect=409)
    cast.mc.give(danger, "cut-2", spectrum=hurt)
    cast.mc.give(danger, "spooked-1", spectrum=scare)
    cast.mc.give(danger, "burnt-2", spectrum=hurt)
    assert cast.mc.statuses(danger) == ["cut-3", "spooked-1"]
    assert "is overcome" in cast.mc.last_entry()["text"]
    assert "hurt" not in cast.ana.last_entry()["text"]


def test_a_status_can_be_aimed_at_several_and_a_collective_adds_its_size(cast):
    mob = cast.danger("Mob")
    cast.mc.patch(f"sheets/{mob['id']}", collective_size=2)
    cast.mc.post("statuses", targets=[cast.vera["id"], cast.max["id"]], name="trampled-1", source=mob["id"])
    assert cast.ana.statuses(cast.vera) == []
    (mine,) = cast.ana.prompts()
    assert (mine["about"]["tier"], mine["about"]["source"]) == (3, "Mob")
    cast.ana.post(f"prompts/{mine['id']}/take")
    cast.mc.post(f"prompts/{cast.ben.prompts()[0]['id']}/dismiss")
    assert (cast.mc.statuses(cast.vera), cast.mc.statuses(cast.max), cast.mc.prompts()) == (["trampled-3"], [], [])


@pytest.mark.parametrize(("answer", "left"), [({"tier": 1}, ["cut-1"]), ({}, ["cut-2"]), ({"no_effect": True}, [])])
def test_the_mc_places_a_status_on_a_spectrum(cast, answer, left):
    danger = cast.danger(spectrums=[("hurt", 3), ("scare", 2)])
    roll = cast.ana.roll(cast.vera, "go-toe-to-toe", dice=[4, 4], modifier=2, target=danger["id"])
    cast.ana.post(f"rolls/{roll['id']}/resolve", choices=["status", "block"], status="cut")
    assert (cast.ana.prompts(), cast.mc.statuses(danger)) == ([], [])
    cast.mc.post(f"prompts/{cast.mc.prompts()[0]['id']}/place", spectrum=danger["spectrums"][0]["id"], **answer)
    assert cast.mc.statuses(danger) == left


def test_a_hidden_status_isnt_made_public_by_joining_a_visible_one(cast):
    seen = cast.mc.give(cast.vera, "dizzy-2")
    cast.mc.give(cast.vera, "poisoned-2", hidden=True, stack_with=seen["id"], expect=400)
    assert cast.ana.statuses(cast.vera) == ["dizzy-2"]


def test_a_blow_doesnt_vanish_into_a_status_that_has_been_hidden_since(cast):
    dizzy = cast.mc.give(cast.max, "dizzy-1")["id"]
    roll = cast.ana.roll(cast.vera, "hit-with-all-youve-got", dice=[4, 4], target=cast.max["id"])
    cast.ana.post(f"rolls/{roll['id']}/resolve", choices=["cover"], status="cut", stack_with=dizzy)
    cast.mc.patch(f"statuses/{dizzy}", hidden=True)
    cast.ben.post(f"prompts/{cast.ben.prompts()[0]['id']}/take")
    assert cast.mc.statuses(cast.max) == ["dizzy-1", "cut-1"]


def test_the_spectrum_that_the_mc_picks_outranks_the_status_that_the_player_picked(cast):
    danger = cast.danger(spectrums=[("hurt", 3), ("scare", 2)])
    hurt, scare = (each["id"] for each in danger["spectrums"])
    cut = cast.mc.give(danger, "cut-1", spectrum=hurt)["id"]
    cast.mc.give(danger, "spooked-1", spectrum=scare, stack_with=cut, expect=400)
    roll = cast.ana.roll(cast.vera, "hit-with-all-youve-got", dice=[4, 4], target=danger["id"])
    cast.ana.post(f"rolls/{roll['id']}/resolve", choices=["cover"], status="spooked", stack_with=cut)
    cast.mc.post(f"prompts/{cast.mc.prompts()[0]['id']}/place", spectrum=scare)
    assert [each["tier"] for each in cast.mc.sheet(danger)["spectrums"]] == [1, 1]


def test_a_status_that_reaches_a_spectrum_late_can_overcome(cast):
    danger = cast.danger(spectrums=[("hurt", 3)])
    cast.mc.give(danger, "cut-3", no_spectrum=True)
    cast.mc.give(danger, "cut-1", spectrum=danger["spectrums"][0]["id"])
    assert "is overcome" in cast.mc.last_entry()["text"]


def test_no_renaming_leaves_two_statuses_of_one_name(cast):
    bruised, tired = (cast.mc.give(cast.vera, name)["id"] for name in ("bruised-2", "tired-1"))
    cast.mc.give(cast.vera, "cut-2", stack_with=bruised, rename="Tired", expect=409)
    cast.mc.patch(f"statuses/{tired}", name="bruised", expect=409)
    assert cast.mc.statuses(cast.vera) == ["bruised-2", "tired-1"]


@pytest.mark.parametrize(
    ("given", "left"), [({"tier": 4, "pips": 1}, "cut-4+1"), ({"tier": 4}, "cut-4"), ({"pips": 2}, "cut-3+2")]
)
def test_correcting_a_status_sets_what_was_given(cast, given, left):
    cast.mc.give(cast.vera, "cut-3")
    cast.mc.patch(f"statuses/{cast.mc.give(cast.vera, 'cut-1')['id']}", **given)
    assert cast.mc.statuses(cast.vera) == [left]


def test_correcting_a_tier_doesnt_overwrite_a_newer_one(cast):
    cut = cast.mc.give(cast.vera, "cut-2")["id"]
    cast.mc.give(cast.vera, "cut-2")
    assert cast.ana.patch(f"statuses/{cut}", tier=1, was={"tier": 2}, expect=409)["error"]["code"] == "edit_conflict"
    assert cast.ana.patch(f"statuses/{cut}", tier=1, was={"tier": 3})["tier"] == 1


@pytest.mark.parametrize("hidden", [True, False])
def test_an_edit_that_hides_or_reveals_tells_the_table_only_the_visible_side(cast, hidden):
    old, new = ("plain", "zzsecret") if hidden else ("zzsecret", "plain")
    status = cast.mc.give(cast.vera, f"{old}-1", hidden=not hidden)
    tag = cast.mc.post(f"sheets/{cast.vera['id']}/tags", name=old, hidden=not hidden)
    cast.mc.patch(f"statuses/{status['id']}", name=new, tier=4, hidden=hidden)
    cast.mc.patch(f"tags/{tag['id']}", name=new, hidden=hidden)
    told = str([entry["text"] for entry in cast.ana.get("log")["entries"]])
    assert ("zzsecret" in told, "plain-4" in told) == (False, not hidden)


def test_a_player_cant_make_their_tier_six_expire(cast):
    doomed = cast.mc.give(cast.vera, "doomed-6")
    cast.ana.patch(f"statuses/{doomed['id']}", duration="temporary", expect=409)


@pytest.mark.parametrize(
    ("held", "hidden", "told"), [(4, False, True), (5, False, False), (6, False, False), (6, True, True)]
)
def test_being_out_is_news_only_once(cast, held, hidden, told):
    cast.mc.give(cast.vera, "cursed", tier=held, hidden=hidden)
    cast.mc.give(cast.vera, "broken-5")
    assert ("Vera is OUT." in cast.ben.last_entry()["text"]) == told


def test_the_log_says_why_a_tier_above_six_lands_as_six(cast):
    assert cast.mc.give(cast.vera, "bruised-9")["tier"] == 6
    assert "That was tier 9, but nothing goes past 6." in cast.ana.last_entry()["text"]

"""What comes after a roll: targets, counter-statuses, Face Danger, and amending."""

from tests.cast import ids, tag

HIT = "hit-with-all-youve-got"


def resolve(caller, roll, *choices, **more):
    return caller.post(f"rolls/{roll['id']}/resolve", choices=list(choices), **more)


def test_a_target_can_be_named_on_the_spot_and_is_the_same_one_next_time(cast):
    for _ in range(2):
        roll = cast.ana.roll(cast.vera, HIT, dice=[3, 3], modifier=2)
        resolve(cast.ana, roll, "cover", target_name="the Doorman")
    (doorman,) = cast.ben.sheets("danger")
    assert cast.ben.statuses(doorman) == ["hurt-3"]


def test_a_hidden_danger_cant_be_targeted_or_found_by_name(cast):
    lurker = cast.danger("Lurker", hidden=True)
    cast.ana.roll(cast.vera, HIT, target=lurker["id"], expect=404)
    resolve(cast.ana, cast.ana.roll(cast.vera, HIT, dice=[4, 4], target_name="Lurker"), "cover")
    assert cast.mc.statuses(lurker) == []


def test_a_player_faces_a_crewmates_blow_and_strikes_back_with_their_power(cast):
    roll = cast.ana.roll(cast.vera, HIT, dice=[3, 3], modifier=2, target=cast.max["id"])
    resolve(cast.ana, roll, "harder", status="dazzled")
    cast.ben.roll(cast.max, "face-danger", dice=[4, 4])
    assert cast.ben.statuses(cast.max) == ["dazzled-2"]

    (counter,) = cast.ben.prompts()
    cast.ben.post(f"prompts/{counter['id']}/counter", name="shoved", tier=6, tags=ids(cast.max, "glow", "nosy"))
    (incoming,) = cast.ana.prompts()
    assert (incoming["about"]["name"], incoming["about"]["tier"], incoming["about"]["source"]) == ("shoved", 2, "Max")


def test_the_mc_can_land_a_counter_outright(cast):
    resolve(cast.ana, cast.ana.roll(cast.vera, HIT, dice=[4, 4]), "harder")
    cast.mc.post(f"prompts/{cast.mc.prompts('counter')[0]['id']}/counter", name="shot-3", outright=True)
    assert cast.ana.statuses(cast.vera) == ["shot-3"]


def test_a_counter_turned_back_doesnt_add_to_the_blow(cast):
    gunman = cast.danger()
    resolve(cast.ana, cast.ana.roll(cast.vera, HIT, dice=[3, 3], modifier=2, target=gunman["id"]), "attention")
    cast.mc.post(f"prompts/{cast.mc.prompts('counter')[0]['id']}/counter", name="shot-2")
    resolve(cast.ana, cast.ana.roll(cast.vera, "face-danger", dice=[6, 6], dynamite=True), "reflect")
    assert (cast.mc.statuses(gunman), cast.mc.statuses(cast.vera)) == (["hurt-2"], [])


def test_facing_a_tier_one_status_leaves_nothing_on_a_hit(cast):
    cast.ana.roll(cast.vera, "face-danger", dice=[4, 4], incoming={"name": "grazed", "tier": 1})
    assert cast.ana.statuses(cast.vera) == []


def test_face_danger_takes_on_the_status_that_was_picked(cast):
    for name in ("wet-2", "shot-3"):
        cast.mc.post("statuses", targets=[cast.vera["id"]], name=name)
    wet, shot = cast.ana.prompts()
    cast.ana.roll(cast.vera, "face-danger", dice=[1, 1], facing=shot["id"])
    assert (cast.ana.statuses(cast.vera), [each["id"] for each in cast.ana.prompts()]) == (["shot-3"], [wet["id"]])


def test_convince_asks_the_targets_player_who_cant_rename_the_status(cast):
    roll = cast.ana.roll(cast.vera, "convince", dice=[6, 6], dynamite=True, target=cast.max["id"])
    resolve(cast.ana, roll, status="guilty", second_status="Guilty", expect=400)
    resolve(cast.ana, roll, status="guilty")
    resolve(cast.ana, roll, "take", expect=403)
    resolve(cast.ben, roll, "take", status="smug", target=cast.vera["id"])
    assert cast.ben.statuses(cast.max) == ["guilty-3"]


def test_a_story_prompt_clears_at_the_next_roll_and_blocks_no_undo(cast):
    cast.ana.roll(cast.vera, "sneak-around", dice=[4, 4])
    seq = cast.mc.last_entry()["seq"]
    assert [prompt["spoken"] for prompt in cast.mc.prompts()] == [True]
    waiting = cast.ben.roll(cast.max, HIT, dice=[4, 4])
    cast.ana.roll(cast.vera, dice=[1, 1])
    assert [prompt["roll"] for prompt in cast.mc.prompts()] == [waiting["id"]]
    cast.mc.undo(seq)


def test_the_mc_answers_or_dismisses_for_anyone(cast):
    gunman = cast.danger()
    first, second = (cast.ana.roll(cast.vera, HIT, dice=[4, 4], target=gunman["id"]) for _ in range(2))
    resolve(cast.mc, first, "cover")
    cast.mc.post(f"prompts/{cast.ana.prompts()[0]['id']}/dismiss")
    assert (cast.mc.statuses(gunman), cast.ana.get(f"rolls/{second['id']}")["state"]) == (["hurt-1"], "resolved")


def test_a_choice_and_all_its_effects_are_one_undo(cast):
    gunman = cast.danger()
    roll = cast.ana.roll(cast.vera, HIT, dice=[5, 5], target=gunman["id"])
    before = cast.mc.sheets(), cast.mc.prompts()
    resolve(cast.ana, roll, "harder", "upper-hand")
    cast.ana.undo()
    assert (cast.mc.sheets(), cast.mc.prompts()) == before


def test_looking_beyond_the_mist_uses_up_nothing(cast):
    roll = cast.ana.roll(cast.vera, "look-beyond-the-mist", tags=ids(cast.vera, "roomy", "moths", "glow"), dice=[1, 1])
    assert (roll["power"], cast.ana.sheet(cast.vera)) == (2, cast.vera)


def test_amending_keeps_the_dice_and_works_the_effects_out_again(cast):
    gunman, limp = cast.danger(), cast.mc.give(cast.vera, "limp-2")
    smoke = cast.ana.post(f"sheets/{cast.vera['id']}/tags", name="smoke", duration="temporary")
    tags = [smoke["id"], *ids(cast.vera, "glow", "roomy")]
    roll = cast.ana.roll(cast.vera, HIT, tags=tags, dice=[4, 3], target=gunman["id"])
    resolve(cast.ana, roll, "harder", "upper-hand")

    amended = cast.mc.post(f"rolls/{roll['id']}/amend", tags=tags[:2], detrimental=[limp["id"]])
    assert (amended["id"], amended["dice"], amended["total"], amended["state"]) == (roll["id"], [4, 3], 7, "rolled")
    sheet = cast.ana.sheet(cast.vera)
    assert (cast.mc.statuses(gunman), sheet["juice"], sheet["story_tags"]) == ([], [], [])
    assert not tag(sheet, "roomy")["burnt"]
    assert [entry["undone"] for entry in cast.ben.get("log")["entries"][:3]] == [False, True, True]

    cast.ana.post(f"rolls/{roll['id']}/amend", move="investigate")
    assert cast.ana.sheet(cast.vera)["clues"][0]["amount"] == 1
    cast.mc.undo()
    cast.mc.undo(cast.mc.last_entry()["seq"] - 2)
    assert cast.mc.statuses(gunman) == ["hurt-4"]


def test_amending_face_danger_faces_the_same_status(cast):
    cast.mc.post("statuses", targets=[cast.vera["id"]], name="shot-3")
    roll = cast.ana.roll(cast.vera, "face-danger", dice=[3, 3])
    cast.ana.post(f"rolls/{roll['id']}/amend", tags=ids(cast.vera, "glow"))
    assert (cast.ana.statuses(cast.vera), cast.ana.prompts()) == (["shot-2"], [])


def test_amending_is_refused_once_its_gains_are_spent(cast):
    roll = cast.ana.roll(cast.vera, "investigate", dice=[6, 6])
    cast.ana.post(f"clues/{cast.ana.sheet(cast.vera)['clues'][0]['id']}/spend")
    assert "spends a Clue" in cast.ana.post(f"rolls/{roll['id']}/amend", modifier=1, expect=409)["error"]["message"]


def test_the_amend_dialog_keeps_a_move_that_has_no_button(cast):
    roll = cast.ana.roll(cast.vera, "stop-holding-back-ultimate", dice=[5, 5])
    dialog = cast.ana.browser().get(f"{cast.root}roll/{roll['id']}/amend")
    assert b'value="stop-holding-back-ultimate" selected' in dialog.content

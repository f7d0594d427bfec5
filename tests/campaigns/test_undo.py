from tests.cast import ids


def test_the_author_or_the_mc_undoes_and_an_undo_can_be_undone(cast):
    cast.ana.give(cast.vera, "wet-1")
    seq = cast.ana.last_entry()["seq"]
    cast.ben.undo(seq, expect=403)
    undone = cast.ana.undo(seq)
    assert (undone["seq"], cast.ana.statuses(cast.vera)) == (seq + 1, [])
    cast.ana.undo(seq, expect=409)
    cast.mc.undo(undone["seq"])
    assert cast.ana.statuses(cast.vera) == ["wet-1"]
    cast.ana.undo(seq)
    assert cast.ana.statuses(cast.vera) == []


def test_only_the_mc_undoes_a_roll_and_it_stays_in_the_log(cast):
    cast.ana.roll(cast.vera, burn=ids(cast.vera, "glow")[0])
    cast.ana.undo(expect=403)
    cast.mc.undo()
    rolled = cast.ana.get("log")["entries"][1]
    assert (rolled["undone"], rolled["detail"]["total"], cast.ana.sheet(cast.vera)) == (True, 10, cast.vera)


def test_a_later_change_to_the_same_thing_is_named(cast):
    cast.mc.give(cast.vera, "bruised-2")
    cast.mc.give(cast.vera, "bruised-2")
    seq = cast.mc.last_entry()["seq"]
    # This changes the pips alone, yet the tier can't go back without them.
    cast.mc.give(cast.vera, "bruised-1")
    cast.mc.give(cast.max, "wet-1")
    assert "Vera takes bruised-1" in cast.mc.undo(seq, expect=409)["error"]["message"]


def test_a_later_change_to_another_field_is_no_obstacle(cast):
    cast.ana.patch(f"sheets/{cast.vera['id']}", mythos="Sphinx")
    seq = cast.ana.last_entry()["seq"]
    cast.ana.patch(f"sheets/{cast.vera['id']}", logos="Cop")
    cast.ana.undo(seq)
    assert cast.ana.sheet(cast.vera) == cast.vera | {"logos": "Cop"}


def test_something_newer_that_depends_on_a_row_keeps_it_and_a_secret_is_not_named(cast):
    cy = cast.ana.post("characters", name="Cy")
    seq = cast.ana.last_entry()["seq"]
    cast.mc.give(cy, "zzcursed-2", hidden=True)
    assert "zzcursed" not in cast.ana.undo(seq, expect=409)["error"]["message"]
    assert "zzcursed" in cast.mc.undo(seq, expect=409)["error"]["message"]


def test_a_row_cant_come_back_without_its_parent_or_into_a_taken_place(cast):
    cast.ana.delete(f"tags/{ids(cast.vera, 'glow')[0]}")
    seq = cast.ana.last_entry()["seq"]
    cast.ana.delete(f"themes/{cast.vera['themes'][0]['id']}")
    assert "Lantern is removed" in cast.ana.undo(seq, expect=409)["error"]["message"]

    cast.ana.delete(f"statuses/{cast.ana.give(cast.vera, 'wet-2')['id']}")
    seq = cast.ana.last_entry()["seq"]
    cast.ana.give(cast.vera, "wet-1")
    assert "takes wet-1" in cast.ana.undo(seq, expect=409)["error"]["message"]


def test_deleting_a_character_is_undone_with_all_that_hung_from_it(cast):
    cast.ben.post(f"sheets/{cast.max['id']}/bonds", toward=cast.vera["id"], help=1)
    cast.ana.roll(cast.vera, "hit-with-all-youve-got", dice=[5, 5])
    before = cast.mc.sheets(), cast.mc.prompts()
    cast.mc.delete(f"sheets/{cast.vera['id']}")
    assert (cast.mc.sheet(cast.max)["bonds"], cast.mc.prompts()) == ([], [])
    cast.mc.undo()
    assert (cast.mc.sheets(), cast.mc.prompts()) == before


def test_secret_entries_and_their_undoing_stay_secret(cast):
    cast.danger("zzLurker", hidden=True)
    seq = cast.mc.last_entry()["seq"]
    cast.ana.undo(seq, expect=404)
    cast.mc.undo(seq)
    assert "zzLurker" not in str(cast.ana.get("log"))


def test_seats_and_what_lies_below_the_floor_are_out_of_reach(cast):
    cast.join("Cy")
    cast.mc.undo(expect=409)
    cast.mc.give(cast.vera, "wet-1")
    type(cast.campaign).objects.update(undo_floor=cast.mc.last_entry()["seq"])
    cast.mc.undo(expect=409)


def test_how_a_status_last_counted_is_no_obstacle(cast):
    cast.mc.give(cast.vera, "wet-1")
    cast.ana.roll(cast.vera, dice=[1, 1], helpful=[])
    seq = cast.mc.last_entry()["seq"]
    cast.mc.undo(seq - 1)
    cast.mc.undo(seq)
    assert cast.ana.sheet(cast.vera) == cast.vera


def test_a_roll_that_is_only_being_built_is_no_obstacle(cast):
    cy = cast.ana.post("characters", name="Cy")
    cast.ana.post("rolls/declare", sheet=cy["id"], move="investigate")
    cast.ana.undo()
    cast.ana.get(f"sheets/{cy['id']}", expect=404)


def test_a_question_that_was_asked_again_and_then_cleared_itself_is_no_obstacle(cast):
    roll = cast.ana.roll(cast.vera, "sneak-around", dice=[4, 4])
    seq = cast.mc.last_entry()["seq"]
    cast.mc.post(f"rolls/{roll['id']}/resolve", choices=["noticed"])
    cast.mc.undo(seq, expect=409)
    cast.mc.undo()
    cast.ben.roll(cast.max, dice=[1, 1])
    cast.mc.undo(seq)
    cast.mc.get(f"rolls/{roll['id']}", expect=404)


def test_undoing_many_new_rows_takes_few_queries(cast, django_assert_max_num_queries):
    themes = [{"kind": "logos", "power_tags": [f"tag {number}" for number in range(30)]}] * 10
    cy = cast.ana.post("characters", name="Cy", themes=themes)
    with django_assert_max_num_queries(120):
        cast.ana.undo()
    cast.ana.get(f"sheets/{cy['id']}", expect=404)
    cast.ana.undo()
    assert cast.ana.sheet(cy) == cy


def test_a_roll_is_undone_together_with_what_followed_and_nothing_else(cast):
    roll = cast.ana.roll(cast.vera, "convince", target=cast.max["id"], dice=[6, 6])
    rolled = cast.mc.last_entry()["seq"]
    cast.ana.post(f"rolls/{roll['id']}/resolve", status="charmed")
    cast.ana.give(cast.vera, "tired-1")
    prompt = cast.ben.prompts()[0]
    cast.ben.post(f"rolls/{prompt['roll']}/resolve", choices=[prompt["about"]["menus"][0]["options"][0]["key"]])
    assert cast.mc.statuses(cast.max) == ["charmed-1"]

    refusal = cast.mc.post(f"log/{rolled}/undo", expect=409)["error"]
    assert refusal["message"].startswith("2 later changes are in the way:\n• ")
    assert refusal["fields"] == {"together": [str(rolled + 1), str(rolled + 3)]}
    cast.mc.post(f"log/{rolled}/undo", **refusal["fields"])
    assert (cast.mc.statuses(cast.max), cast.mc.statuses(cast.vera)) == ([], ["tired-1"])
    assert [each["seq"] - rolled for each in cast.mc.get("log")["entries"] if each["undone"]] == [3, 1, 0]


def test_the_way_out_keeps_an_earlier_entry_that_was_asked_for(cast):
    seqs = []
    for status in ("wet-1", "tired-1", "tired-2"):
        cast.ana.give(cast.vera, status)
        seqs.append(cast.ana.last_entry()["seq"])
    refusal = cast.ana.post(f"log/{seqs[1]}/undo", together=[seqs[0]], expect=409)["error"]
    cast.ana.post(f"log/{seqs[1]}/undo", **refusal["fields"])
    assert cast.ana.statuses(cast.vera) == []


def test_undoing_together_gives_a_player_no_more_right_or_sight(cast):
    cast.ana.give(cast.vera, "cut-1")
    mine = cast.ana.last_entry()["seq"]
    cast.mc.give(cast.vera, "cut-1")
    cast.mc.give(cast.vera, "cursed-1", hidden=True)
    assert "fields" not in cast.ana.post(f"log/{mine}/undo", expect=409)["error"]
    cast.ana.post(f"log/{mine}/undo", together=[mine + 1], expect=403)
    cast.ana.post(f"log/{mine}/undo", together=[mine + 2], expect=404)
    cast.mc.post(f"log/{mine}/undo", together=list(range(11)), expect=400)
    assert cast.mc.statuses(cast.vera) == ["cut-2", "cursed-1"]

    cast.mc.post(f"log/{mine}/undo", together=[mine + 1, mine + 2])
    assert "cursed" in cast.mc.last_entry()["text"]
    assert cast.ana.last_entry()["text"] == "Undid: Vera takes cut-1.\nVera takes cut-1: cut-1 becomes cut-2."

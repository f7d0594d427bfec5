import pytest

from tests.power_world import roll


def pp(cast, hero=None):
    return cast.mc.sheet(hero or cast.volt)["pp"]


def declare(cast, **more):
    return cast.ana.post("rolls/declare", sheet=cast.volt["id"], attribute="Might", **more)


def on(made, step):
    return f"rolls/{made['id']}/{step}"


@pytest.mark.parametrize(
    ("given", "dice", "outcome", "points", "is_open"),
    [
        ({}, [3, 1], "failure", 3, True),
        ({}, [3, 4], "complication", 2, False),
        ({"bonus": 2, "penalty": 3}, [6], "success", 2, False),
        ({"spend_pp": 2}, [6, 1, 6, 2], "critical", 0, False),
        ({"spend_pp": 1}, [1, 1, 1], "failure", 2, True),
        ({"attribute": "wits"}, [6, 2], "failure", 3, True),
        ({"attribute": "Heart", "spend_pp": 1}, [6, 6], "success", 1, False),
        ({"reasons": ["favourable", "outnumbered", "teammate"]}, [5], "complication", 2, False),
    ],
)
def test_a_roll_reads_its_dice_and_keeps_the_pp(cast, given, dice, outcome, points, is_open):
    made = roll(cast.ana, cast.volt, dice=dice, **given)
    assert (made["outcome"], made["dice"], made["open"], pp(cast)) == (outcome, dice, is_open, points)
    assert "real dice" in cast.spectator.last_entry()["text"]


def test_the_server_rolls_as_many_dice_as_the_score(cast):
    made = roll(cast.ana, cast.volt, bonus=20)
    assert (len(made["dice"]), made["real"]) == (22, False)
    assert 1 <= min(made["dice"]) < max(made["dice"]) <= 6
    assert {made["dice"][place] for place in made["deciding"]} == {max(made["dice"])}


@pytest.mark.parametrize(
    ("given", "status", "words"),
    [
        ({"spend_pp": 3}, 409, "Volt has 2 PP"),
        ({"spend_pp": -1}, 400, "Spend pp"),
        ({"spend_pp": 1, "dice": [6, 6]}, 400, "A score of 3 rolls 3 dice, and you gave 2"),
        ({"dice": [7, 1]}, 400, "Dice"),
        ({"attribute": "Luck"}, 400, "It has Might, Speed, Wits, Heart"),
        ({"attribute": "", "move": "risk-it"}, 400, "Pick an Attribute"),
        ({"move": "hurt-them"}, 400, "isn't a move that a Hero can make"),
        ({"bonus": 20, "reasons": ["favourable"] * 19}, 409, "at most 40"),
    ],
)
def test_a_refused_roll_changes_nothing(cast, given, status, words):
    seq = cast.mc.get("table")["seq"]
    assert words in roll(cast.ana, cast.volt, expect=status, **given)["error"]["message"]
    assert (cast.mc.get("table")["seq"], pp(cast), cast.mc.get("rolls")["rolls"]) == (seq, 2, [])


def test_a_failure_holds_the_table_until_the_narrator_closes_it(cast):
    failed = roll(cast.ana, cast.volt, dice=[1, 2])
    assert "waiting on Volt's roll" in roll(cast.ben, cast.moth, expect=409)["error"]["message"]
    cast.ana.post(on(failed, "resolve"), expect=403)
    assert cast.mc.call("POST", on(failed, "resolve"))["open"] is False
    cast.mc.post(on(failed, "resolve"), expect=409)
    assert roll(cast.ben, cast.moth, dice=[6])["outcome"] == "success"


def test_waving_a_failure_on_can_leave_the_roller_their_pick(cast):
    cast.mc.post("playbook/moves", name="Fall", attribute="Might", options=["Up", "Down"], picks={"failure": 1})
    failed = roll(cast.ana, cast.volt, move="fall", dice=[1, 2])
    assert cast.mc.post(on(failed, "resolve"), leave_choices=True)["picks_left"] == 1
    assert cast.ana.post(on(failed, "choices"), choices=["1"])["open"] is False


def test_a_setting_turns_the_wait_into_a_warning(cast):
    cast.mc.patch("house-rules", open_roll_warns=True)
    assert roll(cast.ana, cast.volt, dice=[1, 2])["warning"] == ""
    assert "Volt's roll" in roll(cast.ben, cast.moth, dice=[6])["warning"]
    assert "Out of turn" in cast.ben.last_entry()["text"]


def test_unanswered_rolls_do_not_pile_up_under_a_warning(cast):
    cast.mc.patch("house-rules", open_roll_warns=True)
    made = [roll(cast.ana, cast.volt, dice=[1, 2])["id"] for _ in range(10)]
    assert [each["id"] for each in cast.mc.get("rolls")["rolls"]] == made[2:]


def test_the_table_is_never_stuck(cast):
    assert cast.mc.post(on(declare(cast, spend_pp=2), "resolve"))["outcome"] is None
    assert pp(cast) == 2
    cast.mc.post(on(roll(cast.ana, cast.volt, move="Throw Down", dice=[4, 4]), "resolve"))
    roll(cast.ana, cast.volt, dice=[1, 1])
    cast.ana.delete(f"sheets/{cast.volt['id']}")
    assert cast.mc.get("rolls")["rolls"] == []


def test_the_other_settings(cast):
    cast.mc.patch("house-rules", pp_cost=2, pp_dice=3, low_double_six=True, team_up_dice=2)
    assert "2 at a time" in roll(cast.ana, cast.volt, spend_pp=1, expect=400)["error"]["message"]
    assert roll(cast.ana, cast.volt, "Wits", dice=[6, 6])["outcome"] == "critical"
    assert cast.ben.post(on(declare(cast, spend_pp=2), "team-up"), sheet=cast.moth["id"])["score"] == 2 + 3 + 2


def test_the_narrator_calls_for_a_move_and_weighs_it(cast):
    injury = cast.mc.post(f"sheets/{cast.volt['id']}/injuries", name="burnt hand", penalty=2)
    called = cast.mc.post("rolls/declare", sheet=cast.volt["id"], move="throw-down")
    assert (called["called"], called["attribute"], called["score"], called["odds"]["failure"]) == (
        True,
        "Might",
        0,
        0.75,
    )
    cast.ana.delete(f"rolls/{called['id']}", expect=403)
    assert cast.mc.post(on(called, "waive"), term=injury["id"])["score"] == 2
    assert cast.mc.post(on(called, "terms"), reason="outnumbered", dice=2, note="robots")["score"] == 0
    assert (cast.ana.patch(f"rolls/{called['id']}", spend_pp=1)["score"], pp(cast)) == (1, 2)
    made = cast.ana.post(on(called, "roll"), dice=[5])
    assert [(term["label"], term["value"], term["waived"]) for term in made["terms"]] == [
        ("Might", 2, False),
        ("for 1 PP", 1, False),
        ("Injury: burnt hand", -2, True),
        ("Outnumbered: robots", -2, False),
    ]
    cast.ana.post(on(called, "roll"), dice=[6], expect=409)
    assert pp(cast) == 1


def test_only_the_narrator_waives_an_injury(cast):
    injury = cast.ana.post(f"sheets/{cast.volt['id']}/injuries", name="limp")
    roll(cast.ana, cast.volt, waive=[injury["id"]], expect=403)
    assert roll(cast.ana, cast.volt, dice=[5])["score"] == 1
    assert roll(cast.mc, cast.volt, waive=[injury["id"]], dice=[5, 5])["score"] == 2


def test_pp_that_have_gone_since_the_declaration_cannot_be_spent(cast):
    declared = declare(cast, spend_pp=2)
    cast.ana.post(f"sheets/{cast.volt['id']}/pp", pp=1)
    cast.ana.post(on(declared, "roll"), expect=409)


def test_team_up_can_save_a_failure_which_then_earns_nothing(cast):
    failed = roll(cast.ana, cast.volt, dice=[1, 2])
    cast.ana.post(on(failed, "team-up"), sheet=cast.volt["id"], expect=409)
    cast.ben.post(on(failed, "team-up"), sheet=cast.moth["id"], gives=3, expect=403)
    saved = cast.ben.post(on(failed, "team-up"), sheet=cast.moth["id"], dice=[5])
    assert (saved["dice"], saved["outcome"], saved["open"], pp(cast)) == ([1, 2, 5], "complication", False, 2)
    assert cast.mc.get(f"log?kind=roll&sheet={cast.moth['id']}")["entries"][0]["detail"]["notable"]
    cast.mc.undo()
    assert (cast.mc.get(f"rolls/{failed['id']}"), pp(cast)) == (failed, 3)


def test_a_team_up_that_fails_too_earns_no_second_point_and_cannot_be_repeated(cast):
    failed = roll(cast.ana, cast.volt, dice=[1, 2])
    assert cast.ben.post(on(failed, "team-up"), sheet=cast.moth["id"], dice=[3])["open"]
    cast.ben.post(on(failed, "team-up"), sheet=cast.moth["id"], expect=409)
    assert (pp(cast), pp(cast, cast.moth)) == (3, 0)


def test_team_up_is_too_late_after_a_zero_score_roll(cast):
    failed = roll(cast.ana, cast.volt, "Wits", dice=[1, 6])
    assert "too late" in cast.ben.post(on(failed, "team-up"), sheet=cast.moth["id"], expect=409)["error"]["message"]


def test_choices_close_a_roll_and_a_veto_reopens_it(cast):
    made = roll(cast.ana, cast.volt, move="throw-down", dice=[6, 1])
    for wrong in ([], ["1"], ["1", "1"], ["1", "9"], ["1", "2", "3"]):
        cast.ana.post(on(made, "resolve"), choices=wrong, expect=400)
    assert not cast.ana.post(on(made, "resolve"), choices=["1", "2"])["open"]
    assert cast.mc.post(on(made, "veto"), choice="1")["picks_left"] == 1
    cast.ana.post(on(made, "resolve"), choices=["1"], expect=409)
    assert not cast.ana.post(on(made, "resolve"), choices=["3"])["open"]
    # With nothing left to pick instead, a veto holds nobody up.
    left = cast.mc.post(on(made, "veto"), choice="2")
    assert (left["open"], [option["chosen"] for option in left["options"]]) == (False, [False, False, True])


def test_the_narrator_answers_a_failure_and_a_complication(cast):
    failed = roll(cast.ana, cast.volt, dice=[1, 2])
    assert not cast.mc.post(on(failed, "narrate"), narrator_move="split-them-up", text="the roof falls")["open"]
    assert cast.ben.last_entry()["text"] == "The Narrator answers Volt's failure: Split them up: the roof falls."
    cast.mc.post(on(roll(cast.ana, cast.volt, dice=[4, 2]), "narrate"), text="Someone saw.")
    assert cast.ben.last_entry()["text"] == "Volt's complication: Someone saw."


def test_a_double_six_has_the_moves_result_or_asks_the_table(cast):
    own = roll(cast.ana, cast.volt, move="talk-them-down", dice=[6, 6])
    assert (own["result"], own["asks_the_table"]) == ("They come over to your side.", False)
    asked = roll(cast.ana, cast.volt, move="size-it-up", dice=[6, 6])
    assert (asked["asks_the_table"], asked["picks_left"]) == (True, 2)
    assert cast.ana.post(on(asked, "narrate"), text="I know his name.")["narration"] == "I know his name."


def test_only_the_narrator_undoes_a_roll_and_the_pp_come_back(cast):
    roll(cast.ana, cast.volt, spend_pp=2, dice=[1, 1, 1, 1])
    assert (pp(cast), cast.ana.last_entry()["detail"]["notable"]) == (1, True)
    cast.ana.undo(expect=403)
    cast.mc.undo()
    assert (pp(cast), cast.mc.get("rolls")["rolls"]) == (2, [])

import pytest

from campaigns.access import links
from tests.cast import Caller
from tests.power_world import GAME, roll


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


@pytest.mark.parametrize(
    ("typed", "told"), [("It falls", "It falls."), ("He shouts “Run!”", "He shouts “Run!”"), ("لماذا؟", "لماذا؟")]
)
def test_a_narration_gets_a_full_stop_only_if_it_has_no_ending(cast, typed, told):
    cast.mc.post(on(roll(cast.ana, cast.volt, dice=[1, 2]), "narrate"), text=typed)
    assert cast.ana.last_entry()["text"] == f"The Narrator answers Volt's failure: {told}"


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


@pytest.mark.parametrize(("held", "cost", "spent"), [(1, 1, 1), (0, 1, 0), (5, 2, 2)])
def test_a_call_for_more_pp_than_can_be_spent_by_now_is_rolled_with_less(cast, held, cost, spent):
    path = f"sheets/{cast.volt['id']}/pp"
    cast.mc.post(path, pp=3)
    called = cast.mc.post("rolls/declare", sheet=cast.volt["id"], attribute="Might", spend_pp=3)
    cast.ana.post(path, pp=held)
    cast.mc.patch("house-rules", pp_cost=cost)
    shown = cast.ana.get(f"rolls/{called['id']}")
    assert (shown["spend_pp"], shown["pp_short"], shown["score"]) == (spent, 3 - spent, 2 + spent // cost)
    assert f'{{"spend_pp": {spent}}}' in cast.ana.browser().get(cast.volt["url"]).content.decode()
    cast.ana.post(on(called, "roll"), expect=409 if cost == 1 else 400)
    made = cast.ana.post(on(called, "roll"), spend_pp=spent, dice=[5] * shown["pool"])
    assert (made["terms"], pp(cast)) == (shown["terms"], held - spent)


@pytest.mark.parametrize(("own", "extra", "real"), [([1, 2], None, [0, 1]), (None, [3], [2]), ([1, 2], [3], [0, 1, 2])])
def test_each_die_is_marked_for_what_it_is(cast, monkeypatch, own, extra, real):
    monkeypatch.setattr("moves.power_world.services.rolling.roll_dice", lambda count: [2] * count)
    made = cast.ben.post(on(roll(cast.ana, cast.volt, dice=own), "team-up"), sheet=cast.moth["id"], dice=extra)
    mixed = len(real) < 3
    assert (made["real_dice"], made["real"]) == (real, not mixed)
    assert ("Lamplight's show 2" in cast.ben.last_entry()["text"]) == mixed
    card = cast.ana.browser().get(f"{cast.root}hero-roll/{made['id']}").content.decode()
    assert (card.count('"a real '), "· real dice" in card) == (len(real) if mixed else 0, not mixed)


def test_a_rolls_event_holds_all_of_it(cast):
    cast.ana.post(f"sheets/{cast.volt['id']}/injuries", name="limp")
    roll(cast.ana, cast.volt, move="throw-down", spend_pp=1, dice=[2, 6])
    (entry,) = cast.spectator.get("log?search=limp&kind=roll")["entries"]
    told = entry["events"][0]
    assert [told[key] for key in ("who", "move", "dice", "outcome")] == ["Volt", "Throw Down", [2, 6], "success"]
    assert [(each["kind"], each["value"]) for each in told["terms"]] == [("attribute", 2), ("pp", 1), ("injury", -1)]


def test_a_saved_failure_gives_back_only_what_it_earned(cast):
    cast.ana.post(f"sheets/{cast.volt['id']}/pp", pp=999)
    failed = roll(cast.ana, cast.volt, dice=[1, 2])
    assert "earns" not in cast.ana.last_entry()["text"]
    cast.ben.post(on(failed, "team-up"), sheet=cast.moth["id"], dice=[6])
    assert pp(cast) == 999


@pytest.mark.parametrize("fallen", [True, False])
def test_a_stale_roll_holds_nobody_up_and_can_still_be_closed(cast, monkeypatch, fallen):
    old = roll(cast.ana, cast.volt, dice=[1, 2]) if fallen else declare(cast)
    roll(cast.ben, cast.moth, expect=409)
    monkeypatch.setattr("moves.power_world.selectors.rolls.STALE_SECONDS", 0)
    assert "data-waits" not in cast.ben.browser().get(cast.moth["url"]).content.decode()
    assert roll(cast.ben, cast.moth, dice=[6])["warning"] == ""
    assert not cast.mc.post(on(old, "resolve"))["open"]


def test_someone_alone_in_the_demo_can_always_go_on(db):
    narrator = Caller(Caller().post("demo", game=GAME)["token"])
    seats = narrator.seat.campaign.seats.filter(role="player").order_by("id")
    one, two = (Caller(links.seat_token(seat)) for seat in seats[:2])
    kid = narrator.sheets("hero")[0]
    for closer, move, die in ((one, None, 1), (two, None, 1), (two, "throw-down", 5)):
        made = roll(one, kid, move=move, dice=[die])
        assert b"go on without them" in closer.browser().get(narrator.seat.campaign.root, follow=True).content
        assert not closer.post(on(made, "resolve"))["open"]
    one.post(on(roll(one, kid, move="throw-down", dice=[5]), "resolve"), expect=400)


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


@pytest.mark.parametrize(("dice", "offered"), [([6, 1], True), ([6, 6], False)])
def test_team_up_is_offered_only_while_a_die_could_help(cast, dice, offered):
    made = roll(cast.ana, cast.volt, move="throw-down", dice=dice)
    page = cast.ben.browser().get(cast.mc.seat.campaign.root, follow=True).content.decode()
    assert made["open"]
    assert (on(made, "team-up") in page) == offered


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


def test_a_player_on_another_page_hears_of_a_roll_that_they_could_join(cast):
    def invited(caller):
        return "is rolling: Team Up?" in caller.browser().get(cast.campaign.url("how_to_play")).text

    declared = cast.ana.post("rolls/declare", sheet=cast.volt["id"], attribute="Might")
    assert [invited(each) for each in (cast.ana, cast.ben, cast.mc, cast.spectator)] == [False, True, False, False]
    cast.ben.post(f"rolls/{declared['id']}/team-up", sheet=cast.moth["id"])
    assert not invited(cast.ben)


def test_the_log_says_that_a_roll_is_closed_only_when_it_is(cast):
    cast.mc.post("playbook/moves", name="Gamble", options=["Lose it", "Owe it"], picks={"failure": 1})
    failed = roll(cast.ana, cast.volt, move="Gamble", dice=[1, 1])
    assert cast.mc.post(f"rolls/{failed['id']}/resolve", leave_choices=True)["open"]
    assert cast.ben.last_entry()["text"] == (
        "The Narrator waves on Volt's roll. The table is waiting on Volt's roll: its choices have yet to be made."
    )
    assert not cast.mc.post(f"rolls/{failed['id']}/resolve")["open"]
    assert cast.ben.last_entry()["text"] == "The Narrator closes Volt's roll."

from tests.power_world import roll


def test_a_recap_tells_what_the_narrator_wrote_and_counts_each_roll_once(cast):
    session = cast.mc.post("sessions")
    failed = roll(cast.ana, cast.volt, dice=[1, 2])
    cast.ben.post(f"rolls/{failed['id']}/team-up", sheet=cast.moth["id"], dice=[3])
    cast.mc.post(f"rolls/{failed['id']}/resolve", text="The mayor falls overboard")
    snagged = roll(cast.ana, cast.volt, dice=[4, 1])
    cast.mc.post(f"rolls/{snagged['id']}/narrate", text="The rope frays")
    roll(cast.ana, cast.volt, dice=[5, 1])

    recap = cast.ben.get(f"sessions/{session['id']}/recap")
    told = [moment["text"] for part in recap["parts"] for moment in part["moments"]]
    assert told == [
        "Volt rolls real dice for Might at score 2: 1, 2, a failure.",
        "Moth Teams Up with Volt, whose Might is read again at score 3: 1, 2, 3, a failure.",
        "The Narrator answers Volt's failure: The mayor falls overboard.",
        "Volt rolls real dice for Might at score 2: 4, 1, a complication.",
        "Volt's complication: The rope frays.",
    ]
    assert [(each["name"], each["rolls"]) for each in recap["spotlight"]] == [("Volt", 3), ("Moth", 0)]
    story = [moment["text"] for scene in recap["scenes"] for part in scene["parts"] for moment in part["moments"]]
    assert story[:2] == ["Volt rolls Might: a failure.", "Moth Teams Up with Volt: a failure."]


def test_a_late_story_follows_its_own_roll_and_advances_are_told(cast):
    session = cast.mc.post("sessions")
    snagged = roll(cast.ana, cast.volt, dice=[4, 1])
    roll(cast.ben, cast.moth, dice=[1])
    cast.mc.post(f"sessions/{session['id']}/end")
    cast.mc.post(f"rolls/{snagged['id']}/narrate", text="The rope frays")
    cast.ana.post(f"sheets/{cast.volt['id']}/attributes", name="Might", by=1)
    cast.ana.post(f"sheets/{cast.volt['id']}/powers", name="Arc")

    rolls, changes = (
        [each["text"] for each in part["moments"]] for part in cast.ben.get(f"sessions/{session['id']}/recap")["parts"]
    )
    assert [text.split()[0] for text in rolls] == ["Volt", "Volt's", "Moth"]
    assert changes == ["Volt: Might is now 3.", "Volt has a new power: Arc."]


def test_ending_a_session_tells_of_a_roll_that_is_left_open(cast):
    session = cast.mc.post("sessions")
    roll(cast.ana, cast.volt, dice=[1, 2])
    cast.mc.post(f"sessions/{session['id']}/end")
    assert cast.ben.last_entry()["text"].startswith("Session 1 ends. The table is waiting on Volt's roll")


def test_the_story_leaves_the_count_of_pp_to_the_log(cast):
    session = cast.mc.post("sessions")
    cast.mc.post(f"sheets/{cast.volt['id']}/pp", pp=1)
    failed = roll(cast.ana, cast.volt, dice=[1, 2, 3], spend_pp=1)
    assert cast.ben.last_entry()["text"].endswith("Volt spent 1 PP. Volt earns 1 PP.")
    cast.ben.post(f"rolls/{failed['id']}/team-up", sheet=cast.moth["id"], dice=[5])
    assert cast.ben.last_entry()["text"].endswith("gives back the PP that it earned.")

    recap = cast.ben.get(f"sessions/{session['id']}/recap")
    story = [moment["text"] for scene in recap["scenes"] for part in scene["parts"] for moment in part["moments"]]
    assert [text.split(".")[0] for text in story] == [
        "Volt rolls Might: a failure",
        "Moth Teams Up with Volt: a complication",
    ]
    assert not any("PP" in text for text in story)


def test_the_story_drops_a_result_that_a_team_up_replaced(cast):
    session = cast.mc.post("sessions")
    failed = roll(cast.ana, cast.volt, dice=[1, 2])
    cast.ben.post(f"rolls/{failed['id']}/team-up", sheet=cast.moth["id"], dice=[6])

    def story():
        scenes = cast.ben.get(f"sessions/{session['id']}/recap")["scenes"]
        return [moment["text"] for scene in scenes for part in scene["parts"] for moment in part["moments"]]

    assert story() == [
        "Volt rolls Might: a failure.",
        "Moth Teams Up with Volt: a success. It is done, almost cleanly.",
    ]
    cast.mc.undo()
    assert story() == ["Volt rolls Might: a failure. It goes wrong, and the Narrator makes a move."]


def test_previously_tells_how_a_scene_came_out_and_not_a_failure_that_was_saved(cast):
    session = cast.mc.post("sessions")
    saved = roll(cast.ana, cast.volt, dice=[1, 2])
    cast.ben.post(f"rolls/{saved['id']}/team-up", sheet=cast.moth["id"], dice=[6])
    roll(cast.ben, cast.moth, "Wits", dice=[6, 6, 1])
    cast.mc.post(f"sheets/{cast.volt['id']}/injuries", name="burned-2")
    cast.mc.post(f"sessions/{session['id']}/end")
    cast.mc.post("sessions")
    team_up, double_six, injury = cast.spectator.get("screen")["exhibit"]["slips"][0]["lines"]
    assert team_up.startswith("Moth Teams Up with Volt: a success.")
    assert double_six.startswith("Moth rolls Wits: a double 6.")
    assert injury == "Volt takes an Injury at −2: burned."

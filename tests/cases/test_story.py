"""A session's story, “Previously…”, a split party, histories, and the file that a case leaves."""

import pytest

from tests.cast import Caller, ids


@pytest.fixture
def session(cast):
    return f"sessions/{cast.mc.post('sessions')['id']}"


def story(caller, session):
    scenes = caller.get(f"{session}/recap")["scenes"]
    return {
        each["name"]: {"who": each["who"]}
        | {part["key"]: [m["text"] for m in part["moments"]] for part in each["parts"]}
        for each in scenes
    }


def split_up(cast, mystery):
    mystery.visit(mystery.quay)
    mystery.visit(mystery.belfry, beside=True)
    mystery.put(cast.vera, mystery.quay)
    mystery.put(cast.max, mystery.belfry)


def test_each_event_is_told_in_the_scene_where_it_happened(cast, mystery, session):
    split_up(cast, mystery)
    mystery.reveal(mystery.rope)
    for name in ("wet-2", "wet-2", "cold-1"):
        cast.mc.give(cast.vera, name)
    cast.ben.post(f"tags/{ids(cast.max, 'glow')[0]}/burn")
    cast.mc.give(cast.max, "cursed-3", hidden=True)
    cast.ana.roll(cast.vera, dice=[1, 1])
    told = story(cast.ana, session)
    assert told["Quay"].pop("rolls")[0].startswith("Vera")
    assert told == {
        "Quay": {
            "who": "With The sexton, Vera.",
            "scenes": ["“Low Tide” begins. Who rang the bell?"],
            "answers": ["A wet rope → Belfry"],
            "cost": ["Vera comes away wet-3."],
        },
        "Belfry": {"who": "With Max.", "cost": ["Max's “glow” burns."]},
    }
    assert "Max comes away cursed-3." in story(cast.mc, session)["Belfry"]["cost"]
    assert "## Quay\n\nWith The sexton, Vera." in cast.ana.send("GET", f"{session}/markdown").text


def test_nobody_comes_away_with_what_was_healed_in_the_scene(cast, mystery, session):
    mystery.visit(mystery.quay)
    for name in ("wet-3", "cut-4", "cold-2", "dazed-3", "sore-1"):
        cast.mc.give(cast.vera, name)
    path = {each["name"]: f"statuses/{each['id']}" for each in cast.mc.sheet(cast.vera)["statuses"]}
    for name in ("cut", "cold"):
        cast.mc.post(f"{path[name]}/reduce")
    cast.mc.delete(path["dazed"])
    cast.mc.patch(path["sore"], tier=2)
    mystery.visit(mystery.belfry)
    cast.mc.delete(path["wet"])
    assert story(cast.ana, session)["Quay"]["cost"] == ["Vera comes away wet-3, cut-3, sore-2."]


def test_a_split_goes_on_into_the_next_session(cast, mystery, session):
    split_up(cast, mystery)
    cast.mc.post(f"{session}/end")
    second = f"sessions/{cast.mc.post('sessions')['id']}"
    cast.mc.give(cast.vera, "wet-2")
    assert story(cast.ben, second) == {
        "Quay": {"who": "With The sexton, Vera.", "cost": ["Vera comes away wet-2."]},
        "Belfry": {"who": "With Max."},
    }


def test_the_mc_retells_a_scene_and_leaves_a_line_out(cast, mystery, session):
    mystery.visit(mystery.quay)
    mystery.reveal(mystery.rope)
    clue, key = cast.mc.last_entry()["seq"], cast.mc.get(f"{session}/recap")["scenes"][0]["key"]
    cast.mc.post(f"{session}/story", scene=key, text="Fog, and a bell.", leave_out=[clue])
    assert cast.ana.get(f"{session}/recap")["scenes"][0]["told"] == "Fog, and a bell."
    assert "answers" not in story(cast.ana, session)["Quay"]
    cast.mc.post(f"{session}/story", expect=400, scene=key, leave_out=[1])
    cast.mc.post(f"{session}/story", expect=404, scene="0-0", text="Nowhere")
    cast.mc.undo()
    assert "answers" in story(cast.ana, session)["Quay"]


def test_previously_opens_the_next_session_until_play_begins(cast, mystery, session):
    def shown():
        return cast.spectator.get("screen")["exhibit"]

    mystery.visit(mystery.quay)
    mystery.reveal(mystery.rope)
    cast.ana.post(f"{mystery.path}/cards", kind="question", text="Why is it wet?")
    cast.ben.post(f"{mystery.path}/cards", kind="question", text="Is Vera lying?", private=True)
    cast.mc.post(f"{session}/end")
    assert shown() is None
    cast.mc.post("sessions")
    assert [(slip["heading"], slip["lines"][:2]) for slip in shown()["slips"]] == [
        ("Quay", ["“Low Tide” begins. Who rang the bell?", "A wet rope → Belfry"]),
        ("Still open", ["Nobody has been to Belfry.", "Why is it wet?"]),
    ]
    assert "Is Vera lying?" not in str(shown())
    assert "A wet rope" in cast.ana.browser().get(cast.root, follow=True).text.partition("recalled")[2]
    cast.mc.post("screen/clear")
    assert shown() is None
    cast.mc.undo()
    assert shown()["what"] == "previously"
    cast.ana.roll(cast.vera)
    assert shown() is None


def recalled(cast):
    cast.mc.post("sessions")
    return [(slip["heading"], slip["lines"]) for slip in cast.spectator.get("screen")["exhibit"]["slips"]]


def test_an_exchange_that_was_all_spoken_takes_no_line_of_the_story(cast, session):
    cast.mc.post("scenes", name="Morgue")
    cast.mc.post(f"sheets/{cast.vera['id']}/clues", amount=3)
    clues = cast.ana.sheet(cast.vera)["clues"][0]["id"]
    for answer in ("", "", "At midnight."):
        cast.mc.post(f"findings/{cast.ana.post(f'clues/{clues}/spend')['id']}/answer", answer=answer)
    assert story(cast.ben, session)["Morgue"]["answers"] == ["Vera finds out: At midnight."]


def test_previously_tells_a_lost_theme_with_its_successor_and_no_bookkeeping(cast, mystery, session):
    theme = cast.vera["themes"][0]["id"]
    mystery.visit(mystery.quay)
    mystery.reveal(mystery.rope)
    cast.ana.patch(f"themes/{theme}", decay=3)
    cast.ana.post(f"themes/{theme}/lose")
    (new,) = [each["id"] for each in cast.ana.sheet(cast.vera)["themes"] if each["nascent"]]
    cast.ana.patch(f"themes/{new}", title="Night school")
    cast.mc.post(f"{session}/end")
    cast.ana.post(f"prompts/{cast.ana.prompts('session-end')[0]['id']}/session-end", theme=new, flipside="Dark")
    lost = "Vera loses “Lantern”. That gives 1 Build-Up. A nascent Logos theme takes its place: Night school."
    told = story(cast.ben, session)
    assert (told["Quay"]["changes"], "Afterwards" in told) == ([lost], True)
    assert recalled(cast) == [
        ("Quay", ["“Low Tide” begins. Who rang the bell?", "A wet rope → Belfry", lost]),
        ("Still open", ["Nobody has been to Belfry."]),
    ]


def test_previously_tells_how_a_fight_ended_however_many_rolls_it_took(cast, session):
    for name in ("Lookout", "Driver", "Siren"):
        danger = cast.danger(name)
        cast.ana.roll(cast.vera, dice=[1, 1])
        cast.mc.post(f"dangers/{danger['id']}/leave", overcome=True)
    cast.mc.post(f"{session}/end")
    miss = "Vera rolls real dice for Take the Risk: 2, a miss."
    assert recalled(cast) == [("", [miss, miss, "Siren is overcome, and leaves play."])]


def test_previously_tells_how_a_case_ended_however_much_was_learnt_first(cast, mystery, session):
    mystery.visit(mystery.quay)
    mystery.reveal(mystery.rope)
    cast.ana.post("findings", answer="The tide was out.")
    cast.mc.post(f"{mystery.path}/close", show_truth=True)
    cast.mc.post(f"{session}/end")
    clue, truth, end = dict(recalled(cast))["Quay"]
    assert (clue, end) == ("A wet rope → Belfry", "“Low Tide” is over.")
    assert truth.startswith("The truth of “Low Tide” comes out.")


def test_previously_tells_who_was_there_rather_than_a_montage(cast, session):
    cast.mc.post("dangers", name="Sleepwalker", hidden=False)
    cast.ana.roll(cast.vera, dice=[4, 4])
    cast.mc.post("montage")
    cast.ana.post(f"prompts/{cast.ana.prompts('montage')[0]['id']}/montage", pick="juice")
    cast.mc.post(f"{session}/end")
    assert "changes" in story(cast.ben, session)[""]
    assert recalled(cast) == [("", ["With Sleepwalker, Vera."])]


def test_previously_tells_a_roll_without_its_rule_and_breaks_off_between_words(cast, session):
    cast.ana.roll(cast.vera, dice=[1, 1])
    cast.mc.post("notes", text="The harbourmaster, " * 20)
    cast.mc.post(f"{session}/end")
    ((_heading, (roll, note)),) = recalled(cast)
    assert roll == "Vera rolls real dice for Take the Risk: 2, a miss."
    assert note.endswith((" harbourmaster…", " The…"))


def test_the_board_begins_with_the_hook_and_the_truth_as_players_know_them(cast, mystery):
    def read(caller):
        page = caller.browser().get(f"{cast.root}{mystery.path}/board").text
        premise = page.partition('data-slot="board_premise"')[2].partition('class="extent"')[0]
        return [text for text in ("Who rang the bell?", "Nobody.", "The sea did.") if text in premise]

    assert read(cast.mc) == ["Who rang the bell?"]
    mystery.visit(mystery.quay)
    assert read(cast.ana) == read(cast.mc) == ["Who rang the bell?"]
    cast.mc.patch(mystery.path, truth="The sea did.", truth_shown=True)
    assert read(cast.ana) == ["Who rang the bell?", "The sea did."]


def test_a_split_partys_things_end_with_their_own_scene(cast, mystery):
    split_up(cast, mystery)
    loose = cast.mc.post("characters", name="Cleo")
    for sheet in (cast.vera, cast.max, loose):
        cast.mc.give(sheet, "alert-1", duration="temporary")
        cast.mc.post(f"sheets/{sheet['id']}/juice", amount=1)

    def held():
        return [len(view["statuses"] + view["juice"]) for view in map(cast.mc.sheet, (cast.vera, cast.max, loose))]

    cast.mc.post(f"scenes/{mystery.quay['id']}/end", next=mystery.crypt["id"])
    assert held() == [0, 2, 2]
    assert cast.ana.sheet(mystery.crypt)["cast"] == [cast.vera["id"]]
    cast.mc.post(f"scenes/{mystery.crypt['id']}/end")
    assert held() == [0, 2, 2]
    cast.mc.post(f"scenes/{mystery.belfry['id']}/end")
    assert held() == [0, 0, 0]


def test_a_history_has_what_this_seat_may_know(cast, mystery, session):
    def history(caller, path):
        found = caller.get(f"{path}/history")
        ties = {each["key"]: [link["name"] for link in each["links"]] for each in found["ties"]}
        return found["name"], ties, [moment["text"] for part in found["parts"] for moment in part["moments"]]

    sexton = f"sheets/{mystery.sexton['id']}"
    cast.ana.get(f"{sexton}/history", expect=404)
    mystery.put(mystery.sexton, mystery.crypt)
    mystery.visit(mystery.quay)
    cast.mc.give(mystery.sexton, "scared-2")
    mystery.reveal(mystery.rope)
    assert history(cast.ana, sexton) == (
        "The sexton",
        {"cases": ["Low Tide"], "places": ["Quay"]},
        ["The sexton takes scared-2.", "A new face: The sexton."],
    )
    assert history(cast.mc, sexton)[:2] == ("Abel Finch", {"cases": ["Low Tide"], "places": ["Quay", "Crypt"]})
    assert history(cast.ana, f"handouts/{mystery.rope['id']}")[1:] == (
        {"places": ["Quay"], "leads": ["Belfry"]},
        ["A clue is revealed. A wet rope (It leads to Belfry.)"],
    )
    cast.ana.get(f"handouts/{mystery.key['id']}/history", expect=404)


def test_a_closed_case_leaves_what_the_table_knew_in_the_order_that_it_learnt_it(cast, mystery, session):
    path = f"{mystery.path}/file"
    cast.mc.get(path, expect=409)
    mystery.visit(mystery.belfry)
    mystery.reveal(mystery.key)
    mystery.visit(mystery.quay)
    cast.mc.post(f"{mystery.path}/close")
    book = cast.mc.get(path)
    assert book == cast.ana.get(path)
    trail = [
        (each["name"], each["sessions"], each["met"], [c["leads_to"] for c in each["found"]]) for each in book["trail"]
    ]
    assert trail == [("Belfry", [1], [], [["Crypt"]]), ("Quay", [1], ["The sexton"], [])]
    assert (book["hook"], book["unvisited"], book["truth"]) == ("Who rang the bell?", ["Crypt"], "")
    cast.mc.patch(mystery.path, truth_shown=True)
    assert "The sea did." in cast.ana.browser().get(f"{cast.root}{path}").text


@pytest.mark.parametrize(("game", "places"), [("city-of-mist", 6), ("power-world", 3)])
def test_a_demos_case_can_be_played_to_its_end_by_its_leads(db, game, places):
    mc = Caller(Caller().post("demo", game=game)["token"])
    path = f"cases/{mc.get('cases')['cases'][0]['id']}"
    case = mc.get(path)
    assert (len(case["places"]), case["gaps"], len(case["clocks"])) == (places, [], 1)
    for _ in range(places):
        (here,) = (each["id"] for each in case["places"] if each["state"] == "here")
        for clue in (each for each in case["clues"] if each["place"] == here):
            mc.patch(f"handouts/{clue['id']}", hidden=False)
        ways = [
            each
            for each in mc.get(path)["places"]
            if (each["state"], each["depth"]) == ("hidden", 1) or each["state"] == "known"
        ]
        if ways:
            mc.post(f"places/{ways[0]['id']}/visit")
        case = mc.get(path)
    assert len(mc.get(f"{path}/file")["trail"]) == places
    assert all(each["met"] for each in case["people"])

import pytest

PRAYER = {
    "name": "Call In a Favour",
    "trigger": "You ring someone who owes you.",
    "outcomes": {
        "partial": {"text": "They grumble.", "pick": 1, "chooser": "mc"},
        "success": {"effect": "juice", "pick": 2},
    },
    "options": [{"text": "A tip", "effect": "clue"}, {"text": "Muscle", "effect": "status"}, {"text": "A ride"}],
}


def test_it_rolls_like_any_other(cast):
    assert cast.mc.post("moves", **PRAYER)["key"] == "call-in-a-favour"
    gunman = cast.danger()
    roll = cast.ana.roll(cast.vera, "call-in-a-favour", dice=[6, 6], modifier=2, dynamite=True, target=gunman["id"])
    cast.ana.post(f"rolls/{roll['id']}/resolve", choices=["1"], expect=400)
    cast.ana.post(f"rolls/{roll['id']}/resolve", choices=["1", "2"], status="cornered")
    sheet = cast.ana.sheet(cast.vera)
    assert (sheet["juice"][0]["amount"], sheet["clues"][0]["amount"], cast.ana.statuses(gunman)) == (
        2,
        1,
        ["cornered-2"],
    )


def test_a_waiting_choice_outlives_its_move(cast):
    move = cast.mc.post("moves", **PRAYER)
    roll = cast.ana.roll(cast.vera, move["key"], dice=[4, 4])
    cast.mc.delete(f"moves/{move['id']}")
    cast.mc.post(f"rolls/{roll['id']}/resolve", choices=["1"])
    assert cast.ana.sheet(cast.vera)["clues"][0]["amount"] == 1


def test_a_taken_name_or_an_impossible_pick_is_refused(cast):
    cast.mc.post("moves", name="Investigate", expect=400)
    cast.mc.post("moves", name="Pray", outcomes={"success": {"pick": 1}}, expect=400)


def test_the_form_writes_it_and_keeps_what_was_typed(cast):
    browser = cast.mc.browser()
    form = {"name": "Pray", "success_text": "Someone listens.", "success_pick": 2, "option0_text": "A sign"}
    refused = browser.post(f"{cast.root}moves", form)
    assert refused.status_code == 400
    assert b"Someone listens." in refused.content
    assert browser.post(f"{cast.root}moves", form | {"success_pick": 1}).status_code == 302
    assert cast.ana.roll(cast.vera, "pray", dice=[5, 5])["choice"]["menus"][0]["options"] == [
        {"key": "1", "text": "A sign"}
    ]


def test_the_house_rules_form(cast):
    cast.mc.browser().post(f"{cast.root}house-rules", {"grit": "on", "power_cap": "4"})
    rules = cast.ana.get("rules")["house_rules"]
    assert {name: value for name, value in rules.items() if value} == {"grit": True, "power_cap": 4}


@pytest.mark.parametrize(("text", "told"), [("It tells you", "It tells you."), ("It says “go!”", "It says “go!”")])
def test_an_outcomes_words_dont_run_into_the_next_sentence(cast, text, told):
    cast.mc.post("moves", name="Ask the river", outcomes={"success": {"text": text, "effect": "clue"}})
    cast.ana.roll(cast.vera, "ask-the-river", dice=[5, 5])
    assert cast.ana.last_entry()["text"].endswith(f"{told} Vera gains 1 Clue.")


def test_a_renamed_move_frees_its_old_name_and_takes_no_other_moves(cast):
    pray, sing = cast.mc.post("moves", name="Pray"), cast.mc.post("moves", name="Sing")
    cast.mc.patch(f"moves/{pray['id']}", name="Beg")
    again = cast.mc.post("moves", name="Pray")
    assert again["key"] != pray["key"]
    cast.ana.roll(cast.vera, again["key"])
    assert "Pray" in cast.ana.last_entry()["text"]
    for taken in ("BEG", "Pray", "Investigate"):
        refusal = cast.mc.patch(f"moves/{sing['id']}", name=taken, expect=400)
        assert refusal["error"]["message"] == f"There is already a move called {taken}."
    cast.mc.post("moves", name="beg", expect=400)
    assert cast.mc.patch(f"moves/{sing['id']}", name="SING")["key"] == "sing"

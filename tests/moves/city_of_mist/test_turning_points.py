"""Flashback, Make a Hard Choice, Finally Some Answers, and Stop. Holding. Back."""

import pytest

LANTERN, TIDES, REPORTER, VAN = range(4)


def theme_id(cast, index):
    return cast.vera["themes"][index]["id"]


def tracks(cast):
    return [(theme["attention"], theme["decay"]) for theme in cast.ana.sheet(cast.vera)["themes"]]


def hold_nothing_back(cast, sacrifice, rolled):
    return cast.ana.post(f"sheets/{cast.vera['id']}/stop-holding-back", sacrifice=sacrifice, dice_total=rolled)


def pay(cast, price, index, expect=None):
    prompt = next(each for each in cast.ana.prompts("price") if each["about"]["price"] == price)
    return cast.ana.post(f"prompts/{prompt['id']}/pay", theme=theme_id(cast, index), expect=expect)


@pytest.mark.parametrize(("reward", "held"), [("juice", [1, 0]), ("clue", [0, 1]), ("none", [0, 0])])
def test_the_mc_may_reward_a_flashbacks_backstory(cast, reward, held):
    cast.ana.post(f"sheets/{cast.vera['id']}/flashback", backstory=True, text="The fire.")
    assert cast.ana.prompts() == []
    sheet = cast.mc.post(f"prompts/{cast.mc.prompts('flashback')[0]['id']}/reward", reward=reward)
    assert [sum(batch["amount"] for batch in sheet[kind]) for kind in ("juice", "clues")] == held
    cast.ana.post(f"sheets/{cast.vera['id']}/flashback", expect=409)


def test_hard_choices(cast):
    cast.ana.post(f"themes/{theme_id(cast, LANTERN)}/hard-choice")
    cast.ana.post(f"themes/{theme_id(cast, TIDES)}/hard-choice", sacrifice=True, expect=400)
    cast.ana.post(f"themes/{theme_id(cast, REPORTER)}/hard-choice")
    cast.ana.post(f"themes/{theme_id(cast, REPORTER)}/hard-choice", sacrifice=True)
    assert tracks(cast) == [(0, 1), (0, 0), (1, 1), (0, 0)]


def test_answers_give_any_of_three_things(cast):
    answers = f"themes/{theme_id(cast, LANTERN)}/answers"
    cast.ana.post(answers, expect=400)
    cast.mc.post(answers, attention=True, decay=cast.max["themes"][0]["id"], expect=400)
    cast.ana.post(f"themes/{theme_id(cast, REPORTER)}/answers", attention=True, expect=400)
    theme = cast.ana.post(answers, attention=True, decay=theme_id(cast, REPORTER), mystery="Who lit it?")
    assert theme["motivation"] == "Who lit it?"
    assert tracks(cast) == [(1, 0), (0, 0), (0, 1), (0, 0)]


@pytest.mark.parametrize(
    ("sacrifice", "rolled", "outcome", "prices", "statuses"),
    [
        ("significant", 9, "success", ["mark"], []),
        ("significant", 8, "partial", ["mark", "burn"], []),
        ("significant", 5, "miss", ["mark", "burn"], []),
        ("no-return", 9, "success", ["mark", "burn"], []),
        ("no-return", 6, "partial", ["replace"], []),
        ("no-return", 5, "miss", ["replace"], []),
        ("ultimate", 12, "success", ["replace"], []),
        ("ultimate", 6, "partial", [], ["sacrificed-6"]),
        ("ultimate", 2, "miss", [], ["sacrificed-6"]),
    ],
)
def test_what_each_sacrifice_costs(cast, sacrifice, rolled, outcome, prices, statuses):
    roll = hold_nothing_back(cast, sacrifice, rolled)
    assert (roll["power"], roll["outcome"]) == (1, outcome)
    assert [prompt["about"]["price"] for prompt in cast.mc.prompts()] == prices
    assert cast.ana.statuses(cast.vera) == statuses
    assert cast.ana.last_entry()["detail"]["notable"]


def test_paying_marks_one_theme_and_burns_another_until_the_roll_is_amended(cast):
    roll = hold_nothing_back(cast, "significant", 8)
    pay(cast, "mark", VAN, expect=400)
    pay(cast, "mark", REPORTER)
    sheet = pay(cast, "burn", LANTERN)
    burnt = [tag["name"] for theme in sheet["themes"] for tag in theme["tags"] if tag["burnt"]]
    assert (burnt, tracks(cast)[REPORTER]) == (["glow", "flare", "beacon"], (0, 1))

    cast.mc.post(f"rolls/{roll['id']}/amend", modifier=1)
    assert cast.ana.sheet(cast.vera)["themes"] == cast.vera["themes"]
    assert [prompt["about"]["price"] for prompt in cast.ana.prompts()] == ["mark"]


def test_replacing_a_theme_goes_the_way_of_any_loss(cast):
    hold_nothing_back(cast, "ultimate", 12)
    pay(cast, "replace", REPORTER)
    assert [prompt["kind"] for prompt in cast.ana.prompts()] == ["loss"]
    assert cast.ana.post(f"themes/{theme_id(cast, REPORTER)}/lose")["themes"][-1]["kind"] == "mythos"


def test_a_wound_neither_counts_in_it_nor_is_forgotten_afterwards(cast):
    cast.mc.give(cast.vera, "bruised-2")
    assert hold_nothing_back(cast, "significant", 9)["power"] == 1
    assert cast.ana.sheet(cast.vera)["statuses"][0]["stance"] == "detrimental"


@pytest.mark.parametrize("key", ["flashback", "hard-choice", "answers", "stop-holding-back", "evolution"])
def test_each_move_has_a_dialog_even_for_a_character_with_no_themes(cast, key):
    blank = cast.ana.post("characters", name="Nobody yet")
    for sheet in (cast.vera, blank):
        assert 'id="dialog-title"' in cast.ana.browser().get(f"{sheet['url']}/move/{key}").text

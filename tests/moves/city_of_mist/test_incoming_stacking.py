"""An incoming status lands as its prompt says that it will, whichever way it is answered."""

import pytest

from tests.moves.city_of_mist.test_following_up import HIT


def aim(cast, **more):
    cast.mc.post("statuses", name="cut-3", targets=[cast.max["id"]], **more)
    return cast.mc.prompts("incoming")[0]["id"]


@pytest.mark.parametrize("dice", [None, [1, 1], [5, 5]])
def test_the_choice_holds_for_taking_and_for_facing(cast, dice):
    bruised, prompt = cast.mc.give(cast.max, "bruised-2"), aim(cast)
    cast.ben.post(f"prompts/{prompt}/stack", stack_with=bruised["id"])
    if dice:
        cast.ben.roll(cast.max, "face-danger", dice=dice, detrimental=[bruised["id"]])
    else:
        cast.ben.post(f"prompts/{prompt}/take")
    assert cast.ben.statuses(cast.max) == ["bruised-3"]


def test_the_attackers_choice_is_shown_and_can_be_changed(cast):
    bruised = cast.mc.give(cast.max, "bruised-2")
    hit = cast.ana.roll(cast.vera, HIT, dice=[4, 4], target=cast.max["id"])
    cast.ana.post(f"rolls/{hit['id']}/resolve", choices=["cover"], status="stabbed", stack_with=bruised["id"])
    (prompt,) = cast.ben.prompts("incoming")
    assert prompt["about"]["stack_with"] == bruised["id"]
    assert f'value="{bruised["id"]}" selected' in cast.ben.browser().get(cast.max["url"]).text
    cast.ben.post(f"prompts/{prompt['id']}/stack")
    cast.ben.post(f"prompts/{prompt['id']}/take")
    assert cast.ben.statuses(cast.max) == ["bruised-2", "stabbed-1"]
    cast.mc.post(f"rolls/{hit['id']}/amend", modifier=-5)
    assert cast.ben.statuses(cast.max) == ["bruised-2"]


def test_a_status_that_cannot_be_joined_is_neither_offered_nor_taken(cast):
    hidden, others = cast.mc.give(cast.max, "cursed-1", hidden=True), cast.mc.give(cast.vera, "wet-1")
    prompt = aim(cast)
    assert cast.mc.prompts("incoming")[0]["about"]["statuses"] == []
    for status in (hidden, others):
        cast.mc.post(f"prompts/{prompt}/stack", stack_with=status["id"], expect=400)

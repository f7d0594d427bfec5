"""Seeded walks: whatever is previewed is what lands."""

import random

import pytest

from tests.cast import ids
from tests.moves.city_of_mist.test_following_up import HIT, resolve

MOVES = ("take-the-risk", "investigate", "change-the-game", "look-beyond-the-mist", HIT)
TAGS = ("glow", "flare", "beacon", "nosy", "moths", "deadline", "roomy")


def set_the_table(cast, rng):
    """Gives random picks, out of tags and statuses that it puts in play."""
    cast.mc.patch("house-rules", grit=rng.random() < 0.3, power_cap=rng.choice([None, 3]))
    statuses = [cast.mc.give(cast.vera, f"{name}-{rng.randint(1, 4)}")["id"] for name in ("limp", "keen", "wet")]
    smoke = cast.ana.post(f"sheets/{cast.vera['id']}/tags", name="smoke", duration=rng.choice(["temporary", "ongoing"]))
    tags = rng.sample([*ids(cast.vera, *TAGS), smoke["id"]], rng.randint(2, 6))
    rng.shuffle(statuses)
    return {
        "tags": tags[1:],
        "inverted": tags[:1],
        "helpful": statuses[:1],
        "detrimental": statuses[1 : rng.randint(1, 3)],
        "modifier": rng.randint(-2, 2),
    }


def declare(cast, rng, picks):
    """A crewmate and the MC weigh in."""
    cast.ben.post(f"sheets/{cast.max['id']}/bonds", toward=cast.vera["id"], help=2, hurt=2)
    path = f"rolls/{cast.ana.post('rolls/declare', sheet=cast.vera['id'], **picks)['id']}"
    cast.ben.post(f"{path}/help", sheet=cast.max["id"], points=rng.randint(-2, 2))
    cast.mc.post(f"{path}/review", strike=rng.sample(picks["tags"], rng.randint(0, 1)), modifier=rng.randint(-1, 1))
    return cast.ana.get(path)


def move_on(cast, rng, picks):
    """Any of these may be refused, as when its status has gone."""
    status, tag = rng.choice(picks["helpful"] + picks["detrimental"]), rng.choice(picks["tags"])
    changes = [
        ("PATCH", f"statuses/{status}", {"tier": rng.randint(1, 5)}),
        ("PATCH", f"statuses/{status}", {"hidden": True}),
        ("DELETE", f"statuses/{status}", None),
        ("POST", f"tags/{tag}/burn", {}),
        ("PATCH", f"tags/{tag}", {"name": "renamed"}),
        ("PATCH", "house-rules", {"grit": rng.random() < 0.5, "power_cap": rng.choice([None, 4])}),
        ("PATCH", f"themes/{cast.vera['themes'][1]['id']}", {"kind": "logos"}),
    ]
    assert 200 in [cast.mc.send(*change).status_code for change in rng.sample(changes, 4)]


@pytest.mark.parametrize("seed", range(16))
def test_the_bar_is_the_roll_and_the_preview_is_the_amendment(cast, seed):
    rng = random.Random(seed)
    picks = set_the_table(cast, rng) | {"move": rng.choice(MOVES)}
    shown = declare(cast, rng, picks)
    roll = cast.ana.post(f"rolls/{shown['id']}/roll", dice=[rng.randint(1, 6), rng.randint(1, 6)])
    assert (roll["terms"], roll["power"]) == (shown["terms"], shown["power"])

    move_on(cast, rng, picks)
    path = f"rolls/{roll['id']}/amend"
    unchanged = cast.ana.send("POST", f"{path}/preview", {}).json()
    if "error" in unchanged:
        assert unchanged["error"]["code"] == "undo_conflict"
    else:
        assert (unchanged["detail"]["terms"], unchanged["detail"]["total"]) == (roll["terms"], roll["total"])

    asked = {"tags": [*picks["tags"][1:], *ids(cast.vera, "press pass")], "move": rng.choice(MOVES)}
    before = cast.mc.get("table"), cast.mc.prompts()
    preview = cast.ana.send("POST", f"{path}/preview", asked).json()
    assert (cast.mc.get("table"), cast.mc.prompts()) == before
    landed = cast.ana.send("POST", path, asked).json()
    if "error" in preview:
        assert landed == preview
    else:
        entry = cast.ana.last_entry()
        assert (entry["text"], entry["detail"]) == (preview["text"], preview["detail"])
        assert landed["total"] == sum(roll["dice"]) + sum(t["value"] for t in landed["terms"] if not t["void"])


@pytest.mark.parametrize("seed", range(8))
def test_the_bar_is_the_strike_back(cast, seed):
    rng = random.Random(seed)
    resolve(cast.ben, cast.ben.roll(cast.max, HIT, dice=[4, 4], target=cast.vera["id"]), "attention")
    picks = set_the_table(cast, rng) | {"burn": rng.choice([None, *ids(cast.vera, "undertow")])}
    shown = declare(cast, rng, picks)
    cast.ana.post(f"prompts/{cast.ana.prompts('counter')[0]['id']}/counter", **picks)
    assert cast.ben.prompts("incoming")[0]["about"]["tier"] == min(max(shown["power"], 1), 6)

"""A roll is a record: what was shown is what lands, and what it used stays put."""

import html
import json
import random
import re

import pytest

from tests.power_world import named, roll


def sheet(cast, part):
    return f"sheets/{cast.volt['id']}/{part}"


BEFORE_THE_DICE = {
    "team up": lambda cast, path: cast.ben.post(f"{path}/team-up", sheet=cast.moth["id"]),
    "penalty": lambda cast, path: cast.mc.post(f"{path}/terms", reason="outnumbered"),
    "pp to spend": lambda cast, path: cast.ana.patch(path, spend_pp=1),
    "attribute": lambda cast, path: cast.ana.patch(path, attribute="Speed"),
    "waiver": lambda cast, path: cast.mc.post(f"{path}/waive", term=cast.mc.get(path)["terms"][-1]["id"]),
    "injury": lambda cast, path: cast.ana.post(sheet(cast, "injuries"), name="limp"),
    "score": lambda cast, path: cast.ana.post(sheet(cast, "attributes"), name="Might", by=1),
}


@pytest.mark.parametrize("step", BEFORE_THE_DICE)
def test_what_a_roll_used_is_undone_only_with_the_roll(cast, step):
    declared = cast.ana.post("rolls/declare", sheet=cast.volt["id"], attribute="Might", bonus=1)
    path = f"rolls/{declared['id']}"
    BEFORE_THE_DICE[step](cast, path)
    seq = cast.mc.last_entry()["seq"]
    made = cast.ana.post(f"{path}/roll", dice=[5] * cast.ana.get(path)["pool"])
    together = cast.mc.undo(seq, expect=409)["error"]["fields"]["together"]
    assert cast.mc.get(path) == made
    cast.mc.post(f"log/{seq}/undo", together=together)
    assert (cast.mc.get(path), cast.mc.sheet(cast.volt)) == (declared, cast.volt)


@pytest.mark.parametrize(("step", "body"), [("narrate", {"text": "It frays."}), ("veto", {"choice": "1"})])
def test_a_team_up_cannot_be_undone_from_under_what_its_outcome_led_to(cast, step, body):
    path = f"rolls/{roll(cast.ana, cast.volt, move='throw-down', dice=[4, 2])['id']}"
    cast.ben.post(f"{path}/team-up", sheet=cast.moth["id"], dice=[5])
    seq = cast.mc.last_entry()["seq"]
    cast.mc.post(f"{path}/{step}", **body)
    cast.mc.undo(seq, expect=409)


def test_pp_that_have_come_round_to_the_same_still_stand_in_the_way(cast):
    cast.ana.post(sheet(cast, "pp"), by=1)
    seq = cast.mc.last_entry()["seq"]
    roll(cast.ana, cast.volt, spend_pp=1, dice=[1, 1, 1])
    assert cast.mc.sheet(cast.volt)["pp"] == 3
    assert "Volt spent 1 PP" in cast.mc.undo(seq, expect=409)["error"]["message"]


def meddle(cast, chance):
    """A few changes to what a roll is made from."""
    playbook = cast.mc.get("playbook")
    attribute, move = chance.choice(playbook["attributes"]), named(playbook["moves"], "Throw Down")
    hurt, hurts = sheet(cast, "injuries"), cast.mc.sheet(cast.volt)["injuries"]
    rules = {"pp_cost": chance.randint(1, 2), "pp_dice": chance.randint(1, 2), "low_double_six": chance.random() < 0.5}
    changes = [
        lambda: cast.mc.post(sheet(cast, "attributes"), name=attribute["name"], score=chance.randint(-1, 4)),
        lambda: cast.mc.post(sheet(cast, "pp"), pp=chance.randint(0, 4)),
        lambda: cast.mc.delete(f"injuries/{hurts[0]['id']}") if hurts else cast.mc.post(hurt, name="limp"),
        lambda: cast.mc.patch("house-rules", team_up_dice=chance.randint(1, 2), **rules),
        lambda: cast.mc.patch(f"playbook/attributes/{attribute['id']}", name=f"Knack {chance.random()}"),
        lambda: cast.mc.patch(f"playbook/moves/{move['id']}", picks={"success": chance.randint(0, 3)}),
    ]
    for place in sorted(chance.sample(range(len(changes)), 3)):
        changes[place]()


def record(view):
    return [view[key] for key in ("terms", "score", "pool", "odds", "spend_pp")]


@pytest.mark.parametrize("seed", range(3))
def test_the_preview_is_what_lands_whatever_changes(cast, seed):
    chance = random.Random(seed)
    for _ in range(6):
        cast.mc.post(sheet(cast, "pp"), pp=4)
        given = {"spend_pp": chance.choice([0, 2, 4]), "reasons": chance.choices(["favourable", "teammate"], k=2)}
        path = f"rolls/{cast.mc.post('rolls/declare', sheet=cast.volt['id'], move='throw-down', **given)['id']}"
        if early := chance.random() < 0.3:
            cast.ben.post(f"{path}/team-up", sheet=cast.moth["id"])
        meddle(cast, chance)
        shown, held = cast.mc.get(path), cast.mc.sheet(cast.volt)["pp"]
        dice = [chance.randint(1, 6) for _ in range(shown["pool"])]
        made = cast.ana.post(f"{path}/roll", dice=dice, spend_pp=shown["spend_pp"])
        assert record(made) == record(shown)
        assert shown["odds"][made["outcome"]] > 0
        assert cast.mc.last_entry()["detail"]["terms"] == shown["terms"]
        assert cast.mc.sheet(cast.volt)["pp"] == held - shown["spend_pp"] + (made["outcome"] == "failure")

        meddle(cast, chance)
        assert cast.mc.get(path) == made
        if made["open"] and made["score"] > 0 and not early:
            gives = cast.mc.get("playbook")["settings"]["team_up_dice"]
            made = cast.ben.post(f"{path}/team-up", sheet=cast.moth["id"], dice=[chance.randint(1, 6)] * gives)
            assert (made["terms"][:-1], made["dice"][:-gives]) == (shown["terms"], dice)
            assert made["score"] == shown["score"] + gives
            meddle(cast, chance)
        if made["picks_left"]:
            picked = cast.ana.post(f"{path}/choices", choices=["1", "2", "3"][: made["picks_left"]])
            assert (record(picked), picked["outcome"], picked["open"]) == (record(made), made["outcome"], False)
        elif made["open"]:
            cast.mc.post(f"{path}/resolve")


@pytest.mark.parametrize("seed", range(3))
def test_what_the_roll_bar_is_given_adds_up_to_what_lands(cast, seed):
    chance, browser = random.Random(seed), cast.ana.browser()
    for _ in range(4):
        meddle(cast, chance)
        page = browser.get(cast.volt["url"]).content.decode()
        name, score = chance.choice(re.findall(r'data-attribute="([^"]+)" data-worth="(-?\d+)"', page))
        reason, worth = chance.choice(re.findall(r'data-reason="(\w+)" data-worth="(-?\d+)"', page))
        points, buys, most = map(int, re.findall(r'data-points="(\d+)" data-worth="(\d+)" data-most="(\d+)"', page)[0])
        total = sum(map(int, [score, worth, *re.findall(r'data-injury="\w+" data-worth="(-\d+)"', page)])) + most * buys
        words, failure, *_ = json.loads(html.unescape(re.findall(r'data-forecasts="([^"]+)"', page)[0]))[max(total, 0)]

        made = roll(cast.ana, cast.volt, name, reasons=[reason], spend_pp=most * points)
        assert (made["score"], len(made["dice"])) == (total, int(re.findall(r"\d+", words)[0]))
        assert float(failure.strip("<%")) == pytest.approx(100 * made["odds"]["failure"], abs=0.1)
        if made["open"]:
            cast.mc.post(f"rolls/{made['id']}/resolve")

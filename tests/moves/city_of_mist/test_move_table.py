"""Every move, at every outcome, with every option, and the sheets afterwards. Power is 2 throughout the table."""

from itertools import combinations

import pytest

from moves.city_of_mist.rules.catalogue import CORE_MOVES

DICE = {"miss": [1, 1], "partial": [3, 3], "success": [4, 4], "dynamite": [6, 6]}
HIT, TOE = "hit-with-all-youve-got", "go-toe-to-toe"
ORDINARY = ("cover", "harder", "collateral", "attention", "upper-hand")


def hit(outcome, picks):
    facts = {f"Gunman cut-{3 if 'harder' in picks else 2}"}
    facts |= {"1 Juice"} if "upper-hand" in picks else set()
    return HIT, outcome, [picks], facts | (set() if "cover" in picks else {"counter?"})


def toe(outcome, picks):
    facts = {"Gunman cut-2"} if "status" in picks else set()
    return TOE, outcome, [picks], facts | (set() if "block" in picks else {"counter?"})


# A move, an outcome, the answer to each question in turn, and all that is then on the sheets or waiting.
TABLE = [
    *((move.key, "miss", [], {"Vera shot-3"} if move.key == "face-danger" else set()) for move in CORE_MOVES),
    *(
        row
        for move in ("investigate", "look-beyond-the-mist")
        for row in (
            *((move, "partial", [picks], {"2 Clues"}) for picks in ([], ["exposed"], ["vague"], ["question"])),
            (move, "success", [], {"2 Clues"}),
            (move, "dynamite", [], {"2 Clues"}),
        )
    ),
    ("convince", "partial", [[], ["take"]], {"Gunman cut-2"}),
    ("convince", "partial", [[], ["give-in"]], set()),
    ("convince", "success", [[], ["take"]], {"Gunman cut-2"}),
    ("convince", "success", [[], ["give-in"]], set()),
    ("convince", "dynamite", [[], ["take"]], {"Gunman cut-4"}),
    ("convince", "dynamite", [[], ["give-in"]], {"Gunman swayed-2 temporary"}),
    ("face-danger", "partial", [], {"Vera shot-2"}),
    ("face-danger", "success", [], set()),
    ("face-danger", "dynamite", [["reflect"]], {"Gunman shot-3"}),
    ("face-danger", "dynamite", [["defend"]], {"Vera cut-1"}),
    *(
        hit(outcome, list(picks))
        for outcome, count in (("partial", 1), ("success", 2), ("dynamite", 3))
        for picks in combinations(ORDINARY, count)
    ),
    (HIT, "dynamite", [["shield"]], {"Gunman cut-2"}),
    (HIT, "dynamite", [["devastate"]], {"Gunman cut-4", "counter?"}),
    (HIT, "dynamite", [["spread"]], {"Gunman cut-2", "Driver cut-2", "cut-2 at Max?", "counter?"}),
    (HIT, "dynamite", [["blast"]], {"Gunman cut-2", "Driver cut-2", "cut-2 at Max?", "cut-2 at Vera?", "counter?"}),
    (HIT, "dynamite", [["control"]], {"Gunman cut-2", "2 Juice improvements", "counter?"}),
    *(
        toe(outcome, list(picks))
        for outcome, count in (("partial", 1), ("success", 2), ("dynamite", 3))
        for picks in combinations(("goal", "status", "block"), count)
    ),
    ("change-the-game", "partial", [], {"2 Juice"}),
    ("change-the-game", "success", [], {"2 Juice improvements"}),
    ("change-the-game", "dynamite", [], {"3 Juice improvements special"}),
    *(("sneak-around", "partial", [[pick]], set()) for pick in ("noticed", "sensed", "cost")),
    ("sneak-around", "success", [], set()),
    ("sneak-around", "dynamite", [], set()),
    *(("take-the-risk", "partial", [[pick]], set()) for pick in ("price", "dilemma")),
    ("take-the-risk", "success", [], set()),
    ("take-the-risk", "dynamite", [], {"2 Juice improvements"}),
]


def facts(cast):
    found = set()
    for sheet in cast.mc.sheets():
        for each in sheet["statuses"]:
            found.add(
                f"{sheet['name']} {each['name']}-{each['tier']}" + " temporary" * (each["duration"] == "temporary")
            )
        found |= {f"{each['amount']} Clues" for each in sheet["clues"]}
        for each in sheet["juice"]:
            found.add(f"{each['amount']} Juice" + " improvements" * each["improvements"] + " special" * each["special"])
    for prompt in cast.mc.prompts():
        about = prompt["about"]
        incoming = prompt["kind"] == "incoming"
        found.add(f"{about['name']}-{about['tier']} at {prompt['sheet_name']}?" if incoming else f"{prompt['kind']}?")
    return found


def test_the_table_leaves_out_no_option():
    def covered(move, outcome):
        rows = [row for row in TABLE if row[:2] == (move, outcome)]
        assert rows
        return {pick for row in rows for picks in row[2] for pick in picks}

    for move in CORE_MOVES:
        for name, outcome in move.outcomes.items():
            keys = {option.key for choice in outcome.choices for menu in choice.menus for option in menu.options}
            assert covered(move.key, name) == keys


@pytest.mark.parametrize(
    ("move", "outcome", "answers", "expected"),
    TABLE,
    ids=lambda part: str(part)[:40] if not isinstance(part, set) else "",
)
def test_a_move_resolves_itself(cast, move, outcome, answers, expected):
    gunman, driver = cast.danger(), cast.danger("Driver")
    # Looking beyond the Mist gets its 2 from Vera's two Mythos themes.
    modifier = 0 if move == "look-beyond-the-mist" else 2
    declared = {"target": gunman["id"], "incoming": {"name": "shot", "tier": 3}, "modifier": modifier}
    roll = cast.ana.roll(cast.vera, move, dice=DICE[outcome], dynamite=True, **declared)
    assert (roll["power"], roll["outcome"]) == (2, outcome)

    for picks in answers:
        path, body = (
            f"rolls/{roll['id']}/resolve",
            {"choices": picks, "status": "cut", "targets": [driver["id"], cast.max["id"]]},
        )
        chooser = cast.ana if roll["choice"]["chooser"] == "roller" else cast.mc
        for other in {cast.ana, cast.ben} - {chooser}:
            other.post(path, expect=403, **body)
        roll = chooser.post(path, **body)

    assert roll["state"] == "resolved"
    assert facts(cast) == expected
    cast.mc.post(f"rolls/{roll['id']}/resolve", expect=409)


@pytest.mark.parametrize(
    ("move", "dice", "expected"),
    [
        ("investigate", [6, 6], {"1 Clues"}),
        ("change-the-game", [5, 4], {"1 Juice"}),
        ("change-the-game", [6, 6], {"2 Juice improvements"}),
    ],
)
def test_power_counts_as_at_least_one(cast, move, dice, expected):
    cast.ana.roll(cast.vera, move, dice=dice, modifier=-2)
    assert facts(cast) == expected


@pytest.mark.parametrize(
    ("outcome", "picks"),
    [
        ("partial", []),
        ("partial", ["cover", "harder"]),
        ("partial", ["shield"]),
        ("partial", ["nonsense"]),
        ("success", ["harder"]),
        ("success", ["harder", "harder"]),
        ("dynamite", ["harder"]),
        ("dynamite", ["shield", "devastate"]),
        ("dynamite", ["shield", "cover", "harder"]),
    ],
)
def test_illegal_picks_change_nothing(cast, outcome, picks):
    roll = cast.ana.roll(cast.vera, HIT, dice=DICE[outcome], modifier=2, dynamite=True, target=cast.danger()["id"])
    before = cast.mc.get("table"), cast.mc.prompts()
    assert cast.ana.post(f"rolls/{roll['id']}/resolve", choices=picks, expect=400)["error"]["fields"]["choices"]
    assert (cast.mc.get("table"), cast.mc.prompts()) == before


def test_spreading_reaches_two_more_at_most(cast):
    roll = cast.ana.roll(cast.vera, HIT, dice=[6, 6], dynamite=True, target=cast.danger()["id"])
    targets = [cast.danger(name)["id"] for name in "ABC"]
    cast.ana.post(f"rolls/{roll['id']}/resolve", choices=["spread"], targets=targets, expect=400)
    assert facts(cast) == {"choice?"}

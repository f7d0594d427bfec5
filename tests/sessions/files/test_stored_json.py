"""JSON that no page shows, and that only a later write would trip over."""

import pytest
from django.db.models import JSONField

from campaigns.models import Entry
from campaigns.stored import HOLDINGS
from sessions.files.records import columns, row_models
from sessions.files.shapes import adapter_for
from tests.cast import Caller
from tests.power_world import heroes_table
from tests.sessions.files.carrying import refusal, restore
from tests.sessions.files.test_damaged_exports import GONE, changed


def test_every_json_column_has_a_shape():
    for model in {*row_models().values(), Entry}:
        declared = {each.column for each in HOLDINGS if issubclass(model, each.model) and adapter_for(each.shape)}
        assert declared == {name for name, field in columns(model).items() if isinstance(field, JSONField)}, model


def assert_refused(file, cases):
    assert restore(file).get("export") == file
    for path, value, message in cases:
        assert message in refusal(Caller(), changed(file, ["rows", *path], value), "restore")


def test_city_of_mists_rolls_and_prompts(cast):
    cast.mc.post("statuses", targets=[cast.vera["id"]], name="shot-3")
    cast.ana.roll(cast.vera, "hit-with-all-youve-got", dice=[6, 5], target=cast.max["id"])
    struck = cast.ben.roll(cast.max, "go-toe-to-toe", dice=[4, 4], target=cast.vera["id"])
    cast.ben.post(f"rolls/{struck['id']}/resolve", choices=["goal"])
    cast.ben.post("rolls/declare", sheet=cast.max["id"], move="face-danger", incoming={"name": "cut-1"})
    file = cast.mc.get("export")
    kinds = [prompt["kind"] for prompt in file["rows"]["moves.prompt"]]
    incoming, choice, counter = (("moves.prompt", kinds.index(kind)) for kind in ("incoming", "choice", "counter"))
    assert_refused(
        file,
        [
            ([*incoming, "data", "blow", "hidden"], -1, "prompt[0].data.blow.hidden: it must be true or false"),
            ([*incoming, "data", "blow", "tier"], 0, "data.blow.tier: it must be at least 1"),
            ([*incoming, "data", "blow", "name"], "x" * 121, "data.blow.name: it is longer than the limit of 120"),
            ([*incoming, "data", "blow", "colour"], 1, "data.blow.colour: this Lamplight doesn't know that field"),
            ([*choice, "data", "stack_with"], GONE, "data.stack_with: it is missing"),
            ([*choice, "data", "step"], 9, "data.step: its roll offers no such choice"),
            ([*counter, "roll_id"], None, "roll_id: it must name a roll whose dice have fallen"),
            (["moves.roll", 0, "result", "p"], 0, "data.step: its roll offers no such choice"),
            (["moves.roll", 0, "result", "method"], None, "roll[0].result.method: it must be text"),
            (["moves.roll", 0, "rolled_at"], None, "roll[0].result: a roll has one if"),
            (["moves.roll", 2, "picks", "incoming", "name"], GONE, "roll[2].picks.incoming.name: it is missing"),
            (["moves.roll", 2, "ruling"], {"help": {"x": "1"}}, "ruling.help.x: it must be a whole number"),
        ],
    )


@pytest.mark.django_db
def test_power_worlds_rolls_playbook_and_settings():
    cast = heroes_table()
    cast.mc.patch("house-rules", open_roll_warns=True)
    cast.ana.post("rolls", sheet=cast.volt["id"], move="throw-down", dice=[6, 1])
    cast.ben.post("rolls/declare", sheet=cast.moth["id"], move="throw-down")
    assert_refused(
        cast.mc.get("export"),
        [
            (["moves.heroroll", 0, "result", "dice"], "x", "heroroll[0].result.dice: it must be a list"),
            (["moves.heroroll", 0, "result", "outcome"], "miss", "result.outcome: “miss” isn't one of: failure"),
            (["moves.heroroll", 1, "move", "picks"], 0, "heroroll[1].move.picks: it must be a set of fields"),
            (["moves.playbookmove", 0, "picks", "miss"], 9, "picks.miss: this Lamplight doesn't know that field"),
            (
                ["campaigns.houserules", 0, "values", "team_up_dice"],
                90,
                "values.team_up_dice: it is beyond the limit of 5",
            ),
        ],
    )

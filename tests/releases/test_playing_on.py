"""A table that upgrades in mid-play carries on. The tests share servers, so each changes something of its own."""

from tests.releases.city_of_mist import tags
from tests.releases.pinned import server_on_database
from tests.releases.seats import Seat, named

MIST, POWER = "city-of-mist", "power-world"


def test_a_declared_move_is_rolled_with_its_tags(opened):
    ben = opened.seat(MIST, "Ben")
    roll = ben.post(f"{opened.roll(MIST, 'declared')}/roll", dice=[4, 4])
    assert (roll["power"], roll["total"], roll["outcome"], roll["state"]) == (2, 10, "success", "resolved")
    assert [batch["amount"] for batch in ben.sheet("Max")["clues"]] == [2]


def test_a_waiting_choice_lands_its_status(opened):
    ana = opened.seat(MIST, "Ana")
    roll = ana.post(f"{opened.roll(MIST, 'choosing')}/resolve", choices=["cover", "harder"], status="dazzled")
    assert roll["state"] == "resolved"
    assert named(ana.sheet("Thug")["statuses"], "dazzled")["tier"] == 3


def test_a_waiting_strike_back_is_made(opened):
    mc = opened.mc(MIST)
    (counter,) = mc.prompts("counter")
    mc.post(f"prompts/{counter['id']}/counter", name="bruised", tier=2)
    assert mc.prompts("counter") == []
    (incoming,) = (prompt for prompt in mc.prompts("incoming") if prompt["sheet_name"] == "Max")
    opened.seat(MIST, "Ben").post(f"prompts/{incoming['id']}/take")
    assert named(mc.sheet("Max")["statuses"], "bruised")["tier"] == 2


def test_an_old_roll_is_amended_and_an_incoming_status_taken(opened):
    cy = opened.seat(MIST, "Cy")
    assert sum(batch["amount"] for batch in cy.sheet("Noor")["clues"]) == 3
    roll = cy.post(f"{opened.roll(MIST, 'to amend')}/amend", tags=tags(cy.sheet("Noor"), "nosy", "press pass"))
    assert (roll["dice"], roll["total"], roll["outcome"]) == ([4, 4], 10, "success")
    assert sum(batch["amount"] for batch in cy.sheet("Noor")["clues"]) == 4
    (incoming,) = (prompt for prompt in cy.prompts("incoming") if prompt["sheet_name"] == "Noor")
    cy.post(f"prompts/{incoming['id']}/take")
    assert named(cy.sheet("Noor")["statuses"], "winded")["tier"] == 2


def test_a_heros_declared_move_is_rolled_with_its_pool(opened):
    roll = opened.seat(POWER, "Ben").post(f"{opened.roll(POWER, 'declared')}/roll", dice=[2, 6, 3])
    assert (roll["score"], roll["spend_pp"], roll["outcome"]) == (3, 1, "success")


def test_a_heros_waiting_choice_is_made(opened):
    roll = opened.seat(POWER, "Ana").post(f"{opened.roll(POWER, 'choosing')}/resolve", choices=["1", "3"])
    assert roll["state"] == "resolved"
    assert [option["key"] for option in roll["options"] if option["chosen"]] == ["1", "3"]


def test_old_entries_are_undone_and_redone(opened, game):
    cy, entries = opened.seat(game, "Cy"), opened.tables[game]["entries"]
    sheet, part = ("Noor", "story_tags") if game == MIST else ("Slate", "powers")

    def held():
        return {row["name"] for row in cy.sheet(sheet)[part]}

    assert held() == {"kept", "regained"}
    undoing = cy.undo(entries["standing"])
    assert held() == {"regained"}
    cy.undo(undoing["seq"])
    assert held() == {"kept", "regained"}
    cy.undo(entries["undo"])
    assert held() == {"kept", "dropped", "regained"}
    cy.undo(entries["redo"])
    assert held() == {"kept", "dropped"}


def test_the_whole_log_is_undone_back_to_its_start(release, tmp_path):
    """So the upgrade has not raised `undo_floor`, and every kind of old record still applies."""
    with server_on_database(release, tmp_path) as server:
        for game, table in release.tables.items():
            mc, log = Seat(server, table["mc"]), release.read_by_mc(game)["log"]
            changes = {entry["seq"] for entry in log if entry["kind"] not in ("undo", "seats")}
            # Asked afresh each time, since undoing an amendment brings back the roll as it first fell.
            while standing := [entry["seq"] for entry in mc.log() if entry["seq"] in changes and entry["can_undo"]]:
                mc.undo(standing[-1])
            assert {entry["seq"] for entry in mc.log() if entry["undone"]} >= changes
            assert {sheet["kind"] for sheet in mc.get("table")["sheets"]} <= {"crew", "scene"}

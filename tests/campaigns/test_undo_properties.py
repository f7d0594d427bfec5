"""Any run of actions, undone in reverse, restores the starting sheets."""

import random

import pytest

from moves.city_of_mist.rules.catalogue import CORE_MOVES
from tests.test_routes import rolled_back


class Monkey:
    """Does things at random as the MC. The rules refuse some, which must then leave no trace either."""

    def __init__(self, cast, seed):
        self.cast, self.random = cast, random.Random(seed)

    def one(self, things):
        return self.random.choice([each["id"] for each in things] or ["none"])

    def some(self, things, most=2):
        return self.random.sample([each["id"] for each in things], min(len(things), self.random.randint(0, most)))

    def act(self):
        pick, one, some = self.random.choice, self.one, self.some
        sheets, prompts = self.cast.mc.sheets(), self.cast.mc.prompts()
        who = pick([sheet for sheet in sheets if sheet["kind"] == "character"] or sheets)
        me, anyone, statuses = who["id"], one(sheets), [each for sheet in sheets for each in sheet["statuses"]]
        tags = [each for theme in who["themes"] for each in theme["tags"]] + who["story_tags"]
        name, duration = f"{pick(['cut', 'wet'])}-{pick([1, 2, 3])}", pick(["temporary", "ongoing", "permanent"])
        roll = {"sheet": me, "move": pick(CORE_MOVES).key, "tags": some(tags, 3), "detrimental": some(statuses)}
        roll |= {"dice": [pick([2, 4, 6]), pick([3, 6])], "dynamite": True, "target": anyone}
        rolls = [{"id": e["detail"]["roll"]} for e in self.cast.mc.get("log?kind=roll")["entries"] if e["detail"]]
        actions = [
            ("POST", "rolls", roll),
            ("POST", "rolls", roll),
            ("POST", "rolls", roll | {"burn": one(tags)}),
            ("POST", f"rolls/{one(rolls[:2])}/amend", {"modifier": pick([-2, 2])}),
            ("POST", f"sheets/{anyone}/statuses", {"name": name, "duration": duration, "hidden": pick([True, False])}),
            ("POST", "statuses", {"name": name, "targets": some(sheets, 3)}),
            ("POST", f"statuses/{one(statuses)}/reduce", {}),
            ("POST", f"statuses/{one(statuses)}/oppose", {"name": "fine-2"}),
            ("POST", f"sheets/{me}/tags", {"name": "rope", "duration": duration}),
            ("POST", f"tags/{one(tags)}/{pick(['burn', 'recover'])}", {}),
            ("PATCH", f"sheets/{me}", {"notes": name}),
            ("PATCH", f"themes/{one(who['themes'])}", {"attention": 2, "title": name}),
            ("DELETE", pick([f"themes/{one(who['themes'])}", f"tags/{one(tags)}", f"sheets/{anyone}"]), {}),
            ("POST", f"sheets/{me}/duplicate", {}),
            ("POST", f"sheets/{me}/bonds", {"toward": anyone, "help": 1}),
            ("POST", f"sheets/{me}/{pick(['clues', 'juice'])}", {"amount": pick([-1, 3])}),
            ("POST", f"clues/{one(who['clues'])}/spend", {"question": "Who?"}),
            (
                "POST",
                f"juice/{one(who['juice'])}/spend",
                {"on": pick(["tag", "status"]), "name": name, "target": anyone},
            ),
            ("POST", f"log/{self.cast.mc.last_entry()['seq'] - pick([0, 1, 3])}/undo", {}),
        ]
        for prompt in prompts[:2]:
            menu = pick(prompt["about"].get("menus") or [{"options": [], "count": 0}])
            choices = self.random.sample([option["key"] for option in menu["options"]], menu["count"])
            answers = {
                "choice": (f"rolls/{prompt['roll']}/resolve", {"choices": choices}),
                "incoming": (f"prompts/{prompt['id']}/take", {}),
                "counter": (f"prompts/{prompt['id']}/counter", {"name": name}),
            }
            actions += [("POST", *answers.get(prompt["kind"], (f"prompts/{prompt['id']}/dismiss", {})))] * 4
        assert self.cast.mc.send(*pick(actions)).status_code < 500


@pytest.mark.parametrize("seed", range(12))
def test_undoing_in_reverse_restores_the_sheets(cast, seed):
    cast.danger()
    monkey, history = Monkey(cast, seed), {}
    for _ in range(35):
        table = cast.mc.get("table")
        assert history.setdefault(table["seq"], table["sheets"]) == table["sheets"]
        monkey.act()
    assert len(history) > 12
    for seq in range(cast.mc.get("table")["seq"], min(history), -1):
        cast.mc.undo(seq)
        assert cast.mc.sheets() == history[seq - 1]


@pytest.mark.parametrize("seed", range(6))
def test_what_a_refusal_offers_to_undo_together_can_be_undone_and_redone(cast, seed):
    cast.danger()
    monkey, first = Monkey(cast, seed), cast.mc.last_entry()["seq"] + 1
    for _ in range(35):
        monkey.act()
    sheets, offers = cast.mc.sheets(), 0
    for seq in range(first, cast.mc.last_entry()["seq"]):
        with rolled_back():
            refusal = cast.mc.send("POST", f"log/{seq}/undo", {}).json().get("error", {})
            if "fields" in refusal:
                offers += 1
                assert cast.mc.sheets() == sheets
                undone = cast.mc.post(f"log/{seq}/undo", together=refusal["fields"]["together"])
                struck = {each["seq"] for each in cast.mc.get("log")["entries"] if each["undone"]}
                assert struck >= {seq, *map(int, refusal["fields"]["together"])}
                cast.mc.undo(undone["seq"])
                assert cast.mc.sheets() == sheets
    assert offers

"""What a case from another tool would make: its places, with their people and dangers."""

from collections import Counter

from sessions.files.parsers.found import FoundCase, FoundPlace, FoundSheet
from sessions.files.people import Acquaintances
from sessions.files.planning import Plan, require_few
from sessions.files.sheet_plan import plan_parts
from sheets.models import Appearance, Case, Involvement, Sheet
from sheets.services.dangers import numbered


def waiting_apart(cases: list[FoundCase], sheets: list[FoundSheet]) -> list[FoundSheet]:
    """Those that no case makes itself. A template always waits in the library."""
    cast = [role.sheet for case in cases for place in case.places for role in place.cast]
    own = {id(sheet) for sheet in cast if sheet.kind == "danger" and not sheet.is_template}
    own |= {id(person) for case in cases for person in case.people}
    return [sheet for sheet in sheets if id(sheet) not in own]


class CasePlanner:
    def __init__(self, plan: Plan, wanted: list[FoundSheet]) -> None:
        """Anyone who isn't among `wanted` has been left out."""
        self.plan, self.wanted = plan, set(map(id, wanted))
        self.acquaintances = Acquaintances(plan)
        self.people: dict[int, Sheet] = {}

    def add(self, found: FoundCase) -> None:
        plan = self.plan
        plan.cases.append(case := plan.add(Case, name=found.name, hook=found.hook, notes=found.notes))
        for person in found.people:
            if id(person) in self.wanted:
                sheet = self.acquaintances.same_as(vars(person)) or plan_parts(plan, person)
                self.people[id(person)] = sheet
                plan.add(Involvement, case_id=case.id, person_id=sheet.id)
        for place in found.places:
            self.furnish(place, plan_parts(plan, place.sheet, case_id=case.id, depth=place.depth))

    def furnish(self, place: FoundPlace, scene: Sheet) -> None:
        copies: Counter[int] = Counter()
        for role in place.cast:
            found = role.sheet
            if person := self.people.get(id(found)):
                self.plan.add(Appearance, scene_id=scene.id, sheet_id=person.id, hidden=role.hidden, expected=True)
            elif id(found) in self.wanted and found.kind == "danger" and not found.is_template:
                copies[id(found)] += 1
                number = copies[id(found)]
                plan_parts(
                    self.plan,
                    found,
                    scene_id=scene.id,
                    hidden=role.hidden,
                    name=numbered(found.name, number),
                    alias=role.alias or numbered(found.alias, number),
                    name_shown=found.name_shown and not role.alias,
                )
                require_few(len(self.plan.made))

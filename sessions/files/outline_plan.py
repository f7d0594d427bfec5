"""What an outline would make in one campaign. A name that leads nowhere is one more of the outline's problems."""

from collections import defaultdict
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from campaigns.operations.act import Act
from sessions.files.parsers.errors import quoted
from sessions.files.parsers.outline import values
from sessions.files.parsers.outline.values import Extra, Outline, Problem, Reference
from sessions.files.people import Acquaintances
from sessions.files.planning import Plan, require_few
from sheets import models
from sheets.models import Appearance, Case, Clock, Involvement, Lead, Sheet
from sheets.models.cases import MOST_PLACES
from sheets.notation import status_key
from sheets.notes.links import key_of
from sheets.services.dangers import numbered, put_in_play

# Each is copied row by row, while other writes wait.
MOST_COPIED = 100
SHEET_COLUMNS = "name description description_shown notes mc_notes alias mythos logos rating collective_size"


def _columns(part: values.Part, names: str) -> dict[str, Any]:
    return {name: getattr(part, name) for name in names.split() if hasattr(part, name)}


class OutlinePlanner:
    """`case` takes the places of an outline that has no title. With neither, they are prepared scenes."""

    def __init__(self, plan: Plan, outline: Outline, case: Case | None) -> None:
        self.plan, self.outline = plan, outline
        self.case = None if outline.line else case
        self.here = Sheet.objects.filter(campaign_id=plan.seat.campaign_id).order_by("id")
        # By line: the sheet that a place or a mention stands for, and those that a clue leads to.
        self.sheets: dict[int, Sheet] = {}
        self.leads: dict[int, list[Sheet]] = defaultdict(list)
        # What a lead can name, nearest first: the outline's own, the case's, and the campaign's.
        self.named: list[dict[str, list[Sheet]]] = [defaultdict(list) for _scope in range(3)]
        self.copied = 0
        self.involved = set(self.case.involvements.values_list("person_id", flat=True)) if self.case else set()

    def fault(self, line: int, cause: str) -> None:
        self.outline.problems.append(Problem(line, cause))

    def run(self) -> None:
        outline = self.outline
        room = MOST_PLACES - (self.case.places.count() if self.case else 0)
        if outline.places[room:]:
            self.fault(outline.places[room].line, _("the limit is {most} places.").format(most=MOST_PLACES))
            del outline.places[room:]
        if outline.line:
            self.case = self.plan.add(Case, **_columns(outline, "name hook truth notes"))
            self.plan.cases.append(self.case)
            self.clocks(outline.clocks, case_id=self.case.id)
        for place in outline.places:
            within = {"case_id": self.case.id, "depth": place.depth} if self.case else {}
            self.sheets[place.line] = scene = self.sheet(place, kind="scene", hidden=True, **within)
            self.named[0][key_of(place.name)].append(scene)
        self.people()
        for sheet in self.here.filter(kind__in=("scene", "person")).only("id", "kind", "name", "case_id"):
            near = sheet.kind == "person" or (self.case and sheet.case_id == self.case.id)
            self.named[1 if near else 2][key_of(sheet.name)].append(sheet)
        library = {key_of(each.name): each for each in self.here.filter(in_library=True, is_template=False)}
        for place in outline.places:
            self.furnish(place, self.sheets[place.line], library)
        require_few(len(self.plan.made))
        outline.problems.sort(key=lambda problem: problem.line)

    def sheet(self, written: values.Sheet, **columns: Any) -> Sheet:
        add = self.plan.add
        sheet = add(Sheet, **_columns(written, SHEET_COLUMNS) | columns)
        self.plan.sheets.append(sheet)
        statuses = set()
        for effect in written.effects:
            if not effect.tier:
                add(models.Tag, sheet_id=sheet.id, **_columns(effect, "name duration hidden note"))
            elif (key := (status_key(effect.name), effect.hidden)) in statuses:
                self.fault(effect.line, _("it has the status {name} twice.").format(name=quoted(effect.name)))
            else:
                statuses.add(key)
                add(models.Status, sheet_id=sheet.id, **_columns(effect, "name tier duration hidden"))
        for spectrum in getattr(written, "spectrums", ()):
            add(models.Spectrum, sheet_id=sheet.id, **_columns(spectrum, "name limit"))
        for move in getattr(written, "moves", ()):
            add(models.DangerMove, sheet_id=sheet.id, **_columns(move, "name kind text"))
        self.clocks(written.clocks, holder_id=sheet.id)
        require_few(len(self.plan.made))
        return sheet

    def clocks(self, clocks: list[values.Clock], **on: str) -> None:
        for clock in clocks:
            self.plan.add(Clock, **_columns(clock, "name segments hidden"), **on)

    def people(self) -> None:
        mentions: dict[tuple[str, int], list[Extra]] = defaultdict(list)
        for mention in (*self.outline.people, *(each for place in self.outline.places for each in place.people)):
            mentions[key_of(mention.name), mention.number].append(mention)
        acquaintances = Acquaintances(self.plan)
        for (key, _number), same in mentions.items():
            described, *again = [each for each in same if not each.is_bare] or same[:1]
            for mention in again:
                cause = _("{name} is already described on line {line}. Here, give the name alone.")
                self.fault(mention.line, cause.format(name=quoted(mention.name), line=described.line))
            known = acquaintances.same_as(vars(described), by_name_alone=described.is_bare)
            person = known or self.sheet(described, kind="person", hidden=True)
            self.sheets |= {mention.line: person for mention in same}
            self.named[0][key].append(person)
            if self.case and person.id not in self.involved:
                self.plan.add(Involvement, case_id=self.case.id, person_id=person.id)

    def furnish(self, place: values.Place, scene: Sheet, library: dict[str, Sheet]) -> None:
        for person_id, mention in {self.sheets[each.line].id: each for each in place.people}.items():
            self.plan.add(Appearance, scene_id=scene.id, sheet_id=person_id, hidden=mention.hidden, expected=True)
        for clue in place.clues:
            handout = self.plan.add(models.Handout, sheet_id=scene.id, **_columns(clue, "name kind text"))
            targets = {each.id: each for lead in clue.leads for each in self.targets(lead)}
            if targets.pop(scene.id, None):
                self.fault(clue.line, _("a clue can't lead to the place where it is found."))
            self.leads[clue.line] = list(targets.values())
            for target_id in targets:
                self.plan.add(Lead, handout_id=handout.id, target_id=target_id)
        for danger in place.dangers:
            if danger.is_bare and (master := library.get(key_of(danger.name))):
                self.sheets[danger.line] = master
                self.plan.steps.append(partial(_copy_in, master.id, scene.id, danger))
                self.copied += danger.number
                if self.copied > MOST_COPIED:
                    cause = _("an outline takes at most {most} dangers from the library.")
                    self.fault(danger.line, cause.format(most=MOST_COPIED))
                continue
            for number in range(1, danger.number + 1):
                names = {"name": numbered(danger.name, number), "alias": numbered(danger.alias, number)}
                self.sheet(danger, kind="danger", scene_id=scene.id, hidden=danger.hidden, **names)

    def called(self, name: str) -> list[Sheet]:
        key = key_of(name)
        return next((scope[key] for scope in self.named if key in scope), [])

    def targets(self, lead: Reference) -> list[Sheet]:
        """A name with commas in it is taken whole if anything is so called, and otherwise as a list."""
        whole = [lead.name] if self.called(lead.name) else lead.name.rstrip(".").split(",")
        found = []
        for name in map(str.strip, whole):
            namesakes = self.called(name)
            if len(namesakes) < max(lead.number, 1):
                cause = _("it leads to {name}, and no place or person is called that.")
                self.fault(
                    lead.line,
                    cause.format(name=quoted(name)) if name else _("name a place or a person after the arrow."),
                )
            elif len(namesakes) > 1 and not lead.number:
                cause = _("{count} places or people are called {name}. Say which, by adding “(no. 1)” or “(no. 2)”.")
                self.fault(lead.line, cause.format(count=len(namesakes), name=quoted(name)))
            else:
                found.append(namesakes[max(lead.number, 1) - 1])
        return found


def _copy_in(master_id: str, scene_id: str, danger: Extra, act: Act) -> None:
    master, scene = act.find(Sheet, master_id), act.find(Sheet, scene_id)
    put_in_play(act, danger=master, scene=scene, count=danger.number, hidden=danger.hidden)

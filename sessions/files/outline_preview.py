"""What an outline will make, for whoever is writing it. Everything says which line it came from."""

from typing import TypedDict

from sessions.files.outline_plan import OutlinePlanner
from sessions.files.parsers.outline import values
from sheets.cases.selectors.gaps import find_gaps

MOST_PROBLEMS = 50


class LineProblem(TypedDict):
    line: int
    cause: str


class PlannedEffect(TypedDict):
    label: str
    status: bool
    hidden: bool


class PlannedThing(TypedDict):
    line: int
    # "person", "danger", "clue", "handout" or "clock".
    kind: str
    name: str
    text: str
    # A danger's copies, or a clock's segments.
    count: int
    # A person whom the campaign has already, or a danger from its library.
    existing: bool
    leads_to: list[str]


class PlannedPlace(TypedDict):
    line: int
    name: str
    depth: int
    description: str
    notes: str
    effects: list[PlannedEffect]
    things: list[PlannedThing]
    # "unreachable", "single-lead", or empty. Only a whole case has gaps.
    gap: str


class PlannedCase(TypedDict):
    line: int
    name: str
    hook: str
    truth: str
    notes: str
    things: list[PlannedThing]


class OutlinePreview(TypedDict):
    # Null if the outline has no title.
    case: PlannedCase | None
    places: list[PlannedPlace]
    problems: list[LineProblem]
    warnings: list[str]


def _things(planner: OutlinePlanner, holder: values.Outline | values.Place) -> list[PlannedThing]:
    def thing(part: values.Part, kind: str, text: str = "", count: int = 1) -> PlannedThing:
        sheet = planner.sheets.get(part.line)
        return PlannedThing(
            line=part.line,
            kind=kind,
            name=part.name,
            text=text,
            count=count,
            existing=bool(sheet and not sheet._state.adding),
            leads_to=[target.name for target in planner.leads.get(part.line, ())],
        )

    things = [thing(each, "person", each.description) for each in holder.people]
    things += [thing(each, "clock", count=len(each.segments)) for each in holder.clocks]
    if isinstance(holder, values.Place):
        things += [thing(each, "danger", each.description, each.number) for each in holder.dangers]
        things += [thing(each, each.kind, each.text) for each in holder.clues]
    return sorted(things, key=lambda each: each["line"])


def _gaps(planner: OutlinePlanner) -> dict[str, str]:
    places = {planner.sheets[place.line].id: place for place in planner.outline.places}
    leads = [
        (key, target.id) for key, place in places.items() for clue in place.clues for target in planner.leads[clue.line]
    ]
    given = {key for key, place in places.items() if place.depth == 1}
    return {gap["place"]: gap["kind"] for gap in find_gaps(list(places), given, leads)}


def preview_of(planner: OutlinePlanner) -> OutlinePreview:
    outline, case, gaps = planner.outline, None, {}
    if outline.line:
        case = PlannedCase(
            line=outline.line,
            name=outline.name,
            hook=outline.hook,
            truth=outline.truth,
            notes=outline.notes,
            things=_things(planner, outline),
        )
        gaps = _gaps(planner)
    places = [
        PlannedPlace(
            line=place.line,
            name=place.name,
            depth=place.depth if planner.case else 0,
            description=place.description,
            notes="\n\n".join(filter(None, (place.notes, place.mc_notes))),
            effects=[
                PlannedEffect(
                    label=f"{each.name}-{each.tier}" if each.tier else each.name,
                    status=bool(each.tier),
                    hidden=each.hidden,
                )
                for each in place.effects
            ],
            things=_things(planner, place),
            gap=gaps.get(planner.sheets[place.line].id, ""),
        )
        for place in outline.places
    ]
    problems = [
        LineProblem(line=line, cause=cause) for line, cause in list(dict.fromkeys(outline.problems))[:MOST_PROBLEMS]
    ]
    return OutlinePreview(case=case, places=places, problems=problems, warnings=planner.plan.warnings)

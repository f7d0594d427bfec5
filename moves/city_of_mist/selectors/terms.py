"""From what was picked to the terms of the sum. The roll bar's preview and the roll itself both come from here."""

from dataclasses import dataclass, field, replace
from typing import Annotated, NotRequired, TypedDict

from campaigns.access.visibility import Table
from campaigns.errors import BadInput, NotAllowed, NotFound, NotYours, Refusal
from campaigns.models import Seat
from campaigns.operations.inputs import Id, Name, OptionalName, between
from moves.city_of_mist.rules.moves import Move
from moves.city_of_mist.rules.power import BURN_POWER, Term, total_of, weigh
from moves.city_of_mist.selectors import rulebook
from moves.tags.inputs import Tier
from sheets.models import Bond, Improvement, Sheet, Status, Tag, Theme
from sheets.models.sheet import Effect
from sheets.selectors.loading import Folder

Modifier = Annotated[int, between(-20, 20)]


class Incoming(TypedDict):
    name: OptionalName
    tier: NotRequired[Tier]


class Weights(TypedDict, total=False):
    # Power and story tags count +1 and weaknesses -1; inverted tags count the other way.
    tags: list[Id]
    inverted: list[Id]
    helpful: list[Id]
    detrimental: list[Id]


class Picks(Weights, total=False):
    move: Name
    burn: Id | None
    modifier: Modifier
    dynamite: bool
    target: Id | None
    # A target that has no sheet yet.
    target_name: OptionalName
    incoming: Incoming | None
    # The waiting status that Face Danger is rolled against.
    facing: Id | None


class Ruling(TypedDict, total=False):
    struck: list[str]
    added: list[str]
    modifier: int
    dynamite: bool
    # Points offered, by the id of the crewmate's sheet: positive for Help, negative for Hurt.
    help: dict[str, int]


@dataclass
class Reckoning:
    move: Move | None
    terms: list[Term] = field(default_factory=list)
    # The tags, statuses and bonds behind the terms.
    rows: dict[str, Effect | Bond] = field(default_factory=dict)
    themes: dict[str, Theme] = field(default_factory=dict)
    # Why the roll is Dynamite, if it is.
    dynamite: str = ""
    # A preview leaves out what is wrong; a roll refuses it.
    problems: list[Refusal] = field(default_factory=list)

    @property
    def power(self) -> int:
        return total_of(self.terms)

    @property
    def burns(self) -> bool:
        return any(term.kind == "burn" and not term.void for term in self.terms)

    @property
    def p(self) -> int:
        """The number that the move's effects go by."""
        themes = [term.value for term in self.terms if term.kind == "themes"]
        return themes[0] if themes else max(self.power, 1)

    def why_not_burnable(self, tag: Tag, sheet: Sheet) -> str:
        """Empty if this character can burn it for a hit on this move."""
        if tag.kind != "power" or tag.sheet_id != sheet.id or self.themes[tag.theme_id or ""].kind == "crew":
            return f"“{tag.name}” can't be burnt for a hit: only a character's own power tags can."
        if self.move and self.move.counts_themes:
            return f"{self.move.name} takes no tags, so none can be burnt for it."
        return ""


class _Reckoner:
    def __init__(self, table: Table, seat: Seat, sheet: Sheet, move: Move | None) -> None:
        self.folder, self.seat, self.sheet = Folder.in_play(table), seat, sheet
        self.tags, self.statuses = self.folder.every(Tag), self.folder.every(Status)
        self.out = Reckoning(move, themes=self.folder.every(Theme))

    def add(self, row: Effect, kind: str, label: str, value: int) -> None:
        if row.id in self.out.rows:
            raise BadInput(f"“{row.name}” is picked twice. It counts once in a roll.")
        self.out.rows[row.id] = row
        self.out.terms.append(Term(kind, label, value, row.id, row.duration == "temporary"))

    def visible(self, row: Effect | None) -> bool:
        return row is not None and (self.seat.is_mc or self.seat.may_see(row.audience()))

    def usable_tag(self, tag_id: str) -> Tag:
        tag = self.tags.get(tag_id)
        if tag is None or not self.visible(tag):
            raise NotFound("A picked tag isn't here. It may have been used up or removed.")
        if tag.theme_id and tag.sheet_id != self.sheet.id and tag.sheet.kind != "crew":
            raise NotYours(f"“{tag.name}” is {tag.sheet.name}'s own. They can lend a hand with Help.")
        if tag.theme_id and self.out.themes[tag.theme_id].lost:
            raise NotAllowed(f"“{tag.name}” went with its theme.")
        if tag.burnt:
            raise NotAllowed(f"“{tag.name}” is burnt, and can't be used until it is recovered.", code="burnt")
        return tag

    def tag(self, tag_id: str, sign: int) -> None:
        tag = self.usable_tag(tag_id)
        value = -sign if tag.kind == "weakness" else sign
        self.add(tag, "weakness" if tag.kind == "weakness" and value < 0 else "tag", tag.name, value)

    def burn(self, tag_id: str, sign: int) -> None:
        tag = self.usable_tag(tag_id)
        if why := self.out.why_not_burnable(tag, self.sheet):
            raise NotAllowed(why)
        self.add(tag, "burn", tag.name, BURN_POWER)

    def status(self, status_id: str, sign: int) -> None:
        status = self.statuses.get(status_id)
        if status is None or not self.visible(status):
            raise NotFound("A picked status isn't here. It may have been removed.")
        self.add(status, "status", status.label, sign * status.tier)

    def help(self, helper_id: str, points: int) -> None:
        for bond in self.folder.parts(Bond, helper_id):
            # The holder may have spent the points elsewhere since offering them.
            if bond.toward_id == self.sheet.id and (points := max(min(points, bond.help), -bond.hurt)):
                self.out.rows[bond.id] = bond
                label = f"{'Help' if points > 0 else 'Hurt'} from {bond.sheet.name}"
                self.out.terms.append(Term("help", label, points, bond.id))

    def dynamite_improvement(self) -> str:
        used = {row.theme_id for t in self.out.terms if not t.void and isinstance(row := self.out.rows.get(t.id), Tag)}
        for each in self.folder.every(Improvement).values() if self.out.move else ():
            mine = each.sheet_id == self.sheet.id or each.sheet.kind == "crew"
            applies = (each.dynamite_always or each.theme_id in used) and not self.out.themes[each.theme_id].lost
            if mine and applies and self.out.move and each.dynamite_move == self.out.move.key:
                return each.name
        return ""


def reckon(table: Table, seat: Seat, sheet: Sheet, picks: Picks, ruling: Ruling) -> Reckoning:
    move = rulebook.move_by_key(table, picks.get("move", ""))
    reckoner = _Reckoner(table, seat, sheet, move)
    out, burn = reckoner.out, picks.get("burn")
    if move and move.counts_themes:
        count = sum(t.kind == move.counts_themes and not t.lost for t in reckoner.folder.parts(Theme, sheet.id))
        out.terms.append(Term("themes", f"{move.counts_themes.title()} themes", count))

    picked = {*picks.get("tags", []), *picks.get("inverted", [])}
    for take, ids, sign in (
        (reckoner.burn, [burn] if burn else [], 1),
        (reckoner.tag, [*picks.get("tags", []), *(each for each in ruling.get("added", []) if each not in picked)], 1),
        (reckoner.tag, picks.get("inverted", []), -1),
        (reckoner.status, picks.get("helpful", []), 1),
        (reckoner.status, picks.get("detrimental", []), -1),
    ):
        for row_id in dict.fromkeys(ids):
            try:
                if row_id != burn or take != reckoner.tag:
                    take(row_id, sign)
            except Refusal as problem:
                # The roller can't drop what the MC added, so it must not stand in their way.
                if row_id in picked or row_id not in ruling.get("added", []):
                    out.problems.append(problem)
    for helper_id, points in ruling.get("help", {}).items():
        reckoner.help(helper_id, points)
    for label, value in (("modifier", picks.get("modifier")), ("the MC's modifier", ruling.get("modifier"))):
        if value:
            out.terms.append(Term("modifier", label, value))

    struck = ruling.get("struck", [])
    terms = [replace(term, void="struck by the MC") if term.id in struck else term for term in out.terms]
    out.terms = weigh(terms, rulebook.house_rules(table.house_rules))
    said = "the MC's say" if ruling.get("dynamite") else "declared" if picks.get("dynamite") else ""
    out.dynamite = reckoner.dynamite_improvement() or said
    return out


class TermView(TypedDict):
    id: str
    kind: str
    label: str
    value: int
    # Why it adds nothing; empty when it counts.
    void: str


def term_views(reckoning: Reckoning, seat: Seat | None) -> list[TermView]:
    """The sum as one seat may see it; with no seat, as anyone may."""
    views = []
    for term in reckoning.terms:
        audience = reckoning.rows[term.id].audience() if term.id else None
        if audience is None or (seat and seat.may_see(audience)):
            views.append(TermView(id=term.id, kind=term.kind, label=term.label, value=term.value, void=term.void))
        elif not term.void:
            views.append(TermView(id="", kind="hidden", label="something hidden", value=term.value, void=""))
    return views

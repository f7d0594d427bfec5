"""How sheets, cases and all that is written on them read to a search."""

from collections.abc import Iterator

from django.db.models import Prefetch, prefetch_related_objects
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

from campaigns.models import MC_ONLY, Audience
from campaigns.routes import route
from campaigns.search.sources import BEARS_ON, Document, Kind, findable, joined
from sheets.models import (
    Case,
    Clock,
    DangerMove,
    Handout,
    Improvement,
    Injury,
    Lead,
    Power,
    Sheet,
    SheetPart,
    Status,
    Tag,
    Theme,
)
from sheets.models.cases import is_named
from sheets.models.sheet import UNNAMED
from sheets.move_text import without_braces
from sheets.notes.links import as_words, without_names

CASE, PLACE = Kind("case", _("case"), 10), Kind("place", _("place"), 20)
SHEET_RANKS = {"character": 0, "hero": 0, "crew": 1, "person": 5, "scene": 22, "danger": 24}
SHEETS = {key: Kind(key, label, SHEET_RANKS[key]) for key, label in Sheet.Kind.choices}
HANDOUTS = {key: Kind(key, label, 30) for key, label in Handout.Kind.choices}
CLOCK = Kind("clock", _("clock"), 35)
THEME, TAG, STATUS = (
    Kind("theme", _("theme"), 40),
    Kind("tag", ngettext_lazy("tag", "tags", 1), 42),
    Kind("status", _("status"), 44),
)
IMPROVEMENT, MOVE = Kind("improvement", _("improvement"), 46), Kind("move", _("move"), 60)
POWER, INJURY = Kind("power", _("power"), 40), Kind("injury", _("Injury"), 44)

# A lead makes its place known by name.
BEARS_ON[Lead] = "target"


def for_the_table(text: str, name: str) -> str:
    """Of the MC's text. A link's name is left out, since what it leads to may be secret; that is found by itself."""
    return without_names(without_braces(text)).replace("$name", name)


def _load_leads(sheets: list[Sheet]) -> None:
    if unopened := [sheet for sheet in sheets if sheet.kind == "scene" and sheet.hidden]:
        prefetch_related_objects(unopened, Prefetch("leads_here", Lead.objects.select_related("handout__sheet")))


@findable(Sheet, "scene case", _load_leads)
def _sheet(sheet: Sheet) -> Iterator[Document]:
    kind, audience, case = PLACE if sheet.case else SHEETS[sheet.kind], sheet.audience(), sheet.case
    name, shown = ("", "") if sheet.name == UNNAMED and sheet.kind == "scene" else (sheet.name, sheet.shown_name)
    known_case = case if case and case.audience() is None else None
    if sheet.kind in Sheet.OF_PLAYERS:
        public = whole = as_words(joined(sheet.mythos, sheet.logos, sheet.nemeses, sheet.notes))
    else:
        whole = joined(sheet.alias, sheet.description, sheet.mythos, sheet.logos, sheet.notes)
        public = for_the_table(sheet.description, shown) if sheet.description_shown else ""
    if audience is None:
        yield Document(None, kind, shown, public, sheet.url, known_case.name if known_case else "")
    elif sheet.kind == "scene" and sheet.hidden and is_named(sheet, sheet.leads_here.all()):
        url = known_case.url if known_case else route("main", sheet.campaign_id)
        yield Document(None, kind, shown, "", url, known_case.name if known_case else "")
    within = str(_("Library")) if sheet.in_library else case.name if case else sheet.scene.name if sheet.scene else ""
    yield Document(MC_ONLY, kind, name, as_words(joined(whole, sheet.mc_notes)), sheet.url, within)


def _on_its_sheet(part: SheetPart, kind: Kind, title: str, text: str, audience: Audience) -> Document:
    sheet = part.sheet
    within = sheet.name if audience == MC_ONLY else sheet.shown_name
    return Document(audience, kind, title, text, f"{sheet.url}#at-{part.id}", within)


def _plainly(part: SheetPart, kind: Kind, title: str, text: str = "") -> list[Document]:
    """For what reads the same to all who see it."""
    return [_on_its_sheet(part, kind, title, text, part.audience())]


def _prepared(part: Handout | DangerMove, kind: Kind) -> Iterator[Document]:
    if part.audience() is None:
        name, text = (for_the_table(each, part.sheet.shown_name) for each in (part.name, part.text))
        yield _on_its_sheet(part, kind, name, text, None)
    yield _on_its_sheet(part, kind, part.name, as_words(part.text), MC_ONLY)


ON_A_SHEET = "sheet__scene"
findable(Handout, ON_A_SHEET)(lambda handout: _prepared(handout, HANDOUTS[handout.kind]))
findable(DangerMove, ON_A_SHEET)(lambda move: _prepared(move, MOVE))
findable(Tag, ON_A_SHEET)(lambda tag: _plainly(tag, TAG, tag.name, tag.note))
findable(Status, ON_A_SHEET)(lambda status: _plainly(status, STATUS, status.label))
findable(Improvement, ON_A_SHEET)(lambda each: _plainly(each, IMPROVEMENT, each.name, each.text))
findable(Power, ON_A_SHEET)(lambda power: _plainly(power, POWER, power.name, power.text))
findable(Injury, ON_A_SHEET)(lambda injury: _plainly(injury, INJURY, injury.name))
findable(Theme, ON_A_SHEET)(
    lambda theme: _plainly(theme, THEME, theme.title, joined(theme.themebook, theme.motivation, theme.flipside))
)


@findable(Case)
def _case(case: Case) -> Iterator[Document]:
    if case.audience() is None:
        known = joined(*(for_the_table(each, case.name) for each in (case.hook, case.truth * case.truth_shown)))
        yield Document(None, CASE, case.name, known, case.url)
    yield Document(MC_ONLY, CASE, case.name, as_words(joined(case.hook, case.truth, case.notes)), case.url)


@findable(Clock, "case holder__scene")
def _clock(clock: Clock) -> Iterator[Document]:
    on, url = clock.on, f"{clock.on.url}#at-{clock.id}"
    if clock.audience() is None:
        shown = on.shown_name if isinstance(on, Sheet) else on.name
        reached = joined(*(for_the_table(each, shown) for each in clock.segments[: clock.filled]))
        yield Document(None, CLOCK, for_the_table(clock.name, shown), reached, url, shown)
    yield Document(MC_ONLY, CLOCK, clock.name, joined(*clock.segments), url, on.name)

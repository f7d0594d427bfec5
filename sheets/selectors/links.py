"""What a `[[link]]` leads to. Text holds the name, which is looked up when it is read."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple, TypedDict

from campaigns.access.visibility import Sight, Table, kept
from campaigns.operations import reading
from campaigns.operations.inputs import OptionalName
from sheets.models import Case, DangerMove, Handout, Lead, Sheet
from sheets.models.cases import is_named
from sheets.move_text import without_braces
from sheets.notes.links import LINK, WITHHELD, as_words, key_of, renamed, written_name

# What can be linked to, and the columns that it goes by.
NAMES: dict[Any, tuple[str, ...]] = {Sheet: ("name", "alias"), Case: ("name",), Handout: ("name",)}
# What players name comes last, so that they can't take over a link by guessing a secret name.
RANKS = {"person": 0, "scene": 0, "danger": 3}
MOST_OFFERED, LOOKED_UP_AT_ONCE = 8, 50


class Named(NamedTuple):
    """Something that can be linked to."""

    id: str
    kind: str
    name: str
    # The name that players read, and empty while they don't know of it.
    known_as: str
    alias: str
    url: str
    # Whether players can open its page.
    open_to_all: bool
    case_id: str
    # Of namesakes, the lowest is meant.
    rank: int


class Offer(TypedDict):
    # As it goes between the brackets.
    name: str
    kind: str
    hidden: bool


class Offers(TypedDict):
    names: list[Offer]


def _known_by_name(table: Table, sheet: Sheet) -> bool:
    if sheet.kind != "scene" or not sheet.case_id:
        return False
    return is_named(sheet, table.rows(Lead, target_id=sheet.id))


def case_of(row: Any) -> str:
    """The id of the case that a row lies in, if any. Its links prefer that case's things."""
    while row is not None and not isinstance(row, Case):
        if case_id := getattr(row, "case_id", None):
            return str(case_id)
        row = getattr(row, "sheet", None) or getattr(row, "scene", None)
    return row.id if row else ""


def named(table: Table, row: Sheet | Case | Handout) -> Named:
    public = row.audience() is None
    if isinstance(row, Case):
        return Named(row.id, "case", row.name, row.name * public, "", row.url, public, row.id, 1)
    if isinstance(row, Handout):
        known_as, url = without_braces(row.name) * public, f"{row.sheet.url}#handout-{row.id}"
        return Named(row.id, row.kind, row.name, known_as, "", url, public, case_of(row), 2)
    known_as = str(row.shown_name) if public or _known_by_name(table, row) else ""
    rank = 4 if row.in_library else RANKS.get(row.kind, 5)
    return Named(row.id, row.kind, row.name, known_as, row.alias, row.url, public, case_of(row), rank)


@kept
def _ids_by_key(table: Table, model: Any) -> dict[str, list[str]]:
    """Only names are read, and only for a text that has a link in it."""
    found = defaultdict(list)
    rows = model.objects.filter(campaign_id=table.campaign.id).exclude(name="").order_by("id")
    for row_id, *names in rows.values_list("id", *NAMES[model]):
        for key in {key_of(name) for name in names if name}:
            found[key].append(row_id)
    return dict(found)


@kept
def namesakes(table: Table, *keys: str) -> list[Named]:
    """Whatever has one of these names or aliases, secret or not."""
    found = []
    for model in NAMES:
        if ids := tuple(row_id for key in keys for row_id in _ids_by_key(table, model).get(key, ())):
            found += [named(table, row) for row in table.rows(model, id__in=ids)]
    return found


def meant(candidates: Iterable[Named], key: str, case_id: str, *, secrets: bool) -> Named | None:
    """Without `secrets`, only what the table knows counts, so that trying a name tells a player nothing."""
    fitting = (
        each
        for each in candidates
        if key and key in ((key_of(each.name), key_of(each.alias)) if secrets else (key_of(each.known_as),))
    )

    def distance(each: Named) -> tuple[Any, ...]:
        near = each.kind == "person" or each.case_id == case_id
        return bool(case_id) and not near, each.rank, secrets and key_of(each.name) != key, each.id

    return min(fitting, key=distance, default=None)


def target_of(table: Table, name: str, case_id: str = "", *, secrets: bool) -> Named | None:
    key = key_of(name)
    return meant(namesakes(table, key), key, case_id, secrets=secrets)


def for_players(table: Table, text: str, name: str = "", case_id: str = "") -> str:
    """The MC's text without its braces, and with each link as the table knows its target. It is still Markdown."""

    def known(link: re.Match[str]) -> str:
        if not (target := target_of(table, link[1], case_id, secrets=True)):
            return link[0]
        return renamed(link, target.known_as) if target.known_as else link[2] or WITHHELD

    return LINK.sub(known, without_braces(text)).replace("$name", name or "$name")


def said_aloud(table: Table, text: str, name: str = "", case_id: str = "") -> str:
    """Like `for_players`, with links as plain words: for the log, and whatever else is never formatted."""
    return as_words(for_players(table, text, name, case_id))


def read_out(part: Handout | DangerMove) -> list[str]:
    """Its name and its text, as the table hears them."""
    table, sheet = Table(part.campaign), part.sheet
    return [said_aloud(table, text, sheet.shown_name, case_of(sheet)) for text in (part.name, part.text)]


def readable(sight: Sight, text: str, name: str = "", case_id: str = "") -> str:
    """The MC's text, for this seat. The MC gets it as written, to edit it."""
    return text if sight.seat.sees_secrets else for_players(sight.table, text, name, case_id)


@reading("names")
def read_names(sight: Sight, *, q: OptionalName = "", shared: bool = False) -> Offers:
    """Names for a `[[link]]` that have a word beginning with `q`. `shared` keeps to those that players know."""
    secrets, start = sight.seat.sees_secrets and not shared, key_of(q)
    fitting = {key for model in NAMES for key in _ids_by_key(sight.table, model) if f" {start}" in f" {key}"}
    keys = sorted(fitting, key=lambda key: (not key.startswith(start), key))
    offers: list[Offer] = []
    while keys and len(offers) < MOST_OFFERED:
        some, keys = keys[:LOOKED_UP_AT_ONCE], keys[LOOKED_UP_AT_ONCE:]
        candidates = namesakes(sight.table, *some)
        for key in some:
            if target := meant(candidates, key, "", secrets=secrets):
                name = next(each for each in (target.known_as, target.name, target.alias) if key_of(each) == key)
                offers.append(Offer(name=written_name(name), kind=target.kind, hidden=not target.known_as))
    return Offers(names=offers[:MOST_OFFERED])

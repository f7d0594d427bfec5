"""A link holds a name, so it is rewritten when that name changes, in the same step and the same undo."""

import re
from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from typing import Any, NamedTuple

from django.db.models import Q

from campaigns.access.visibility import Table
from campaigns.history.changes import Change, model_of
from campaigns.models import TEXT_LENGTH, Row
from campaigns.operations.act import FOLLOW_UPS, Act
from sheets.models import Case, DangerMove, Handout, Sheet
from sheets.notes.links import LINK, key_of, renamed
from sheets.selectors.links import NAMES, Named, case_of, meant, named, namesakes

NAMING = {"name", "alias", "name_shown"}
LINKABLE = {model._meta.label_lower for model in NAMES}


class Linking(NamedTuple):
    model: type[Row]
    columns: list[str]
    # Whether players read this column of this row whole, so that it may only ever hold what they know.
    shared: Callable[[Any, str], bool]


LINKING: list[Linking] = []


def holds_links(model: type[Row], columns: str, *, shared: Callable[[Any, str], bool] | bool = False) -> None:
    """Say which columns are notes."""
    LINKING.append(Linking(model, columns.split(), shared if callable(shared) else lambda row, column: shared))


holds_links(
    Sheet,
    "notes mc_notes nemeses description",
    shared=lambda sheet, column: sheet.kind in Sheet.OF_PLAYERS and column != "mc_notes",
)
holds_links(Case, "hook truth notes")
holds_links(Handout, "text")
holds_links(DangerMove, "text")


def _as_it_was(table: Table, change: Change) -> tuple[Named, Named | None]:
    """And as it is, unless it is gone. What is gone is taken for secret if it was by its own fields."""
    model, before = model_of(change), change["before"] or {}
    if change["after"] is None:
        row: Any = model(id=change["id"], **before)
        secret = row.state == "prepared" if model is Case else row.hidden or getattr(row, "in_library", False)
        known_as = "" if secret else str(getattr(row, "shown_name", row.name))
        alias, case_id = before.get("alias", ""), before.get("case_id") or ""
        return Named(row.id, before.get("kind", ""), row.name, known_as, alias, "", False, case_id, 9), None
    row = model._default_manager.get(id=change["id"])
    old = copy(row)
    vars(old).update({name: before[name] for name in NAMING & before.keys()})
    return named(table, old), named(table, row)


def _notes_with_links(act: Act) -> Iterator[tuple[Row, str, bool]]:
    for model, columns, shared in LINKING:
        linked = Q.create([(f"{column}__contains", "[[") for column in columns], Q.OR)
        for row in model._default_manager.filter(linked, campaign=act.campaign).order_by("id"):
            yield from ((row, column, shared(row, column)) for column in columns)


def _followed(
    table: Table, moved: dict[str, tuple[Named, Named | None]], row: Row, shared: bool, link: re.Match[str]
) -> str:
    key = key_of(link[1])
    olds = [old for old, _new in moved.values() if key in map(key_of, (old.name, old.alias, old.known_as))]
    if not olds:
        return link[0]
    others, case_id = [each for each in namesakes(table, key) if each.id not in moved], case_of(row)
    old = meant([*others, *olds], key, case_id, secrets=not shared)
    if old is None or old.id not in moved:
        return link[0]
    if (new := moved[old.id][1]) is None:
        # A link to nothing reads as it was typed, which would give a secret name away.
        return link[0] if shared or key_of(old.known_as) == key else f"{{{link[0]}}}{link[2] or ''}"
    name = new.known_as if shared else new.name if key_of(old.name) == key else new.alias or new.name
    leads_to = meant(namesakes(table, key_of(name)), key_of(name), case_id, secrets=not shared)
    return renamed(link, name) if key_of(name) != key and leads_to and leads_to.id == old.id else link[0]


def follow_names(act: Act) -> None:
    changes = [
        change
        for change in act.changes.as_list()
        if change["model"] in LINKABLE and NAMING & (change["before"] or {}).keys()
    ]
    # An undo puts the notes back by itself.
    if not changes or act.strikes or not (notes := list(_notes_with_links(act))):
        return
    table = Table(act.campaign)
    moved = {change["id"]: _as_it_was(table, change) for change in changes}
    for row, column, shared in notes:
        text = LINK.sub(partial(_followed, table, moved, row, shared), getattr(row, column))
        if len(text) <= TEXT_LENGTH:
            act.update(row, **{column: text})


FOLLOW_UPS.append(follow_names)

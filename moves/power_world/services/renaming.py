"""Scores, moves and declared rolls refer to an Attribute by its name, so they follow it when that changes."""

from copy import copy

from django.utils.translation import gettext as _

from campaigns.access.visibility import Table
from campaigns.history.changes import Fields, fields_of
from campaigns.models import NAME_LENGTH
from campaigns.operations.act import Act
from campaigns.services.undo import AFTER_UNDO
from moves.models import Attribute, HeroRoll, PlaybookMove
from sheets.models import Score

Naming = Score | PlaybookMove | HeroRoll


def _naming(table: Table, attribute: str) -> list[Naming]:
    rows: list[Naming] = [*table.rows(Score), *table.rows(PlaybookMove), *table.rows(HeroRoll, state="declared")]
    return [row for row in rows if row.attribute.casefold() == attribute.casefold()]


def _leave(act: Act, row: Naming) -> None:
    """On the record, unchanged: it had this name before the Attribute did, and an undo must not carry it off."""
    act.changes.record(row, fields_of(row, ["attribute"]), fields_of(row, ["attribute"]))


def _step_aside(act: Act, score: Score, name: str) -> None:
    number = 0
    while not number or score.rivals():
        number += 1
        renamed = _("{name} (old {number})").format(name=name[: NAME_LENGTH - 24], number=number)
        act.update(score, attribute=renamed)


def follow_rename(act: Act, old: str, new: str) -> None:
    """A score that was kept from a removed Attribute of the new name counts again, unless the Hero has another."""
    table = Table(act.campaign)
    following = {row.id: row for row in _naming(table, old)}
    scores = {row.sheet_id: row for row in following.values() if isinstance(row, Score)}
    for kept in _naming(table, new) if old.casefold() != new.casefold() else ():
        rival = scores.get(kept.sheet_id) if isinstance(kept, Score) else None
        if rival and rival.value and isinstance(kept, Score):
            _step_aside(act, kept, new)
            continue
        if rival:
            act.delete(following.pop(rival.id))
        _leave(act, kept)
    for row in following.values():
        act.update(row, attribute=new)


def _follow_undone_rename(act: Act, attribute: Attribute, was: Fields, touched: set[str]) -> None:
    """Undo has put back what the rename changed. What has taken up the name since must follow too."""
    if was.get("name", attribute.name) == attribute.name:
        return
    table = Table(act.campaign)
    for row in _naming(table, attribute.name):
        _leave(act, row)
    for row in _naming(table, was["name"]):
        trial = copy(row)
        trial.attribute = attribute.name
        if row.id in touched:
            _leave(act, row)
        elif not trial.rivals():
            act.update(row, attribute=attribute.name)


AFTER_UNDO[Attribute] = _follow_undone_rename

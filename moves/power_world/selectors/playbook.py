"""The campaign's Attributes, moves and settings, which the whole table may read."""

from dataclasses import asdict, fields
from typing import Any, TypedDict, cast

from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from campaigns.access.visibility import Sight, Table, kept
from campaigns.errors import BadInput
from campaigns.operations import presents, reading
from moves.models import Attribute, PlaybookMove
from moves.power_world.rules import starter
from moves.power_world.rules.dice import Settings
from moves.power_world.selectors.starter_words import (
    attribute_phrase,
    attributes_as_read,
    in_phrases,
    move_as_read,
    wordings_of,
)

GAME = "power-world"
GROUP_NAMES = {
    "core": gettext_noop("Core moves"),
    "extended": gettext_noop("Extended moves"),
    "mortality": gettext_noop("Mortality moves"),
    "narrator": gettext_noop("Narrator moves"),
}


class AttributeView(TypedDict):
    id: str
    name: str
    about: str
    starter: bool


class PlaybookMoveView(TypedDict):
    id: str
    # The name as a slug.
    key: str
    group: str
    name: str
    trigger: str
    # Empty if the roller picks one.
    attribute: str
    # One that it rolled, which has left the playbook. It is rolled again if it comes back.
    former_attribute: str
    results: dict[str, str]
    picks: dict[str, int]
    options: list[str]
    starter: bool


class MoveList(TypedDict):
    key: str
    name: str
    moves: list[PlaybookMoveView]


class Playbook(TypedDict):
    attributes: list[AttributeView]
    moves: list[PlaybookMoveView]
    settings: dict[str, Any]
    # Says so while any of it is Lamplight's starter set.
    notice: str


def settings_of(table: Table) -> Settings:
    return Settings(**{each.name: value for each in fields(Settings) if (value := table.house_rules.get(each.name))})


def attribute_names(table: Table) -> dict[str, str]:
    """Each Attribute's name, under the form in which names are compared."""
    return {row.name.casefold(): row.name for row in table.rows(Attribute)}


def known_attribute(table: Table, name: str) -> str:
    """Its stored name, or nothing."""
    names, wanted = attribute_names(table), name.casefold()
    starters = (each for each in names.values() if wanted in wordings_of(attribute_phrase(table, each)))
    return names.get(wanted) or next(starters, "")


def attribute_called(table: Table, name: str, field: str = "attribute") -> str:
    if not (known := known_attribute(table, name)):
        names = attributes_as_read(table)
        message = (
            _("The playbook has no Attribute called “{name}”. It has {names}.")
            if names
            else _("The playbook has no Attribute called “{name}”. The Narrator has yet to add any.")
        )
        raise BadInput.on(field, message.format(name=name, names=", ".join(names.values())))
    return known


@presents(Attribute)
def attribute_view(sight: Sight, row: Attribute) -> AttributeView:
    return AttributeView(id=row.id, name=row.name, about=row.about, starter=row.starter)


def _move_view(row: PlaybookMove, names: dict[str, str]) -> PlaybookMoveView:
    return PlaybookMoveView(
        id=row.id,
        key=slugify(row.name, allow_unicode=True),
        group=row.group,
        name=row.name,
        trigger=row.trigger,
        attribute=names.get(row.attribute.casefold(), ""),
        former_attribute="" if row.attribute.casefold() in names else row.attribute,
        results=row.results,
        picks=row.picks,
        options=row.options,
        starter=row.starter,
    )


@presents(PlaybookMove)
def move_view(sight: Sight, row: PlaybookMove) -> PlaybookMoveView:
    return _move_view(row, attribute_names(sight.table))


def moves_of(table: Table) -> list[PlaybookMoveView]:
    def load() -> list[PlaybookMoveView]:
        names = attribute_names(table)
        return [_move_view(row, names) for row in table.rows(PlaybookMove)]

    return table.once("playbook moves", load)


def move_called(table: Table, name: str, *, narrators: bool = False, field: str = "move") -> PlaybookMoveView:
    """By id, name or slug: one of the Heroes' moves, or one of the Narrator's."""
    moves = [move for move in moves_of(table) if (move["group"] == "narrator") == narrators]
    found = [move for move in moves if name.casefold() in (move["id"], move["name"].casefold())]
    found += [move for move in moves if move["key"] == name]
    found = found or [move for move in moves if name.casefold() in wordings_of(in_phrases(move)["name"])]
    if not found:
        message = (
            _("“{name}” isn't a move that the Narrator can make. The playbook has: {keys}.")
            if narrators
            else _("“{name}” isn't a move that a Hero can make. The playbook has: {keys}.")
        )
        raise BadInput.on(field, message.format(name=name, keys=", ".join(move["key"] for move in moves) or _("none")))
    return found[0]


@kept
def moves_as_read(table: Table) -> list[PlaybookMoveView]:
    return [cast(PlaybookMoveView, move_as_read(table, move)) for move in moves_of(table)]


def by_group(moves: list[PlaybookMoveView], *groups: str) -> list[MoveList]:
    return [
        MoveList(key=group, name=_(GROUP_NAMES[group]), moves=[move for move in moves if move["group"] == group])
        for group in groups or PlaybookMove.Group.values
    ]


def heroes_moves(table: Table) -> list[MoveList]:
    return by_group(moves_as_read(table), "core", "extended", "mortality")


def starter_notice(table: Table) -> str:
    return _(starter.NOTICE) if any(row.starter for row in (*table.rows(Attribute), *table.rows(PlaybookMove))) else ""


@reading("playbook", game=GAME)
def read_playbook(sight: Sight) -> Playbook:
    """The campaign's Attributes, its four lists of moves, and its settings."""
    return Playbook(
        attributes=[attribute_view(sight, row) for row in sight.table.rows(Attribute)],
        moves=moves_of(sight.table),
        settings=asdict(settings_of(sight.table)),
        notice=starter_notice(sight.table),
    )

"""The starter playbook in each reader's language, for as long as it hasn't been rewritten.

It is stored in the language that its campaign began in. Those names stay the keys of scores, of files and of the API.
"""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any

from campaigns.access.visibility import Table
from campaigns.languages import in_every_language
from campaigns.phrases import Phrase
from campaigns.wording import worded
from moves.models import Attribute
from moves.models.power_world import PlaybookRow
from moves.power_world.rules import starter


def starter_phrases() -> Iterator[Phrase]:
    for pair in starter.ATTRIBUTES.items():
        yield from pair
    for move in starter.MOVES:
        yield from (move["name"], move["trigger"], *move["results"].values(), *move.get("options", ()))


@cache
def _by_wording() -> dict[str, Phrase]:
    return {text: phrase for phrase in starter_phrases() for text in in_every_language(partial(worded, phrase))}


def phrase_of(text: str, is_starter: bool | None) -> str:
    """A `Phrase`, to be worded for its reader, unless somebody typed it."""
    return _by_wording().get(text, text) if is_starter else text


def in_phrases(move: Mapping[str, Any]) -> dict[str, Any]:
    """A move of the playbook's, or a roll's copy of one."""
    if not move.get("starter"):
        return dict(move)
    known = partial(phrase_of, is_starter=True)
    return {
        **move,
        "name": known(move.get("name", "")),
        "trigger": known(move.get("trigger", "")),
        "results": {outcome: known(text) for outcome, text in move.get("results", {}).items()},
        "options": list(map(known, move.get("options", ()))),
    }


def attribute_phrase(table: Table, name: str) -> str:
    return phrase_of(name, any(row.starter and row.name == name for row in table.rows(Attribute)))


def attribute_as_read(table: Table, name: str) -> str:
    """Forms send it back, so it gives way to an Attribute that really has that name."""
    read = worded(attribute_phrase(table, name))
    return name if any(row.name.casefold() == read.casefold() for row in table.rows(Attribute)) else read


def scores_as_read(table: Table, scores: Mapping[str, int]) -> list[tuple[str, int]]:
    """As pairs: in a template, `scores.items` would find an Attribute that is called "items"."""
    return [(attribute_as_read(table, name), value) for name, value in scores.items()]


def about_as_read(attribute: Attribute) -> str:
    return worded(phrase_of(attribute.about, attribute.starter))


def move_as_read(table: Table, move: Mapping[str, Any]) -> dict[str, Any]:
    words = in_phrases(move)
    return words | {
        "name": worded(words["name"]),
        "trigger": worded(words["trigger"]),
        "attribute": attribute_as_read(table, words["attribute"]),
        "results": {outcome: worded(text) for outcome, text in words["results"].items()},
        "options": list(map(worded, words["options"])),
    }


def starter_called(table: Table, model: type[PlaybookRow], name: str) -> str:
    """The stored name of the starter that any language knows by this one, if there is one."""
    meant = {phrase for text, phrase in _by_wording().items() if text.casefold() == name.casefold()}
    return next((row.name for row in table.rows(model) if row.starter and _by_wording().get(row.name) in meant), "")

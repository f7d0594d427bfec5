"""The starter playbook in each reader's language, but for the words that the Narrator has rewritten.

It is stored in the language that its campaign began in. Those names stay the keys of scores, of files and of the API.
"""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from typing import Any

from campaigns.access.visibility import Table, kept
from campaigns.languages import in_every_language
from campaigns.phrases import Phrase
from campaigns.wording import worded
from moves.models import Attribute
from moves.power_world.rules import starter


def _sentences(move: Mapping[str, Any]) -> list[Any]:
    return [move.get("trigger", ""), *move.get("results", {}).values(), *move.get("options", ())]


# By each sentence of a starter move, all that move's words.
SAME_MOVE = {text: (move["name"], *_sentences(move)) for move in starter.MOVES for text in _sentences(move)}


def starter_phrases() -> Iterator[Phrase]:
    for pair in starter.ATTRIBUTES.items():
        yield from pair
    for move in starter.MOVES:
        yield from (move["name"], *_sentences(move))


@cache
def _by_wording() -> dict[str, Phrase]:
    return {text: phrase for phrase in starter_phrases() for text in in_every_language(partial(worded, phrase))}


def phrase_of(text: str, is_starter: bool | None = True) -> str:
    """A `Phrase`, to be worded for its reader, unless somebody typed it."""
    return _by_wording().get(text, text) if is_starter else text


def in_phrases(move: Mapping[str, Any]) -> dict[str, Any]:
    """A move of the playbook's, or a roll's copy of one."""
    # A move that has been edited is still the starter's while it has any of that one's sentences.
    ours = set[str]().union(*(SAME_MOVE.get(phrase_of(text), ()) for text in _sentences(move)))

    def known(text: str) -> str:
        return phrase if (phrase := phrase_of(text)) in ours else text

    return {
        **move,
        "name": known(move.get("name", "")),
        "trigger": known(move.get("trigger", "")),
        "results": {outcome: known(text) for outcome, text in move.get("results", {}).items()},
        "options": list(map(known, move.get("options", ()))),
    }


def attribute_phrase(table: Table, name: str) -> str:
    return phrase_of(name, any(row.starter and row.name == name for row in table.rows(Attribute)))


@kept
def attributes_as_read(table: Table) -> dict[str, str]:
    """By stored name. Forms send these back, so each gives way to an Attribute that really has that name."""
    rows = table.rows(Attribute)
    taken = {row.name.casefold() for row in rows}
    read = {row.name: worded(phrase_of(row.name, row.starter)) for row in rows}
    return {name: name if words.casefold() in taken else words for name, words in read.items()}


def attribute_as_read(table: Table, name: str) -> str:
    return attributes_as_read(table).get(name, name)


def scores_as_read(table: Table, scores: Mapping[str, int]) -> list[tuple[str, int]]:
    """As pairs: in a template, `scores.items` would find an Attribute that is called "items"."""
    return [(attribute_as_read(table, name), value) for name, value in scores.items()]


def about_as_read(attribute: Attribute) -> str:
    return worded(phrase_of(attribute.about))


def move_as_read(table: Table, move: Mapping[str, Any]) -> dict[str, Any]:
    words = in_phrases(move)
    return words | {
        "name": worded(words["name"]),
        "trigger": worded(words["trigger"]),
        "attribute": attribute_as_read(table, words["attribute"]),
        "results": {outcome: worded(text) for outcome, text in words["results"].items()},
        "options": list(map(worded, words["options"])),
    }


def wordings_of(phrase: str) -> set[str]:
    """A starter's name in every language, as names are compared. What somebody typed has none."""
    if not isinstance(phrase, Phrase):
        return set()
    return {text.casefold() for text, each in _by_wording().items() if each == phrase}

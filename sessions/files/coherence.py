"""Checks that a file's records belong together, beyond each being well formed."""

from collections import Counter
from typing import Any

from django.db.models import ForeignKey, JSONField, Model

from campaigns.games import Game
from campaigns.models import Entry, HouseRules, Row
from sessions.files.records import columns, place_of
from sessions.files.renaming import Record, Records
from sessions.readers import ReadError
from sheets.models import Sheet, SheetPart, StatusLadder
from sheets.models.heroes import MOST_PP

# The lists among the JSON columns that hold one kind of value.
LISTS_OF = {"readers": str, "templates": str, "strikes": int}
# Undo brings rows back without counting them, so a true export can be somewhat over a cap.
SLACK = 2
# These numbers become counts of dice, and the exact odds of a million dice would take the server hours.
MOST_IN_JSON, MOST_IN_RULES = 5000, 100

Index = dict[str, tuple[type[Model], Record]]


def check_coherence(records: Records) -> None:
    index = _index(records)
    for model, some in records.items():
        for number, record in enumerate(some):
            place = place_of(model, number)
            for name, field in columns(model).items():
                if isinstance(field, ForeignKey) and record[name]:
                    _check_reference(model, record, field, index, f"{place}.{name}")
                elif name in LISTS_OF and isinstance(record[name], list):
                    _check_list(record[name], LISTS_OF[name], f"{place}.{name}")
                if isinstance(field, JSONField) and model is not Entry:
                    _check_numbers(
                        record[name], MOST_IN_RULES if model is HouseRules else MOST_IN_JSON, f"{place}.{name}"
                    )
            if record.get("spend_pp", 0) > MOST_PP:
                raise ReadError(f"{place}.spend_pp", f"it is beyond the limit of {MOST_PP}.")
            if model is StatusLadder:
                _check_tiers(record["tiers"], f"{place}.tiers")
        if issubclass(model, Row) and model.cap:
            _check_cap(model, some, *model.cap)


def check_kinds(records: Records, game: Game) -> None:
    for number, sheet in enumerate(records.get(Sheet, [])):
        if sheet["kind"] not in game.sheet_pages:
            raise ReadError(f"{place_of(Sheet, number)}.kind", f"{game.name} has no {sheet['kind']}.")


def _index(records: Records) -> Index:
    index: Index = {}
    for model, some in records.items():
        for number, record in enumerate(some if model is not Entry else ()):
            if record["id"] in index:
                raise ReadError(f"{place_of(model, number)}.id", "something else in the file has the same id.")
            index[record["id"]] = (model, record)
    return index


def _check_reference(model: type[Model], record: Record, field: Any, index: Index, place: str) -> None:
    found, target = index.get(record[field.attname], (None, {}))
    noun = field.related_model._meta.verbose_name
    if found is None or found is not field.related_model:
        raise ReadError(place, f"the {noun} that it names isn't in the file.")
    if found is model and target[field.attname]:
        raise ReadError(place, f"the {noun} that it names lies within another, and they don't nest.")
    parts = issubclass(model, SheetPart) and issubclass(found, SheetPart)
    if parts and target["sheet_id"] != record["sheet_id"]:
        raise ReadError(place, f"the {noun} that it names is on another sheet.")


def _check_list(values: list[Any], kind: type, place: str) -> None:
    if any(type(value) is not kind for value in values):
        raise ReadError(place, f"it must be a list of {'ids' if kind is str else 'whole numbers'}.")


def _check_numbers(value: Any, most: int, place: str) -> None:
    if _magnitude(value) > most:
        raise ReadError(place, f"its numbers add up to more than the limit of {most:,}.")


def _magnitude(value: Any) -> float:
    if isinstance(value, dict | list):
        return sum(map(_magnitude, value.values() if isinstance(value, dict) else value))
    return abs(value) if isinstance(value, int | float) else 0


def _check_tiers(tiers: Any, place: str) -> None:
    if not isinstance(tiers, list) or len(tiers) != 6 or not all(isinstance(word, str | None) for word in tiers):
        raise ReadError(place, "it must be a list of six words or nulls.")


def _check_cap(model: type[Row], some: list[Record], most: int, holder: str) -> None:
    counts: Counter[str] = Counter()
    for number, record in enumerate(some):
        counts[key := record.get(f"{holder}_id", "")] += 1
        if counts[key] > most * SLACK:
            cause = f"a {holder} holds at most {most:,} {model._meta.verbose_name_plural}."
            raise ReadError(place_of(model, number), cause)


def broken_rule(model: type[Model], place: str, error: Exception) -> ReadError:
    """The database's objection to a record, by the name of the constraint."""
    rule = next((each.name for each in model._meta.constraints if each.name in str(error)), "")
    return ReadError(place, f"it breaks the rule “{rule.replace('_', ' ')}”." if rule else "it clashes with another.")

"""Checks that a file's records belong together, beyond each being well formed."""

from collections import Counter
from typing import Any

from django.db.models import ForeignKey, JSONField, Model

from campaigns.games import Game
from campaigns.models import Entry, Row
from campaigns.status_track import TOP_TIER
from moves.city_of_mist.selectors import rulebook
from moves.city_of_mist.selectors.prompts import PROMPT_KINDS
from moves.city_of_mist.services.effects import choices_of
from moves.models import Prompt, Roll
from sessions.files.json_shapes import check_shape
from sessions.files.parsers import ReadError
from sessions.files.parsers.errors import quoted
from sessions.files.records import columns, place_of
from sessions.files.renaming import Record, Records
from sheets.models import Sheet, SheetPart, StatusLadder
from sheets.models.heroes import MOST_PP

# Undo brings rows back without counting them, so a true export can be somewhat over a cap.
SLACK = 2
# These numbers become counts of dice, and the exact odds of a million dice would take the server hours.
MOST_IN_JSON = 5000

Index = dict[str, tuple[type[Model], Record]]


def check_coherence(records: Records) -> None:
    index = _index(records)
    for model, some in records.items():
        for number, record in enumerate(some):
            place = place_of(model, number)
            for name, field in columns(model).items():
                if isinstance(field, ForeignKey) and record[name]:
                    _check_reference(model, record, field, index, f"{place}.{name}")
                elif isinstance(field, JSONField):
                    check_shape(model, record, name, f"{place}.{name}")
                    if model is not Entry:
                        _check_numbers(record[name], f"{place}.{name}")
            if record.get("spend_pp", 0) > MOST_PP:
                raise ReadError(f"{place}.spend_pp", f"it is beyond the limit of {MOST_PP}.")
            if model is StatusLadder and len(record["tiers"]) != TOP_TIER:
                raise ReadError(f"{place}.tiers", "it must be a list of six words or nulls.")
            if model is Roll and bool(record["rolled_at"]) != bool(record["result"]):
                raise ReadError(f"{place}.result", "a roll has one if it has a “rolled_at”, and not otherwise.")
        if issubclass(model, Row) and model.cap:
            _check_cap(model, some, *model.cap)
    for number, prompt in enumerate(records.get(Prompt, [])):
        _check_prompt(prompt, index, place_of(Prompt, number))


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


def _check_prompt(prompt: Record, index: Index, place: str) -> None:
    """One about a sheet that is out of play isn't shown, and so isn't rehearsed, but it can still be answered."""
    if prompt["kind"] not in PROMPT_KINDS:
        raise ReadError(f"{place}.kind", f"{quoted(prompt['kind'])} isn't one of: {', '.join(PROMPT_KINDS)}.")
    if prompt["kind"] not in ("choice", "counter"):
        return
    roll = Roll(**index[prompt["roll_id"]][1]) if prompt["roll_id"] else None
    if roll is None or not roll.result:
        raise ReadError(f"{place}.roll_id", "it must name a roll whose dice have fallen.")
    if prompt["kind"] == "choice" and not _asks(roll, prompt["data"]["step"]):
        raise ReadError(f"{place}.data.step", "its roll offers no such choice.")


def _asks(roll: Roll, step: int) -> bool:
    try:
        # Only a count of themes can be 0. For any other move, that would give a status of no tier.
        return step < len(choices_of(roll)) and bool(roll.result["p"] or rulebook.move_of(roll).counts_themes)
    except KeyError:
        return False


def _check_numbers(value: Any, place: str) -> None:
    if _magnitude(value) > MOST_IN_JSON:
        raise ReadError(place, f"its numbers add up to more than the limit of {MOST_IN_JSON:,}.")


def _magnitude(value: Any) -> float:
    if isinstance(value, dict | list):
        return sum(map(_magnitude, value.values() if isinstance(value, dict) else value))
    return abs(value) if isinstance(value, int | float) else 0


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

"""A file of actors from Foundry VTT's City of Mist system."""

from collections.abc import Iterator
from typing import Any

from sessions.files.parsers.errors import ReadError, file_error, quoted
from sessions.files.parsers.found import Found, ReadWarning
from sessions.files.parsers.foundry_actor import KINDS, RETIRED_KINDS, read_actor, type_of
from sessions.files.parsers.foundry_fields import as_id, as_words, plain_name
from sessions.files.parsers.limits import Limits
from sessions.files.parsers.words import gettext as _


def _no_actor(place: str, cause: str) -> ReadError:
    expected = _("A Foundry actor has a “name”, and a “type” of character, crew or threat.")
    return ReadError(place, f"{cause}. {expected}")


def read_foundry(documents: list[Any], limits: Limits, warnings: list[ReadWarning]) -> Found:
    records = _current(_unwrapped(documents, warnings), warnings)
    if len(records) > limits.sheets:
        raise file_error(
            _("it holds {count:,} actors, and the limit is {most:,}.", count=len(records), most=limits.sheets)
        )
    items = sum(len(record["items"]) for _place, record in records if isinstance(record.get("items"), list))
    if items > limits.foundry_items:
        raise file_error(
            _("it holds {count:,} items, and the limit is {most:,}.", count=items, most=limits.foundry_items)
        )

    found = Found(source="foundry", warnings=warnings)
    refusals = []
    for place, record in records:
        if cause := _why_not(record):
            refusals.append(_no_actor(place, cause))
            warnings.append(ReadWarning(place, _("{cause}, so it was left out.", cause=cause)))
        else:
            found.sheets.append(read_actor(record, place, limits, warnings))
    if not found.sheets:
        raise refusals[0] if refusals else _no_actor(_("The file"), _("it holds no actors"))
    if sum(len(sheet.findings) for sheet in found.sheets) > limits.findings:
        raise file_error(_("it holds more than the limit of {most:,} journal entries.", most=limits.findings))

    names = {sheet.origin: sheet.name for sheet in found.sheets if sheet.origin and sheet.kind == "character"}
    for sheet in found.sheets:
        for bond in sheet.bonds:
            bond.toward_name = names.get(bond.toward_origin, bond.toward_name)
    return found


def _unwrapped(values: list[Any], warnings: list[ReadWarning]) -> Iterator[Any]:
    for value in values:
        if isinstance(value, list):
            yield from _unwrapped(value, warnings)
        elif isinstance(value, dict) and isinstance(actors := value.get("actors"), list | dict):
            if others := [key for key, held in value.items() if key != "actors" and isinstance(held, list) and held]:
                warnings.append(
                    ReadWarning(
                        _("The file"), _("only its actors were read, not {text}.", text=quoted(", ".join(others)))
                    )
                )
            if isinstance(actors, dict) and "type" not in actors:
                actors = list(actors.values())
            yield from _unwrapped([actors], warnings)
        else:
            yield value


def _current(values: Iterator[Any], warnings: list[ReadWarning]) -> list[tuple[str, dict[str, Any]]]:
    """Foundry only ever appends to a .db file: a later line replaces or deletes the actor with its id."""
    records: dict[str | int, tuple[str, dict[str, Any]]] = {}
    for number, record in enumerate(values, 1):
        if not isinstance(record, dict):
            raise _no_actor(_("Actor {number}", number=number), _("this isn't a set of fields"))
        key = as_id(record.get("_id")) or number
        if record.get("$$deleted"):
            if gone := records.pop(key, None):
                warnings.append(ReadWarning(gone[0], _("it was deleted in Foundry, so it was left out.")))
        elif "$$indexCreated" not in record:
            name = plain_name(record)
            place = (
                _("Actor {number}, {name}", number=number, name=quoted(name))
                if name
                else _("Actor {number}", number=number)
            )
            if key in records:
                warnings.append(
                    ReadWarning(records[key][0], _("actor {number} has the same id, and replaces it.", number=number))
                )
            records[key] = (place, record)
    return list(records.values())


def _why_not(record: dict[str, Any]) -> str:
    actor_type, stats = type_of(record), record.get("_stats")
    system = as_words(stats.get("systemId")) if isinstance(stats, dict) else ""
    # Translations and forks of the system have ids of their own.
    if system and not any(word in system.lower() for word in ("mist", "otherscape")):
        return _("it is from the Foundry system {text}, not City of Mist", text=quoted(system))
    if not actor_type:
        return _("it has no type")
    return "" if actor_type in KINDS | RETIRED_KINDS else _("its type is {text}", text=quoted(actor_type))

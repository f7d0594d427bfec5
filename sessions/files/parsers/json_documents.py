"""JSON from a stranger, made safe to walk and to store."""

import json
import math
import re
from dataclasses import dataclass
from typing import Any

from sessions.files.parsers.errors import ReadError, cut_off, file_error, line_place, not_json, quoted
from sessions.files.parsers.found import ReadWarning
from sessions.files.parsers.limits import Limits
from sessions.files.parsers.words import gettext as _

UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
NEXT_VALUE = re.compile(r"[^\s,]")


@dataclass(frozen=True)
class _Fault:
    """Stands where a bad value was: the decoder's hooks know the cause, but only the later walk knows the place."""

    cause: str


def read_documents(text: str, limits: Limits, warnings: list[ReadWarning]) -> list[Any]:
    """Each JSON value in the text, whether there is one or one a line."""
    # Counted before parsing, because a few megabytes of "[]," would take hundreds in memory.
    if sum(map(text.count, ",[{")) > limits.json_values:
        raise file_error(_("it holds more than the limit of {most:,} values.", most=limits.json_values))
    decoder = _decoder(limits)
    documents: list[Any] = []
    end = counted = 0
    line = 1
    while start := NEXT_VALUE.search(text, end):
        line += text.count("\n", counted, start.start())
        counted = start.start()
        place = line_place(line)
        if start[0] not in "[{":
            raise ReadError(place, _("{text} stands outside the JSON.", text=quoted(text[counted : counted + 20])))
        if len(documents) >= limits.foundry_items:
            raise ReadError(
                place, _("the file holds more than the limit of {most:,} records.", most=limits.foundry_items)
            )
        try:
            document, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            raise ReadError(
                _("Line {number}, column {column}", number=error.lineno, column=error.colno), _cause(error)
            ) from None
        except RecursionError:
            raise _too_deep(place, limits) from None
        documents.append(_checked(document, [place], limits, warnings))
    return documents


def _cause(error: json.JSONDecodeError) -> str:
    if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip():
        return cut_off()
    return not_json(error.doc, error.pos)


def _too_deep(place: str, limits: Limits) -> ReadError:
    return ReadError(place, _("the JSON is nested deeper than the limit of {most} levels.", most=limits.json_depth))


def _decoder(limits: Limits) -> json.JSONDecoder:
    too_large = _Fault(_("this number is longer than the limit of {most} digits.", most=limits.number_digits))

    def whole(digits: str) -> int | _Fault:
        return int(digits) if len(digits) <= limits.number_digits else too_large

    def fraction(digits: str) -> float | _Fault:
        return number if math.isfinite(number := float(digits)) else too_large

    def record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in pairs:
            clash = key in fields and fields[key] != value
            fields[key] = _Fault(_("this field is given twice, with different values.")) if clash else value
        return fields

    return json.JSONDecoder(
        parse_int=whole,
        parse_float=fraction,
        parse_constant=lambda name: _Fault(_("{name} isn't a number that JSON allows.", name=name)),
        object_pairs_hook=record,
        # Mail and chat apps wrap long lines, which puts line breaks inside strings.
        strict=False,
    )


def _checked(value: Any, path: list[str | int], limits: Limits, warnings: list[ReadWarning]) -> Any:
    if isinstance(value, _Fault):
        raise ReadError(_place(path), value.cause)
    if isinstance(value, str) and UNSTORABLE.search(value):
        if not warnings:
            warnings.append(ReadWarning(_place(path), _("characters that can't be shown were removed, from here on.")))
        return UNSTORABLE.sub("", value)
    if not isinstance(value, dict | list):
        return value
    if len(path) > limits.json_depth:
        raise _too_deep(str(path[0]), limits)
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        if isinstance(key, str) and UNSTORABLE.search(key):
            raise ReadError(_place(path), _("a field's name holds characters that can't be shown."))
        path.append(key)
        value[key] = _checked(value[key], path, limits, warnings)
        path.pop()
    return value


def _place(path: list[str | int]) -> str:
    steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in path[1:])
    return _("{line}, at {path}", line=path[0], path=steps.removeprefix(".")) if steps else str(path[0])

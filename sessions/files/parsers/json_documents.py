"""JSON from a stranger, made safe to walk and to store."""

import json
import math
import re
from dataclasses import dataclass
from typing import Any

from sessions.files.parsers.errors import ReadError, quoted
from sessions.files.parsers.found import ReadWarning
from sessions.files.parsers.limits import Limits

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
        raise ReadError("The file", f"it holds more than the limit of {limits.json_values:,} values.")
    decoder = _decoder(limits)
    documents: list[Any] = []
    end = counted = 0
    line = 1
    while start := NEXT_VALUE.search(text, end):
        line += text.count("\n", counted, start.start())
        counted = start.start()
        place = f"Line {line}"
        if start[0] not in "[{":
            raise ReadError(place, f"{quoted(text[counted : counted + 20])} stands outside the JSON.")
        if len(documents) >= limits.foundry_items:
            raise ReadError(place, f"the file holds more than the limit of {limits.foundry_items:,} records.")
        try:
            document, end = decoder.raw_decode(text, counted)
        except json.JSONDecodeError as error:
            raise ReadError(f"Line {error.lineno}, column {error.colno}", _cause(error)) from None
        except RecursionError:
            raise _too_deep(place, limits) from None
        documents.append(_checked(document, [place], limits, warnings))
    return documents


def _cause(error: json.JSONDecodeError) -> str:
    if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip():
        return "the JSON stops short, so the file may have been cut off. Export it again."
    return f"this isn't valid JSON ({error.msg.lower()}), at {quoted(error.doc[error.pos : error.pos + 20])}."


def _too_deep(place: str, limits: Limits) -> ReadError:
    return ReadError(place, f"the JSON is nested deeper than the limit of {limits.json_depth} levels.")


def _decoder(limits: Limits) -> json.JSONDecoder:
    too_large = _Fault(f"this number is longer than the limit of {limits.number_digits} digits.")

    def whole(digits: str) -> int | _Fault:
        return int(digits) if len(digits) <= limits.number_digits else too_large

    def fraction(digits: str) -> float | _Fault:
        return number if math.isfinite(number := float(digits)) else too_large

    def record(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for key, value in pairs:
            clash = key in fields and fields[key] != value
            fields[key] = _Fault("this field is given twice, with different values.") if clash else value
        return fields

    return json.JSONDecoder(
        parse_int=whole,
        parse_float=fraction,
        parse_constant=lambda name: _Fault(f"{name} isn't a number that JSON allows."),
        object_pairs_hook=record,
        # Mail and chat apps wrap long lines, which puts line breaks inside strings.
        strict=False,
    )


def _checked(value: Any, path: list[str | int], limits: Limits, warnings: list[ReadWarning]) -> Any:
    if isinstance(value, _Fault):
        raise ReadError(_place(path), value.cause)
    if isinstance(value, str) and UNSTORABLE.search(value):
        if not warnings:
            warnings.append(ReadWarning(_place(path), "characters that can't be shown were removed, from here on."))
        return UNSTORABLE.sub("", value)
    if not isinstance(value, dict | list):
        return value
    if len(path) > limits.json_depth:
        raise _too_deep(str(path[0]), limits)
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        if isinstance(key, str) and UNSTORABLE.search(key):
            raise ReadError(_place(path), "a field's name holds characters that can't be shown.")
        path.append(key)
        value[key] = _checked(value[key], path, limits, warnings)
        path.pop()
    return value


def _place(path: list[str | int]) -> str:
    steps = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in path[1:])
    return f"{path[0]}, at {steps.removeprefix('.')}" if steps else str(path[0])

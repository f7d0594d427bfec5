"""What each JSON column may hold.

Showing a restored campaign proves only that it can be read. Much of this JSON is first used by a later write, such as
the status that a prompt will land, so every record is checked against the type that its service wrote it with.
"""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypedDict,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from django.db.models import Model

from campaigns.history.events import LoggedEvent
from campaigns.ids import ID_LENGTH
from campaigns.models import Entry, HouseRules
from campaigns.operations.inputs import Line, OptionalName, Words, between
from moves.city_of_mist.selectors.picks import Picks, Ruling
from moves.city_of_mist.selectors.record import Record as RollRecord
from moves.city_of_mist.selectors.words import TermView
from moves.city_of_mist.services.dice import Throw
from moves.city_of_mist.services.rulebook import HouseRuleValues, WrittenOption, WrittenOutcomes
from moves.models import CustomMove, HeroRoll, PlaybookMove, Prompt, Roll
from moves.power_world.rules.rolls import Fall, Term
from moves.power_world.services.playbook import MoveChanges, MovePicks, MoveResults, SettingValues
from sessions.files.parsers import ReadError
from sessions.files.parsers.errors import quoted
from sessions.files.records import LARGEST_SMALL_NUMBER, require
from sessions.files.renaming import Record
from sessions.models import Session

Check = Callable[[Any, str], None]
Whole = Annotated[int, between(0, LARGEST_SMALL_NUMBER)]


class Empty(TypedDict):
    """As in `Fall | Empty`: there is nothing yet."""


class StoredBlow(TypedDict):
    """A `Blow`, with the limits of the status that it becomes."""

    name: OptionalName
    tier: Annotated[int, between(1, LARGEST_SMALL_NUMBER)]
    duration: NotRequired[Literal["temporary", "ongoing", "permanent"]]
    helpful: NotRequired[bool]
    hidden: NotRequired[bool]
    readers: NotRequired[list[str]]
    maker: NotRequired[Annotated[str, Words(ID_LENGTH)]]
    apart: NotRequired[bool]
    stack_with: NotRequired[str]


class Faced(TypedDict):
    blow: StoredBlow
    source: NotRequired[str | None]
    counter: NotRequired[bool]


class Aimed(Faced):
    source_name: str


class KeptMove(TypedDict):
    key: str
    name: OptionalName
    trigger: str
    outcomes: WrittenOutcomes
    options: list[WrittenOption]


class RollResult(Throw):
    burn: bool
    power: int
    total: int
    outcome: Literal["miss", "partial", "success", "dynamite"]
    dynamite: str
    terms: list[TermView]
    p: Whole
    method: Line
    faced: NotRequired[Faced | Empty]
    custom: NotRequired[KeptMove | None]
    record: NotRequired[RollRecord]


class Choosing(TypedDict):
    step: Whole
    target: str | None
    status: OptionalName
    second_status: OptionalName
    stack_with: str


class Settings(HouseRuleValues, SettingValues):
    pass


class Detail(TypedDict, total=False):
    who: str


def _holding(**fields: Any) -> Any:
    return TypedDict("Data", fields)  # type: ignore[operator]


# By a column's name, which means the same on every model that has it; or by model and name.
SHAPES: dict[str | tuple[type[Model], str], Any] = {
    "readers": list[str],
    "templates": list[str],
    "tiers": list[OptionalName | None],
    (Entry, "detail"): Detail,
    (Entry, "events"): list[LoggedEvent],
    (Entry, "strikes"): list[int],
    (HouseRules, "values"): Settings,
    (Session, "cast"): list[str],
    (Roll, "picks"): Picks,
    (Roll, "ruling"): Ruling,
    (Roll, "result"): RollResult | Empty,
    (CustomMove, "outcomes"): WrittenOutcomes,
    (CustomMove, "options"): list[WrittenOption],
    (PlaybookMove, "results"): MoveResults,
    (PlaybookMove, "picks"): MovePicks,
    (PlaybookMove, "options"): list[Line],
    (HeroRoll, "move"): MoveChanges,
    (HeroRoll, "terms"): list[Term],
    (HeroRoll, "waived"): list[str],
    (HeroRoll, "result"): Fall | Empty,
    (HeroRoll, "choices"): list[str],
    (HeroRoll, "vetoed"): list[str],
}
# A prompt's `data`, by its kind. The other kinds keep nothing that is read.
PROMPT_DATA: dict[str, Any] = {
    "choice": Choosing,
    "incoming": Aimed,
    "spectrum": Aimed,
    "counter": _holding(known=bool),
    "question": _holding(finding=str),
    "flashback": _holding(text=str),
    "price": _holding(price=str),
    **dict.fromkeys(("improvement", "loss", "evolution"), _holding(about=str)),
}
# Code unpacks these whole, or walks all their keys. Elsewhere a key that nothing reads does no harm.
CLOSED = (StoredBlow, KeptMove, WrittenOutcomes, MovePicks)


def check_shape(model: type[Model], record: Record, name: str, place: str) -> None:
    shape = PROMPT_DATA.get(record["kind"], Empty) if model is Prompt else SHAPES.get(name) or SHAPES[model, name]
    _check_for(shape)(record[name], place)


@cache
def _check_for(shape: Any) -> Check:
    """Worked out once for each type, since a long campaign has millions of values."""
    origin, args = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda value, place: None
    if origin is NotRequired:
        return _check_for(args[0])
    if origin in (Union, UnionType):
        return _unless_blank(_check_for(args[0]), {NoneType: None, Empty: {}}[args[1]])
    if origin is Annotated:
        return _within_limits(*args)
    if origin is Literal:
        return _one_of(args)
    if origin in (list, dict):
        return _each(origin, _check_for(args[-1]))
    if is_typeddict(shape):
        return _fields(shape)
    if hasattr(shape, "choices"):
        return _one_of(tuple(shape.values))
    return lambda value, place: require(value, shape, place)


def _unless_blank(inner: Check, blank: Any) -> Check:
    return lambda value, place: None if value == blank else inner(value, place)


def _within_limits(kind: type, field: Any) -> Check:
    def check(value: Any, place: str) -> None:
        require(value, kind, place)
        if kind is str and len(value) > field.max_length:
            raise ReadError(place, f"it is longer than the limit of {field.max_length:,} characters.")
        if kind is int and not field.min_value <= value <= field.max_value:
            raise ReadError(place, f"it must be from {field.min_value:,} to {field.max_value:,}.")

    return check


def _one_of(words: tuple[str, ...]) -> Check:
    def check(value: Any, place: str) -> None:
        if value not in words:
            raise ReadError(place, f"{quoted(str(value))} isn't one of: {', '.join(filter(None, words))}.")

    return check


def _each(kind: type, inner: Check) -> Check:
    def check(value: Any, place: str) -> None:
        require(value, kind, place)
        for key, part in value.items() if kind is dict else enumerate(value):
            inner(part, f"{place}[{key!s:.40}]")

    return check


def _fields(shape: Any) -> Check:
    checks = {name: _check_for(hint) for name, hint in get_type_hints(shape, include_extras=True).items()}

    def check(value: Any, place: str) -> None:
        require(value, dict, place)
        if shape in CLOSED and (unknown := value.keys() - checks.keys()):
            raise ReadError(place, f"this Lamplight doesn't know the field {quoted(min(unknown))}. A newer one may.")
        for name, inner in checks.items():
            if name in value:
                inner(value[name], f"{place}.{name}")
            elif name in shape.__required_keys__:
                raise ReadError(f"{place}.{name}", "it is missing.")

    return check

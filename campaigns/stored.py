"""What each JSON column holds, and what else must be true of a row. A file's records are checked against both.

    holds(Roll, picks=Picks, result=RollResult | Empty)
    holds(Prompt, kind="choice", data=Choosing)

A TypedDict may have more keys than it names, unless it is `@final`: mark it so if code unpacks it or walks its keys.
"""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, TypedDict, TypeVar

from django.db.models import Model
from django.utils.translation import gettext as _

# Takes an unsaved row, and a function that gives another row of the same file by its id.
Rule = TypeVar("Rule", bound=Callable[[Any, Callable[[str], Any]], None])


class Empty(TypedDict):
    """As in `Fall | Empty`: there is nothing yet."""


class Holding(NamedTuple):
    model: type[Model]
    # Empty for any game, or any value of the row's `kind`.
    game: str
    kind: str
    column: str
    shape: Any


class Misfit(ValueError):
    """Takes the column, and why its value can't be."""


def require_one_of(column: str, value: object, known: Collection[str]) -> None:
    if value not in known:
        raise Misfit(column, _("it must be one of: {kinds}.").format(kinds=", ".join(known)))


HOLDINGS: list[Holding] = []
# By an event's code, its type, for those of which code reads more than the sentence does.
EVENT_SHAPES: dict[str, Any] = {}
RULES: dict[type[Model], list[tuple[str, Callable[..., None]]]] = {}


def holds(model: type[Model], *, game: str = "", kind: str = "", **columns: Any) -> None:
    HOLDINGS.extend(Holding(model, game, kind, column, shape) for column, shape in columns.items())


def rule(model: type[Model], *, game: str = "") -> Callable[[Rule], Rule]:
    """For what no type can say, such as which moves there are. The function raises `Misfit`."""

    def register(check: Rule) -> Rule:
        RULES.setdefault(model, []).append((game, check))
        return check

    return register

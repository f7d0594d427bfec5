"""Tables for `test_every_control.py`. Add one only for a control that no case in `tests/routes/` brings into sight.

Each prepares the cast's table, names the seats that look round it, and may return values for its forms, by their names.
Every module here is read.
"""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pkgutil import iter_modules


@dataclass(frozen=True)
class Stage:
    arguments: Callable
    seats: tuple[str, ...]
    # To save time: the folders of `templates/` whose controls are worth looking for there. Any, if this is empty.
    shows: tuple[str, ...]


# By name and game.
STAGES = {}


def stage(*seats, game="city-of-mist", shows=""):
    return lambda prepare: STAGES.setdefault((prepare.__name__, game), Stage(prepare, seats, tuple(shows.split())))


# The core's come first, because they show the most.
for name in ("core", *(module.name for module in iter_modules(__path__))):
    import_module(f"{__name__}.{name}")

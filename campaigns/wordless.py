"""Tells work that has words in it from work that comes out the same in every language, and can be shared among them.

Django has no hook for that, so this reaches into its translation. `tests/campaigns/test_wordless.py` fails if it moves.
"""

import threading
from collections.abc import Callable
from typing import Any

from django.utils import translation

# All else that goes by the active language, such as lazy texts and the formats of numbers, calls one of these.
READERS = ("get_language", "get_language_bidi", "gettext", "ngettext", "npgettext", "pgettext")


class _Asked(threading.local):
    # How often this thread has gone by its language. Work that leaves it as it was is wordless.
    times = 0


language_asked = _Asked()


def _counted(read: Callable[..., Any]) -> Callable[..., Any]:
    def counting(*args: Any) -> Any:
        language_asked.times += 1
        return read(*args)

    return counting


def install() -> None:
    readers = translation._trans  # type: ignore[attr-defined]
    vars(readers).update({name: _counted(getattr(readers, name)) for name in READERS})

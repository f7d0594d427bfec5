"""A game's own words, in place of those that shared code has: "Add a Challenge" for "Add a danger".

A whole message is exchanged for another before it is translated, so a game's words are translated like any others.
Django has no hook for that, nor for the numbers in a message.
So this reaches into its translation, and a test fails if that moves.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils import translation
from django.utils.translation import trans_real

from campaigns.games import GAMES
from campaigns.numbers import with_local_numbers

_in_force: ContextVar[Mapping[str, str] | None] = ContextVar("own_words", default=None)


@contextmanager
def words_of(game_key: str) -> Iterator[None]:
    token = _in_force.set(GAMES[game_key].own_words if game_key in GAMES else None)
    try:
        yield
    finally:
        _in_force.reset(token)


def _gettext(message: str) -> str:
    words = _in_force.get()
    return with_local_numbers(trans_real.gettext(words.get(message, message) if words else message))


def _ngettext(singular: str, plural: str, number: int) -> str:
    return with_local_numbers(trans_real.ngettext(singular, plural, number))


def install() -> None:
    vars(translation._trans).update(gettext=_gettext, ngettext=_ngettext)  # type: ignore[attr-defined]

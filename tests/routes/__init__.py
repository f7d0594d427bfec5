"""Who may use each route. Every module here adds its routes, and `tests/test_routes.py` walks them all."""

from collections.abc import Callable
from dataclasses import dataclass

MC = ("mc",)
# Ana, whose character the route is about, and the MC.
OWNER = ("mc", "ana")
PLAYERS = ("mc", "ana", "ben")
TABLE = ("mc", "ana", "ben", "spectator")
# Needs no seat.
ANYONE = (*TABLE, "stranger", "outsider")


@dataclass(frozen=True)
class Case:
    allowed: tuple[str, ...]
    # Prepares the cast's table, and returns the values for the path and the body together.
    arguments: Callable
    game: str
    # Other seats get 404, not 403, because they may not know that the thing exists.
    secret: bool


# By route and game. An operation's route is like `POST tags/{tag}/burn`; a page's is its URL pattern, less the
# campaign's root, like `PAGE tag/<slug:tag_id>`.
CASES: dict[tuple[str, str], Case] = {}


def case(route, allowed, arguments=lambda cast: {}, *, game="city-of-mist", secret=False):
    assert (route, game) not in CASES
    CASES[route, game] = Case(allowed, arguments, game, secret)

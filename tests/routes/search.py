"""The one search."""

from tests.routes import TABLE, case

case("GET search", TABLE, lambda cast: {"q": "vera"})
case("PAGE search", TABLE, lambda cast: {"q": "vera"})

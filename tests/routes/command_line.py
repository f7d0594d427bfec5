"""The MC's command line."""

from tests.routes import MC, case

case("POST commands", MC, lambda cast: {"line": "vera bruised-2"})
case("POST commands/preview", MC, lambda cast: {"line": "vera bruised-2"})
case("PAGE command", MC, lambda cast: {"POST": {"line": "vera bruised-2"}})

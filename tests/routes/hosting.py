from tests.routes import ANYONE, MC, case

case("PAGE /unlock", ANYONE)
case("PAGE address", MC, lambda cast: {"POST": {"address": ""}})

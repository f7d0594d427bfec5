from tests.routes import ANYONE, case

case("PAGE /unlock", ANYONE)

from tests.routes import TABLE, case

for game in ("city-of-mist", "power-world"):
    case("GET names", TABLE, game=game)
    case("PAGE names", TABLE, game=game)

"""Links, outlines, and a case's file."""

from tests.routes import MC, TABLE, case

OUTLINE = {"text": "# Ferry\n## Pier\n- Clue: A ticket"}


def opened(key):
    def arguments(cast):
        (made,) = cast.mc.post("outlines", **OUTLINE)["cases"]
        return {key: cast.mc.post(f"cases/{made['id']}/open")["id"]}

    return arguments


for game in ("city-of-mist", "power-world"):
    case("GET names", TABLE, game=game)
    case("PAGE names", TABLE, game=game)
    case("POST outlines", MC, lambda cast: OUTLINE, game=game)
    case("POST outlines/preview", MC, lambda cast: OUTLINE, game=game)
    case("PAGE outline", MC, game=game)
for route in ("outline", "export"):
    case(f"GET cases/{{case}}/{route}", MC, opened("case"))
for route in ("outline", "export", "take"):
    case(f"PAGE cases/<slug:case_id>/{route}", MC, opened("case_id"))

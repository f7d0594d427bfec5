"""Import, export and print."""

from tests.routes import TABLE, case

case("PAGE sheet/<slug:sheet_id>/print", TABLE, lambda cast: {"sheet_id": cast.vera["id"]})

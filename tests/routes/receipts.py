from tests.routes import TABLE, case

case("PAGE receipts/<str:key>", TABLE, lambda cast: {"key": "1-2-3-4"})

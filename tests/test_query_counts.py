"""What a page or a write costs the database doesn't grow with the log, the library, the sheets or other campaigns."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.access.visibility import Sight, Table
from campaigns.database import is_shared
from campaigns.live.regions import PAGES, Layout
from tests.cast import THEMES, Cast, ids
from tests.screens import Screens


def counted(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    return sum("SAVEPOINT" not in query["sql"] for query in queries)


def costs(cast, name):
    ana, mc = cast.ana.browser(), cast.mc.browser()

    def update_every_screen():
        table = Table(cast.campaign)
        Layout(PAGES["dashboard"], Sight(table, table.seats[cast.mc.token[:18]]), "").message()
        for seat in table.seats.values():
            Layout(PAGES["character"], Sight(table, seat), cast.vera["id"]).message()

    give = f"{cast.root}do/sheets/{cast.vera['id']}/statuses"
    return {
        "sheet": counted(lambda: ana.get(cast.vera["url"])),
        "dashboard": counted(lambda: mc.get(cast.root)),
        # PostgreSQL also locks the campaign, and tells the other processes.
        "status": counted(lambda: mc.post(give, {"name": name}, HTTP_IDEMPOTENCY_KEY=name)) - 2 * is_shared(),
        "update": counted(update_every_screen),
    }


def grow(cast):
    Cast()
    for number in range(3):
        cast.join(f"Player {number}").post("characters", name=f"Character {number}", themes=THEMES * 2)
        cast.danger(f"Danger {number}")
        cast.danger(f"Shelved {number}", in_library=True)
        cast.danger(f"Prepared {number}", scene=cast.mc.post("scenes", name="Later", prepared=True)["id"])
    for _ in range(40):
        cast.ana.roll(cast.vera, "sneak-around", tags=ids(cast.vera, "glow"), dice=[5, 5])


@pytest.mark.parametrize("grown", [False, True])
def test_query_counts(cast, grown):
    cast.danger()
    if grown:
        grow(cast)
    assert costs(cast, "cut-1") == {"sheet": 23, "dashboard": 25, "status": 10, "update": 27}


def test_an_update_reads_only_the_tables_that_were_written(cast, monkeypatch):
    grow(cast)
    screens = Screens(cast, monkeypatch)
    screens.open(cast.mc, "dashboard")
    screens.open(cast.ana, "character", cast.vera["id"])
    screens.update()
    counts = []
    for number in range(10):
        cast.mc.give(cast.vera, f"cut{number}x-1")
        counts.append(counted(screens.update))
    # The campaign, the statuses on stage, and the newest entries. Every tenth entry has those before it read too.
    assert sorted(counts) == [3] * 9 + [4]

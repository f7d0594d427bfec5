"""How quickly a long campaign's search, iceberg and board come."""

from urllib.parse import quote

from benchmarks.client import Http, Table
from benchmarks.timing import WARM_UP, Clock

# A rare word, one that most of the log holds, the start of many names, and two words.
SEARCHES = ("lantern7", "sneak", "pers", "wet rope")
# As the search box asks, for the results without the page round them.
TYPING = "X-Typing: 1"


async def casework(baseline: Http, tables: dict[str, Table], rounds: int) -> None:
    """Each is asked for straight after a write, as in play."""
    for table in tables.values():
        await table.open_screens()
        # The first search of a campaign indexes it.
        await table.mc.request(f"{table.root}search?q=first")
    clock = Clock()
    for number in range(-WARM_UP // 4, rounds):
        if number == 0:
            clock = Clock()
        for name, table in tables.items():
            case = f"{table.root}cases/{table.case}"
            pages = {f"search for “{each}”": f"{table.root}search?q={quote(each)}" for each in SEARCHES}
            for what, path in (pages | {"iceberg": case, "board": f"{case}/board"}).items():
                seq = await table.give_status()
                await clock.time("baseline", baseline.request("/"))
                seat, header = table.player if what == "board" else table.mc, TYPING if what in pages else ""
                await clock.time((what, name), seat.request(path, header=header))
                if what in pages:
                    await clock.time((f"{what}, with the index up to date", name), seat.request(path, header=header))
                await table.undo(seq)
    for name, table in tables.items():
        await table.close_screens()
        for _ in range(rounds // 2):
            await clock.time("baseline", baseline.request("/"))
            await clock.time(("iceberg, with nothing kept", name), table.mc.request(f"{table.root}cases/{table.case}"))
            board = table.player.request(f"{table.root}cases/{table.case}/board")
            await clock.time(("board, with nothing kept", name), board)
    unit = clock.median("baseline")
    print(f"baseline: {unit:.2f} ms")
    for key in (each for each in clock.samples if each != "baseline"):
        print(f"{key[0]}, {key[1]}: {clock.median(key) / unit:.1f} baselines")

"""Measures real servers over loopback. docs/performance.md explains the method."""

import argparse
import asyncio
import gzip
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.casework import casework
from benchmarks.client import HOST, Http, Table
from benchmarks.stalls import stalls
from benchmarks.timing import WARM_UP, Clock

YEAR = "a year's preparation"
GAMES = ("city-of-mist", "legend-in-the-mist", "otherscape")
THREE_LANGUAGES = ["en", "es", "de"]
MEASURES = ("fresh", "year", "languages", "growth", "cases", "crowd", "stalls")
ENVIRONMENT = {k: v for k, v in os.environ.items() if not k.startswith(("LAMPLIGHT_", "DATABASE_", "DJANGO_"))}


class Served(NamedTuple):
    pid: int
    tables: list[Table]


@contextmanager
def running(*arguments: str) -> Iterator[tuple[int, int]]:
    """A server's process id and its port, which becomes its last argument."""
    with socket.create_server((HOST, 0)) as free:
        port = free.getsockname()[1]
    command, environment = [sys.executable, "-m", *arguments, str(port)], ENVIRONMENT | {"LAMPLIGHT_RATE_LIMITS": "off"}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        try:
            for _ in range(300):
                with suppress(OSError), socket.create_connection((HOST, port)):
                    break
                time.sleep(0.1)
            yield process.pid, port
        finally:
            process.terminate()


def serve(game: str, languages: list[str], stack: ExitStack, entries: int, copies: int = 0, years: int = 0) -> Served:
    data = stack.enter_context(tempfile.TemporaryDirectory(prefix="lamplight-benchmark-"))
    fill = [sys.executable, "-m", "benchmarks.tables", game, str(entries), str(copies), str(years)]
    tables = json.loads(subprocess.check_output(fill, env=ENVIRONMENT | {"LAMPLIGHT_DATA": data}))
    pid, port = stack.enter_context(running("config.cli", "serve", "--data", data, "--port"))
    return Served(pid, [Table(port, made, languages) for made in tables])


async def speed(baseline: Http, tables: dict[str, Table], unvisited: list[Table], rounds: int) -> None:
    for table in tables.values():
        await table.open_screens()
    if YEAR in tables:
        await tables[YEAR].open_boards()
    clock = Clock()
    for number in range(-WARM_UP, rounds):
        if number == 0:
            clock = Clock()
        for name, table in tables.items():
            await clock.time("baseline", baseline.request("/"))
            seq = await clock.time((name, "status"), table.give_status())
            await clock.time("baseline", baseline.request("/"))
            await clock.time((name, "sheet"), table.sheet_page())
            await clock.time("baseline", baseline.request("/"))
            await clock.time((name, "dashboard"), table.dashboard())
            await table.undo(seq)
        if number % 5 == 0 and len(unvisited) > 1:
            await clock.time("first sheet", unvisited.pop().sheet_page())
            await clock.time("first dashboard", (unwatched := unvisited.pop()).dashboard())
            await clock.time("write", unwatched.post_status())
    for table in tables.values():
        await table.close_screens()

    unit, (plain, *larger) = clock.median("baseline"), tables
    print(f"baseline: {unit:.2f} ms, the median of {len(clock.samples['baseline'])}")
    for what in ("status", "sheet", "dashboard"):
        median, p99 = clock.median((plain, what)), clock.p99((plain, what))
        growth = ", ".join(f"{name} x{clock.median((name, what)) / median:.2f}" for name in larger)
        print(f"{what}: {median:.1f} ms = {median / unit:.1f} baselines (99th percentile {p99 / unit:.1f}); {growth}")
        for name in larger:
            median, p99 = clock.median((name, what)), clock.p99((name, what))
            print(f"{what}, with {name}: {median / unit:.1f} baselines (99th percentile {p99 / unit:.1f})")
    if "write" not in clock.samples:
        return
    print(f"status, with no page open: {clock.median('write') / unit:.1f} baselines")
    for what in ("first sheet", "first dashboard"):
        print(f"{what}, with nothing rendered yet: {clock.median(what) / unit:.1f} baselines")


async def weight(table: Table) -> None:
    page = await table.sheet_page()
    paths = set(re.findall(r'(?:src|href)="(/static/[^"#]+)', gzip.decompress(page).decode()))
    files = {path: await table.player.request(path) for path in paths}
    css = "".join(gzip.decompress(body).decode() for path, body in files.items() if ".css" in path and body[0] == 31)
    # Faces with a unicode-range are fetched only for a name that needs them.
    faces = re.findall(r"url\(\.\./(fonts/[^)]+)\);\s*\}", css)
    fonts = sum([len(await table.player.request(f"/static/{face}")) for face in faces])
    total = len(page) + sum(map(len, files.values()))
    print(f"first visit to a sheet: {total / 1000:.0f} KB compressed, and {fonts / 1000:.0f} KB of fonts")


async def crowd(server: Served, count: int, seconds: int) -> None:
    tables, clock = server.tables[1 : count + 1], Clock()
    for table in tables:
        await table.open_screens()

    async def play(table: Table, offset: float) -> None:
        start = time.perf_counter() + offset
        for turn in range(seconds // 10):
            await asyncio.sleep(start + turn * 10 - time.perf_counter())
            await clock.time("status", table.give_status())

    plays = (play(table, 10 * number / count) for number, table in enumerate(tables))
    errors = [result for result in await asyncio.gather(*plays, return_exceptions=True) if result]
    screens = [screen for table in tables for screen in table.screens]
    status = Path(f"/proc/{server.pid}/status")
    peak = re.search(r"VmHWM:\s+(\d+)", status.read_text()) if status.exists() else None
    print(
        f"{count} tables, {len(screens)} sockets, {len(clock.samples['status'])} actions in {seconds} s: "
        f"{len(errors)} errors or lost updates, {sum(screen.out_of_order for screen in screens)} out of order; "
        f"median {clock.median('status'):.0f} ms, 99th percentile {clock.p99('status'):.0f} ms; "
        f"peak memory {f'{int(peak[1]) * 1024 / 1e6:.0f} MB' if peak else 'unknown on this system'}"
    )
    for error in errors[:3]:
        print(repr(error))
    for table in tables:
        await table.close_screens()


async def main() -> None:
    parser = argparse.ArgumentParser(prog="bin/benchmark", description=__doc__)
    parser.add_argument("--rounds", type=int, default=300, help="samples of each measure (default: 300)")
    parser.add_argument("--tables", type=int, default=200, help="tables in the crowd, up to 600; 0 skips it")
    parser.add_argument("--only", choices=MEASURES, action="append", help="one measure; it can be given again")
    parser.add_argument("--entries", type=int, default=75_000, help="the log that `stalls` exports and restores")
    parser.add_argument("--game", choices=GAMES, default=GAMES[0], help=f"what the tables play (default: {GAMES[0]})")
    parser.add_argument("--three-languages", action="store_true", help="at every table, in place of English alone")
    options = parser.parse_args()
    languages = THREE_LANGUAGES if options.three_languages else ["en"]
    wanted, lamplight = set(options.only or MEASURES), partial(serve, options.game, languages)
    with ExitStack() as stack:
        _, baseline_port = stack.enter_context(running("benchmarks.baseline"))
        many = lamplight(stack, 2000, 1000) if wanted & {"growth", "crowd"} else None
        if wanted & {"fresh", "year", "languages", "growth"}:
            tables = {"plain": lamplight(stack, 2000).tables[0]}
            if "year" in wanted:
                tables[YEAR] = lamplight(stack, 2000, years=1).tables[0]
            if "languages" in wanted:
                tables["three languages"] = serve(options.game, THREE_LANGUAGES, stack, 2000).tables[0]
            if many and "growth" in wanted:
                tables["ten times the log"] = lamplight(stack, 20_000).tables[0]
                tables["1,000 more campaigns"] = many.tables[0]
            await speed(Http(baseline_port), tables, many.tables[601:] if many else [], max(options.rounds, 10))
            await weight(tables["plain"])
        if "cases" in wanted:
            sizes = {"a year": 1, "ten years": 10}
            aged = {name: lamplight(stack, 20_000 * years, years=years).tables[0] for name, years in sizes.items()}
            await casework(Http(baseline_port), aged, max(options.rounds // 5, 10))
        if many and options.tables and "crowd" in wanted:
            await crowd(many, min(options.tables, 600), 60)
        if "stalls" in wanted:
            server = lamplight(stack, options.entries, 1)
            await stalls(server.pid, *server.tables)


asyncio.run(main())

"""Real servers under simultaneous writes, SIGKILL, a full disk and a locked database."""

import http.client
import random
import resource
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import psycopg
import pytest
from django.db import connection, connections

from campaigns.database import is_shared, snapshot
from campaigns.models import Campaign
from tests.cast import Cast
from tests.hosting.clients import Table, fetch
from tests.running import Server


def at_once(calls):
    start = threading.Barrier(len(calls))
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (start.wait(), call())[1], calls))


def test_forty_writes_at_once_lose_nothing_and_repeats_act_once(tmp_path, database):
    with Server(tmp_path, **database) as server:
        table = Table(server)
        batch = server.call("POST", f"{table.path}/clues", table.mc, amount=1)["clues"][0]["id"]
        before = len(table.log())
        # Each reads the amount and writes it back, which is where a write would be lost.
        answers = at_once([lambda: server.api("POST", f"batches/{batch}/adjust", table.ana, by=1)] * 40)
        assert [status for status, _ in answers] == [200] * 40
        assert server.call("GET", table.path, table.mc)["clues"][0]["amount"] == 41
        assert [entry["seq"] for entry in table.log()] == list(range(before + 40, 0, -1))

        answers = at_once([lambda: table.add_tag("rope", key="one intent")] * 10)
        assert answers == [(201, answers[0][1])] * 10
        assert table.tags() == ["rope"]
        assert table.add_tag("chain", key="one intent")[0] == 409

        answers = at_once([lambda: server.api("POST", "campaigns", None, {"Idempotency-Key": "k"}, name="Once")] * 10)
        assert answers == [(201, answers[0][1])] * 10
        assert server.run("links").stdout.count("Once") == 1


def test_twenty_kills_lose_no_acknowledged_change_and_leave_none_half_done(tmp_path):
    chance, numbers = random.Random(20), count()
    acknowledged, unanswered = [], []
    themes = [{"title": f"Theme {n}", "kind": "logos", "power_tags": ["a", "b", "c"]} for n in range(4)]

    def make(name):
        """Seventeen rows, a log entry and a receipt."""
        return server.api("POST", "characters", table.mc, {"Idempotency-Key": name}, name=name, themes=themes)[0]

    def write_until_killed(answered):
        for _ in range(100):
            name = f"Extra {next(numbers)}."
            try:
                assert make(name) == 201
            except (OSError, http.client.HTTPException):
                return unanswered.append(name)
            acknowledged.append(name)
            answered.release()

    def extras():
        sheets = [s for s in server.call("GET", "table", table.mc)["sheets"] if s["name"].startswith("Extra")]
        assert all([len(theme["tags"]) for theme in sheet["themes"]] == [3] * 4 for sheet in sheets)
        told = [entry["text"] for entry in table.log() if "Extra" in entry["text"]]
        assert len(told) == len(sheets)
        assert all(any(sheet["name"] in text for text in told) for sheet in sheets)
        return sorted(sheet["name"] for sheet in sheets)

    with Server(tmp_path) as server:
        table = Table(server)
        for _ in range(20):
            answered = threading.Semaphore(0)
            with ThreadPoolExecutor(3) as pool:
                writers = [pool.submit(write_until_killed, answered) for _ in range(3)]
                assert answered.acquire(timeout=60)
                threading.Event().wait(chance.uniform(0, 0.06))
                server.stop(signal.SIGKILL)
                for each in writers:
                    each.result()
            server.start()
        assert len(unanswered) == 60
        assert set(acknowledged) <= set(extras())
        # A browser sends again what got no answer.
        assert [make(name) for name in unanswered] == [201] * 60
        assert extras() == sorted(acknowledged + unanswered)
    with closing(sqlite3.connect(tmp_path / "lamplight.sqlite3")) as file:
        assert file.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert file.execute("PRAGMA foreign_key_check").fetchall() == []


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit another process.")
def test_a_disk_that_takes_no_more_is_named_and_the_edit_can_be_sent_again(tmp_path):
    with Server(tmp_path) as server:
        table = Table(server)
        size = (tmp_path / "lamplight.sqlite3-wal").stat().st_size
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, usual[1]))
        # The WAL may have room left over from the migrations.
        refused = next((n, answer) for n in range(300) if (answer := table.add_tag(f"t{n}", key=f"k{n}"))[0] != 201)
        n, (status, answer) = refused
        assert (status, answer["error"]["code"]) == (507, "disk_full")
        assert "nothing was saved" in answer["error"]["message"]
        assert len(table.tags()) == n

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
        assert table.add_tag(f"t{n}", key=f"k{n}")[0] == 201
        assert len(table.tags()) == n + 1


@pytest.mark.skipif(is_shared(), reason="It caps a SQLite file.")
def test_sqlite_with_no_page_left_says_that_the_disk_is_full(transactional_db):
    cast = Cast()
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA max_page_count = 1")
    refused = cast.ana.patch(f"sheets/{cast.vera['id']}", notes="long " * 3000, expect=507)
    # The cap ends with the connection.
    connection.close()
    assert "disk is full" in refused["error"]["message"]
    assert cast.ana.sheet(cast.vera)["notes"] == ""


def test_a_reader_sees_one_moment_and_holds_up_no_writer(transactional_db):
    def write():
        cast.mc.patch("campaign", name="Day Shift")
        connections.close_all()

    cast = Cast()
    with snapshot(), ThreadPoolExecutor() as pool:
        assert Campaign.objects.get().name == "Night Shift"
        pool.submit(write).result()
        assert Campaign.objects.get().name == "Night Shift"
    assert Campaign.objects.get().name == "Day Shift"


def test_a_locked_database_is_named_and_can_still_be_read(tmp_path, database):
    with Server(tmp_path, **database) as server:
        table = Table(server)
        if database:
            other, lock = psycopg.connect(database["DATABASE_URL"]), "SELECT 1 FROM campaigns_campaign FOR UPDATE"
        else:
            other, lock = sqlite3.connect(tmp_path / "lamplight.sqlite3"), "BEGIN IMMEDIATE"
        with closing(other):
            other.execute(lock)
            status, answer = table.add_tag("rope", key="k")
            assert (status, answer["error"]["code"]) == (503, "database_locked")
            assert table.tags() == []
            assert fetch(server, f"/c/{table.id}/", headers={"Cookie": f"seat_{table.id}={table.mc}"}).status == 200
        assert table.add_tag("rope", key="k")[0] == 201
        assert table.tags() == ["rope"]

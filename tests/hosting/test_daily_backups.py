import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from django.core.management import CommandError
from django.db import connection

from campaigns.database import is_shared
from config import backups, daily_backups
from tests.cast import Cast
from tests.hosting.clients import Table, eventually
from tests.running import Server


@pytest.fixture
def on_day(transactional_db, settings, tmp_path, monkeypatch):
    """Looks in on that day of January, and returns the names of the files that there then are."""
    if is_shared():
        pytest.skip("PostgreSQL is not backed up by itself.")
    settings.DATA_DIR, settings.DAILY_BACKUPS = tmp_path, 2

    def look(day):
        monkeypatch.setattr(daily_backups, "timezone", SimpleNamespace(now=lambda: datetime(2030, 1, day, tzinfo=UTC)))
        daily_backups.save_if_due()
        return sorted(path.name.removeprefix("daily-2030-01-") for path in daily_backups.folder().glob("*"))

    return look


def play(cast):
    assert cast.mc.client.post("/api/v1/invite/replace").status_code < 300


def test_one_is_made_on_each_day_with_something_new_and_the_oldest_goes(on_day):
    assert on_day(1) == []
    cast = Cast()
    assert on_day(1) == on_day(2) == ["01.zip"]
    play(cast)
    assert on_day(3) == ["01.zip", "03.zip"]
    play(cast)
    assert on_day(3) == ["01.zip", "03.zip"]
    (daily_backups.folder() / f"{daily_backups.SCRATCH}of-a-killed-server").mkdir()
    assert on_day(4) == ["03.zip", "04.zip"]


def test_none_that_a_person_made_is_deleted_whatever_its_name(on_day):
    cast, folder = Cast(), daily_backups.folder()
    on_day(4)
    backups.save(folder / "daily-2030-01-01.zip")
    shutil.copy(folder / "daily-2030-01-04.zip", folder / "daily-2030-01-02.zip")
    (folder / "daily-2030-01-03.zip").write_text("not a zip")
    for day in (5, 6, 7):
        play(cast)
        left = on_day(day)
    assert left == ["01.zip", "02.zip", "03.zip", "06.zip", "07.zip"]


def test_it_leaves_a_nearly_full_disk_to_the_game(on_day, monkeypatch):
    cast = Cast()
    on_day(1)
    play(cast)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=daily_backups.SPARE_BYTES))
    with pytest.raises(CommandError, match="nearly full"):
        on_day(2)
    assert [path.name for path in daily_backups.folder().iterdir()] == ["daily-2030-01-01.zip"]


def test_it_holds_no_lock_that_a_write_needs(on_day, monkeypatch):
    cast, copy = Cast(), backups._copy_database

    def write():
        with closing(connection):
            play(cast)

    def write_and_copy(path):
        with ThreadPoolExecutor() as elsewhere:
            elsewhere.submit(write).result()
        copy(path)

    monkeypatch.setattr(backups, "_copy_database", write_and_copy)
    assert on_day(1) == ["01.zip"]


def test_a_server_makes_one_unasked_and_it_mends_a_ruined_database(tmp_path):
    with Server(tmp_path, LAMPLIGHT_DAILY_BACKUPS="0") as server:
        table = Table(server)
    with server:
        table.add_tag("rope")
    assert not (tmp_path / "daily-backups").exists()
    with Server(tmp_path) as table.server:
        eventually(lambda: list(tmp_path.glob("daily-backups/*.zip")))
    (file,) = tmp_path.glob("daily-backups/*.zip")

    for path in tmp_path.glob("lamplight.sqlite3*"):
        path.unlink()
    (tmp_path / "lamplight.sqlite3").write_text("ruined" * 100)
    assert "Move the files named lamplight.sqlite3* out of" in server.run("serve", "--port", 0).stderr
    (tmp_path / "lamplight.sqlite3").unlink()
    assert "Restored 1 campaign." in server.run("restore", file).stdout
    with table.server:
        assert table.tags() == ["rope"]


def test_a_damaged_database_is_not_saved(tmp_path):
    with Server(tmp_path) as server:
        Table(server)
    with closing(sqlite3.connect(tmp_path / "lamplight.sqlite3")) as database:
        database.executescript("PRAGMA ignore_check_constraints=1; CREATE TABLE t(n CHECK(n)); INSERT INTO t VALUES(0)")
    with server:
        eventually(lambda: "The database is damaged" in server.log.read_text())
    assert not list(tmp_path.glob("daily-backups/*"))

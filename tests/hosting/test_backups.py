import io
import sqlite3
import subprocess
import sys
import threading
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from campaigns.games import GAMES
from tests.hosting.clients import Table
from tests.running import CHECKOUT, Server


def manage(server, *arguments):
    environment = server.environment | {"LAMPLIGHT_DATA": str(server.data)}
    command = [sys.executable, "manage.py", *arguments]
    return subprocess.run(command, cwd=CHECKOUT, env=environment, capture_output=True, text=True, timeout=120)


def everything(server, token):
    found = [server.call("GET", route, token) for route in ("table", "log")]
    del found[0]["seat"]["link"]
    return found


def test_a_backup_taken_during_writes_is_whole(tmp_path, database):
    done = threading.Event()

    def keep_writing():
        for n in range(300):
            if done.wait(0.01):
                return
            assert table.add_tag(f"tag {n:03}")[0] == 201

    with Server(tmp_path / "old", **database) as old, ThreadPoolExecutor() as pool:
        table = Table(old)
        portrait = table.set_portrait()
        table.add_tag("tag before")
        writing = pool.submit(keep_writing)
        saved = old.run("backup", tmp_path / "saved.zip")
        done.set()
        writing.result()
    assert saved.returncode == 0, saved.stderr
    assert (tmp_path / "saved.zip").stat().st_mode & 0o077 == 0

    table.server = Server(tmp_path / "new")
    assert "Restored 1 campaign." in table.server.run("restore", tmp_path / "saved.zip").stdout
    with table.server:
        assert table.portrait() == portrait
        tags = table.tags()
        assert tags == [*(f"tag {n:03}" for n in range(len(tags) - 1)), "tag before"]
        assert sum("tag " in entry["text"] for entry in table.log()) == len(tags)


def test_moving_to_postgresql_keeps_links_sheets_log_and_undo(tmp_path, cluster):
    with Server(tmp_path / "old") as old:
        table = Table(old)
        portrait = table.set_portrait()
        table.add_tag("rope")
        tokens = [table.mc, table.ana, *(old.call("POST", "demo", game=game)["token"] for game in GAMES)]
        before = [everything(old, token) for token in tokens]
    old.run("backup")
    (file,) = (old.data / "backups").iterdir()

    table.server = new = Server(tmp_path / "new", DATABASE_URL=cluster.new_database())
    restored = new.run("restore", file)
    assert restored.returncode == 0, restored.stderr
    with new:
        assert [everything(new, token) for token in tokens] == before
        assert table.portrait() == portrait
        new.call("POST", f"log/{table.log()[0]['seq']}/undo", table.mc)
        assert table.tags() == []


def test_a_restore_replaces_campaigns_only_when_told_to_and_saves_them_first(tmp_path):
    file = tmp_path / "saved.zip"
    with Server(tmp_path / "data") as server:
        table = Table(server)
        server.run("backup", file)
        assert "already exists" in server.run("backup", file).stderr
        table.add_tag("later")
        assert "Another Lamplight process" in server.run("restore", file, "--replace").stderr
    assert "--replace" in server.run("restore", file).stderr
    assert server.run("restore", file, "--replace").returncode == 0
    with server:
        assert table.tags() == []
    (replaced,) = (server.data / "backups").glob("before-restore-*.zip")
    server.run("restore", replaced, "--replace")
    with server:
        assert table.tags() == ["later"]


def zipped(**members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def with_header_byte(offset, value):
    """In the archive's directory, 8 holds the flag for a password and 10 the kind of compression."""
    content = bytearray(zipped(**{"lamplight.sqlite3": "x", "secret_key": "other"}))
    content[content.index(b"PK\1\2") + offset] = value
    return bytes(content)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "No such file"),
        (b"{}", "wasn't made by `lamplight backup`"),
        (zipped(**{"lamplight.sqlite3": "not a database" * 50, "secret_key": "other"}), "is damaged"),
        (zipped(**{"lamplight.sqlite3": "x", "secret_key": "\n"}), "is empty"),
        (with_header_byte(8, 1), "has a password"),
        (with_header_byte(10, 9), "kind of compression"),
    ],
    ids=["missing", "not a zip", "not a database", "no key", "password", "Deflate64"],
)
def test_a_bad_backup_is_named_and_changes_nothing(tmp_path, content, message):
    if content:
        (tmp_path / "bad.zip").write_bytes(content)
    (tmp_path / "secret_key").write_text("the present key")
    done = Server(tmp_path).run("restore", tmp_path / "bad.zip")
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1), done.stderr
    assert message in done.stderr
    assert (tmp_path / "secret_key").read_text() == "the present key"


def test_a_backup_that_was_edited_by_hand(tmp_path):
    old, new = Server(tmp_path / "old"), Server(tmp_path / "new")
    with old:
        table = Table(old)
    old.run("backup", tmp_path / "saved.zip")
    with zipfile.ZipFile(tmp_path / "saved.zip") as archive:
        archive.extractall(tmp_path)

    def restore_edited():
        key = f"\ufeff{(tmp_path / 'secret_key').read_text()}\r\n"
        members = {"lamplight.sqlite3": (tmp_path / "lamplight.sqlite3").read_bytes(), "secret_key": key}
        (tmp_path / "edited.zip").write_bytes(zipped(**members))
        return new.run("restore", tmp_path / "edited.zip", "--replace")

    assert restore_edited().returncode == 0
    with closing(sqlite3.connect(tmp_path / "lamplight.sqlite3")) as edited, edited:
        edited.execute("DELETE FROM campaigns_campaign")
    assert "is damaged. Nothing was changed." in restore_edited().stderr
    assert table.mc in new.run("links").stdout


def test_a_key_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "secret_key").mkdir()
    (line,) = Server(tmp_path).run("backup").stderr.splitlines()
    assert "Name another folder with --data" in line


def test_an_upgrade_backs_up_first_and_a_downgrade_is_refused(tmp_path):
    with Server(tmp_path / "data") as server:
        table = Table(server)
        assert "Another Lamplight process" in manage(server, "migrate", "campaigns", "0001").stderr
    assert not (server.data / "backups").exists()
    assert manage(server, "migrate", "campaigns", "0001").returncode == 0
    with server:
        (file,) = (server.data / "backups").iterdir()
        assert str(file) in server.said
    with closing(sqlite3.connect(zipfile.ZipFile(file).extract("lamplight.sqlite3", tmp_path))) as old:
        assert old.execute("SELECT name FROM django_migrations WHERE app = 'campaigns'").fetchall() == [
            ("0001_initial",)
        ]

    elsewhere = Server(tmp_path / "elsewhere")
    elsewhere.run("restore", file)
    assert table.mc in elsewhere.run("links").stdout

    with closing(sqlite3.connect(server.data / "lamplight.sqlite3")) as newer, newer:
        newer.execute("INSERT INTO django_migrations (app, name, applied) VALUES ('campaigns', '9999_x', '2000-01-01')")
    assert "newer Lamplight" in server.run("serve", "--port", 0).stderr

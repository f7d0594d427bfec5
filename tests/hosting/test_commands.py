"""Starting, in each way that the README offers."""

import os
import re
import shutil
import signal
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from config import server as serving
from tests.hosting.clients import Table, fetch, hear
from tests.running import CHECKOUT, Server


def test_serving_needs_no_setting_up_and_shows_no_debug_page(server):
    assert (server.data / "secret_key").stat().st_mode & 0o077 == 0
    assert "Only this machine can reach it" in server.said
    missing = fetch(server, "/nowhere")
    assert (missing.status, "nothing at this address" in missing.text) == (404, True)


def test_links_recovers_the_mcs_link_while_serving(server):
    made = server.call("POST", "campaigns", name="Lost \x1b[2Jand found")
    printed = server.run("links", "--port", server.port).stdout
    assert f"Lost ?[2Jand found (City of Mist)\n  http://localhost:{server.port}/s/{made['token']}\n" in printed


def test_a_second_server_is_refused_the_database_and_the_port(server, tmp_path):
    assert "Another Lamplight process is writing" in server.run("serve", "--port", 0).stderr
    assert "Choose another with --port" in Server(tmp_path).run("serve", "--port", server.port).stderr


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("LAMPLIGHT_PUBLIC_URL", "table.example.org"),
        ("LAMPLIGHT_PUBLIC_URL", "https://example.org/table"),
        ("LAMPLIGHT_TRUSTED_PROXIES", "*"),
        ("LAMPLIGHT_RATE_LIMITS", "never"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/table"),
    ],
)
def test_a_wrong_setting_is_named(tmp_path, name, value):
    done = Server(tmp_path, **{name: value}).run("serve", "--port", 0)
    assert (done.returncode, len(done.stderr.splitlines())) == (1, 1)
    assert done.stderr.startswith(f"{name} must")
    assert "hunter2" not in done.stderr


@pytest.mark.parametrize(
    ("adapters", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "10.0.0.7", "wlan0": "192.168.1.20", "vboxnet0": "192.168.0.1"}, "192.168.1.20"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3", "eth1": ("fe80::1", 0, 2)}, None),
    ],
)
def test_share_picks_the_address_that_a_phone_can_reach(monkeypatch, adapters, chosen):
    found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    assert serving.network_address() == chosen


def test_share_gives_network_links_to_an_mc_who_is_looking_at_localhost(tmp_path):
    # The address is only ever printed. The test's server stays on loopback, and says where it was asked to listen.
    script = (
        "from config import cli, server; listen = server.listen; server.network_address = lambda: '192.0.2.7'; "
        "server.listen = lambda host, port: print('on', host) or listen('127.0.0.1', port); cli.main()"
    )
    with Server(tmp_path, (sys.executable, "-c", script), ["--share"]) as server:
        shared, table = f"http://192.0.2.7:{server.port}", Table(server)
        assert "on 0.0.0.0\n" in server.said
        assert f"Other devices use {shared}\n" in server.said
        people = fetch(server, f"/c/{table.id}/people", headers={"Cookie": f"seat_{table.id}={table.mc}"})
        assert f"{shared}/join/{table.invite}" in people.text
        assert fetch(server, f"/join/{table.invite}", headers={"Host": f"192.0.2.7:{server.port}"}).status == 200
        assert f"{shared}/s/{table.mc}" in server.run("links", "--share", "--port", server.port).stdout


def does_the_main_job(server):
    table = Table(server)
    with table.watch(table.ana) as page:
        hear(page, "Vera")
        assert server.call("POST", "rolls", table.ana, sheet=table.sheet, move="convince", dice=[5, 6])["total"] == 11
        server.call("POST", f"{table.path}/statuses", table.mc, name="bruised", tier=2)
        hear(page, "bruised")
    sheet = fetch(server, f"/c/{table.id}/sheet/{table.sheet}", headers={"Cookie": f"seat_{table.id}={table.ana}"})
    assets = re.findall(r'"(/static/[^"#]+)', sheet.text + fetch(server, "/api/docs").text)
    assert "bruised" in sheet.text
    assert {fetch(server, path, "HEAD").status for path in set(assets)} == {200}
    assert server.call("POST", "demo")["token"]


def test_runserver_serves_pages_and_sockets(tmp_path):
    server = Server(tmp_path)
    environment = server.environment | {"LAMPLIGHT_DATA": str(tmp_path)}
    command = [sys.executable, "manage.py", "runserver", "127.0.0.1:0"]
    options = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, cwd=CHECKOUT, env=environment, **options) as process:
        try:
            server.port = int(next(line for line in process.stdout if "Ctrl-C" in line).split(":")[2].split(".")[0])
            server.url = f"http://127.0.0.1:{server.port}"
            does_the_main_job(server)
        finally:
            # The reloader and its child. Not SIGINT, which they ignore if the tests were started in the background.
            os.killpg(process.pid, signal.SIGKILL)


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.installs
@pytest.mark.parametrize("way", ["wheel", "git", "bin/serve"])
def test_a_fresh_install_does_the_main_job(tmp_path, way):
    source, home = tmp_path / "source", tmp_path / "home"
    home.mkdir()
    run("git", "clone", "--quiet", CHECKOUT, source, cwd=tmp_path)
    if way == "bin/serve":
        # Server names the command `serve` itself, as this script does.
        command = ("bash", "-c", 'shift; exec "$0" "$@"', source / "bin/serve")
    else:
        run(sys.executable, "-m", "venv", home / "env", cwd=home)
        package = f"git+{source.as_uri()}"
        if way == "wheel":
            run(sys.executable, "-m", "build", "--outdir", home, source, cwd=home)
            (package,) = home.glob("*.whl")
        run(home / "env/bin/pip", "install", "--quiet", "--no-compile", package, cwd=home)
        shutil.rmtree(source)
        command = (home / "env/bin/lamplight",)
    with Server(home / "data", command, cwd=home) as server:
        does_the_main_job(server)

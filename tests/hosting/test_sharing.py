"""`--share`: the address that links carry, and what a terminal is shown."""

import os
import pty
import re
import shutil
import signal
import subprocess
import sys
from types import SimpleNamespace

import ifaddr
import psutil
import pytest
import segno

from campaigns.access import network
from tests.cast import Cast
from tests.hosting.clients import eventually
from tests.hosting.conftest import needs
from tests.running import CHECKOUT, Server

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"


@pytest.fixture
def plug_in(monkeypatch):
    def plug(adapters):
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        held = {name: [SimpleNamespace(address=ip)] for name, ip in adapters.items()}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: held)
        states = {name: SimpleNamespace(isup="unplugged" not in name) for name in adapters}
        monkeypatch.setattr(psutil, "net_if_stats", lambda: states)

    network.addresses.cache_clear()
    yield plug
    network.addresses.cache_clear()


@pytest.mark.parametrize(
    ("adapters", "chosen"),
    [
        ({"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "10.0.0.7"}, "10.0.0.7"),
        ({"eth0": "10.0.0.7", "wlan0": "192.168.1.20", "vboxnet0": "192.168.0.1"}, "192.168.1.20"),
        ({"lo": "127.0.0.1", "eth0": "169.254.3.3", "eth1": ("fe80::1", 0, 2)}, None),
        ({"VirtualBox Host-Only Ethernet Adapter": "192.168.56.1", WIFI: "192.168.178.20"}, "192.168.178.20"),
        ({"VMware Virtual Ethernet Adapter for VMnet8": "192.168.10.1", WIFI: "10.0.0.7"}, "10.0.0.7"),
        ({"Hyper-V Virtual Ethernet Adapter": "192.168.16.1", "Hyper-V Virtual #2": "10.0.0.7"}, "10.0.0.7"),
        ({"Tailscale Tunnel": "100.101.1.2", WIFI: "172.20.10.2"}, "172.20.10.2"),
        ({"tailscale0": "100.101.1.2", "wlan0": "172.20.10.2"}, "172.20.10.2"),
        ({"utun4": "192.168.0.9", "bridge100": "192.168.64.1", "en0": "10.0.0.7"}, "10.0.0.7"),
        ({"TAP-NordVPN Windows Adapter V9": "10.0.0.2", WIFI: "100.70.0.7"}, "100.70.0.7"),
        ({"An adapter of no known make": "192.168.5.1", WIFI: "10.0.0.7"}, "10.0.0.7"),
        ({"Realtek PCIe GbE, unplugged": "192.168.0.5", WIFI: "192.168.1.20"}, "192.168.1.20"),
        ({"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1"}, "192.168.137.1"),
    ],
)
def test_share_picks_the_address_that_a_phone_can_reach(plug_in, adapters, chosen):
    plug_in(adapters)
    assert next((each.ip for each in network.addresses()), None) == chosen


def test_the_mc_chooses_another_address_for_as_long_as_the_laptop_has_it(db, settings, plug_in):
    settings.SHARED_PORT, cast = 8000, Cast()
    browser = cast.mc.browser()

    def invite():
        page = browser.get(f"{cast.root}people", HTTP_HOST="localhost:8000").text
        return re.search(r'value="http://([\d.]+):8000/join/', page)[1]

    def choose(address):
        return browser.post(f"{cast.root}address", {"address": address}, HTTP_HOST="localhost:8000").status_code

    plug_in({WIFI: "192.168.1.20", "Tailscale Tunnel": "100.101.1.2"})
    assert invite() == "192.168.1.20"
    assert (choose("100.101.1.2"), invite()) == (302, "100.101.1.2")
    assert (choose("elsewhere.test"), invite()) == (400, "100.101.1.2")
    assert (choose(""), invite()) == (302, "192.168.1.20")
    choose("100.101.1.2")
    assert "Tailscale" not in browser.get(f"{cast.root}people", HTTP_HOST="192.168.1.20:8000").text
    assert "Tailscale" not in cast.ana.browser().get(f"{cast.root}people", HTTP_HOST="localhost:8000").text
    plug_in({WIFI: "10.0.0.7"})
    assert invite() == "10.0.0.7"


# A laptop and a phone, each in a network namespace, with a cable between them and none to anywhere else.
WIRING = """
ip link set lo up
unshare --net sleep 120 & phone=$!
trap 'kill $phone' EXIT
until [ "$(readlink /proc/$phone/ns/net)" != "$(readlink /proc/$$/ns/net)" ]; do sleep 0.05; done
ip link add wlan0 type veth peer name wifi netns $phone
ip address add 10.9.8.7/24 dev wlan0 && ip link set wlan0 up
nsenter --net --target $phone sh -c 'ip address add 10.9.8.20/24 dev wifi && ip link set wifi up'
ip link add eth0 type veth peer name nothing
ip address add 192.168.0.5/24 dev eth0 && ip link set eth0 up
"$0" -m tests.hosting.laptop_and_phone "$1" $phone
"""


def test_a_phone_joins_by_the_address_that_the_invite_carries(tmp_path):
    apart = ["unshare", "--map-root-user", "--net"]
    possible = shutil.which("unshare") and shutil.which("ip") and subprocess.call([*apart, "true"]) == 0
    needs(possible, "Support for network namespaces")
    command = [*apart, "bash", "-ec", WIRING, sys.executable, tmp_path]
    done = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert re.search(r"Other devices use http://10\.9\.8\.7:\d+\nIf a phone .* try http://192\.168\.0\.5:", done.stdout)
    assert "Ana joined from 10.9.8.20, and saw Ben arrive" in done.stdout


@pytest.fixture
def browser_command(tmp_path):
    """A stand-in for the browser, which notes the address that it is given."""
    (tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" > "{tmp_path}/opened"\n')
    (tmp_path / "browser").chmod(0o700)
    return str(tmp_path / "browser")


def test_a_terminal_gets_a_qr_code_and_the_browser_opens(tmp_path, browser_command):
    address, (screen, terminal) = "https://table.example.net", pty.openpty()
    environment = Server(tmp_path, BROWSER=browser_command, PYTHONIOENCODING="utf-8").environment
    command = [sys.executable, "-m", "config.cli", "serve", "--port", "0", "--data", tmp_path, "--tunnel", address]
    with subprocess.Popen(command, cwd=CHECKOUT, env=environment, stdout=terminal) as process:
        os.close(terminal)
        try:
            shown = b""
            while b"Ctrl-C" not in shown:
                shown += os.read(screen, 4096)
            eventually(lambda: (tmp_path / "opened").exists() and (tmp_path / "opened").read_text())
        finally:
            process.send_signal(signal.SIGTERM)
    os.close(screen)
    assert f"Lamplight is at {(tmp_path / 'opened').read_text().strip()}\r" in shown.decode()
    # Each line is two rows, in which ink is a light square.
    lines = re.findall("\x1b\\[97;40m(.*)\x1b\\[0m", shown.decode())
    rows = [[int(block not in inked) for block in line[2:-2]] for line in lines for inked in ("█▀", "█▄")]
    assert rows[2:-3] == [list(row) for row in segno.make_qr(address).matrix]


def test_a_pipe_gets_neither(tmp_path, browser_command):
    with Server(tmp_path, flags=["--tunnel", "table.example.net"], BROWSER=browser_command) as server:
        assert "Other devices use https://table.example.net\nAnyone who finds" in server.said
    assert not (tmp_path / "opened").exists()

"""Two servers on one PostgreSQL database."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from campaigns.access import rates
from campaigns.live.sockets import GONE
from tests.hosting.clients import Table, eventually, fetch, hear
from tests.running import Server


@pytest.fixture(scope="module")
def pair(cluster, tmp_path_factory):
    """They start at the same moment, on an empty database and with no key, so they race to make both."""
    folder, url = tmp_path_factory.mktemp("pair"), cluster.new_database()
    servers = [Server(folder, DATABASE_URL=url, LAMPLIGHT_RATE_LIMITS="on") for _ in range(2)]
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        list(pool.map(stack.enter_context, servers))
        yield servers
    assert "Traceback" not in servers[0].log.read_text()


def test_a_change_reaches_the_other_process_also_after_the_database_restarts(pair, cluster):
    one, two = pair
    table = Table(one)
    with table.watch(table.ana, two) as page:
        hear(page, "Vera")
        table.add_tag("rope")
        hear(page, "rope")

        cluster.stop()
        try:
            status, answer = table.add_tag("chain", key="k")
            assert (status, answer["error"]["code"]) == (503, "unavailable")
            assert fetch(two, "/healthz").status == 503
        finally:
            cluster.start()
        assert table.add_tag("chain", key="k")[0] == 201
        hear(page, "chain")
        eventually(lambda: table.online(one) == ["Ana"])

        # A draft leaves the sequence number alone, so no heartbeat could bring it: only NOTIFY.
        seq = one.call("GET", "table", table.mc)["seq"]
        one.call("POST", "rolls/declare", table.ana, sheet=table.sheet, move="convince", modifier=3)
        assert hear(page, "onvince")["seq"] == seq


def test_writes_through_both_are_put_in_one_order(pair):
    table = Table(pair[0])
    batch = pair[0].call("POST", f"{table.path}/clues", table.mc, amount=1)["clues"][0]["id"]
    with ThreadPoolExecutor(40) as pool:
        list(pool.map(lambda n: pair[n % 2].call("POST", f"batches/{batch}/adjust", table.ana, by=1), range(40)))
        repeats = list(pool.map(lambda n: table.add_tag("rope", pair[n % 2], key="k"), range(10)))
    assert pair[1].call("GET", table.path, table.mc)["clues"][0]["amount"] == 41
    assert repeats == [(201, repeats[0][1])] * 10
    assert table.tags() == ["rope"]


def test_who_is_online_is_shared_through_restarts_of_either(pair):
    one, two = pair
    table = Table(one)
    with table.watch(table.ana, two):
        eventually(lambda: table.online(one) == ["Ana"])
    eventually(lambda: table.online(one) == [])
    with table.watch(table.ana, two):
        one.stop(signal.SIGKILL)
        one.start()
        eventually(lambda: table.online(one) == ["Ana"])
        two.stop()
        two.start()
        eventually(lambda: table.online(one) == [])


def test_replacing_a_link_closes_its_socket_on_the_other_process(pair):
    one, two = pair
    table = Table(one)
    with table.watch(table.ana, two) as page:
        hear(page, "Vera")
        one.call("POST", f"seats/{table.ana[:18]}/replace-link", table.mc)
        with pytest.raises(ConnectionClosed) as closed:
            hear(page, "never said")
    assert closed.value.rcvd.code == GONE


def test_rate_limits_are_shared(pair):
    statuses = [pair[n % 2].api("GET", "table", "wrong")[0] for n in range(rates.WRONG_LINKS.most + 2)]
    assert statuses == [401] * rates.WRONG_LINKS.most + [429] * 2

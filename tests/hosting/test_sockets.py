import json
import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from campaigns.live import sockets
from tests.hosting.clients import Table, eventually, fetch, hear
from tests.running import Server


@pytest.fixture
def table(server):
    """A refusal proves something only if the same socket, asked for properly, is given."""
    made = Table(server)
    with made.watch(made.mc) as page:
        hear(page, "Vera")
    return made


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null", "http://[", None])
def test_another_sites_page_gets_no_socket(table, origin):
    with pytest.raises(InvalidStatus, match="403"):
        table.watch(table.ana, origin=origin)


def test_only_a_seat_at_this_table_gets_a_socket(table, server):
    for token in ("", table.invite, Table(server).mc):
        with pytest.raises(InvalidStatus, match="403"):
            table.watch(token)


@pytest.mark.parametrize(("message", "code"), [("hello", 1008), ("x" * 1025, 1009)], ids=["small", "large"])
def test_a_socket_that_speaks_is_closed(table, message, code):
    with table.watch(table.ana) as page:
        hear(page, "Vera")
        page.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            hear(page, "never said")
    assert closed.value.rcvd.code == code


def test_a_seat_has_only_so_many_sockets(table, server):
    with ExitStack() as stack:
        for _ in range(sockets.MOST_FOR_A_SEAT):
            hear(stack.enter_context(table.watch(table.ana)), "Vera")
        with pytest.raises(InvalidStatus, match="403"):
            table.watch(table.ana)
        hear(stack.enter_context(table.watch(table.mc)), "Vera")
    eventually(lambda: table.online(server) == [])
    with table.watch(table.ana) as page:
        hear(page, "Vera")


def test_a_socket_that_stops_reading_holds_up_nobody_and_is_cut_off(table, server):
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    with table.watch(table.ana, sock=narrow, max_queue=1) as stalled, table.watch(table.mc) as page:
        hear(page, "Vera")
        for n in range(300):
            # Each quotation mark is six characters of HTML.
            server.call("PATCH", table.path, table.mc, notes=f"note {n} " + '"' * 19_000)
            hear(page, f"note {n} ")
            if "Ana" not in table.online(server):
                break
        assert "Ana" not in table.online(server)
        received = []
        with pytest.raises(ConnectionClosed) as closed:
            received.extend(json.loads(stalled.recv(30)) for _ in range(1000))
    assert closed.value.rcvd.code == sockets.RECONNECT


def test_ctrl_c_stops_the_server_with_sockets_and_a_stalled_upload_open(tmp_path):
    with ExitStack() as stack:
        with Server(tmp_path) as server:
            table = Table(server)
            pages = [stack.enter_context(table.watch(table.ana)) for _ in range(10)]
            upload = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            upload.sendall(b"POST /api/v1/campaigns HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n{")
            table.add_tag("rope")
            for page in pages:
                hear(page, "rope")
        assert server.process.returncode == 0
        assert "Traceback" not in server.log.read_text()
        with pytest.raises(ConnectionClosed):
            hear(pages[0], "never said")


def test_a_page_holds_what_was_just_written_though_it_left_no_entry(table, server):
    def dashboard():
        return fetch(server, f"/c/{table.id}/", headers={"Cookie": f"seat_{table.id}={table.mc}"}).text

    with table.watch(table.ana) as page:
        hear(page, "Vera")
        for _ in range(20):
            draft = server.call("POST", "rolls/declare", table.ana, sheet=table.sheet, move="convince")
            assert f"draft-{draft['id']}" in dashboard()
            server.call("POST", f"{table.path}/withdraw", table.ana)
            assert f"draft-{draft['id']}" not in dashboard()

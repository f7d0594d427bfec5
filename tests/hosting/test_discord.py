"""Real servers, and stand-ins for Discord."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tests.discord import SECRET, Channel
from tests.hosting.clients import Table, eventually
from tests.running import Server


def test_once_and_in_order_through_a_kill_and_from_two_processes(database, tmp_path):
    with ExitStack() as stack:
        channel = stack.enter_context(Channel())
        environment = database | {"LAMPLIGHT_WEBHOOK_ORIGINS": channel.origin}
        servers = [stack.enter_context(Server(tmp_path, **environment)) for _ in range(2 if database else 1)]
        table, said = Table(servers[0]), []
        servers[0].call("POST", "webhook", table.mc, url=channel.url)

        def say(count):
            for _ in range(count):
                # Long enough to need several messages.
                text = f"{len(said)} {'x' * 600}"
                servers[len(said) % len(servers)].call("POST", "notes", table.ana, text=text)
                said.append(f"Ana: {text}")

        say(12)
        eventually(lambda: len(channel.lines) >= 12)
        channel.will_answer(429, retry_after=4)
        say(6)
        eventually(lambda: servers[0].call("GET", "webhook", table.mc)["problem"] == "busy")
        for server in servers:
            server.stop(signal.SIGKILL)
        for server in servers:
            server.start()
        say(3)
        eventually(lambda: len(channel.lines) >= 21)
    assert channel.lines == said
    assert SECRET not in (log := servers[0].log.read_text())
    assert "Traceback" not in log


def test_a_silent_discord_holds_up_no_write_no_upload_and_no_other_channel(tmp_path):
    with (
        Channel() as silent,
        Channel() as sound,
        Server(tmp_path, LAMPLIGHT_WEBHOOK_ORIGINS=f"{silent.origin},{sound.origin}") as server,
        ThreadPoolExecutor() as pool,
    ):
        *stuck, newcomer, table = (Table(server) for _ in range(7))
        for each in (*stuck, table):
            server.call("POST", "webhook", each.mc, url=(sound if each is table else silent).url)
        silent.awake.clear()
        for each in stuck:
            each.add_tag("rope")
        eventually(lambda: len(silent.requests) == 10)
        testing = pool.submit(server.api, "POST", "webhook", newcomer.mc, url=silent.url)
        eventually(lambda: len(silent.requests) == 11)

        assert [each.add_tag("chain")[0] for each in (newcomer, stuck[0], table)] == [201] * 3
        table.set_portrait()
        eventually(lambda: "chain" in str(sound.lines))
        assert not testing.done()
        silent.awake.set()
        assert testing.result()[0] == 201

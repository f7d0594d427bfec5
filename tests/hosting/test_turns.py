"""Writes that wait for one campaign leave the server to everyone else."""

import asyncio

import pytest

from campaigns.errors import Unavailable
from config import turns


def test_a_busy_campaign_holds_one_thread_and_its_queue_is_refused_in_time(monkeypatch):
    monkeypatch.setattr(turns, "QUEUE_SECONDS", 0.2)
    began = []

    async def scene():
        free = asyncio.Event()

        async def app(scope, receive, send):
            began.append(scope["path"])
            if "busy/do" in scope["path"]:
                await free.wait()

        def ask(method, path, size=b"0"):
            return gate({"method": method, "path": path, "headers": [(b"content-length", size)]}, None, None)

        gate = turns.Turns(app, app)
        first, *behind = [asyncio.create_task(ask("POST", f"/c/busy/do/{number}")) for number in range(9)]
        await asyncio.sleep(0)
        await ask("GET", "/healthz")
        await ask("POST", "/c/other/do/x")
        await ask("POST", "/c/busy/import", b"1000000")
        for waiting in behind:
            with pytest.raises(Unavailable, match="nothing was saved"):
                await waiting
        free.set()
        await first
        await ask("POST", "/c/busy/do/later")

    asyncio.run(scene())
    assert began == ["/c/busy/do/0", "/healthz", "/c/other/do/x", "/c/busy/import", "/c/busy/do/later"]

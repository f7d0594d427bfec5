"""One small client for the baseline and for Lamplight: HTTP on a kept connection, and a page's socket."""

import asyncio
import json
import time
from itertools import cycle
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

HOST = "127.0.0.1"
CSRF = "a" * 32


class Http:
    def __init__(self, port: int, cookie: str = "") -> None:
        self.port, self.cookie = port, f"csrftoken={CSRF}; {cookie}"
        self.streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.last_used = 0.0

    async def request(self, path: str, form: str | None = None, *, header: str = "") -> bytes:
        """The body as it was sent, so compressed. Anything but 200 is an error."""
        # The server drops a connection that has been idle for five seconds.
        if self.streams is None or time.perf_counter() - self.last_used > 4:
            if self.streams:
                self.streams[1].close()
            self.streams = await asyncio.open_connection(HOST, self.port)
        reader, writer = self.streams
        head = f"{'GET' if form is None else 'POST'} {path} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\n"
        head += f"Accept-Encoding: gzip\r\nCookie: {self.cookie}\r\n"
        if header:
            head += f"{header}\r\n"
        if form is not None:
            head += f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(form)}\r\n"
            head += f"HX-Request: true\r\nX-CSRFToken: {CSRF}\r\nIdempotency-Key: {time.time_ns()}\r\n"
        writer.write(f"{head}\r\n{form or ''}".encode())
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().lower().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        body = b""
        if "content-length" in headers:
            body = await reader.readexactly(int(headers["content-length"]))
        else:
            while chunk := (await reader.readexactly(int(await reader.readline(), 16) + 2))[:-2]:
                body += chunk
        self.last_used = time.perf_counter()
        if " 200 " not in status:
            raise RuntimeError(f"{path}: {status} {body[:200]!r}")
        return body


class Screen:
    """An open page. It checks, as a browser does, that each message follows on from the one before."""

    socket: ClientConnection

    def __init__(self) -> None:
        self.seq, self.digest, self.out_of_order = 0, None, 0
        self.last_text = ""
        self._news = asyncio.Event()

    async def open(self, port: int, root: str, cookie: str, page: str, subject: str, language: str = "en") -> None:
        address = f"ws://{HOST}:{port}{root}live?page={page}&subject={subject}&language={language}"
        headers = {"Cookie": cookie, "Origin": f"http://{HOST}:{port}"}
        self.socket = await connect(address, additional_headers=headers, proxy=None, open_timeout=60, max_size=None)
        self._listener = asyncio.create_task(self._listen())
        await self.reach(1)

    async def _listen(self) -> None:
        async for text in self.socket:
            message = json.loads(text)
            if "seq" in message:
                self.out_of_order += message["seq"] < self.seq or message.get("since", self.digest) != self.digest
                self.seq, self.digest = message["seq"], message.get("digest", self.digest)
                self.last_text = str(text)
                self._news.set()

    async def reach(self, seq: int) -> None:
        async with asyncio.timeout(60):
            while self.seq < seq:
                self._news.clear()
                await self._news.wait()


class Table:
    """The MC's dashboard and five players' sheets."""

    def __init__(self, port: int, made: dict[str, Any], languages: list[str]) -> None:
        self.port, self.root, self.given = port, f"/c/{made['id']}/", 0
        self.cookies = [f"seat_{made['id']}={token}" for token in (made["mc"], *(t for t, _ in made["players"]))]
        self.sheets: list[str] = [sheet for _, sheet in made["players"]]
        self.mc, self.player = Http(port, self.cookies[0]), Http(port, self.cookies[1])
        self.screens = [Screen() for _ in self.cookies]
        self.boards: list[Screen] = []
        self.case: str = made["case"]
        # The screens take these in turn.
        self.languages = languages

    async def open_screens(self) -> None:
        pages = [("dashboard", ""), *(("character", sheet) for sheet in self.sheets)]
        for screen, cookie, page, language in zip(
            self.screens, self.cookies, pages, cycle(self.languages), strict=False
        ):
            await screen.open(self.port, self.root, cookie, *page, language)

    async def open_boards(self) -> None:
        for subject in ("", self.case):
            self.boards.append(board := Screen())
            await board.open(self.port, self.root, self.cookies[1], "board", subject)

    async def close_screens(self) -> None:
        await asyncio.gather(*(screen.socket.close() for screen in self.screens + self.boards))

    async def post_status(self) -> tuple[int, str]:
        """Its sequence number and its name. No two have the same name, so none was rendered before."""
        self.given += 1
        name, sheet = f"hurt{self.given}x", self.sheets[self.given % 5]
        answer = await self.mc.request(f"{self.root}do/sheets/{sheet}/statuses", f"name={name}-2")
        return json.loads(answer)["seq"], name

    async def give_status(self) -> int:
        """Until all six screens hold its HTML."""
        seq, name = await self.post_status()
        for screen in self.screens:
            await screen.reach(seq)
            if f"<bdi>{name}</bdi>-2" not in screen.last_text:
                raise RuntimeError("A screen reached the new number without the new status.")
        return seq

    async def undo(self, seq: int) -> None:
        await self.mc.request(f"{self.root}do/log/{seq}/undo", "")
        for screen in self.screens:
            await screen.reach(seq + 1)

    async def sheet_page(self) -> bytes:
        return await self.player.request(f"{self.root}sheet/{self.sheets[0]}")

    async def dashboard(self) -> bytes:
        return await self.mc.request(self.root)

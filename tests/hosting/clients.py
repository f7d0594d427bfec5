"""What these tests need of a browser: plain requests, and a page's socket."""

import http.client
import json
import socket
import time
from contextlib import closing

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart
from websockets.sync.client import connect

from campaigns.ids import ID_LENGTH
from tests.cast import THEMES
from tests.pictures import upload


def fetch(server, path, method="GET", body=None, headers=None):
    """Follows no redirect. The answer's body is in `content` and `text`."""
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.content = response.read()
        response.text = response.content.decode(errors="replace")
        return response


def eventually(check):
    for _ in range(600):
        if check():
            return
        time.sleep(0.1)
    raise AssertionError("It never happened.")


def hear(page, words):
    """The first message that holds these words."""
    for _ in range(20):
        if words in (message := page.recv(30)):
            return json.loads(message)
    raise AssertionError(f"No message held {words!r}.")


class Table:
    """An MC, and Ana with a character, on a real server."""

    def __init__(self, server):
        self.server = server
        made = server.call("POST", "campaigns", name="Night Shift")
        self.mc, self.invite, self.id = made["token"], made["invite"], made["invite"][:ID_LENGTH]
        self.ana = server.call("POST", "join", invite=self.invite, name="Ana")["token"]
        self.sheet = server.call("POST", "characters", self.ana, name="Vera", themes=THEMES)["id"]
        self.path = f"sheets/{self.sheet}"

    def add_tag(self, name, server=None, key=None):
        headers = {"Idempotency-Key": key} if key else {}
        return (server or self.server).api("POST", f"{self.path}/tags", self.mc, headers, name=name)

    def set_portrait(self):
        headers = {"Authorization": f"Bearer {self.ana}", "Content-Type": MULTIPART_CONTENT}
        form = encode_multipart(BOUNDARY, {"file": upload()})
        assert fetch(self.server, f"/api/v1/{self.path}/portrait", "POST", form, headers).status == 200
        return self.portrait()

    def portrait(self):
        response = fetch(self.server, f"/api/v1/{self.path}/portrait", headers={"Authorization": f"Bearer {self.ana}"})
        assert response.status == 200
        return response.content

    def tags(self, server=None):
        return sorted(tag["name"] for tag in (server or self.server).call("GET", self.path, self.mc)["story_tags"])

    def log(self):
        entries = self.server.call("GET", "log", self.mc)["entries"]
        while older := self.server.call("GET", f"log?before={entries[-1]['seq']}", self.mc)["entries"]:
            entries += older
        return entries

    def watch(self, token, server=None, **options):
        """The socket of the character's page."""
        server = server or self.server
        usual = {"origin": server.url, "additional_headers": {"Cookie": f"seat_{self.id}={token}"}, "open_timeout": 30}
        if "sock" not in options:
            usual["sock"] = socket.create_connection(("127.0.0.1", server.port))
        address = f"ws://127.0.0.1:{server.port}/c/{self.id}/live?page=character&subject={self.sheet}"
        return connect(address, **usual | options)

    def online(self, server):
        return [seat["name"] for seat in server.call("GET", "seats", self.mc)["seats"] if seat["online"]]

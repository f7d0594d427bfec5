"""A seat at a real server, and all that it can read there. It knows only the API, so it serves any release."""

import http.client
import json
from contextlib import closing

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart


def fetch(server, path, method="GET", body=None, headers=None):
    """Follows no redirect. The answer's body is in `content` and `text`."""
    with closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.content = response.read()
        response.text = response.content.decode(errors="replace")
        return response


def follow(server, link):
    """The page that a link leads to, and the cookie that it gives."""
    response = fetch(server, link)
    cookie = {"Cookie": "; ".join(each.partition(";")[0] for each in response.headers.get_all("Set-Cookie", []))}
    for _ in range(5):
        if location := response.getheader("Location"):
            response = fetch(server, location, headers=cookie)
    return response, cookie


class Seat:
    """Its calls must succeed."""

    def __init__(self, server, token=""):
        self.server, self.token = server, token

    def send(self, method, path, body=None, kind="application/json"):
        headers = {"Content-Type": kind} | ({"Authorization": f"Bearer {self.token}"} if self.token else {})
        response = fetch(self.server, f"/api/v1/{path}", method, body, headers)
        assert response.status < 300, f"{method} {path}: {response.status} {response.text}"
        return response.content

    def download(self, path):
        return self.send("GET", path)

    def get(self, path):
        return json.loads(self.download(path))

    def post(self, path, /, **body):
        return json.loads(self.send("POST", path, json.dumps(body)))

    def patch(self, path, /, **body):
        return json.loads(self.send("PATCH", path, json.dumps(body)))

    def upload(self, path, name, content):
        form = encode_multipart(BOUNDARY, {"file": SimpleUploadedFile(name, content)})
        return json.loads(self.send("POST", path, form, MULTIPART_CONTENT))

    def sheet(self, name):
        return named(self.get("table")["sheets"], name)

    def prompts(self, kind):
        return [prompt for prompt in self.get("prompts")["prompts"] if prompt["kind"] == kind]

    def last_seq(self):
        return self.get("log")["entries"][0]["seq"]

    def undo(self, seq=None):
        return self.post(f"log/{seq or self.last_seq()}/undo")

    def log(self):
        """All of it, oldest first."""
        page = self.get("log")
        entries = page["entries"]
        while page["next_before"]:
            page = self.get(f"log?before={page['next_before']}")
            entries += page["entries"]
        return entries[::-1]

    def read(self, path):
        """As JSON can keep it, and without the server's address, which changes from run to run."""
        if path == "log":
            return self.log()
        content = self.download(path)
        if path.endswith("/portrait"):
            return content.hex()
        text = content.decode().replace(self.server.url, "")
        return text if "/markdown" in path else json.loads(text)


def named(rows, name):
    return next(row for row in rows if row["name"] == name)


def seats_of(mc):
    """Every seat at the MC's table, by name."""
    return {seat["name"]: Seat(mc.server, seat["link"].rpartition("/")[2]) for seat in mc.get("seats")["seats"]}

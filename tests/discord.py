"""A stand-in for Discord on loopback, which answers as its documentation says."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from sessions.webhooks.delivery import deliver, due

SECRET = "Kq7-the_secret-Zw"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        channel, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        channel.requests.append((self.path, self.headers, body))
        status, headers, answer = channel.answers.pop(0) if channel.answers else (200, {}, {"id": "1"})
        if not 0 < len(body["content"].encode("utf-16-le")) // 2 <= 2000:
            status, answer = 400, {"code": 50035}
        if status in (200, None):
            channel.posted.append(body["content"])
        channel.awake.wait(60)
        if status:
            self.send_response(status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

    def log_message(self, *said):
        pass


class Channel(ThreadingHTTPServer):
    """While `awake` is clear, it posts a message and holds back the answer."""

    def __init__(self, port=0):
        super().__init__(("127.0.0.1", port), Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = f"{self.origin}/api/webhooks/123/{SECRET}"
        self.requests, self.posted, self.answers = [], [], []
        self.awake = threading.Event()
        self.awake.set()
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def will_answer(self, status, headers=None, **body):
        """Once. With no status it posts the message, and hangs up."""
        self.answers.append((status, headers or {}, body))

    @property
    def lines(self):
        """All but the test message."""
        return "\n".join(self.posted[1:]).splitlines()

    def handle_error(self, request, address):
        """A caller that has given up."""

    def close(self):
        self.awake.set()
        self.shutdown()
        self.server_close()

    def __exit__(self, *error):
        self.close()


def here(function, *args):
    return function(*args)


def send_what_is_due():
    """What a server's courier does, on the test's own connection to the database."""
    while webhook := due().first():
        deliver(webhook.id, here)

"""A real server in a process of its own, on loopback."""

import atexit
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import urllib.error
import urllib.request
from functools import cache
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
DATABASE = "lamplight.sqlite3"
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


@cache
def empty_database():
    """Migrating takes most of a first start, so it is done once."""
    folder = tempfile.mkdtemp(prefix="lamplight-empty-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    environment = Server(folder).environment | {"LAMPLIGHT_DATA": folder}
    subprocess.run([sys.executable, "manage.py", "migrate", "-v0"], cwd=CHECKOUT, env=environment, check=True)
    return Path(folder, DATABASE)


class Server:
    usual_environment = {"LAMPLIGHT_RATE_LIMITS": "off"}

    def __init__(self, data, command=(sys.executable, "-m", "config.cli"), flags=(), cwd=CHECKOUT, **environment):
        self.data, self.command, self.flags, self.cwd = Path(data), command, flags, cwd
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("LAMPLIGHT_", "DJANGO_", "DATABASE_"))}
        self.environment = inherited | self.usual_environment | environment
        self.port = 0
        self.data.mkdir(parents=True, exist_ok=True)
        self.log = self.data / "server.log"

    def start(self):
        """Starting again takes the same port."""
        ours = self.command[0] == sys.executable and self.cwd == CHECKOUT and "DATABASE_URL" not in self.environment
        if ours and not (self.data / DATABASE).exists():
            shutil.copy(empty_database(), self.data)
        arguments = [*self.command, "serve", "--port", str(self.port), "--data", str(self.data), *self.flags]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                arguments, cwd=self.cwd, env=self.environment, stdout=subprocess.PIPE, stderr=log, text=True
            )
        self.said = ""
        while "Ctrl-C" not in self.said:
            line = self.process.stdout.readline()
            assert line, self.log.read_text()
            self.said += line
        self.port = int(re.search(r"localhost:(\d+)", self.said)[1])
        self.url = f"http://127.0.0.1:{self.port}"
        DIRECT.open(f"{self.url}/healthz", timeout=30).close()
        return self

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.wait(20)
        self.process.stdout.close()

    __enter__ = start

    def __exit__(self, *error):
        self.stop()

    def run(self, *arguments):
        """Another of the `lamplight` commands, on the same data."""
        command = [*self.command, *map(str, arguments), "--data", str(self.data)]
        return subprocess.run(command, cwd=self.cwd, env=self.environment, capture_output=True, text=True, timeout=120)

    def api(self, method, path, token=None, headers=None, /, **body):
        """The status and the JSON."""
        headers = {"Content-Type": "application/json"} | (headers or {})
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        data = None if method == "GET" else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.url}/api/v1/{path}", data, headers, method=method)
        try:
            with DIRECT.open(request, timeout=60) as response:
                return response.status, json.load(response)
        except urllib.error.HTTPError as error:
            return error.code, json.load(error)

    def call(self, method, path, token=None, /, **body):
        status, answer = self.api(method, path, token, **body)
        assert status < 300, answer
        return answer

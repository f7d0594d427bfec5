"""The two ends of `--share`. test_sharing.py runs this as the laptop, which runs it again as the phone."""

import re
import subprocess
import sys
from urllib.parse import urlsplit

import requests
from websockets.sync.client import connect

from tests.running import Server


def send_form(browser, address, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(address).text)[1]
    page = browser.post(address, fields | {"csrfmiddlewaretoken": token})
    page.raise_for_status()
    return page


def new_browser():
    browser = requests.Session()
    browser.trust_env = False
    return browser


def laptop(data, phone_process):
    with Server(data, flags=["--share"]) as server:
        print(server.said, flush=True)
        people = send_form(new_browser(), f"http://localhost:{server.port}/", name="Rain", game="city-of-mist")
        invite = re.search(r'value="(http[^"]+/join/\w+)"', people.text)[1]
        assert invite.partition("/join/")[0] in server.run("links", "--share", "--port", server.port).stdout
        as_phone = ["nsenter", "--net", "--target", phone_process, sys.executable, "-m", __spec__.name]
        subprocess.run([*as_phone, invite], check=True)


def phone(invite):
    ana, host = new_browser(), urlsplit(invite).netloc
    root = re.search(r'data-root="([^"]+)"', send_form(ana, invite, name="Ana").text)[1]
    headers = {"Cookie": "; ".join(map("=".join, ana.cookies.items())), "Origin": f"http://{host}"}
    with connect(f"ws://{host}{root}live?page=people", additional_headers=headers, proxy=None) as page:
        assert f"http://{host}/s/" in page.recv(30)
        send_form(new_browser(), invite, name="Ben")
        while "Ben" not in page.recv(30):
            pass
        print(f"Ana joined from {page.local_address[0]}, and saw Ben arrive")


if __name__ == "__main__":
    (laptop if len(sys.argv) == 3 else phone)(*sys.argv[1:])

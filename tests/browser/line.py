"""A browser's connection, which can lose the answer to a write that the server has acted on."""

import base64
import json
import time
from dataclasses import dataclass

from playwright.sync_api import Error


@dataclass
class Write:
    key: str
    status: int
    answer: dict
    # Where a form leads.
    location: str


class Line:
    def __init__(self, page):
        self.page, self.writes, self.losing, self.down = page, [], 0, False
        self.chromium = page.context.new_cdp_session(page)
        self.chromium.on("Fetch.requestPaused", self._answer)
        kinds = [{"resourceType": kind, "requestStage": "Response"} for kind in ("XHR", "Fetch")]
        self.chromium.send("Fetch.enable", {"patterns": kinds})

    def lose_the_next_answer(self):
        """Until it is retried, the page can't find out by asking either."""
        self.writes, self.losing, self.down = [], 1, True

    def _answer(self, paused):
        request, which = paused["request"], {"requestId": paused["requestId"]}
        key = {name.lower(): value for name, value in request["headers"].items()}.get("idempotency-key", "")
        lost = self.down and "/receipts/" in request["url"]
        try:
            status = paused.get("responseStatusCode", 0)
            # A form carries its key within, and leads on or is refused. Any other POST with no key only looks ahead.
            if request["method"] == "POST" and (key or (status != 200 and "/do/" not in request["url"])):
                headers = {each["name"].lower(): each["value"] for each in paused.get("responseHeaders", [])}
                answer = self._json(which) if "json" in headers.get("content-type", "") else {}
                self.writes.append(Write(key, status, answer, headers.get("location", "")))
                lost = self.losing and status < 400
                self.losing -= bool(lost)
            if lost:
                self.chromium.send("Fetch.failRequest", which | {"errorReason": "ConnectionReset"})
            else:
                self.chromium.send("Fetch.continueRequest", which)
        except Error:
            pass  # The page has gone on, and given the request up.

    def _json(self, which):
        body = self.chromium.send("Fetch.getResponseBody", which)
        return json.loads(base64.b64decode(body["body"]) if body["base64Encoded"] else body["body"])

    def wait_for(self, count, seconds=15):
        deadline = time.monotonic() + seconds
        while len(self.writes) < count and time.monotonic() < deadline:
            self.page.wait_for_timeout(15)
        return len(self.writes) >= count


class DoubleTap:
    """Its halves are stamped a fifth of a second apart, however long the test lets the page change between them."""

    def __init__(self, line, control):
        self.send = line.chromium.send
        self.by_finger = line.page.evaluate("navigator.maxTouchPoints > 0")
        box = control.bounding_box()
        self.spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    def first(self):
        self.at = time.time()
        self._tap(1)
        return self

    def second(self):
        self.at += 0.2
        self._tap(2)

    def _tap(self, count):
        if self.by_finger:
            for kind, points, after in (("touchStart", [self.spot], 0), ("touchEnd", [], 0.03)):
                touch = {"type": kind, "touchPoints": points, "timestamp": self.at + after}
                self.send("Input.dispatchTouchEvent", touch)
        else:
            for kind in ("mousePressed", "mouseReleased"):
                self.send("Input.dispatchMouseEvent", self.spot | {"type": kind, "button": "left", "clickCount": count})

"""The test message. It alone is sent while a request waits, so not for long."""

import threading
from concurrent.futures import Future

from sessions.webhooks import posting

WAIT_SECONDS = 6


def greet(address: str, content: str) -> posting.Answer:
    answer: Future[posting.Answer] = Future()

    def send() -> None:
        if found := posting.post(address, content, answer.set_running_or_notify_cancel):
            answer.set_result(found)

    # Looking a name up has no timeout, so it takes a thread that can be left behind.
    threading.Thread(target=send, name="webhook", daemon=True).start()
    try:
        return answer.result(WAIT_SECONDS)
    except TimeoutError:
        return posting.Answer("unreachable" if answer.cancel() else "unanswered")

import logging
import re

# A token, or a damaged one that is long enough to help a guess. Ids are shorter.
TOKEN = re.compile(r"[0-9a-fA-F]{24,}")
# The database quotes a row in some of its errors.
WEBHOOK = re.compile(r"https?://\S+\?wait=true")


class RedactingFormatter(logging.Formatter):
    """Keeps links and webhooks out of the logs, wherever in a message or a traceback they turn up."""

    def format(self, record: logging.LogRecord) -> str:
        return TOKEN.sub("[link]", WEBHOOK.sub("[webhook]", super().format(record)))
